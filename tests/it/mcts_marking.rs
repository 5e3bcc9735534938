//! The exam question on Monte Carlo tree search: marking it, and making it.

use serde_json::{Value, json};

use crate::support::Folder;

/// MAX takes C for its bonus, and there MIN takes G. MAX then wins.
const QUESTION: &str =
    "@algorithm mcts\n@playout win\nA: 8/20 [B: 9/14 [D: 4/10, E: 1/4], C: 3/6 [F: 1/4, G: 2/2]]";

fn mark(question: &str, selected: &str, counts: &str) -> Value {
    let args = [
        "mark",
        question,
        "--selected",
        selected,
        "--counts",
        counts,
        "--json",
    ];
    let ran = Folder::new().run(&args);
    let marked: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    assert_eq!(ran.status, Some((marked["correct"] == false).into()));
    marked
}

#[test]
fn a_right_answer_may_be_written_in_several_ways() {
    for (selected, counts) in [
        ("G", "A=8/21, C=4/7, G=2/3"),
        ("2.2", "8/21 4/7 2/3"),
        ("2/2", "Ｇ＝２／３，Ｃ＝４／７，Ａ＝８／２１，Ｂ＝９／１４"),
        ("G", "A: 8 / 21; C: 4/7; G: 2/3; new=1/1"),
        ("G (2/2)", "A = 8/21, C = 4/7, G = 2/3, the new node = 1/1."),
        ("A-C-G", "A 8/21, C 4/7 and G 2/3。"),
        ("A → C → G", "8/20->8/21, C: 3/6 => 4/7, G 2/2 → 2/3"),
        ("G", "8/21 → 4/7 → 2/3"),
        ("G", "1/1 2/3 4/7 8/21"),
    ] {
        assert_eq!(mark(QUESTION, selected, counts)["score"], 1, "{counts}");
    }
}

#[test]
fn parts_of_a_win_and_unvisited_leaves_are_marked_as_the_key_has_them() {
    let asked = |tree| format!("@algorithm mcts\n@playout win\n{tree}");
    assert_eq!(
        mark(&asked("3/10 [0.1/5, 0.14/5]"), "C", "3/11 1.14/6")["score"],
        1
    );
    assert_eq!(
        mark(&asked("5/10 [2/5, 3/5, 0/0]"), "D", "A=5/11 D=1/1 new=1/1")["score"],
        1
    );
    assert_eq!(mark(QUESTION, "A", "A=8/21")["score"], 0);
}

#[test]
fn a_later_playout_may_select_a_node_that_an_earlier_one_added() {
    let tree = "11/21 [7/10 [2/4, 1/6], 3/8, 0/3]";
    let solve = [
        "solve",
        tree,
        "--algorithm",
        "mcts",
        "--playout",
        "win,loss",
        "--json",
    ];
    let selections = &Folder::new().json(&solve)["selections"];
    assert_eq!(
        [&selections[0]["leaf"], &selections[1]["leaf"]],
        ["1.1", "1.1.1"]
    );
}

#[test]
fn counts_whose_shape_or_sums_are_in_doubt_are_not_taken_silently() {
    for (tree, status, said) in [
        ("3/10\n  4/5\n    1/4\n  3/5", 2, "whose child"),
        ("(3/10 (4/5) (3/5))", 2, "whose child"),
        ("10/10 [5/5, 0/5]", 0, "does not agree"),
    ] {
        let ran = Folder::new().run(&["solve", tree, "--algorithm", "mcts"]);
        assert!(
            ran.status == Some(status) && ran.err.contains(said),
            "{tree}: {}",
            ran.err
        );
    }
}

#[test]
fn a_duel_says_when_two_different_moves_are_both_best() {
    let ran = Folder::new().run(&["compare", "tictactoe", "--algorithm", "mcts"]);
    assert!(
        ran.out.contains("both moves are proved best"),
        "{}",
        ran.out
    );
}

#[test]
fn each_usual_slip_is_named_and_costs_once() {
    for (selected, counts, slip) in [
        ("D", "8/21 10/15 4/11", json!("greedy")),
        ("C", "8/21 4/7", json!("stops-early")),
        ("G", "9/21 4/7 3/3", json!("both-players")),
        ("G", "9/21 3/7 3/3", json!("other-player")),
        ("G", "8/20 4/7 2/2", json!("winners-only")),
        ("G", "8/20 4/6 2/2", json!("no-visits")),
        ("G", "G=2/3", json!("leaf-only")),
        ("G", "C=4/7 G=2/3", json!("root-forgotten")),
        ("G", "8/21 4/7 1/3", json!(null)),
        ("G", "A=8/21 C=4/7 G=2/3 B=9/15", json!(null)),
        ("G", "8/21 4/7 2/3 0/1", json!(null)),
    ] {
        let marked = mark(QUESTION, selected, counts);
        assert_eq!(
            (&marked["mistakes"][0]["slip"], &marked["score"]),
            (&slip, &json!(0.5)),
            "{counts}"
        );
    }
    let for_max =
        "@algorithm mcts\n@wins max\n@playout win\n12/20 [9/14 [6/10, 3/4], 3/6 [3/4, 0/2]]";
    assert_eq!(mark(for_max, "2.2", "13/21 4/7 1/3")["score"], 1);
    assert_eq!(
        mark(for_max, "2.2", "12/21 4/7 0/3")["mistakes"][0]["slip"],
        "alternating"
    );
}

