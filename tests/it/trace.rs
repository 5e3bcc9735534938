//! What the record holds: steps, windows, and where each cutting bound came from.

use prunetree::replay::State;
use prunetree::{Algorithm, Ending, Options, Origin, Source};
use serde_json::{Value, json};

use crate::plain_search::record;
use crate::support::Folder;

fn cutoffs(args: &[&str]) -> Value {
    Folder::new().json(&[&["draw", "-f", "json"], args].concat())["cutoffs"].clone()
}

#[test]
fn the_bag_game_has_fourteen_steps_in_every_output() {
    let folder = Folder::new();
    let steps = folder.json(&["draw", "bags", "-f", "json"])["steps"].clone();
    let actions: Vec<_> = steps
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["action"].as_str().unwrap())
        .collect();
    assert_eq!(
        actions.join(" "),
        "enter enter leaf leaf return enter leaf leaf return enter leaf cutoff return result"
    );
    assert!(
        folder
            .ok(&["explain", "bags"])
            .contains("\n12. α-cutoff at C, where Yi (MIN) moves: 4 ≤ 6.")
    );
    assert!(
        folder
            .ok(&["explain", "bags", "--lang", "zh"])
            .contains("\n12. 在 C 发生 α剪枝，这里轮到乙（MIN）：4 ≤ 6。")
    );
    assert!(
        folder
            .ok(&["explain", "bags", "-f", "csv"])
            .contains("\n12,C,6,4,≤4,α-cutoff: 4 ≤ 6; skip leaf 2 of C\n")
    );
}

#[test]
fn a_cutoff_knows_where_its_bound_came_from() {
    let origin = json!({ "kind": "ancestor", "node": "", "via": "2", "leaf": "2.1" });
    let cutoff = json!({ "step": 12, "node": "3", "kind": "alpha", "value": 4, "limit": 6, "origin": origin, "deep": false, "skipped": ["3.2"] });
    assert_eq!(cutoffs(&["bags"]), json!([cutoff]));
    assert_eq!(
        cutoffs(&["min-root"])[0]["origin"],
        json!({ "kind": "ancestor", "node": "", "via": "1", "leaf": "1.2" })
    );
    assert_eq!(
        cutoffs(&["[3, 9]", "--window", "0,2"])[0]["origin"],
        json!({ "kind": "window" })
    );
    assert_eq!(
        cutoffs(&["bags", "--algorithm", "mtdf"])[0]["origin"],
        json!({ "kind": "probe" })
    );
    assert_eq!(
        cutoffs(&["[1, [[5, 6], 7]]", "--algorithm", "pvs"])[0]["origin"],
        json!({ "kind": "probe" })
    );
    assert_eq!(
        cutoffs(&["dice", "--algorithm", "star1"])[0]["origin"],
        json!({ "kind": "chance", "node": "2" })
    );
    // An equal leaf does not take the credit from the first.
    assert_eq!(cutoffs(&["[5, 5, [4, 9]]"])[0]["origin"]["leaf"], "1");
}

#[test]
fn a_cutoff_is_deep_unless_the_parent_alone_would_have_caused_it() {
    let deep = |args: &[&str]| cutoffs(args)[0]["deep"].clone();
    assert_eq!(deep(&["deep-cutoff"]), true);
    assert_eq!(deep(&["[10, [20, [5, [4, 2]]]]"]), false);
    assert_eq!(deep(&["[10, [20, [4, [4, 2]]]]"]), false);
    assert_eq!(deep(&["[10, [20, [4, [4, 2]]]]", "--ties", "keep"]), true);
    assert_eq!(deep(&["max(5, min(9, min(4, 1)))"]), true);
    assert_eq!(deep(&["[3, 9]", "--window", "0,2"]), false);
}

#[test]
fn a_test_that_fires_on_the_last_child_is_told_but_not_counted() {
    assert_eq!(cutoffs(&["[5, [9, 2]]"]), json!([]));
    assert!(
        Folder::new()
            .ok(&["explain", "[5, [9, 2]]"])
            .contains("The cutoff test fires (2 ≤ 5), but no move is left to skip.")
    );
}

#[test]
fn the_graph_holds_the_whole_tree_and_replay_shows_only_the_past() {
    let trace = Source::builtin("bound-carries-up", &Options::default())
        .unwrap()
        .record()
        .unwrap();
    assert_eq!(
        (trace.graph().node_count(), trace.graph().edge_count()),
        (8, 7)
    );
    assert!(!prunetree::petgraph::algo::is_cyclic_directed(
        trace.graph()
    ));
    let cutoff = trace.cutoffs()[0];
    let node = |path| trace.find(path).unwrap();
    assert!(matches!(cutoff.origin, Origin::Ancestor { leaf, .. } if leaf == node("1")));
    assert!(matches!(
        trace.at(cutoff.step - 1).state(node("2.1.1.2")),
        State::Waiting
    ));
    assert!(matches!(
        trace.at(cutoff.step).state(node("2.1.1.2")),
        State::Cut(_)
    ));
    assert!(matches!(
        trace.at(cutoff.step).state(node("2.1.1")),
        State::Open(_)
    ));
    assert!(matches!(
        trace.at(cutoff.step + 1).state(node("2.1.1")),
        State::Done(_)
    ));
    assert!(matches!(trace.at(0).state(trace.root()), State::Waiting));
    // One leaf narrows its grandparent's interval, and its great-grandparent's.
    assert_eq!(trace.at(cutoff.step - 1).proved(node("2")).high, 4.into());
}

