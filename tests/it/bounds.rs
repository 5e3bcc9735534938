//! A known range of scores, and the smaller conventions of courses.

use proptest::prelude::*;
use prunetree::{Algorithm, Bound, Number, Options, Origin, Scores, Source};
use serde_json::json;

use crate::plain_games::answer;
use crate::plain_search::{
    FULL, INFINITY, Rules, SCALE, Tree, leaves_read, number, record, rules, trees,
};
use crate::support::{Folder, runner};

fn leaf_range(tree: &Tree) -> (i64, i64) {
    let Tree::Leaf(value) = tree else {
        let ranges = tree.children().into_iter().map(leaf_range);
        return ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap();
    };
    (*value, *value)
}

#[test]
fn bounds_never_change_the_value_and_are_a_starting_window() {
    use Algorithm::*;
    let algorithms = prop::sample::select(vec![AlphaBeta, Negamax, Pvs, Star1]);
    let cases = (trees(false), rules(), algorithms, any::<bool>(), 0..2_i64);
    let check = |(tree, rules, algorithm, table, slack): (Tree, Rules, _, _, i64)| {
        let mut rules = rules.suited(algorithm, &tree);
        rules.window = FULL;
        let (low, high) = leaf_range(&tree);
        let low = (low - slack * SCALE).clamp(-INFINITY, 9 * SCALE);
        let high = high.max(-9 * SCALE);
        let low = if low < -INFINITY / 2 { -INFINITY } else { low };
        let mut options = rules.options(algorithm, table);
        options.bounds = Some((number(low), number(high)));
        let trace = record(&tree.text(), &options);
        let solution = trace.solution();
        prop_assert_eq!(&solution.value, &number(tree.value(rules.max)));
        prop_assert_eq!(solution.bound, Bound::Exact);
        let end = trace.at(trace.step_count());
        for (path, value) in tree.values("", rules.max) {
            let proved = end.proved(trace.find(&path).unwrap());
            prop_assert!((proved.low..=proved.high).contains(&number(value)));
            if solution.best_moves.contains(&path) {
                prop_assert_eq!(&number(value), &solution.value);
            }
        }
        prop_assert_eq!(
            solution.best_moves.is_empty(),
            matches!(tree, Tree::Leaf(_))
        );
        if matches!(algorithm, AlphaBeta | Negamax) && !rules.all_best {
            let mut read = Vec::new();
            tree.alpha_beta("", rules.max, (low, high), &rules, &mut read);
            prop_assert_eq!(leaves_read(&trace), read);
        }
        Ok(())
    };
    runner(1500).run(&cases, check).unwrap();
}

#[test]
fn star1_finds_the_value_with_either_bound_infinite() {
    let cases = (trees(true), rules(), any::<[bool; 2]>());
    let check = |(tree, rules, is_open): (Tree, Rules, [bool; 2])| {
        let mut rules = rules.suited(Algorithm::Star1, &tree);
        rules.window = FULL;
        let mut options = rules.options(Algorithm::Star1, false);
        let [low, high] = is_open.map(|is_open| number(if is_open { INFINITY } else { 9 * SCALE }));
        options.bounds = Some((-low, high));
        let trace = record(&tree.text(), &options);
        prop_assert_eq!(&trace.solution().value, &number(tree.value(rules.max)));
        prop_assert_eq!(trace.solution().bound, Bound::Exact);
        Ok(())
    };
    runner(600).run(&cases, check).unwrap();
}

#[test]
fn a_move_that_nothing_can_beat_ends_the_search() {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::AlphaBeta);
    let trace = record("@bounds 0,10\n[[10,10],[3,4]]", &options);
    assert_eq!(
        (&trace.solution().value, trace.solution().bound),
        (&10.into(), Bound::Exact)
    );
    assert_eq!(leaves_read(&trace), ["1.1", "1.2"]);
    assert_eq!(trace.cutoffs()[0].origin, Origin::Bounds);

    let folder = Folder::new();
    let told = folder.line("explain [[10,10],[3,4]] --bounds 0,10");
    assert!(told.contains("No score can be better for MAX than 10. So node 2 is skipped"));
    let told = folder.line("explain [[0,5],3] --bounds 0,10 --algorithm negamax");
    assert!(
        told.contains("No score can be better for MIN than 0."),
        "{told}"
    );
    // A line of the file gives way to an algorithm that has no use for it.
    folder.ok(&["solve", "@bounds 0,10\n[1,2]", "--algorithm", "minimax"]);
    folder.line("mark [[10,10],[3,4]] --bounds 0,10 --pruned 2 --value 10 --move 1");
    folder.line("compare [[10,10],[3,4]] --bounds 0,10");
}

#[test]
fn with_no_bounds_star1_prunes_only_below_the_last_outcome() {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Star1);
    options.bounds = Some((Number::NEG_INFINITY, Number::INFINITY));
    let trace = record("[chance([2,2],[1,2]),chance([0,2],[-1,0])]", &options);
    assert_eq!(trace.solution().value, Number::fraction(3, 2).unwrap());
    let read = leaves_read(&trace);
    assert!(read.len() == 7 && !read.contains(&"2.2.2".into()));
}

#[test]
fn a_games_bounds_must_hold_all_its_scores() {
    let plain = answer("tictactoe");
    let bounded = answer("tictactoe --bounds -10,10");
    assert_eq!(bounded["value"], plain["value"]);
    assert!(bounded["visits"].as_u64() < plain["visits"].as_u64());
    let folder = Folder::new();
    folder.refused(
        &["solve", "tictactoe", "--bounds", "0,10"],
        &["--bounds -10,10"],
    );
    folder.refused(
        &["solve", "[1,2]", "--bounds", "0,9", "--window", "9,12"],
        &["outside"],
    );
}

#[test]
fn expectimax_is_expectiminimax_where_no_opponent_is_to_be_made_random() {
    assert_eq!(answer("dice --algorithm Expectimax"), answer("dice"));
    let source = Source::parse("@algorithm expectimax\n[1, 2]", &Options::default()).unwrap();
    assert_eq!(
        source.record().unwrap().conventions().algorithm,
        Algorithm::Expectiminimax
    );
}

/// Negamax as programs have it: each leaf is for whoever would move there.
fn negamax(tree: &Tree) -> i64 {
    match tree {
        Tree::Leaf(value) => *value,
        _ => tree
            .children()
            .into_iter()
            .map(|child| -negamax(child))
            .max()
            .unwrap(),
    }
}

#[test]
fn leaves_can_be_written_from_the_movers_side() {
    let mut options = Options::default();
    options.algorithm = Some(Algorithm::Negamax);
    options.scores = Some(Scores::Mover);
    let check = |tree: Tree| {
        let alternating = tree.text().replace("max(", "(").replace("min(", "(");
        let trace = record(&alternating, &options);
        prop_assert_eq!(&trace.solution().value, &number(negamax(&tree)));
        Ok(())
    };
    runner(300).run(&trees(false), check).unwrap();

    let folder = Folder::new();
    let file = "@algorithm negamax\n@scores mover\n[3,4]";
    assert_eq!(folder.json(&["solve", file, "--json"])["value"], json!(-3));
    assert!(
        folder
            .ok(&["explain", file])
            .contains("Read leaf 1: 3. From MAX’s side that is −3.")
    );
    folder.refused(&["solve", file, "--bounds", "0,10"], &["--bounds -10,10"]);
    assert!(folder.ok(&["draw", file]).contains("┝━━ 3\n└── 4\n"));
    folder.refused(
        &["solve", "[3,4]", "--scores", "mover"],
        &["--algorithm negamax"],
    );
}
