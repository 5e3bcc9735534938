//! What sentences, captions and stories say is true of the search that they stand beside.

use proptest::prelude::*;
use prunetree::{Algorithm, Origin};

use crate::plain_search::{INFINITY, Rules, Tree, leaves_read, record, rules, trees};
use crate::search::DETERMINISTIC;
use crate::support::{Folder, runner};

fn told(args: &[&str]) -> String {
    Folder::new().ok(args)
}

#[test]
fn a_story_is_told_only_of_the_search_that_its_file_gives() {
    let has_story = |options: &str| {
        let args = format!("draw bags -f html {options}");
        let page = told(&args.split_whitespace().collect::<Vec<_>>());
        assert!(
            page.contains("product is 24 yuan"),
            "the rules of the game hold for any search"
        );
        assert_eq!(
            page.contains("the 12 is never read"),
            page.contains("12 不必再看")
        );
        page.contains("the 12 is never read")
    };
    for same in [
        "",
        "--lang zh",
        "--ties prune --root max",
        "--depth 2",
        "--labels interval",
        "--max-nodes 99",
    ] {
        assert!(has_story(same), "{same}");
    }
    for other in [
        "--order reversed",
        "--algorithm minimax",
        "--all-best",
        "--root min",
        "--window 0,5",
        "--swap-names",
    ] {
        assert!(!has_story(other), "{other}");
    }
    assert!(
        told(&[
            "draw",
            "@story Low wins.\nmin(1, 2)",
            "--root",
            "min",
            "-f",
            "html"
        ])
        .contains("Low wins.")
    );
    assert!(told(&["draw", "bags-fresh-window", "-f", "html"]).contains("nothing is pruned"));
    assert!(
        !told(&["draw", "bags-fresh-window", "--no-all-best", "-f", "html"])
            .contains("nothing is pruned")
    );
}

#[test]
fn a_bound_is_credited_to_the_node_where_that_number_arose() {
    let clamps = std::cell::Cell::new(0);
    let test = |(tree, rules, algorithm, table): (Tree, Rules, _, _)| {
        let rules = Rules {
            hard: true,
            keep: true,
            ..rules
        }
        .suited(algorithm, &tree);
        let trace = record(&tree.text(), &rules.options(algorithm, table));
        for cutoff in trace.cutoffs() {
            let Origin::Ancestor {
                via, leaf, clamped, ..
            } = cutoff.origin
            else {
                continue;
            };
            assert!(trace.path(leaf).starts_with(&trace.path(via)));
            assert!(
                trace.graph()[leaf]
                    .visits()
                    .iter()
                    .any(|visit| visit.value == cutoff.limit)
            );
            assert!(
                trace
                    .leaf_value(leaf)
                    .is_none_or(|value| value == trace.number(cutoff.limit) && !clamped)
            );
            clamps.update(|count| count + usize::from(clamped));
        }
        Ok(())
    };
    let cases = (
        trees(false),
        rules(),
        prop::sample::select(&DETERMINISTIC[2..4]),
        any::<bool>(),
    );
    runner(1500).run(&cases, test).unwrap();
    assert!(clamps.get() > 10, "{clamps:?}");
}

#[test]
fn moves_that_reach_one_bound_are_not_called_equally_good() {
    let options = ["--window", "2,4", "--ties", "keep", "--fail", "hard"];
    let said = told(&[&["explain", "[[5,6],[9,9]]"], &options[..]].concat());
    assert!(
        said.contains("It also reaches that by node 2.") && !said.contains("Equally"),
        "{said}"
    );
}

#[test]
fn a_clamped_answer_of_the_table_is_flagged() {
    let tree = "X=min(5,6) R=max(min(max(X),0),X,min(3,7))";
    let options = "--table --fail hard --ties keep --window 2,4 -f json".split(' ');
    let words: Vec<_> = ["draw", tree].into_iter().chain(options).collect();
    let json = Folder::new().json(&words);
    let origin = &json["cutoffs"].as_array().unwrap().last().unwrap()["origin"];
    assert_eq!(origin["leaf"], "2");
    assert_eq!(origin["clamped"], true);
}

