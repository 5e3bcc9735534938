//! Running the command and other programs, each test in a folder of its own.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;

use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

/// A scratch folder that commands run in.
pub struct Folder(tempfile::TempDir);

/// What a program did.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, hidden ones too, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        command.env_remove("PRUNETREE_LANG");
        command
    }

    /// Runs `program` with `input` on its standard input. A missing program fails the test.
    pub fn feed(&self, program: &str, args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        let output = assert_cmd::Command::from_std(self.command(program, args))
            .timeout(std::time::Duration::from_secs(240))
            .write_stdin(input)
            .output();
        let output = output.unwrap_or_else(|cause| {
            panic!("cannot run {program} (tests/run installs it): {cause}")
        });
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ran {
            status: output.status.code(),
            out,
            err,
        }
    }

    /// Runs another program, which must succeed.
    pub fn tool(&self, program: &str, args: &[&str]) -> Ran {
        let ran = self.feed(program, args, "");
        assert_eq!(
            ran.status,
            Some(0),
            "{program} {args:?}\n{}\n{}",
            ran.out,
            ran.err
        );
        ran
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.feed(PRUNETREE, args, "")
    }

    /// Runs prunetree, which must succeed, and returns its output.
    pub fn ok(&self, args: &[&str]) -> String {
        self.tool(PRUNETREE, args).out
    }

    /// Runs prunetree, which must refuse with status 2, no output, and each of `words` in its
    /// message.
    pub fn refused(&self, args: &[&str], words: &[&str]) {
        let ran = self.run(args);
        assert_eq!(
            (ran.status, ran.out.as_str()),
            (Some(2), ""),
            "{args:?}\n{}",
            ran.err
        );
        for word in words {
            assert!(
                ran.err.contains(word),
                "{args:?} should say {word:?}, and says:\n{}",
                ran.err
            );
        }
    }

    /// Runs prunetree with the words of `line`, which must succeed.
    pub fn line(&self, line: &str) -> String {
        self.ok(&line.split(' ').collect::<Vec<_>>())
    }

    /// The text of each page of a PDF, on one line.
    pub fn pages(&self, name: &str) -> Vec<String> {
        let text = self.tool("pdftotext", &["-raw", name, "-"]).out;
        let pages = text.split_terminator('\u{c}');
        pages.map(|page| page.replace('\n', " ")).collect()
    }

    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.ok(args)).unwrap()
    }
}

pub const PRUNETREE: &str = env!("CARGO_BIN_EXE_prunetree");

/// A seeded property-test runner, so that every run tries the same cases.
pub fn runner(cases: u32) -> proptest::test_runner::TestRunner {
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
    let config = Config {
        cases,
        failure_persistence: None,
        ..Config::default()
    };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The Python that `tests/run` installs the tests' packages for.
pub fn python() -> String {
    std::env::var("PPTX_PYTHON")
        .unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/target/venv/bin/python").into())
}

/// A uniform tree, without spaces, whose leaves are drawn from `values`.
pub fn uniform_tree(branching: usize, depth: u32, values: Range<u32>, seed: u64) -> String {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let leaf = |_| (values.start + random.next_u32() % values.len() as u32).to_string();
    let mut level: Vec<_> = (0..branching.pow(depth)).map(leaf).collect();
    while level.len() > 1 {
        let parents = level.chunks(branching);
        level = parents.map(|row| format!("[{}]", row.join(","))).collect();
    }
    level.remove(0)
}

/// The texts of an SVG, in order, each with its class and its x.
pub fn svg_texts(svg: &str) -> Vec<(String, f64, String)> {
    let attribute = |tag: &str, name: &str| {
        let (_, rest) = tag.split_once(&format!(" {name}=\"")).unwrap();
        rest.split('"').next().unwrap().to_owned()
    };
    let text = |element: &str| {
        let (tag, rest) = element.split_once('>').unwrap();
        let words = rest.split('<').next().unwrap().to_owned();
        let x = attribute(tag, "x").parse().unwrap();
        (attribute(tag, "class"), x, words)
    };
    svg.split("<text").skip(1).map(text).collect()
}

/// The named part of an SVG figure: a node's path, `legend`, `map` and so on.
pub fn svg_part<'a>(svg: &'a str, name: &str) -> Option<&'a str> {
    let start = format!("<g data-part=\"{name}\">");
    svg.lines().find(|line| line.starts_with(&start))
}

/// What the web app answers to `request`.
#[cfg(feature = "app")]
pub fn ask_app(route: &str, request: Value) -> Value {
    match prunetree::web::answer(route, &request.to_string()) {
        prunetree::web::Reply::Json(json) => json,
        prunetree::web::Reply::File { name, .. } => panic!("{name} is a file"),
    }
}
