//! Estimates on inner nodes, and depth limits on typed trees.

use proptest::prelude::*;
use prunetree::{Algorithm, Depth};
use serde_json::json;

use crate::plain_games::answer;
use crate::plain_search::{FULL, Rules, SCALE, Tree, leaves_read, number, record, rules, trees};
use crate::search::DETERMINISTIC;
use crate::support::{Folder, runner, svg_part};

/// Any number that depends on the node will do.
fn estimate(tree: &Tree) -> i64 {
    (tree.text().len() as i64 % 7 - 3) * SCALE / 2
}

fn with_estimates(tree: &Tree) -> String {
    let children: Vec<_> = match tree {
        Tree::Leaf(_) => return tree.text(),
        Tree::Inner(_, children) => children.iter().map(with_estimates).collect(),
        Tree::Chance(outcomes) => {
            let outcome =
                |(sixths, tree): &(i64, Tree)| format!("{sixths}/6: {}", with_estimates(tree));
            outcomes.iter().map(outcome).collect()
        }
    };
    let player = match tree {
        Tree::Chance(_) => "chance",
        Tree::Inner(Some(true), _) => "max",
        Tree::Inner(Some(false), _) => "min",
        _ => "",
    };
    format!(
        "~{} {player}({})",
        number(estimate(tree)),
        children.join(", ")
    )
}

fn truncated(tree: &Tree, depth: u32) -> Tree {
    match tree {
        Tree::Leaf(_) => tree.clone(),
        _ if depth == 0 => Tree::Leaf(estimate(tree)),
        Tree::Inner(written, children) => Tree::Inner(
            *written,
            children
                .iter()
                .map(|child| truncated(child, depth - 1))
                .collect(),
        ),
        Tree::Chance(outcomes) => Tree::Chance(
            outcomes
                .iter()
                .map(|(odds, tree)| (*odds, truncated(tree, depth - 1)))
                .collect(),
        ),
    }
}

#[test]
fn a_depth_limit_searches_the_truncated_tree() {
    let cases = (
        trees(false),
        rules(),
        prop::sample::select(&DETERMINISTIC[..]),
        1..5_u32,
    );
    let check = |(tree, rules, algorithm, depth): (Tree, Rules, Algorithm, u32)| {
        let mut rules = rules.suited(algorithm, &tree);
        let short = truncated(&tree, depth);
        let mut options = rules.options(algorithm, false);
        options.depth = Some(Depth::Plies(depth));
        let trace = record(&with_estimates(&tree), &options);
        if matches!(algorithm, Algorithm::AlphaBeta | Algorithm::Negamax) {
            let mut read = Vec::new();
            let value = short.alpha_beta("", rules.max, rules.window, &rules, &mut read);
            prop_assert_eq!(
                (&trace.solution().value, leaves_read(&trace)),
                (&number(value), read)
            );
        }
        rules.window = FULL;
        for deepen in [false, true] {
            let mut options = rules.options(algorithm, deepen);
            options.depth = Some(Depth::Plies(depth));
            options.deepen = deepen;
            let trace = record(&with_estimates(&tree), &options);
            prop_assert_eq!(&trace.solution().value, &number(short.value(rules.max)));
        }
        Ok(())
    };
    runner(800).run(&cases, check).unwrap();
}

#[test]
fn so_it_does_through_chance_nodes() {
    let cases = (trees(true), rules(), 1..4_u32, any::<bool>());
    let check = |(tree, rules, depth, deepen): (Tree, Rules, u32, bool)| {
        let mut rules = rules.suited(Algorithm::Star1, &tree);
        rules.window = FULL;
        let mut options = rules.options(Algorithm::Star1, false);
        options.depth = Some(Depth::Plies(depth));
        options.deepen = deepen;
        let trace = record(&with_estimates(&tree), &options);
        prop_assert_eq!(
            &trace.solution().value,
            &number(truncated(&tree, depth).value(rules.max))
        );
        Ok(())
    };
    runner(400).run(&cases, check).unwrap();
}

