//! Which searches are compared.

use crate::base::choice::{Choice, choice};
use crate::base::error::{Error, error};
use crate::game::Heuristic;
use crate::search::{Algorithm, Conventions, Options, Order, Revisits, Ties};
use crate::source::Source;

choice! {
    /// Which searches a comparison has.
    #[non_exhaustive]
    Rows {
        /// Those of a first course: minimax, the orders, and in a game the table and deepening.
        Course = "course",
        /// From the search that many tutorials write to a good one, a step at a time.
        Tutorial = "tutorial",
        /// Every algorithm, or in a game every technique.
        All = "all",
    }
}

type Variant = (Options, Conventions);

/// The search without pruning and then the others, and why any that `given` rules out is missing.
pub(super) fn of(
    source: &Source,
    given: &Options,
    rows: Rows,
) -> Result<(Vec<Variant>, Vec<Error>), Error> {
    let base = source.options();
    let chance = source.about().chance_bounds.is_some();
    base.check_table_size()?;
    // Expectimax has changed the tree, and no row's options would change it likewise.
    let is_random = source.about().random_player.is_some();
    let asked = if is_random {
        base.algorithm
    } else {
        given.algorithm
    };
    if let Some(algorithm) = asked.filter(|algorithm| !algorithm.prunes()) {
        return Err(error!("compare.unpruned", algorithm = algorithm));
    }
    let plain = Options {
        algorithm: Some(Algorithm::unpruned(chance)),
        order: Some(Order::Given),
        bounds: base.bounds.clone().filter(|_| chance),
        depth: base.depth,
        max_nodes: base.max_nodes,
        time_limit: base.time_limit,
        watch: base.watch.clone(),
        ..Options::default()
    };
    // The search without pruning reads every leaf.
    let depth = source.with_options(plain.clone()).conventions()?.depth;
    if let Some(tree) = source.tree()
        && let Some(leaf) = tree.first_unknown(depth)
    {
        return Err(error!(
            "unknown.needed",
            option = "compare",
            leaf = tree.word_for(leaf)
        ));
    }
    let usual = Algorithm::pruning(chance);
    let changes = match (rows, source.game()) {
        (Rows::Course, None) => orders(base.algorithm.filter(|it| it.prunes()).unwrap_or(usual)),
        (Rows::Course, Some(_)) => gains(source),
        (Rows::Tutorial, _) => from_the_tutorial(source, chance),
        (Rows::All, None) => [orders(usual), algorithms(chance)].concat(),
        (Rows::All, Some(_)) => techniques(source),
    };
    let others = changes.into_iter().map(|change| Options {
        algorithm: given.algorithm.or(change.algorithm),
        order: given.order.or(change.order).or(base.order),
        ties: base.ties.or(change.ties),
        all_best: base
            .all_best
            .or(change.all_best.filter(|_| base.window.is_none())),
        deepen: base.deepen || change.deepen,
        table: base.table || change.table,
        ..base.clone()
    });
    let mut variants = Vec::<Variant>::new();
    let mut left_out = Vec::new();
    for options in std::iter::once(plain).chain(others) {
        let rules = source.with_options(options.clone()).conventions();
        match options.check_scores().and(rules) {
            Ok(rules) => {
                if variants.iter().all(|(_, known)| *known != rules) {
                    variants.push((options, rules));
                }
            }
            Err(refusal) if !left_out.contains(&refusal) => left_out.push(refusal),
            Err(_) => {}
        }
    }
    match left_out.first() {
        Some(refusal) if variants.len() < 2 => Err(refusal.clone()),
        _ => Ok((variants, left_out)),
    }
}

fn change(algorithm: Algorithm, order: Option<Order>) -> Options {
    Options {
        algorithm: Some(algorithm),
        order,
        ..Options::default()
    }
}

fn orders(algorithm: Algorithm) -> Vec<Options> {
    let orders = [Order::Given, Order::Reversed, Order::Best, Order::Worst].map(Some);
    let orders = [None].into_iter().chain(orders);
    orders.map(|order| change(algorithm, order)).collect()
}

fn algorithms(chance: bool) -> Vec<Options> {
    let suits = |it: &&Algorithm| it.prunes() && it.descriptor().handles_chance == chance;
    let algorithms = Algorithm::ALL.iter().filter(suits);
    algorithms.map(|it| change(*it, None)).collect()
}

/// Alpha-beta in the best order that can be had without searching first.
fn ordered(source: &Source, chance: bool) -> Options {
    let order = match source.about().heuristic {
        Heuristic::Absent => Order::Given,
        _ => Order::Heuristic,
    };
    change(Algorithm::pruning(chance), Some(order))
}

/// `search`, then with a table, and then with deepening too.
fn remembering(search: Options) -> Vec<Options> {
    let with = |table, deepen| Options {
        table,
        deepen,
        ..search.clone()
    };
    vec![with(false, false), with(true, false), with(true, true)]
}

/// Deepening finds a good order by itself, so it gains most against a poor one.
fn gains(source: &Source) -> Vec<Options> {
    let given = change(Algorithm::pruning(false), Some(Order::Given));
    [remembering(given), remembering(ordered(source, false))].concat()
}

fn from_the_tutorial(source: &Source, chance: bool) -> Vec<Options> {
    let given = change(Algorithm::pruning(chance), Some(Order::Given));
    let keeping_ties = Options {
        ties: Some(Ties::Keep),
        ..given.clone()
    };
    let tutorial = Options {
        all_best: Some(true),
        ..keeping_ties.clone()
    };
    vec![tutorial, keeping_ties, given, ordered(source, chance)]
}

/// One more technique at a time.
fn techniques(source: &Source) -> Vec<Options> {
    let ordered = ordered(source, false);
    // Searching a node again pays only with a good order, a table and deepening.
    let revisits = |it: &&Algorithm| it.descriptor().revisits != Revisits::Never;
    let revisiting = Algorithm::ALL.iter().filter(revisits).map(|it| Options {
        table: true,
        deepen: true,
        ..change(*it, ordered.order)
    });
    let mut changes = from_the_tutorial(source, false);
    changes.extend(remembering(ordered.clone()));
    changes.extend(revisiting);
    changes
}