#[test]
fn a_clamped_number_is_said_to_be_one() {
    let options = [
        "min(1,max(max(5),min(0,9)))",
        "--ties",
        "keep",
        "--fail",
        "hard",
    ];
    let said = told(&[&["explain"], &options[..]].concat());
    assert!(
        said.contains(
            "already has 1 at node 2, from node 2.1. That number is an end of the window"
        ),
        "{said}"
    );
    let origin = &Folder::new().json(&[&["draw", "-f", "json"], &options[..]].concat())["cutoffs"]
        [0]["origin"];
    assert_eq!(
        (origin["leaf"].as_str(), origin["clamped"].as_bool()),
        (Some("2.1"), Some(true))
    );
    let said = told(&[
        "explain",
        "[5, x, x]\nx: [9, 1]",
        "--table",
        "--fail",
        "hard",
    ]);
    assert!(
        said.contains("The entry is exact, 1,") && said.contains("window, and returns 5."),
        "{said}"
    );
}

/// Star1 as its caption and pseudocode state it. It adds the path of each leaf that it reads to
/// `read`.
fn stated_star1(
    tree: &Tree,
    path: &str,
    max: bool,
    window: [i64; 2],
    bounds: [i64; 2],
    read: &mut Vec<String>,
) -> i64 {
    let [mut alpha, mut beta] = window;
    let [low, high] = bounds;
    let child_path = |nth: usize| {
        format!("{path}.{}", nth + 1)
            .trim_start_matches('.')
            .to_owned()
    };
    match tree {
        Tree::Leaf(value) => {
            read.push(path.into());
            *value
        }
        Tree::Inner(written, children) => {
            let max = written.unwrap_or(max);
            let mut best = if max { -INFINITY } else { INFINITY };
            for (nth, child) in children.iter().enumerate() {
                let value =
                    stated_star1(child, &child_path(nth), !max, [alpha, beta], bounds, read);
                if max {
                    best = best.max(value);
                    alpha = alpha.max(best);
                } else {
                    best = best.min(value);
                    beta = beta.min(best);
                }
                if (max && best >= beta) || (!max && best <= alpha) {
                    break;
                }
            }
            best
        }
        Tree::Chance(outcomes) => {
            // These are in sixths.
            let mut sum = 0;
            let mut rest = 6;
            for (nth, (share, child)) in outcomes.iter().enumerate() {
                rest -= share;
                let needed = |end: i64, others: i64| {
                    ((6 * end - sum - rest * others) / share).clamp(low, high)
                };
                let window = [needed(alpha, high), needed(beta, low)];
                sum += share * stated_star1(child, &child_path(nth), max, window, bounds, read);
                if sum + rest * high <= 6 * alpha {
                    return (sum + rest * high) / 6;
                }
                if sum + rest * low >= 6 * beta {
                    return (sum + rest * low) / 6;
                }
            }
            sum / 6
        }
    }
}

#[test]
fn star1_runs_the_test_that_it_states() {
    let bounds = [
        -9 * crate::plain_search::SCALE,
        9 * crate::plain_search::SCALE,
    ];
    let test = |tree: Tree| {
        let tree = Tree::Inner(None, vec![Tree::Leaf(0), Tree::Chance(vec![(6, tree)])]);
        let mut options = prunetree::Options::default();
        options.algorithm = Some(Algorithm::Star1);
        options.bounds = Some(((-9).into(), 9.into()));
        let mut read = Vec::new();
        stated_star1(&tree, "", true, [-INFINITY, INFINITY], bounds, &mut read);
        assert_eq!(leaves_read(&record(&tree.text(), &options)), read);
        Ok(())
    };
    runner(400).run(&trees(true), test).unwrap();
}

#[test]
fn a_caption_states_the_test_that_runs() {
    let star1 = told(&[
        "draw",
        "max(9, chance(max(1,2,3), 4))",
        "--algorithm",
        "star1",
    ]);
    assert!(
        star1.contains("α = 9, β = 9")
            && star1.contains("MAX’s best ≥ β")
            && !star1.contains("α ≥ β"),
        "{star1}"
    );
    // A node that tests first is cut while its α is still below its β.
    let first = told(&["draw", "bags", "--test-first"]);
    assert!(
        first.contains("MIN’s best ≤ α") && !first.contains("α ≥ β"),
        "{first}"
    );
    assert!(told(&["draw", "bags", "--algorithm", "star1"]).contains("cut when α ≥ β"));
}

#[test]
fn a_bare_tree_does_not_say_that_nothing_is_pruned() {
    assert!(told(&["draw", "dice"]).contains("no pruning"));
    assert!(!told(&["draw", "dice", "--blank"]).contains("no pruning"));
    let folder = Folder::new();
    folder.ok(&["draw", "dice", "--steps", "blank", "-o", "s.svg"]);
    assert!(!folder.read("s-00.svg").contains("no pruning"));
}
