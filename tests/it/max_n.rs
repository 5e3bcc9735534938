//! Max^n, against a plain recursion.

use proptest::prelude::*;
use prunetree::{Options, Order, Source};
use serde_json::json;

use crate::support::{Folder, runner};

#[derive(Clone, Debug)]
enum Tree {
    Leaf(Vec<i32>),
    Inner(Vec<Tree>),
}

impl Tree {
    fn text(&self) -> String {
        match self {
            Self::Leaf(scores) => format!("{scores:?}").replace('[', "(").replace(']', ")"),
            Self::Inner(children) => format!(
                "[{}]",
                Vec::from_iter(children.iter().map(Self::text)).join(", ")
            ),
        }
    }

    fn value(&self, ply: usize, order: Order) -> &[i32] {
        match self {
            Self::Leaf(scores) => scores,
            Self::Inner(children) => {
                let mut values = Vec::from_iter(children.iter().map(|it| it.value(ply + 1, order)));
                // `max_by_key` takes the last of equals.
                if order == Order::Given {
                    values.reverse();
                }
                values
                    .into_iter()
                    .max_by_key(|it| it[ply % it.len()])
                    .unwrap()
            }
        }
    }
}

fn trees(players: usize) -> impl Strategy<Value = Tree> {
    let leaf = prop::collection::vec(-2..3, players).prop_map(Tree::Leaf);
    let inner = |below| prop::collection::vec(below, 1..4).prop_map(Tree::Inner);
    inner(leaf.prop_recursive(4, 40, 3, inner).boxed())
}

#[test]
fn the_value_is_that_of_a_plain_recursion() {
    let cases = (2..6usize).prop_flat_map(|players| (Just(players), trees(players), any::<bool>()));
    let check = |(players, tree, is_reversed): (usize, Tree, bool)| {
        let order = if is_reversed {
            Order::Reversed
        } else {
            Order::Given
        };
        let mut options = Options::default();
        options.order = Some(order);
        let text = format!("@players {players}\n{}", tree.text());
        let record = Source::parse(&text, &options)
            .unwrap()
            .record_maxn()
            .unwrap();
        let words =
            |scores: &[prunetree::Number]| Vec::from_iter(scores.iter().map(|it| it.to_string()));
        let expected = Vec::from_iter(tree.value(0, order).iter().map(i32::to_string));
        prop_assert_eq!(words(record.value()), expected);
        let last = *record.line().last().unwrap();
        prop_assert!(record.children(last).is_empty());
        prop_assert_eq!(&record.graph()[last].value[..], record.value());
        Ok(())
    };
    runner(300).run(&cases, check).unwrap();
}

#[test]
fn a_tie_is_pointed_out_and_can_change_the_result() {
    let folder = Folder::new();
    let given = folder.json(&["solve", "three-players", "--json"]);
    let reversed = folder.json(&["solve", "three-players", "--order", "reversed", "--json"]);
    assert_eq!(
        [&given["value"], &reversed["value"]],
        [&json!([4, 2, 5]), &json!([8, 5, 3])]
    );
    let told = folder.line("explain three-players");
    assert_eq!(told.matches("That is a tie").count(), 1);
    assert!(told.contains("the value would be (8, 5, 3)"), "{told}");
    let harmless = folder.ok(&["explain", "[[(1,2,0),(0,2,9)],(5,0,0)]", "--players", "3"]);
    assert!(harmless.contains("gives the same value"), "{harmless}");
}

#[test]
fn text_and_dot_name_the_player_at_each_inner_node() {
    for format in ["txt", "dot"] {
        let drawn = Folder::new().line(&format!("draw three-players --no-caption -f {format}"));
        let counts = ["Player 1", "Player 2", "Player 3"].map(|it| drawn.matches(it).count());
        assert_eq!(counts, [1, 2, 4], "{drawn}");
    }
}

#[test]
fn tuples_are_nodes_of_a_two_player_tree_unless_players_are_asked_for() {
    let tree = "[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]]";
    let ran = Folder::new().run(&["solve", tree, "--json"]);
    assert!(ran.out.contains(r#""value": 6"#), "{}", ran.out);
    assert!(
        ran.err.contains("each of 3 players") && ran.err.contains("--players"),
        "{}",
        ran.err
    );
    let answer = Folder::new().json(&["solve", tree, "--algorithm", "maxn", "--json"]);
    assert_eq!(answer["value"], json!([7, 4, 1]));
}

#[test]
fn a_leaf_with_too_few_scores_is_an_error_with_its_place() {
    let folder = Folder::new();
    folder.write("t.tree", "@players 3\n[(1, 2, 3),\n (4, 5)]");
    folder.refused(&["solve", "t.tree"], &["has 2 scores", "t.tree:3:2"]);
    folder.refused(
        &["solve", "[(1,2,3), 4]", "--players", "3"],
        &["a score for each"],
    );
    folder.refused(&["solve", "tictactoe", "--algorithm", "maxn"], &["typed"]);
}

#[test]
fn a_time_limit_is_kept() {
    let folder = Folder::new();
    let pairs = vec!["[(1,2,3), (3,2,1)]"; 20_000];
    folder.write("wide.tree", format!("@players 3\n[{}]", pairs.join(", ")));
    folder.refused(
        &["solve", "wide.tree", "--time-limit", "0.000001"],
        &["limit"],
    );
    folder.ok(&["solve", "wide.tree", "--time-limit", "600"]);
}
