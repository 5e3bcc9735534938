//! Running a search under the recorder.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::builder::Builder;
use super::counterpart::{self, Counter};
use super::growth::{Gradual, Growth, Whole};
use super::recorder::Recorder;
use super::tables::Tables;
use super::top_levels::TopLevels;
use super::trace::Trace;
use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::Game;
use crate::game::tree::Tree;
use crate::search::{self, Conventions, Interval, Options, Order};

/// Searches `game`, and records every visit and cutoff.
///
/// # Errors
/// If the options do not suit each other or the game, or the search passes its limit on nodes or
/// time.
pub fn record<G: Game>(game: &G, options: &Options) -> Result<Trace, Error> {
    options.check_unshaped()?;
    let rules = Conventions::new(game, options)?;
    let (growth, tables) = Gradual::new(game, game.about().grid, rules.order == Order::Reversed);
    let mut trace = run(game, options, rules, growth, tables)?;
    if options.count_counterpart {
        let nodes = trace.graph().node_count() as u64;
        let counted =
            counterpart::count(game, options, trace.conventions(), trace.solution(), nodes);
        trace.counter = counted.map_or(Counter::Absent, Counter::Counted);
    }
    Ok(trace)
}

/// [`record`] for a game that the trace can keep.
pub(crate) fn record_game<G>(game: &G, options: &Options) -> Result<Trace, Error>
where
    G: Game + Clone + Send + Sync + RefUnwindSafe + 'static,
{
    let mut trace = record(
        game,
        &Options {
            count_counterpart: false,
            ..options.clone()
        },
    )?;
    if !trace.about().is_slow {
        trace.counter = Counter::later(Arc::new(game.clone()), options);
    }
    Ok(trace)
}

pub(crate) fn record_tree(tree: &Arc<Tree>, options: &Options) -> Result<Trace, Error> {
    let rules = Conventions::of_tree(tree, options)?;
    let mut trace = run(&**tree, options, rules, Whole(tree), Whole::tables(tree))?;
    trace.solution.outcome = None;
    trace.counter = match trace.conventions().algorithm.prunes() {
        true => Counter::WholeTree,
        false => Counter::later(tree.clone(), options),
    };
    Ok(trace)
}

/// A record that is good for the bare tree alone, even if the search would read an unknown leaf. A
/// figure is laid out from a search, so one is made in which such a leaf has some value.
pub(crate) fn record_bare_tree(tree: &Tree, options: &Options) -> Result<Trace, Error> {
    let stand_in = Interval::of_bounds(&options.bounds).nearest(Number::ZERO);
    let mut nodes = tree.nodes.clone();
    for node in nodes.iter_mut().filter(|node| node.is_unknown()) {
        node.value = Some(stand_in.clone());
    }
    let filled = Tree::new(nodes, tree.about.clone())?;
    let rules = Conventions::of_tree(&filled, options)?;
    run(&filled, options, rules, Whole(&filled), Whole::tables(tree))
}

fn run<G: Game>(
    game: &G,
    options: &Options,
    rules: Conventions,
    growth: impl Growth<G>,
    tables: Tables,
) -> Result<Trace, Error> {
    let builder = Builder::new(tables, rules.clone());
    let mut recorder = Recorder::new(builder, growth, rules.table, options.node_limit());
    let solution = match options.recorded_plies {
        None => search::run(game, &rules, options, &mut recorder)?,
        Some(plies) => search::run(game, &rules, options, TopLevels::new(&mut recorder, plies))?,
    };
    let mut trace = recorder.finish(game.about(), solution);
    trace.recorded_plies = options.recorded_plies;
    Ok(trace)
}