#[test]
fn the_horizon_hides_a_loss() {
    let near = answer("horizon");
    assert_eq!(
        [&near["value"], &near["best_moves"], &near["depth"]],
        [&json!(5), &json!(["1"]), &json!(1)]
    );
    assert_eq!(answer("horizon --depth all")["value"], 7);
    assert_eq!(answer("horizon --depth all --deepen")["passes"], 2);
    let folder = Folder::new();
    for text in [
        "[~5 [1, 2], ~3 [7, 8]]",
        "≈5[1, 2] ～３（7，8）",
        "[~ 5 min(1, 2), ≈ 3 min(7, 8)]",
        r#"[{"estimate": 5, "children": [1, 2]}, {"estimate": 3, "children": [7, 8]}]"#,
    ] {
        assert_eq!(
            folder.json(&["solve", text, "--json"])["value"],
            7,
            "{text}"
        );
        assert_eq!(
            folder.json(&["solve", text, "--json", "--depth", "1"])["value"],
            5
        );
    }
    let file = "@deepen\n[~5 [1, 2], ~3 [7, 8]]";
    assert_eq!(folder.json(&["solve", file, "--json"])["passes"], 2);
    assert_eq!(
        folder.json(&["solve", file, "--json", "--no-deepen"])["passes"],
        1
    );
}

#[test]
fn each_pass_tries_the_last_ones_best_move_first() {
    let trace = record("@deepen\n[~1 [4, 5], ~9 [6, 7]]", &Default::default());
    assert_eq!(leaves_read(&trace), ["1", "2", "2.1", "2.2", "1.1"]);
}

#[test]
fn a_missing_or_misplaced_estimate_is_named() {
    let folder = Folder::new();
    let tree = "A: ~1 [~2 [1, 2], [3, 4]]  B: [~5 [5, 6], 7]";
    folder.refused(
        &["solve", tree, "--depth", "1"],
        &["node B", "no estimate", "~5"],
    );
    folder.refused(&["solve", tree, "--depth", "2"], &["node 1.2"]);
    for text in [
        "[~5, 3]",
        "[~5 4, 3]",
        "~5 B: [1, 2]",
        r#"{"value": 1, "estimate": 2}"#,
    ] {
        folder.refused(&["solve", text], &["has children", "B: ~5 [1, 2]"]);
    }
}

#[test]
fn a_name_that_looks_like_an_estimate_or_an_unknown_is_still_a_name() {
    let folder = Folder::new();
    for text in [
        "top: [~5 [1, 2]]  ~5 = 9",
        "top: [?, 1]  ? = 9",
        "top: [math.inf, 1]  math.inf: 9",
    ] {
        assert_eq!(
            folder.json(&["solve", text, "--json"])["value"],
            9,
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn what_lies_beyond_the_horizon_does_not_look_pruned() {
    let folder = Folder::new();
    let tree = "[[~3 [3, 9], ~6 [1, 2]], [~2 [8, 9], ~7 [5, 6]]]";
    let svg = folder.ok(&["draw", tree, "--depth", "2", "-f", "svg"]);
    let part = |name| svg_part(&svg, name).unwrap();
    assert!(part("horizon").contains(r#"class="horizon""#));
    assert!(part("2.2").contains(r#"class="unread""#) && part("2.2").contains("≈7"));
    for leaf in ["1.1.1", "2.2.2"] {
        assert!(part(leaf).contains(r#"class="beyond""#));
    }
    assert!(part("legend").contains("beyond the horizon"));
    assert!(svg.contains("evaluated 3 of 4 nodes"));

    // The line moves down with each pass, and is gone in the last.
    let has_line = |step: &str| {
        let args = [
            "draw", "horizon", "--depth", "all", "--deepen", "--step", step, "-f", "svg",
        ];
        svg_part(&folder.ok(&args), "horizon").is_some()
    };
    assert_eq!(["4", "5"].map(has_line), [true, false]);

    let hidden = folder.ok(&["draw", tree, "--depth", "2", "--hide-unread"]);
    assert!(hidden.contains("≈2") && !hidden.contains('7') && !hidden.contains('9'));
    folder.ok(&["draw", tree, "--depth", "2", "-o", "h.dot"]);
    assert!(
        folder
            .tool("dot", &["-Tsvg", "h.dot"])
            .out
            .contains("beyond the horizon")
    );
}
