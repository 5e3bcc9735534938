//! The speed targets. Each is a ratio of two things measured in this run, so it holds on other
//! machines too. Arguments pick groups by name. The exit status is 1 if a target is missed.

mod connect_four;
mod gomoku;
mod measure;
mod process;
mod recording;
mod solving;

use std::process::ExitCode;

use measure::Report;

type Group = (&'static str, fn(&mut Report));

const GROUPS: &[Group] = &[
    ("connect4", connect_four::run),
    ("gomoku", gomoku::run),
    ("recording", recording::run),
    ("solving", solving::run),
    ("start", process::start),
    ("growth", process::growth),
    ("graphviz", process::graphviz),
];

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if recording::run_as_child(&wanted) {
        return ExitCode::SUCCESS;
    }
    if let Some(word) = wanted
        .iter()
        .find(|word| GROUPS.iter().all(|(name, _)| name != word))
    {
        eprintln!(
            "no group {word}; there are {:?}",
            GROUPS.iter().map(|(name, _)| name).collect::<Vec<_>>()
        );
        return ExitCode::from(2);
    }
    let mut report = Report::default();
    for (_, run) in GROUPS
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        run(&mut report);
    }
    ExitCode::from(u8::from(report.missed))
}
