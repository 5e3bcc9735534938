//! Python programs, run through the real helper.

use std::path::Path;

use serde_json::Value;

use crate::log_cases::findings;
use crate::support::{Folder, Ran, python};

pub const LOG: &str = "search.jsonl";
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
pub fn desk() -> Folder {
    let folder = Folder::new();
    folder.line("tracer -o prunetrace.py");
    folder
}

pub fn run(folder: &Folder, program: &str, args: &[&str]) -> Ran {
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
#[ignore = "needs Python"]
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
#[ignore = "needs Python"]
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
            let (status, found) = findings(&folder, &[LOG, "--search", &format!("{search}")]);
            // A search that has read one leaf may have stopped at a win.
            let is_doubted = found.iter().any(|it| it["level"] == "doubt");
            assert!(
                status == 1 || is_doubted,
                "{style} {fault}, search {search}"
            );
            wrong_answers += status;
        }
    }
    assert!(wrong_answers > 300);
}

#[test]
#[ignore = "needs Python"]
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
#[ignore = "needs Python"]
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
#[ignore = "needs Python"]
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
#[ignore = "needs Python"]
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
#[ignore = "needs Python"]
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

/// The kinds that are found once `PLAIN` and then `program` have run, and what it printed.
fn after_plain(program: &str) -> (Vec<Value>, Ran) {
    let folder = desk();
    let ran = run(&folder, &[PLAIN, program].concat(), &[]);
    let (_, found) = findings(&folder, &[LOG]);
    (found.iter().map(|it| it["kind"].clone()).collect(), ran)
}

#[test]
#[ignore = "needs Python"]
fn unusual_right_programs_raise_no_alarm() {
    let deepens_around_its_loop = "
@prunetrace.traced
def choose(node):
    for depth in range(1, 3):
        best_move = max(range(2), key=lambda move: minimax(node[depth][move], False))
    return best_move
choose([None, [1, 2], [[4, 1], [2, 2]]])";
    let deepens_around_a_call = "
@prunetrace.traced
def deepen(trees):
    depth = 0
    while depth < 2:
        value = minimax(trees[depth], True)
        depth += 1
    return value
deepen([[1, 2], [[4, 1], [2, 2]]])";
    let has_two_algorithms = "
@prunetrace.traced
def negamax(node, colour):
    return colour * node if node else max(-negamax(move, -colour) for move in (1, 2))
minimax([[1, 2], [3, 4]], True)
negamax(0, 1)
minimax([[1, 2], [3, 4]], True)";
    for program in [
        deepens_around_its_loop,
        deepens_around_a_call,
        has_two_algorithms,
    ] {
        let (kinds, ran) = after_plain(program);
        assert_eq!((kinds, ran.err.as_str()), (vec![], ""), "{program}");
    }
}

#[test]
#[ignore = "needs Python"]
fn what_the_log_cannot_tell_is_a_doubt() {
    let keeps_the_turn = "
@prunetrace.traced
def search(depth, is_max):
    return max([search(depth - 1, is_max) for move in 'ab']) if depth else 1
search(2, True)";
    let wins_at_once = "
@prunetrace.traced(moves=lambda node: list(node))
def search(node, is_max):
    if node == 1:
        return 1
    for move in node:
        return search(node[move], not is_max)
search({'a': 1, 'b': 1}, True)";
    assert_eq!(after_plain(keeps_the_turn).0, ["one-player"]);
    assert_eq!(after_plain(wins_at_once).0, ["win-unproved"]);
}

#[test]
#[ignore = "needs Python"]
fn listing_the_moves_uses_up_neither_random_numbers_nor_an_iterator() {
    let program = "
import random
def dealt(cards):
    return random.sample(list(cards), 1)
def search(cards, is_max):
    return minimax(dealt(cards), True)
for cards in (lambda: range(1, 13), lambda: iter(range(1, 13))):
    for function in (search, prunetrace.traced(moves=dealt)(search)):
        random.seed(1)
        print(function(cards(), True), random.random())";
    let (_, ran) = after_plain(program);
    let results: Vec<_> = ran.out.lines().collect();
    assert_eq!(results, [results[0]; 4]);
}
