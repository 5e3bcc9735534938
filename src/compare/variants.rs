//! Which searches are compared.

use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::game::Heuristic;
use crate::search::{Algorithm, Conventions, Options, Order, Revisits, Ties};
use crate::source::Source;

type Variant = (Options, Conventions);

/// The search without pruning and then the others, and why any that `given` rules out is missing.
pub(super) fn of(source: &Source, given: &Options) -> Result<(Vec<Variant>, Vec<Error>), Error> {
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
    let changes = if source.game().is_some() {
        techniques(source)
    } else {
        algorithms_and_orders(chance)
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

fn algorithms_and_orders(chance: bool) -> Vec<Options> {
    let orders = [
        None,
        Some(Order::Given),
        Some(Order::Reversed),
        Some(Order::Best),
        Some(Order::Worst),
    ];
    let mut changes: Vec<_> = orders
        .map(|order| change(Algorithm::pruning(chance), order))
        .into();
    let suits = |algorithm: &&Algorithm| {
        algorithm.prunes() && algorithm.descriptor().handles_chance == chance
    };
    changes.extend(
        Algorithm::ALL
            .iter()
            .filter(suits)
            .map(|algorithm| change(*algorithm, None)),
    );
    changes
}

/// From the search that tutorials write, one more technique at a time.
fn techniques(source: &Source) -> Vec<Options> {
    let usual = Algorithm::pruning(false);
    let given = change(usual, Some(Order::Given));
    let order = Some(if source.about().heuristic == Heuristic::Absent {
        Order::Given
    } else {
        Order::Heuristic
    });
    let remembering = |algorithm, deepen| Options {
        table: true,
        deepen,
        ..change(algorithm, order)
    };
    let mut changes = vec![
        Options {
            ties: Some(Ties::Keep),
            all_best: Some(true),
            ..given.clone()
        },
        Options {
            ties: Some(Ties::Keep),
            ..given.clone()
        },
        given,
        change(usual, order),
        remembering(usual, false),
        remembering(usual, true),
    ];
    // Searching a node again pays only with all of those.
    let revisiting = Algorithm::ALL
        .iter()
        .filter(|algorithm| algorithm.descriptor().revisits != Revisits::Never);
    changes.extend(revisiting.map(|algorithm| remembering(*algorithm, true)));
    changes
}
