//! Running a search under the recorder.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use petgraph::graph::NodeIndex;

use super::growth::{Gradual, Growth, Whole};
use super::recorder::Recorder;
use super::top_levels::TopLevels;
use super::{Counter, Ending, Record, Trace};
use crate::base::error::{Error, error};
use crate::game::Game;
use crate::game::tree::Tree;
use crate::search::{Conventions, Depth, Options, Order, Search};

/// Searches `game`, and records every visit and cutoff.
///
/// # Errors
/// If the options do not suit each other or the game, or the search passes its limit on nodes or time.
pub fn record<G: Game>(game: &G, options: &Options) -> Result<Trace, Error> {
    options.check_unshaped()?;
    let rules = Conventions::new(game, options)?;
    let (growth, record) = Gradual::new(game, game.about().grid, rules.order == Order::Reversed);
    let mut trace = run(game, options, rules, growth, record)?;
    if options.count_counterpart {
        trace.counter = Counter::now(game, &trace, options);
    }
    Ok(trace)
}

/// [`record`] for a game that the trace can keep.
pub(crate) fn record_game<G>(game: &G, options: &Options) -> Result<Trace, Error>
where
    G: Game + Clone + Send + Sync + RefUnwindSafe + 'static,
{
    let mut trace = record(game, &Options { count_counterpart: false, ..options.clone() })?;
    trace.counter = Counter::later(Arc::new(game.clone()), options);
    Ok(trace)
}

pub(crate) fn record_tree(tree: &Arc<Tree>, options: &Options) -> Result<Trace, Error> {
    check_horizon(tree, options)?;
    let rules = Conventions { depth: None, ..Conventions::new(&**tree, options)? };
    let mut trace = run(&**tree, options, rules, Whole, Whole::record(tree))?;
    trace.solution.outcome = None;
    trace.counter = match trace.conventions.algorithm.prunes() {
        true => Counter::WholeTree,
        false => Counter::later(tree.clone(), options),
    };
    Ok(trace)
}

/// A typed tree has no values above its leaves.
pub(crate) fn check_horizon(tree: &Tree, options: &Options) -> Result<(), Error> {
    if options.deepen {
        return Err(error!("option.horizon", option = "--deepen"));
    }
    if let Some(Depth::Plies(plies @ 1..)) = options.depth
        && plies < tree.height()
    {
        return Err(error!("option.horizon", option = format!("--depth {plies}")));
    }
    Ok(())
}

fn run<G: Game>(
    game: &G,
    options: &Options,
    rules: Conventions,
    growth: impl Growth<G>,
    record: Record,
) -> Result<Trace, Error> {
    let recorder = Recorder::new(record, growth, rules.ties, rules.table, options.node_limit());
    let (solution, recorder) = match options.recorded_plies {
        None => {
            let mut search = Search::new(game, options, rules.clone(), recorder);
            (search.run()?, search.into_observer())
        }
        Some(plies) => {
            let mut search = Search::new(game, options, rules.clone(), TopLevels::new(recorder, plies));
            (search.run()?, search.into_observer().inner)
        }
    };
    let Recorder { mut record, answered: (steps, nodes), .. } = recorder;
    if solution.stopped {
        record.truncate(steps, nodes);
    }
    record.graph.shrink_to_fit();
    record.steps.shrink_to_fit();
    let mut trace = Trace {
        record,
        about: game.about(),
        conventions: rules,
        solution,
        line: Vec::new(),
        counter: Counter::Absent,
        recorded_plies: options.recorded_plies,
    };
    trace.line = best_line(&trace);
    let name = |node: &NodeIndex| {
        if trace.is_typed() { trace.path(*node) } else { trace.name(*node).unwrap_or_default().into() }
    };
    trace.solution.line = trace.line.iter().map(name).collect();
    Ok(trace)
}

/// At each node, the first move tried that is proved to reach the value.
fn best_line(trace: &Trace) -> Vec<NodeIndex> {
    let end = trace.at(trace.step_count());
    let best_child = |node: &NodeIndex| {
        let player = trace.turn(*node)?.player()?;
        let reaches = |child: &NodeIndex| {
            end.reading(*child).is_some_and(|it| it.proved.reaches(player, &trace.solution.value))
        };
        trace
            .children(*node)
            .filter(reaches)
            .min_by_key(|child| end.finished(*child).first().map(|visit| visit.first_step))
    };
    // Below a table hit, a typed tree has the same nodes as below the visit that stored the entry.
    let next = |&(node, mut searched): &(NodeIndex, NodeIndex)| {
        let stored = end.finished(searched).iter().rfind(|visit| visit.ending == Ending::Hit && trace.is_typed());
        if let Some(hit) = stored.filter(|_| best_child(&searched).is_none()) {
            searched = trace.step(hit.link).node;
        }
        let child = best_child(&searched)?;
        Some((trace.children(node).nth(trace.place(child) as usize - 1)?, child))
    };
    std::iter::successors(next(&(trace.root(), trace.root())), next).map(|(node, _)| node).collect()
}

impl Record {
    /// Forgets a depth that was not finished.
    fn truncate(&mut self, steps: u32, nodes: usize) {
        self.steps.truncate(steps as usize);
        self.cutoffs.retain(|cutoff| cutoff.step <= steps);
        self.passes.retain(|pass| pass.first_step <= steps);
        for index in (nodes..self.graph.node_count()).rev() {
            self.graph.remove_node(NodeIndex::new(index));
        }
        for node in self.graph.node_weights_mut() {
            node.visits.retain(|visit| visit.last_step <= steps);
            if node.children.end as usize > nodes {
                node.children = 0..0;
            }
            if node.visits.is_empty() {
                node.turn = None;
            }
        }
    }
}
