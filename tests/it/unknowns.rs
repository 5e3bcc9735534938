//! Leaves that have no value.

use crate::support::Folder;

const UNREAD: &str = "max(min(3, 5), min(2, x: ?))";
const READ: &str = "max(min(3, 5), min(4, x: ?))";

#[test]
fn an_unknown_leaf_that_is_never_read_shows_its_name() {
    let folder = Folder::new();
    assert_eq!(folder.json(&["solve", UNREAD, "--json"])["value"], 3);
    assert!(folder.ok(&["draw", UNREAD]).contains("└╌✗ x   (skipped)"));
    assert!(folder.ok(&["explain", UNREAD]).contains("So x is skipped"));
    assert!(
        folder
            .ok(&["explain", "[3, [2, ?]]"])
            .contains("So leaf 2.2 is skipped")
    );
    let svg = folder.ok(&["draw", "[3, [2, ？]]", "-f", "svg"]);
    assert!(svg.contains(">?<") && svg.contains("unknown value"));
    let trace = folder.json(&["draw", r#"[3, [2, {"value": "?"}]]"#, "-f", "json"]);
    assert!(trace["nodes"][3].get("leaf").is_some() && trace["nodes"][4].get("leaf").is_none());
}

#[test]
fn reading_one_is_refused_with_the_step_and_the_ways_on() {
    let folder = Folder::new();
    folder.refused(
        &["solve", READ],
        &["step 8", "--set x=5", "`vary` and --leaf x"],
    );
    assert!(
        folder
            .ok(&["explain", READ, "--set", "x=5"])
            .contains(" 8. Read x: 5.")
    );
    assert!(folder.ok(&["draw", READ, "--blank"]).contains("└── x\n"));
    folder.refused(&["draw", "[1, [2, ?]]"], &["--set 2.2=5"]);
    folder.refused(&["solve", READ, "--lang", "zh"], &["第 8 步"]);
}

#[test]
fn set_finds_a_leaf_by_name_path_or_letter_wherever_it_stands() {
    let folder = Folder::new();
    let value = |text: &str, set: &str| {
        folder.json(&["solve", text, "--json", "--set", set])["value"].clone()
    };
    for set in ["x=3.5", "X = 7/2", "2.2=3.5", "ｘ＝３．５"] {
        assert_eq!(value(READ, set), 3.5, "{set}");
    }
    assert_eq!(value("[[3, 5], [4, ?]]", "G=9, F=8"), 8);
    assert_eq!(value("top: [[x, 9], [8, x]]  x: ?", "1.1=-7"), -7);
    assert_eq!(value("[[x: ?, 9], [8, x: ?]]", "x=7"), 7);
    assert_eq!(value("@set x=1\n@set y=2\n[x: ?, y: ?]", "x=0"), 2);
    folder.refused(&["solve", READ, "--set", "y=1"], &["no node `y`"]);
    folder.refused(&["solve", READ, "--set", "2=1"], &["not a leaf", "2.1"]);
    folder.refused(&["solve", "[L: 1, [L: 2]]", "--set", "L=1"], &["1, 2.1"]);
    folder.refused(
        &["solve", READ, "--set", "x=11", "--bounds", "0,10"],
        &["outside the bounds"],
    );
}

#[test]
fn what_needs_unread_values_refuses_an_unknown_leaf() {
    let folder = Folder::new();
    for [option, value] in [
        ["--order", "best"],
        ["--order", "worst"],
        ["--algorithm", "pvs"],
        ["--algorithm", "mtdf"],
    ] {
        folder.refused(&["solve", UNREAD, option, value], &[value, "--set x=5"]);
    }
    folder.refused(&["compare", UNREAD], &["--set x=5"]);
    let dice = "[5, chance(0, x: ?)]";
    folder.refused(&["solve", dice, "--algorithm", "star1"], &["--bounds"]);
    let solved = folder.json(&[
        "solve",
        dice,
        "--algorithm",
        "star1",
        "--bounds",
        "0,10",
        "--json",
    ]);
    assert_eq!(solved["value"], 5);
    folder.ok(&["solve", "[~1 [?], 2]", "--depth", "1", "--order", "best"]);
}

#[test]
fn a_move_is_marked_best_only_if_it_is_whatever_the_unknown() {
    let folder = Folder::new();
    let mark = |best_move| {
        folder.run(&[
            "mark",
            "[[3, 5], [3, x: ?]]",
            "--pruned",
            "x",
            "--move",
            best_move,
        ])
    };
    assert_eq!(mark("1").status, Some(0));
    let wrong = mark("2");
    assert_eq!(wrong.status, Some(1));
    assert!(
        wrong
            .out
            .contains("is worth 3 at best, and an unknown leaf can make it worse")
    );
    folder.ok(&["draw", UNREAD, "--quiz", "-o", "quiz.html"]);
}
