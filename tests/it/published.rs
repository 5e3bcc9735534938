//! Trees with published answers. Each built-in's file under examples/ credits its source.

use serde_json::{Value, json};

use crate::support::Folder;

/// The leaves read, the cutoffs, and the unread leaves where the source lists them.
type Counts = (u64, u64, Option<&'static str>);

const CASES: [(&str, f64, Counts, Counts); 11] = [
    ("bags", 6.0, (5, 1, Some("3.2")), (5, 1, Some("3.2"))),
    (
        "russell-norvig",
        3.0,
        (7, 1, Some("2.2 2.3")),
        (7, 1, Some("2.2 2.3")),
    ),
    (
        "equality",
        3.0,
        (
            6,
            4,
            Some("1.1.2.2 1.2.2.1 1.2.2.2 2.1.1.2 2.2.1.1 2.2.1.2"),
        ),
        (7, 4, Some("1.1.2.2 1.2.2.1 1.2.2.2 2.1.1.2 2.2.1.2")),
    ),
    (
        "deep-cutoff",
        10.0,
        (4, 1, Some("2.2.2.2")),
        (4, 1, Some("2.2.2.2")),
    ),
    (
        "ragged",
        6.0,
        (9, 3, Some("1.1.2.3 2.1.2.2 3.2.1.1 3.2.1.2 3.2.2.1")),
        (10, 2, Some("1.1.2.3 3.2.1.1 3.2.1.2 3.2.2.1")),
    ),
    ("pi", 2.0, (31, 10, None), (50, 7, None)),
    ("false-tie", 3.0, (6, 1, Some("3.3")), (7, 0, Some(""))),
    ("decimals", 0.9, (2, 0, Some("")), (2, 0, Some(""))),
    (
        "bound-carries-up",
        5.0,
        (2, 2, Some("2.1.1.2 2.2")),
        (2, 2, Some("2.1.1.2 2.2")),
    ),
    (
        "inherited-alpha",
        5.0,
        (3, 1, Some("2.1.2.2")),
        (3, 1, Some("2.1.2.2")),
    ),
    ("min-root", 3.0, (5, 1, Some("2.2")), (5, 1, Some("2.2"))),
];

fn unread_leaves(answer: &Value) -> String {
    let nodes = answer["nodes"].as_array().unwrap();
    let path = |node: &Value| node["path"].as_str().unwrap().to_owned();
    let is_leaf = |node: &&Value| !nodes.iter().any(|other| path(other) == path(node) + ".1");
    nodes
        .iter()
        .filter(|node| node["visited"] == false)
        .filter(is_leaf)
        .map(path)
        .collect::<Vec<_>>()
        .join(" ")
}

fn node(args: &[&str], path: &str) -> (Value, Value) {
    let answer = Folder::new().json(&[&["solve", "--json"], args].concat());
    let node = answer["nodes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|node| node["path"] == path)
        .unwrap();
    (node["value"].clone(), node["bound"].clone())
}

#[test]
fn each_tree_gives_its_answer_under_both_tie_rules() {
    for (name, value, prune, keep) in CASES {
        for (ties, (leaves, cutoffs, unread)) in [("prune", prune), ("keep", keep)] {
            let answer = Folder::new().json(&["solve", name, "--ties", ties, "--json"]);
            let found = (
                answer["value"].as_f64(),
                &answer["bound"],
                &answer["leaves"],
                &answer["cutoffs"],
            );
            assert_eq!(
                found,
                (
                    Some(value),
                    &json!("exact"),
                    &json!(leaves),
                    &json!(cutoffs)
                ),
                "{name} {ties}"
            );
            assert!(
                unread.is_none_or(|unread| unread == unread_leaves(&answer)),
                "{name} {ties}"
            );
        }
    }
}

#[test]
fn the_bag_game_is_the_same_as_it_is_usually_taught() {
    for extra in [&[][..], &["--window", "-1000,1000", "--ties", "keep"]] {
        let answer = Folder::new().json(&[&["solve", "bags", "--json"], extra].concat());
        assert_eq!(
            (&answer["best_moves"], &answer["line"], &answer["visits"]),
            (&json!(["2"]), &json!(["2", "2.1"]), &json!(9))
        );
        assert_eq!(
            answer["nodes"][7],
            json!({ "path": "3", "name": "C", "visited": true, "value": 4, "bound": "upper" })
        );
        assert_eq!(
            answer["nodes"][9],
            json!({ "path": "3.2", "visited": false })
        );
    }
}

#[test]
fn a_bound_is_never_passed_off_as_a_value() {
    assert_eq!(node(&["equality"], "1.1.1"), (json!(3), json!("exact")));
    assert_eq!(node(&["equality"], "1.2"), (json!(15), json!("lower")));
    assert_eq!(
        node(&["bound-carries-up"], "2.1"),
        (json!(4), json!("upper"))
    );
    assert_eq!(
        node(&["[5,[9,2]]", "--fail", "hard"], "2"),
        (json!(5), json!("upper"))
    );
    let best = |tree| Folder::new().json(&["solve", tree, "--json"])["best_moves"].clone();
    assert_eq!(best("false-tie"), json!(["2"]));
    assert_eq!(best("[[3,5],[4,3]]"), json!(["1", "2"]));
}

#[test]
fn fail_hard_can_read_more_leaves_when_ties_are_kept() {
    let leaves = |fail| {
        Folder::new().json(&[
            "solve",
            "[0,[[-1],2]]",
            "--ties",
            "keep",
            "--fail",
            fail,
            "--json",
        ])["leaves"]
            .clone()
    };
    assert_eq!((leaves("soft"), leaves("hard")), (json!(2), json!(3)));
}

#[test]
fn russell_and_norvig_intervals_are_those_of_the_book() {
    let figure = |extra: &[&str]| Folder::new().ok(&[&["draw", "russell-norvig"], extra].concat());
    let done = figure(&["--labels", "interval"]);
    for label in [
        "A = 3   [3, 3]",
        "B = 3   [3, 3]",
        "C ≤2   [−∞, 2]",
        "D = 2   [2, 2]",
    ] {
        assert!(done.contains(label), "{label}\n{done}");
    }
    assert!(figure(&["--labels", "interval", "--step", "12"]).contains("A ≥3   [3, 14]"));
    assert!(figure(&[]).contains("C ≤2   α = 3, β = 2"));
    assert!(figure(&["--test-first"]).contains("C ≤2   α = 3, β = +∞   α-cutoff: 2 ≤ 3"));
    assert!(figure(&["--labels", "history"]).contains("β = +∞ → 14 → 5 → 2"));
}

#[test]
fn fresh_windows_read_the_twelve_and_swap_the_names_but_not_in_json() {
    let folder = Folder::new();
    let answer = folder.json(&["solve", "bags-fresh-window", "--json"]);
    assert_eq!(
        (&answer["value"], &answer["leaves"], &answer["cutoffs"]),
        (&json!(6), &json!(6), &json!(0))
    );
    let figure = folder.ok(&["draw", "fresh-window-deep"]);
    assert!(
        figure.contains("α-cutoff: 6 > 5") && figure.contains("α is the upper bound, β the lower"),
        "{figure}"
    );
    assert_eq!(
        folder.json(&["draw", "fresh-window-deep", "-f", "json"])["cutoffs"][0]["kind"],
        "beta"
    );
}

#[test]
fn chance_values_are_exact() {
    let folder = Folder::new();
    let answer = folder.json(&["solve", "[chance(1/3: [3, 5], 2/3: [4, 8]), 1]", "--json"]);
    assert_eq!(
        (&answer["fraction"], &answer["conventions"]["algorithm"]),
        (&json!("11/3"), &json!("expectiminimax"))
    );
    assert!(
        folder
            .ok(&["solve", "chance(10%: 0.1, 0.9: 0.2)", "--json"])
            .contains("\"value\": 0.19,")
    );
    assert_eq!(
        folder.json(&["solve", "[inf, 1]", "--json"])["value"],
        "inf"
    );
    assert!(
        folder
            .ok(&["draw", "dice", "--algorithm", "star1"])
            .contains("α-cutoff: 11/2 ≤ 20/3")
    );
}
