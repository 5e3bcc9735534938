//! Timing, and the lines that report it.

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::Instant;

use prunetree::{Depth, Game, Options};

/// One run of a search.
#[derive(Clone, Copy)]
pub struct Run {
    pub seconds: f64,
    pub leaves: u64,
    pub value: i64,
}

impl Run {
    pub fn of(game: &impl Game, options: &Options) -> Self {
        let (seconds, found) = timed(|| prunetree::solve(game, options).unwrap());
        Self {
            seconds,
            leaves: found.counts.leaves,
            value: found.value.to_i64().unwrap(),
        }
    }

    pub fn rate(self) -> f64 {
        self.leaves as f64 / self.seconds
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}, {} leaves, {:.1} M leaves/s",
            ms(self.seconds),
            self.leaves,
            self.rate() / 1e6
        )
    }
}

pub fn ms(seconds: f64) -> String {
    format!("{:.2} ms", seconds * 1e3)
}

pub fn at_depth(plies: u32) -> Options {
    let mut options = Options::default();
    options.depth = Some(Depth::Plies(plies));
    options
}

/// The seconds that `work` takes. Dropping its result is not counted.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// Each contender's runs, by rising `cost`. They take turns, so that a busy spell slows them all.
fn race<T, const N: usize>(
    rounds: usize,
    cost: fn(&T) -> f64,
    contenders: [&dyn Fn() -> T; N],
) -> [Vec<T>; N] {
    let mut runs = contenders.map(|_| Vec::new());
    for _ in 0..rounds {
        runs.iter_mut()
            .zip(contenders)
            .for_each(|(runs, run)| runs.push(run()));
    }
    runs.iter_mut()
        .for_each(|runs| runs.sort_by(|a, b| cost(a).total_cmp(&cost(b))));
    runs
}

pub fn best<T, const N: usize>(
    rounds: usize,
    cost: fn(&T) -> f64,
    contenders: [&dyn Fn() -> T; N],
) -> [T; N] {
    race(rounds, cost, contenders).map(|mut runs| runs.swap_remove(0))
}

pub fn median<T, const N: usize>(
    rounds: usize,
    cost: fn(&T) -> f64,
    contenders: [&dyn Fn() -> T; N],
) -> [T; N] {
    race(rounds, cost, contenders).map(|mut runs| runs.swap_remove(rounds / 2))
}

/// What a whole process used, as GNU time reports it.
pub struct Usage {
    pub cpu_seconds: f64,
    pub peak_bytes: f64,
}

impl Usage {
    pub fn of(program: impl AsRef<OsStr>, args: &[&str]) -> Self {
        let mut command = Command::new("time");
        command
            .args(["-f", "%U %S %M"])
            .arg(program)
            .args(args)
            .stdout(Stdio::null());
        let output = command.output().expect("GNU time is installed");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {said}");
        let numbers: Vec<f64> = said
            .lines()
            .last()
            .unwrap()
            .split(' ')
            .map(|n| n.parse().unwrap())
            .collect();
        Self {
            cpu_seconds: numbers[0] + numbers[1],
            peak_bytes: numbers[2] * 1024.0,
        }
    }
}

#[derive(Default)]
pub struct Report {
    pub missed: bool,
}

impl Report {
    pub fn at_least(&mut self, what: &str, figure: f64, target: f64, details: &str) {
        self.line(
            figure >= target,
            &format!("{what}: {figure:.2} (at least {target})"),
            details,
        );
    }

    pub fn at_most(&mut self, what: &str, figure: f64, target: f64, details: &str) {
        self.line(
            figure <= target,
            &format!("{what}: {figure:.2} (at most {target})"),
            details,
        );
    }

    /// For a `target` that is not met yet. A figure above it is reported, but only one above
    /// `bound` fails the run, so that a regression still shows.
    pub fn aims_at(&mut self, what: &str, figure: f64, [target, bound]: [f64; 2], details: &str) {
        let result = format!("{what}: {figure:.2} (target {target}, regression at {bound})");
        if target < figure && figure <= bound {
            println!("short  {result}\n       {details}");
        } else {
            self.line(figure <= target, &result, details);
        }
    }

    fn line(&mut self, holds: bool, result: &str, details: &str) {
        self.missed |= !holds;
        println!(
            "{} {result}\n       {details}",
            if holds { "holds " } else { "MISSED" }
        );
    }
}
