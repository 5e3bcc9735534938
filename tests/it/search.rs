//! Every algorithm, under every convention, against unpruned search.

use proptest::prelude::*;
use prunetree::{Algorithm, Bound, Format, Number, Options, Order, Style, Trace};

use crate::plain_search::{FULL, Rules, SCALE, Tree, leaves_read, number, record, rules, trees};
use crate::support::runner;

pub const DETERMINISTIC: [Algorithm; 7] = [
    Algorithm::AlphaBeta,
    Algorithm::Minimax,
    Algorithm::Negamax,
    Algorithm::Pvs,
    Algorithm::Mtdf,
    Algorithm::Expectiminimax,
    Algorithm::Star1,
];

fn holds(bound: Bound, value: &Number, truth: &Number) -> bool {
    match bound {
        Bound::Exact => truth == value,
        Bound::Upper => truth <= value,
        Bound::Lower => truth >= value,
    }
}

/// The answer is right, and so is every interval and bound at every step.
pub fn check(tree: &Tree, rules: &Rules, trace: &Trace) {
    let solution = trace.solution();
    let truth = tree.value(rules.max);
    assert!(holds(solution.bound, &solution.value, &number(truth)));
    let values: Vec<_> = tree
        .values("", rules.max)
        .into_iter()
        .map(|(path, value)| (trace.find(&path).unwrap(), number(value)))
        .collect();
    let value_of = |path: &String| {
        &values
            .iter()
            .find(|(node, _)| trace.path(*node) == *path)
            .unwrap()
            .1
    };
    if rules.window == FULL || (rules.window.0 < truth && truth < rules.window.1) {
        assert_eq!(
            (&solution.value, solution.bound),
            (&number(truth), Bound::Exact)
        );
        assert_eq!(
            solution.best_moves.is_empty(),
            !matches!(tree, Tree::Inner(..))
        );
        assert_eq!(solution.line.first(), solution.best_moves.first());
        let end = solution
            .line
            .last()
            .map_or(trace.root(), |path| trace.find(path).unwrap());
        assert!(
            trace.graph()[end]
                .turn()
                .and_then(prunetree::Turn::player)
                .is_none(),
            "the line stops short"
        );
        assert!(
            solution
                .best_moves
                .iter()
                .chain(&solution.line)
                .all(|path| *value_of(path) == solution.value)
        );
    }
    if rules.all_best {
        let best =
            (1..=tree.children().len()).filter(|nth| *value_of(&nth.to_string()) == solution.value);
        assert_eq!(solution.best_moves.len(), best.count());
    }
    for step in 0..=trace.step_count() {
        let moment = trace.at(step);
        for (node, truth) in &values {
            let proved = moment.proved(*node);
            assert!(
                proved.low <= *truth && *truth <= proved.high,
                "step {step}, node {}",
                trace.path(*node)
            );
            assert!(
                moment.reading(*node).is_none_or(|reading| holds(
                    reading.bound,
                    &reading.value,
                    truth
                )),
                "step {step}"
            );
        }
    }
    for (node, truth) in &values {
        assert!(trace.graph()[*node].visits().iter().all(|visit| holds(
            trace.bound(visit),
            &trace.number(visit.value),
            truth
        )));
    }
}

#[test]
fn every_algorithm_equals_unpruned_search() {
    let cases = (
        trees(false),
        rules(),
        prop::sample::select(&DETERMINISTIC[..]),
        any::<bool>(),
    );
    let test = |(tree, rules, algorithm, table): (Tree, Rules, _, _)| {
        let rules = rules.suited(algorithm, &tree);
        check(
            &tree,
            &rules,
            &record(&tree.text(), &rules.options(algorithm, table)),
        );
        Ok(())
    };
    runner(1200).run(&cases, test).unwrap();
}

