//! How options and a tree file's `@` lines settle into the conventions in force.

use serde_json::Value;

use crate::support::Folder;

fn conventions(lines: &str, options: &str) -> Value {
    let tree = format!("{lines}\n[[1, 2], [0, 4]]");
    let args: Vec<_> = ["solve", "--json", &tree]
        .into_iter()
        .chain(options.split_whitespace())
        .collect();
    Folder::new().json(&args)["conventions"].clone()
}

#[test]
fn a_line_means_what_its_option_does_and_gives_way_to_it() {
    for (line, other) in [
        ("algorithm pvs", "--algorithm alpha-beta"),
        ("ties keep", "--ties prune"),
        ("fail hard", "--fail soft"),
        ("order worst", "--order given"),
        ("window 0,3", "--window -inf,inf"),
        ("all-best", "--no-all-best"),
        ("test-first", "--no-test-first"),
    ] {
        let written = conventions(&format!("@{line}"), "");
        assert!(
            written == conventions("", &format!("--{line}")) && written != conventions("", ""),
            "{line}"
        );
        assert_eq!(
            conventions(&format!("@{line}"), other),
            conventions("", ""),
            "{line}"
        );
    }
    let solved = |tree: &str| Folder::new().json(&["solve", "--json", tree]);
    assert_eq!(solved("@branching 2\n1 2 3 4")["value"], 3);
    assert_eq!(
        solved("@bounds 0,9\nchance(1, 2)")["conventions"]["bounds"][1],
        9
    );
}

#[test]
fn a_line_that_an_option_rules_out_is_dropped() {
    assert_eq!(
        conventions("@ties keep\n@window 0,3", "--algorithm minimax"),
        conventions("", "--algorithm minimax")
    );
    assert_eq!(conventions("@ties keep", "--algorithm pvs")["ties"], "keep");
    assert_eq!(
        conventions("@window 0,3", "--all-best"),
        conventions("", "--all-best")
    );
    assert_eq!(
        conventions("@all-best", "--window 0,3"),
        conventions("", "--window 0,3")
    );
}

#[test]
fn bounds_must_hold_some_score() {
    let folder = Folder::new();
    for bounds in ["9,0", "inf,inf", "-inf,-inf"] {
        folder.refused(
            &["solve", "chance(1, 2)", "--bounds", bounds],
            &["--bounds"],
        );
    }
    folder.ok(&["solve", "chance(2, 2)", "--bounds", "2,2"]);
}

#[test]
fn deepening_does_not_pass_a_fault_off_as_a_stop() {
    Folder::new().refused(
        &["draw", "connect4", "--deepen", "--max-nodes", "100"],
        &["too large to record"],
    );
}

#[test]
fn a_win_that_is_proved_within_the_depth_limit_is_no_estimate() {
    let solved =
        |position| Folder::new().ok(&["solve", "connect4", "--depth", "2", "--position", position]);
    assert!(
        solved("121212").contains("(exact)") && solved("12").contains("an estimate at depth 2")
    );
}

#[test]
fn solving_a_typed_tree_gives_what_recording_it_gives() {
    let folder = Folder::new();
    for (tree, options, line) in [
        ("bags", "--algorithm mtdf", "B (2) → 2.1"),
        ("[[-5,2,3],[-4,5,-4]]", "--algorithm pvs --table", "2 → 2.1"),
        (
            "r: [min(x,1), min(x,9)]  x: max(4,5)",
            "--table",
            "x (2.1) → 2.1.2",
        ),
    ] {
        let args = Vec::from_iter(["solve", tree].into_iter().chain(options.split(' ')));
        let said = folder.ok(&args);
        assert!(said.contains(line), "{said}");
    }
    let deepening = ["--deepen", "--max-nodes", "5", "--algorithm", "mtdf"];
    let args = [&["solve", "[~0 [2,3]]"], &deepening[..]].concat();
    folder.refused(&args, &["limit of 5 nodes"]);
}