#[test]
fn a_hit_points_to_the_visit_that_stored_it() {
    let folder = Folder::new();
    let trace = folder.json(&["draw", "transposition", "--table", "-f", "json"]);
    let node = |path: &str| {
        trace["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|node| node["path"] == path)
            .unwrap()["visits"][0]
            .clone()
    };
    assert_eq!(
        (&node("2.1")["ending"], &node("2.1")["bound"]),
        (&json!("hit"), &json!("exact"))
    );
    assert_eq!(node("2.1")["stored_at"], node("1.1")["last_step"]);
    // The same definition with the other side to move is another position.
    assert_eq!(
        folder.json(&["solve", "[x, [x]]\nx: [1, 2]", "--table", "--json"])["hits"],
        0
    );
}

#[test]
fn what_one_pass_cuts_the_next_may_read() {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Mtdf);
    let trace = record("[[3, 6], [6, 8], [4, 12]]", &options);
    let b = trace.find("2").unwrap();
    let first = trace.graph()[trace.root()].visits()[0];
    assert_eq!(first.ending, Ending::Cutoff);
    assert!(matches!(trace.at(first.last_step).state(b), State::Cut(_)));
    assert!(matches!(
        trace.at(first.last_step + 1).state(b),
        State::Waiting
    ));
    assert_eq!(
        trace.at(trace.step_count()).reading(b).unwrap().bound,
        prunetree::Bound::Exact
    );
    assert_eq!(
        (trace.solution().counts.passes, &trace.solution().line[..]),
        (3, &["2".to_owned(), "2.1".to_owned()][..])
    );
}

#[test]
fn sentences_claim_no_more_than_the_search_knows() {
    let told = |args: &[&str]| Folder::new().ok(&[&["explain"], args].concat());
    for narrow in [
        &["[1, 9]", "--window", "-1,0"],
        &["[1, 9]", "--algorithm", "mtdf"],
    ] {
        assert!(
            told(narrow).contains("back inside the window")
                && !told(narrow).contains("cannot change the decision")
        );
    }
    let limited = told(&["tictactoe", "--depth", "2"]);
    assert!(limited.contains("rests on estimates at depth 2") && !limited.contains("exactly"));
    assert!(
        told(&["min-root", "--algorithm", "negamax"])
            .contains("exactly −3. From MAX’s side that is 3.")
    );
    assert!(told(&["bags", "-f", "table"]).contains("read; β = 3 at A"));
}

#[test]
fn a_games_nodes_have_their_boards_and_can_be_found_by_their_moves() {
    let folder = Folder::new();
    let draw = |rest: &[&'static str]| {
        [&["draw", "tictactoe", "--position", "b2 a1 c3 a3 a2"], rest].concat()
    };
    let trace = folder.json(&draw(&["-f", "json"]));
    let board = |path: &str| {
        trace["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|node| node["path"] == path)
            .unwrap()["board"]
            .clone()
    };
    assert_eq!(
        ["", "c2", "c2 b3", "b1 c1"].map(board),
        [
            json!("O.X/XX./O.."),
            json!("O.X/XXO/O.."),
            json!("OXX/XXO/O.."),
            Value::Null
        ]
    );
    assert!(
        folder
            .ok(&draw(&["--from", "C2,  b3"]))
            .contains(" 3  O [X] X\n 2  X  X  O\n")
    );
    folder.refused(&draw(&["--from", "b2"]), &["never comes to"]);
}

#[test]
fn the_figure_shows_the_best_line_and_counts_the_leaves_read() {
    let figure = Folder::new().ok(&["draw", "bags"]);
    let heavy: Vec<_> = figure
        .lines()
        .filter_map(|line| line.split("━━ ").nth(1)?.split("   ").next())
        .collect();
    assert_eq!(heavy, ["▽ MIN B = 6", "6"]);
    assert!(figure.contains("read 5 of 6 leaves"), "{figure}");
}

#[test]
fn numbers_of_every_size_come_back_from_the_record() {
    let leaves = [
        "0",
        "1073741823",
        "1073741824",
        "-1073741823",
        "-1073741824",
        "4294967296",
        "1/3",
        "inf",
        "-inf",
    ];
    let trace = record(&format!("[{}]", leaves.join(", ")), &Options::default());
    assert!(
        trace
            .children(trace.root())
            .map(|leaf| trace.leaf_value(leaf).unwrap().to_string())
            .eq(leaves)
    );
}

#[test]
fn an_open_node_keeps_its_window_until_a_child_returns() {
    let root = |step| {
        Folder::new()
            .ok(&["draw", "bags", "--step", step])
            .lines()
            .nth(2)
            .unwrap()
            .to_owned()
    };
    assert!(
        root("8").contains("α = 3,") && root("9").contains("α = 6,"),
        "{}",
        root("8")
    );
}

#[test]
fn a_games_children_stand_in_reading_order_even_when_searched_backwards() {
    for (order, first) in [("given", "b3"), ("reversed", "c1")] {
        let trace = Folder::new().json(&[
            "draw",
            "tictactoe",
            "--position",
            "b2 a1 c3 a3 a2",
            "--order",
            order,
            "-f",
            "json",
        ]);
        assert_eq!(
            (&trace["nodes"][1]["path"], &trace["steps"][1]["node"]),
            (&json!("b3"), &json!(first))
        );
        assert_eq!(
            (
                &trace["nodes"][1]["player"],
                trace["nodes"][1].get("probability")
            ),
            (&json!("min"), None)
        );
    }
}

#[test]
fn a_depth_that_cuts_nothing_short_is_not_reported_as_a_limit() {
    assert_eq!(
        Folder::new().ok(&["explain", "bags", "--depth", "2"]),
        Folder::new().ok(&["explain", "bags"])
    );
}