/// The leaf that a student comes to who rounds each term to so many `decimals`.
fn selected(nodes: &[Value], constant: f64, decimals: i32) -> String {
    let rounded = |term: f64| (term * 10f64.powi(decimals)).round();
    let number = |node: &Value, key: &str| node[key].as_f64().unwrap();
    let mut at = 0;
    loop {
        let ucb = |child: &usize| {
            let visits = number(&nodes[*child], "visits");
            let bonus = constant * (number(&nodes[at], "visits").ln() / visits).sqrt();
            rounded(number(&nodes[*child], "wins") / visits) + rounded(bonus)
        };
        let children = (0..nodes.len()).filter(|it| nodes[*it]["parent"] == at);
        match children.rev().max_by(|a, b| ucb(a).total_cmp(&ucb(b))) {
            Some(child) => at = child,
            None => return nodes[at]["path"].as_str().unwrap().into(),
        }
    }
}

#[test]
#[cfg(feature = "render")]
#[ignore = "needs poppler"]
fn no_exercise_is_decided_by_rounding_and_each_key_is_marked_right() {
    let folder = Folder::new();
    folder.line(
        "exercise --algorithm mcts --branching 3 --depth 2 --ragged --seed 5 --count 12 -o set",
    );
    let key = folder.pages("set/teacher/key.pdf").join(" ");
    let sheet = folder.pages("set/student/worksheet.pdf").join(" ");
    assert!(key.contains("highest UCB is") && !sheet.contains("highest UCB is"));
    for nth in 1..=12 {
        let file = format!("set/teacher/problem-{nth:02}.tree");
        let text = folder.read(&file);
        let bare = Vec::from_iter(text.lines().filter(|it| !it.starts_with("@playout")));
        let before = folder.json(&["solve", &bare.join("\n"), "--json"]);
        let nodes = before["nodes"].as_array().unwrap();
        let leaf = selected(nodes, 1.4, 9);
        assert_eq!(selected(nodes, 1.4, 2), leaf);
        assert_ne!(selected(nodes, 0.0, 9), leaf);
        let is_above = |it: &&Value| leaf.starts_with(it["path"].as_str().unwrap());
        let credited = |(ply, node): (usize, &Value)| {
            let has_won = (ply % 2 == 1) == text.contains("@playout win");
            let wins = node["wins"].as_f64().unwrap() + f64::from(has_won);
            format!("{wins}/{}", node["visits"].as_u64().unwrap() + 1)
        };
        let counts = Vec::from_iter(nodes.iter().filter(is_above).enumerate().map(credited));
        assert_eq!(mark(&text, &leaf, &counts.join(" "))["score"], 1, "{text}");
        assert!(key.contains(counts.last().unwrap()));
    }
}

#[test]
fn a_class_is_marked_from_its_sheet() {
    let folder = Folder::new();
    folder.write("q.tree", QUESTION);
    let rows = "id,Selected leaf,New counts\n1,G,8/21 4/7 2/3\n2,G,9/21 4/7 3/3\n3,G,\n4,Z,\n";
    folder.write("answers.csv", rows);
    folder
        .line("mark q.tree --answers answers.csv --points 10 -o marks.csv --gradebook grades.csv");
    let grades = folder.read("grades.csv");
    let scores = grades
        .lines()
        .skip(1)
        .map(|it| it.split(',').nth(2).unwrap());
    assert_eq!(Vec::from_iter(scores), ["10", "5", "5", ""]);
    let marks = folder.read("marks.csv");
    assert!(
        marks.contains("both players,1") && marks.contains("incomplete"),
        "{marks}"
    );
    let lines = Vec::from_iter(marks.lines());
    assert!(lines[0].contains("result,selected leaf,right leaf,new counts,right counts,diagnosis"));
    assert!(!lines[0].contains("move"), "{}", lines[0]);
    assert!(
        lines[3].contains("incomplete,G,G,not given,"),
        "{}",
        lines[3]
    );
}

#[test]
fn one_sheet_has_the_columns_of_both_kinds_of_problem() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("set")).unwrap();
    folder.write("set/1.tree", QUESTION);
    folder.write("set/2.tree", "[[3, 5], [2, 9]]");
    let rows = [
        "id,problem,selected leaf,new counts,pruned,value,move",
        "7,1,G,8/21 4/7 2/3,,,",
        "7,2,,,2.2,3,1",
        // The leaf may stand under `move`, but a move may not stand under `selected leaf`.
        "8,1,,8/21 4/7 2/3,,,G",
        "8,2,1,,2.2,3,",
        "9,1,G,8/21 4/7 2/3,,,F",
        "9,2,,,2.2,3,2",
    ];
    folder.write("answers.csv", rows.join("\n"));
    let ran = folder.run(&["mark", "set", "--answers", "answers.csv"]);
    let results = ran.out.lines().skip(1).take(6);
    let results = Vec::from_iter(results.map(|it| it.split(',').nth(2).unwrap()));
    assert_eq!(
        results,
        ["right", "right", "right", "error", "error", "wrong"],
        "{ran:?}"
    );
    assert!(!ran.err.contains("not used"), "{}", ran.err);
}

#[test]
fn a_duel_takes_no_window() {
    let tree = "[[5,6],[7,8],[1,9]]";
    Folder::new().refused(
        &["compare", tree, "--algorithm", "mcts", "--window", "0,3"],
        &["--window"],
    );
}