#[test]
fn star1_equals_expectiminimax_and_plain_averaging() {
    let test = |(tree, rules, table): (Tree, Rules, bool)| {
        for algorithm in [Algorithm::Expectiminimax, Algorithm::Star1] {
            let rules = rules.clone().suited(algorithm, &tree);
            check(
                &tree,
                &rules,
                &record(&tree.text(), &rules.options(algorithm, table)),
            );
        }
        Ok(())
    };
    runner(300)
        .run(&(trees(true), rules(), any::<bool>()), test)
        .unwrap();
}

#[test]
fn a_table_changes_no_result_where_definitions_are_shared() {
    let hits = std::cell::Cell::new(0);
    let cases = (
        trees(false),
        trees(false),
        rules(),
        prop::sample::select(&DETERMINISTIC[..]),
    );
    let test = |(x, y, rules, algorithm): (Tree, Tree, Rules, _)| {
        // Both definitions turn up with each side to move, and under different windows.
        let node =
            |children: &[&Tree]| Tree::Inner(None, children.iter().copied().cloned().collect());
        let tree = node(&[
            &node(&[&x, &y]),
            &node(&[&Tree::Leaf(SCALE), &y, &node(&[&x, &y]), &x]),
            &x,
            &y,
        ]);
        let text = format!(
            "[[x, y], [1, y, [x, y], x], x, y]\nx: {}\ny: {}",
            x.text(),
            y.text()
        );
        let rules = rules.suited(algorithm, &tree);
        let trace = record(&text, &rules.options(algorithm, true));
        check(&tree, &rules, &trace);
        hits.set(hits.get() + trace.solution().counts.hits);
        Ok(())
    };
    runner(150).run(&cases, test).unwrap();
    assert!(hits.get() > 100);
}

#[test]
fn alpha_beta_and_negamax_read_the_leaves_that_the_textbook_reads() {
    let test = |(tree, rules): (Tree, Rules)| {
        let rules = rules.suited(Algorithm::AlphaBeta, &tree);
        let mut read = Vec::new();
        let value = number(tree.alpha_beta("", rules.max, rules.window, &rules, &mut read));
        for algorithm in [Algorithm::AlphaBeta, Algorithm::Negamax] {
            let trace = record(&tree.text(), &rules.options(algorithm, false));
            assert_eq!(
                (&trace.solution().value, &leaves_read(&trace)),
                (&value, &read)
            );
            assert_eq!(trace.solution().counts.leaves, read.len() as u64);
        }
        Ok(())
    };
    runner(1500).run(&(trees(false), rules()), test).unwrap();
}

/// Sets every leaf whose path is not in `read` to `value`.
fn change_unread(tree: &mut Tree, path: String, read: &[String], value: i64) {
    match tree {
        Tree::Inner(_, children) => (1..)
            .zip(children)
            .for_each(|(nth, child)| change_unread(child, format!("{path}.{nth}"), read, value)),
        _ if !read.iter().any(|leaf| leaf == path.trim_start_matches('.')) => {
            *tree = Tree::Leaf(value)
        }
        _ => {}
    }
}

#[test]
fn an_unread_leaf_cannot_change_the_value() {
    let test = |(mut tree, value): (Tree, i64)| {
        let trace = record(&tree.text(), &Options::default());
        change_unread(
            &mut tree,
            String::new(),
            &leaves_read(&trace),
            value * SCALE,
        );
        assert_eq!(number(tree.value(true)), trace.solution().value);
        Ok(())
    };
    runner(500)
        .run(&(trees(false), -100..100_i64), test)
        .unwrap();
}

#[test]
fn the_best_order_reads_the_minimum_of_knuth_and_moore() {
    let shapes = (2..5_u32, 1..6_u32).prop_flat_map(|(b, d)| {
        (
            Just(b),
            Just(d),
            Just((0..b.pow(d)).collect::<Vec<_>>()).prop_shuffle(),
        )
    });
    let test = |(b, d, leaves): (u32, u32, Vec<u32>)| {
        let mut options = Options::default();
        options.branching = Some(b);
        options.order = Some(Order::Best);
        let read = record(&format!("{leaves:?}"), &options)
            .solution()
            .counts
            .leaves;
        assert_eq!(read, u64::from(b.pow(d.div_ceil(2)) + b.pow(d / 2) - 1));
        Ok(())
    };
    runner(60).run(&shapes, test).unwrap();
}

