//! Expectimax: the opponent moves at random.

use prunetree::{Algorithm, Number, Options, Source};
use serde_json::json;

use crate::support::{Folder, uniform_tree};

const TREE: &str = "[[9,6,3],[1,14,9]]";

#[test]
fn the_opponents_nodes_are_averaged_and_every_caption_says_so() {
    let folder = Folder::new();
    let with = |command: &str| folder.line(&format!("{command} {TREE} --algorithm expectimax"));
    let solved: serde_json::Value = serde_json::from_str(&with("solve --json")).unwrap();
    assert_eq!(
        (&solved["value"], &solved["best_moves"]),
        (&json!(8), &json!(["2"]))
    );
    for command in [
        "solve",
        "draw",
        "draw -f svg",
        "draw -f dot",
        "draw -f html",
        "mark --value 8 --move 2",
    ] {
        assert!(with(command).contains("MIN moves at random"), "{command}");
    }
    let for_min = with("solve --root min");
    assert!(for_min.contains("6 (exact)") && for_min.contains("MAX moves at random"));
}

#[test]
fn it_equals_a_plain_average_of_the_best_replies() {
    for seed in 0..50 {
        let text = uniform_tree(3, 3, 0..20, seed);
        let tree: Vec<Vec<Vec<i64>>> = serde_json::from_str(&text).unwrap();
        let sum = |replies: &Vec<Vec<i64>>| replies.iter().filter_map(|it| it.iter().max()).sum();
        let best: i64 = tree.iter().map(sum).max().unwrap();
        let mut options = Options::default();
        options.algorithm = Some(Algorithm::Expectimax);
        let solved = Source::parse(&text, &options).unwrap().solve().unwrap();
        assert_eq!(Some(solved.value), Number::fraction(best, 3));
    }
}

#[test]
fn it_never_stands_for_minimax() {
    let folder = Folder::new();
    folder.refused(
        &["solve", "tictactoe", "--algorithm", "expectimax"],
        &["needs a typed tree"],
    );
    folder.refused(
        &["solve", "[[inf,1],2]", "--algorithm", "expectimax"],
        &["infinite"],
    );
    folder.refused(
        &["compare", &format!("@algorithm expectimax\n{TREE}")],
        &["expectimax"],
    );
    let minimax = folder.json(&["solve", TREE, "--algorithm", "expectiminimax", "--json"]);
    assert_eq!(minimax["value"], 3);
}
