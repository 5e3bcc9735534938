//! Programs in the styles that students write: a right one is never called wrong, and a faulty one
//! is told its bug.

use std::fs;

use serde_json::{Value, json};

use crate::log_python::{LOG, desk, run};
use crate::support::Folder;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/programs");

fn verdict(folder: &Folder) -> Value {
    serde_json::from_str(&folder.run(&["check", "--json", LOG]).out).unwrap()
}

fn kinds(verdict: &Value) -> Vec<&str> {
    let findings = verdict["findings"].as_array().unwrap().iter();
    findings.map(|it| it["kind"].as_str().unwrap()).collect()
}

/// A folder in which the case `name` has run.
fn after_case(name: &str) -> Folder {
    let folder = desk();
    let read = |name| fs::read_to_string(format!("{CASES}/{name}.py")).unwrap();
    folder.write("ttt.py", read("right/ttt"));
    assert_eq!(run(&folder, &read(name), &[]).err, "", "{name}");
    folder
}

#[test]
#[ignore = "needs Python"]
fn no_right_case_is_wrong_and_each_says_how_it_was_read() {
    let cases = [
        ("cached", "uncalled-moves", None),
        ("discount_on_return", "discount", None),
        ("expectimax", "chance", None),
        ("mended_in_a_notebook", "", None),
        ("min_moves_first", "min-first", None),
        ("numpy_board", "", None),
        ("player_passes", "", None),
        ("root_returns_a_cell", "max-first", None),
        (
            "root_returns_keypad_number",
            "min-first",
            Some("unknown-move"),
        ),
        ("root_takes_move_from_pair", "", None),
        (
            "stops_at_quickest_win",
            "stops-at-wins",
            Some("root-window-not-narrowed"),
        ),
        ("while_loop", "", None),
    ];
    for (name, reading, kind) in cases {
        let verdict = verdict(&after_case(&format!("right/{name}")));
        assert_eq!(kinds(&verdict), Vec::from_iter(kind), "{name}");
        let readings = verdict["reading"].as_array().unwrap();
        assert_eq!(readings.is_empty(), reading.is_empty(), "{name}");
        assert!(
            readings.is_empty() || readings.contains(&json!(reading)),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn each_faulty_case_is_told_its_bug() {
    let cases = [
        (
            "children_as_objects",
            "worse-move",
            "should have chosen move 0, which gives 7",
        ),
        (
            "cutoff_reversed",
            "one-move",
            "cutoff test that is the wrong way round",
        ),
        ("keeps_worst_move", "worse-move", "That is its worst move"),
        ("max_calls_itself", "one-player", "may call itself"),
        (
            "root_loop_untraced",
            "root-not-logged",
            "must be called for MIN",
        ),
    ];
    for (name, kind, words) in cases {
        let folder = after_case(&format!("faulty/{name}"));
        assert_eq!(kinds(&verdict(&folder)), [kind], "{name}");
        let said = folder.run(&["check", LOG]).out;
        assert!(said.contains(words) && !said.contains("Nothing"), "{said}");
    }
}

#[test]
#[ignore = "needs Python"]
fn unusual_right_programs_fit_a_reading() {
    let styles = [
        ("min_first", "min-first"),
        ("ghosts", "opponents"),
        ("extra_turns", "extra-turns"),
        ("scores_ends_in_its_loop", ""),
        ("negates_its_result", "last-mover"),
        ("own_side_as_a_flag", ""),
        ("loaded_dice", "chance"),
        ("discounts", "discount"),
        ("cached", "uncalled-moves"),
        ("takes_wins_without_a_call", "uncalled-wins"),
        ("probes", "probes"),
        ("spells_out_its_moves", "alternate"),
        ("orders_by_a_shallow_call", ""),
        ("searches_again", ""),
        ("runs_out_of_time", "alternate"),
        ("methods", "alternate"),
    ];
    let folder = desk();
    for (style, reading) in styles {
        for detail in ["full", "bare"] {
            let program = include_str!("unusual_programs.py");
            assert_eq!(run(&folder, program, &[style, detail]).err, "", "{style}");
            let verdict = verdict(&folder);
            let doubts: &[&str] = match (style, detail) {
                ("searches_again", _) => &["outside-window"],
                ("scores_ends_in_its_loop", "bare") => &["wrong-value"],
                ("orders_by_a_shallow_call", _) => &["wrong-value", "unknown-move"],
                _ => &[],
            };
            assert_eq!(kinds(&verdict), doubts, "{style} {detail}");
            assert_ne!(verdict["findings"][0]["level"], "wrong", "{style} {detail}");
            let readings = verdict["reading"].as_array().unwrap();
            assert!(
                reading.is_empty() || readings.contains(&json!(reading)),
                "{style}"
            );
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_search_is_drawn_as_it_was_read() {
    let drawn = |name| after_case(name).json(&["draw", LOG, "-f", "json"]);
    let field = |trace: &Value, key| {
        let nodes = trace["nodes"].as_array().unwrap().iter();
        Value::from_iter(nodes.take(2).map(|node| node[key].clone()))
    };
    assert_eq!(
        field(&drawn("right/expectimax"), "player"),
        json!(["max", "chance"])
    );
    assert_eq!(
        field(&drawn("right/min_moves_first"), "player"),
        json!(["min", "max"])
    );
    assert_eq!(field(&drawn("right/while_loop"), "name")[1], "b");
    assert_eq!(
        field(&drawn("right/numpy_board"), "board"),
        json!(["../..", "X./.."])
    );
}

#[test]
#[ignore = "needs Python"]
fn a_clean_verdict_says_what_was_not_checked() {
    let said = after_case("right/min_moves_first").ok(&["check", LOG]);
    for words in [
        "a wrong evaluation",
        "end of the game",
        "stops too early",
        "choice of a move",
    ] {
        assert!(said.contains(words), "{said}");
    }
}

const SEARCH: &str = "
from prunetrace import traced

@traced
def search(node, is_max):
    if not isinstance(node, dict):
        return node
    return (max if is_max else min)(search(node[move], not is_max) for move in node)
";

#[test]
#[ignore = "needs Python"]
fn a_root_that_never_searches_is_a_doubt() {
    let folder = desk();
    run(&folder, &format!("{SEARCH}search(3, True)"), &[]);
    assert_eq!(kinds(&verdict(&folder)), ["no-search"]);
}

#[test]
#[ignore = "needs Python"]
fn a_deleted_log_is_written_again() {
    let folder = desk();
    let once = "search({'a': 1, 'b': 2}, True)\n";
    let program = format!("{SEARCH}{once}import os\nos.remove('{LOG}')\n{once}{once}");
    run(&folder, &program, &[]);
    assert_eq!(verdict(&folder)["searches"], 2);
}

#[test]
#[ignore = "needs Python"]
fn an_edited_file_is_read_again() {
    let folder = desk();
    folder.write("mine.py", SEARCH);
    let program = "
import importlib, pathlib, mine
mine.search({'a': 1, 'b': 2}, True)
file = pathlib.Path('mine.py')
file.write_text('# Edited\\n' * 9 + file.read_text().replace('move', 'step'))
importlib.reload(mine).search({'c': 1, 'd': 2}, True)";
    run(&folder, program, &[]);
    assert_eq!(verdict(&folder)["searches"], 1);
    assert!(folder.read(LOG).contains(r#""enter":"d""#));
}

#[test]
#[ignore = "needs Python"]
fn a_cache_below_the_decorator_keeps_its_methods() {
    let cached = SEARCH.replace("@traced", "import functools\n@traced\n@functools.cache");
    let program = format!("{cached}search(3, True)\nprint(search.cache_info().misses)");
    assert_eq!(run(&desk(), &program, &[]).out, "1\n");
}

#[test]
#[ignore = "needs Python"]
fn a_board_that_cannot_be_drawn_is_mentioned() {
    let program = SEARCH.replace("node", "board") + "search(['pawn', 'rook'], True)";
    let ran = run(&desk(), &program, &[]);
    assert!(ran.err.contains("the board is not drawn"), "{}", ran.err);
}

#[test]
#[ignore = "needs Python"]
fn a_root_that_crashes_or_loses_its_move_is_a_doubt() {
    let folder = desk();
    let crashes =
        "@traced\ndef choose(node):\n    int('x')\ntry: choose(1)\nexcept ValueError: pass";
    let loses = "@traced\ndef choose(node):\n    return max(search(it, False) for it in node), None\nchoose([3, 4])";
    for (program, kind) in [(crashes, "no-value"), (loses, "unknown-move")] {
        run(&folder, &format!("{SEARCH}{program}"), &[]);
        assert_eq!(kinds(&verdict(&folder)), [kind]);
    }
}
