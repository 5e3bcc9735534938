//! Python programs, run through the real helper.

use std::path::Path;

use serde_json::Value;

use crate::log_cases::findings;
use crate::support::{Folder, Ran, python};

const LOG: &str = "search.jsonl";
const STYLES: [&str; 7] = [
    "root_loop",
    "two_functions",
    "move_first",
    "in_place",
    "inline_leaves",
    "negamax_style",
    "two_ghosts",
];

/// A folder with the helper in it.
fn desk() -> Folder {
    let folder = Folder::new();
    folder.line("tracer -o prunetrace.py");
    folder
}

fn run(folder: &Folder, program: &str, args: &[&str]) -> Ran {
    folder.write("program.py", program);
    folder.tool(&python(), &[&["program.py"], args].concat())
}

/// Whether each of the program's answers is right.
fn answers(folder: &Folder, style: &str, fault: &str, detail: &str) -> Vec<bool> {
    let ran = run(folder, include_str!("programs.py"), &[style, fault, detail]);
    assert_eq!(ran.err, "", "{style}");
    serde_json::from_str(&ran.out).unwrap()
}

fn lines(folder: &Folder) -> Vec<Value> {
    let parsed = |line| serde_json::from_str(line).unwrap();
    folder.read(LOG).lines().map(parsed).collect()
}

fn assert_balanced(folder: &Folder) {
    let count = |key| lines(folder).iter().filter_map(|it| it.get(key)).count();
    assert_eq!(count("enter"), count("exit"));
}

#[test]
fn a_right_program_has_no_finding() {
    let folder = desk();
    for style in STYLES {
        for detail in ["full", "bare"] {
            assert!(!answers(&folder, style, "none", detail).contains(&false));
            assert_eq!(findings(&folder, &[LOG]), (0, vec![]), "{style} {detail}");
        }
    }
}

#[test]
fn every_wrong_answer_has_a_wrong_step() {
    let folder = desk();
    let faults = [
        "both-bounds",
        "wrong-bound",
        "test-reversed",
        "keeps-last",
        "takes-ties",
    ];
    let cases = STYLES
        .iter()
        .flat_map(|style| faults.map(|fault| (*style, fault)));
    let mut wrong_answers = 0;
    for (style, fault) in cases.chain([("negamax_style", "not-swapped")]) {
        let are_right = answers(&folder, style, fault, "full");
        for (search, _) in (1..).zip(are_right).filter(|(_, is_right)| !is_right) {
            let (status, _) = findings(&folder, &[LOG, "--search", &format!("{search}")]);
            assert_eq!(status, 1, "{style} {fault}, search {search}");
            wrong_answers += 1;
        }
    }
    assert!(wrong_answers > 300);
}

#[test]
fn a_fault_that_only_prunes_less_is_waste() {
    let folder = desk();
    let faults = [
        ("overwrites", "bound-loosened"),
        ("no-cutoff", "missed-cutoff"),
    ];
    let cases = STYLES
        .iter()
        .flat_map(|style| faults.map(|fault| (*style, fault)));
    let fresh = ("root_loop", ("fresh-window", "root-window-not-narrowed"));
    for (style, (fault, kind)) in cases.chain([fresh]) {
        assert!(!answers(&folder, style, fault, "full").contains(&false));
        let (_, found) = findings(&folder, &[LOG]);
        assert!(
            found.iter().all(|it| it["level"] == "waste"),
            "{style} {fault}"
        );
        assert!(found.iter().any(|it| it["kind"] == kind), "{style} {fault}");
    }
}

#[test]
fn the_examples_show_their_faults_and_their_boards() {
    let folder = desk();
    for (name, kind) in [
        ("tictactoe.py", "move-only-a-bound"),
        ("gomoku.py", "root-window-not-narrowed"),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("examples/logs")
            .join(name);
        run(&folder, &std::fs::read_to_string(path).unwrap(), &[]);
        let (_, found) = findings(&folder, &[LOG]);
        assert_eq!(Vec::from_iter(found.iter().map(|it| &it["kind"])), [kind]);
        assert!(folder.json(&["draw", LOG, "-f", "json"])["nodes"][1]["board"].is_string());
    }
}

const PLAIN: &str = "
import prunetrace

@prunetrace.traced
def minimax(node, is_max):
    if not isinstance(node, list):
        return 12 // node
    values = []
    for child in node:
        values.append(minimax(child, not is_max))
    return max(values) if is_max else min(values)
";

#[test]
fn an_exception_passes_through_and_leaves_the_log_balanced() {
    let folder = desk();
    let program = "
try:
    minimax([[1, 2], [3, 0]], True)
except ZeroDivisionError:
    print('caught', minimax([[1, 2]], True))
";
    assert_eq!(
        run(&folder, &[PLAIN, program].concat(), &[]).out,
        "caught 6\n"
    );
    assert_balanced(&folder);
    assert_eq!(findings(&folder, &[LOG]).0, 0);
    assert_eq!(findings(&folder, &[LOG, "--search", "2"]), (0, vec![]));
}

#[test]
fn logging_stops_at_the_node_limit_and_the_program_goes_on() {
    let folder = desk();
    let program = "prunetrace.MAX_NODES = 5\nprint(minimax([[1, 2], [3, 4], [1, 1]], True))";
    let ran = run(&folder, &[PLAIN, program].concat(), &[]);
    assert_eq!(ran.out, "12\n");
    assert!(ran.err.contains("limit of 5 nodes"), "{}", ran.err);
    assert_balanced(&folder);
    assert_eq!(findings(&folder, &[LOG, "--max-nodes", "5"]).0, 0);
}

#[test]
fn the_environment_names_the_file_and_one_that_cannot_be_written_harms_nothing() {
    let folder = desk();
    let program =
        "import os, sys\nos.environ['PRUNETRACE'] = sys.argv[1]\nprint(minimax([2], True))";
    let program = [PLAIN, program].concat();
    assert_eq!(run(&folder, &program, &["other.jsonl"]).out, "6\n");
    assert_eq!(findings(&folder, &["other.jsonl"]), (0, vec![]));
    let ran = run(&folder, &program, &["missing/other.jsonl"]);
    assert_eq!(ran.out, "6\n");
    assert!(ran.err.contains("logging has stopped"), "{}", ran.err);
}
