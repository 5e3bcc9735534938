//! The command as a user runs it: whole processes, reading and writing files.

use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::measure::{Report, Usage, best, ms, timed};

const PRUNETREE: &str = env!("CARGO_BIN_EXE_prunetree");

fn seconds(args: &[&str]) -> f64 {
    let mut command = Command::new(PRUNETREE);
    let (seconds, status) = timed(|| {
        command
            .args(args)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
    });
    assert!(status.unwrap().success(), "{command:?}");
    seconds
}

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

/// Writes a uniform tree with seeded leaves, and returns its path.
fn uniform(folder: &TempDir, branching: u32, depth: u32) -> String {
    fn text(branching: u32, depth: u32, seed: &mut u64) -> String {
        if depth == 0 {
            *seed = seed
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            return ((*seed >> 33) % 100).to_string();
        }
        format!(
            "[{}]",
            (0..branching)
                .map(|_| text(branching, depth - 1, seed))
                .collect::<Vec<_>>()
                .join(",")
        )
    }
    let file = path(folder, &format!("{branching}-{depth}.tree"));
    std::fs::write(&file, text(branching, depth, &mut 1)).unwrap();
    file
}

pub fn start(report: &mut Report) {
    let folder = TempDir::new().unwrap();
    let page = path(&folder, "bags.html");
    let draw = || seconds(&["draw", "bags", "-o", &page]);
    let version = || seconds(&["--version"]);
    let [draw, version] = best(100, |seconds: &f64| *seconds, [&draw, &version]);
    let details = format!("{} against {}", ms(draw), ms(version));
    report.at_most(
        "The bag game to HTML / --version",
        draw / version,
        5.0,
        &details,
    );
}

/// Ten times the nodes should cost ten times as much. The margin is for longer paths and
/// coordinates.
pub fn growth(report: &mut Report) {
    let folder = TempDir::new().unwrap();
    let small = uniform(&folder, 10, 4);
    let large = uniform(&folder, 10, 5);
    for format in ["txt", "dot", "svg", "json"] {
        let out = path(&folder, &format!("out.{format}"));
        let [small, large] = [&small, &large].map(|tree| ["draw", tree, "-o", &out]);
        let [short, long] = best(
            7,
            |seconds: &f64| *seconds,
            [&|| seconds(&small), &|| seconds(&large)],
        );
        let [light, heavy] =
            [small, large].map(|args| Usage::of(PRUNETREE, &args).peak_bytes / 1e6);
        let what = |cost: &str| format!("{format}, {cost} for 111,111 nodes / for 11,111");
        report.at_most(
            &what("time"),
            long / short,
            13.0,
            &format!("{} against {}", ms(long), ms(short)),
        );
        report.at_most(
            &what("memory"),
            heavy / light,
            13.0,
            &format!("{heavy:.1} MB against {light:.1} MB"),
        );
        if format == "svg" {
            report.at_most(
                "svg of 111,111 nodes, MB",
                heavy,
                300.0,
                "peak resident memory",
            );
        }
    }
}

/// Graphviz gets the bare tree, without our labels, and is charged only for its time on the
/// processor.
pub fn graphviz(report: &mut Report) {
    let folder = TempDir::new().unwrap();
    let tree = uniform(&folder, 3, 8);
    let dot = path(&folder, "tree.dot");
    let svg = path(&folder, "tree.svg");
    let edges: String = (1..9841)
        .map(|node| format!("{} -> {node}\n", (node - 1) / 3))
        .collect();
    std::fs::write(&dot, format!("digraph {{\n{edges}}}\n")).unwrap();
    let theirs = Usage::of("dot", &["-Tsvg", &dot, "-o", &svg]).cpu_seconds;
    let [ours] = best(
        20,
        |seconds: &f64| *seconds,
        [&|| seconds(&["draw", &tree, "-o", &svg])],
    );
    let details = format!("dot {}; ours {}", ms(theirs), ms(ours));
    report.at_least(
        "SVG of 9,841 nodes, dot's time / ours",
        theirs / ours,
        100.0,
        &details,
    );
}
