//! The record of searches that visit a node more than once.

use prunetree::{Algorithm, Options};
use serde_json::json;

use crate::plain_search::record;
use crate::support::Folder;

#[test]
fn mtdf_closes_its_bounds_in_pass_by_pass() {
    let figure = |tree| Folder::new().ok(&["draw", tree, "--algorithm", "mtdf"]);
    assert!(figure("bags").contains("[3, +∞] → [6, +∞] → [6, 6]"));
    // Here a pass returns exactly an end of its window: −1 fails low, and then −1 fails high.
    assert!(figure("[-1, -5]").contains("[−∞, −1] → [−1, −1]"));
    assert!(figure("[0, -5]").contains("[0, +∞] → [0, 0]"));
}

#[test]
fn the_result_shows_what_any_pass_read_and_a_step_only_its_own_pass() {
    // The first pass reads the 7 on its way. The later ones cut before it.
    let figure = |rest: &[&str]| {
        Folder::new().ok(&[&["draw", "[[1, 7], 3]", "--algorithm", "mtdf"], rest].concat())
    };
    assert!(!figure(&[]).contains("(skipped)"), "{}", figure(&[]));
    let steps =
        Folder::new().json(&["draw", "[[1, 7], 3]", "--algorithm", "mtdf", "-f", "json"])["steps"]
            .as_array()
            .unwrap()
            .len();
    assert!(figure(&["--step", &(steps - 1).to_string()]).contains("7   (skipped)"));
}

#[test]
fn several_visits_give_the_value_that_they_prove_together() {
    // Node 1 is proved to be 3 in the first pass, and a later one only bounds it by its first leaf.
    let nodes =
        Folder::new().json(&["solve", "[[4, 3], 6]", "--algorithm", "mtdf", "--json"])["nodes"]
            .clone();
    assert_eq!(
        json!([nodes[1]["value"], nodes[1]["bound"]]),
        json!([3, "exact"])
    );
}

#[test]
fn a_probe_keeps_the_origin_of_the_end_that_it_inherits() {
    let origin = |tree| {
        Folder::new().json(&["draw", tree, "--algorithm", "pvs", "-f", "json"])["cutoffs"][0]["origin"].clone()
    };
    let ancestor = json!({ "kind": "ancestor", "node": "", "via": "1", "leaf": "1" });
    assert_eq!(
        [origin("[5, [4, 9]]"), origin("min(5, [6, 1])")],
        [ancestor.clone(), ancestor]
    );
}

#[test]
fn a_repeated_visit_counts_against_the_node_limit() {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Minimax);
    options.max_nodes = Some(10);
    assert_eq!(
        record("[[3, 6], [6, 8], [4, 12]]", &options)
            .graph()
            .node_count(),
        10
    );
    Folder::new().refused(
        &["draw", "bags", "--algorithm", "mtdf", "--max-nodes", "10"],
        &["10"],
    );
}

#[test]
fn a_pass_that_is_one_of_several_says_what_the_root_returned() {
    let told = |rest: &[&str]| Folder::new().ok(&[&["explain"], rest].concat());
    assert!(told(&["bags"]).contains("14. The search is over"));
    assert!(told(&["7"]).contains("1. Read the root: 7. The search is over"));
    // An inner node's window is told when it is entered, and a leaf's when it is read.
    assert_eq!(
        told(&["[5, [4, 9], 2]", "--algorithm", "pvs"])
            .matches("This visit is a probe")
            .count(),
        2
    );
}