#[test]
fn a_step_shows_nothing_of_the_leaves_that_are_yet_to_be_read() {
    // Null windows between fractions, and the best order, do look at unread leaves.
    let algorithms = prop::sample::select(&DETERMINISTIC[..3]);
    let test = |(tree, algorithm, step, value): (Tree, Algorithm, prop::sample::Index, i64)| {
        let mut options = Options::default();
        options.algorithm = Some(algorithm);
        let trace = record(&tree.text(), &options);
        let step = step.index(trace.step_count() as usize) as u32 + 1;
        let is_read =
            |path: &String| trace.graph()[trace.find(path).unwrap()].visits()[0].first_step <= step;
        let read: Vec<_> = leaves_read(&trace).into_iter().filter(is_read).collect();
        let mut other = tree.clone();
        change_unread(&mut other, String::new(), &read, value * SCALE);
        let inner_lines = |trace: &Trace| {
            let mut style = Style::default();
            let mut text = Vec::new();
            style.step = Some(step);
            style.caption = false;
            prunetree::draw(trace, Format::Text, &style, &mut text).unwrap();
            let text = String::from_utf8(text).unwrap();
            text.lines()
                .filter(|line| line.contains(['△', '▽']))
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            inner_lines(&trace),
            inner_lines(&record(&other.text(), &options))
        );
        Ok(())
    };
    runner(600)
        .run(
            &(
                trees(false),
                algorithms,
                any::<prop::sample::Index>(),
                -9..9_i64,
            ),
            test,
        )
        .unwrap();
}

#[test]
fn null_windows_suit_decimals_and_integers() {
    let windows = |text: &str, algorithm, path: &str| {
        let mut options = Options::default();
        options.algorithm = Some(algorithm);
        let trace = record(text, &options);
        let visits = trace.graph()[trace.find(path).unwrap()].visits().iter();
        visits
            .map(|visit| {
                format!(
                    "{} {}",
                    trace.number(visit.window.alpha),
                    trace.number(visit.window.beta)
                )
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(
        windows("[0.2, 0.25]", Algorithm::Pvs, "2"),
        ["0.2 0.25", "0.2 inf"]
    );
    assert_eq!(windows("[2, 7, 7]", Algorithm::Pvs, "2"), ["2 3", "2 inf"]);
    assert_eq!(windows("[2, 7, 7]", Algorithm::Pvs, "3"), ["7 8"]);
    assert_eq!(
        windows("min(7, 2, 2)", Algorithm::Pvs, "2"),
        ["6 7", "-inf 7"]
    );
    assert_eq!(
        windows("min(0.7, 0.2, 0.2)", Algorithm::Pvs, "3"),
        ["-inf 0.2"]
    );
    assert_eq!(
        windows("[[3, 6], [6, 8], [4, 12]]", Algorithm::Mtdf, ""),
        ["-1 0", "3 4", "6 7"]
    );
}

#[test]
fn a_root_with_thousands_of_moves_keeps_all_its_best_ones() {
    let mut leaves: Vec<_> = (0..3000).map(|nth| nth % 700).collect();
    leaves[1500] = 900;
    leaves[2500] = 900;
    for (sign, root) in [(1, "max"), (-1, "min")] {
        let text = format!(
            "{root}{:?}",
            leaves.iter().map(|leaf| sign * leaf).collect::<Vec<_>>()
        );
        for algorithm in DETERMINISTIC {
            let mut options = Options::default();
            options.algorithm = Some(algorithm);
            assert_eq!(
                record(&text, &options).solution().best_moves,
                ["1501", "2501"],
                "{root} {algorithm}"
            );
        }
    }
}
