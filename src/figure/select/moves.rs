//! A node's moves at one step, sorted by what has become of them.

use petgraph::graph::NodeIndex;

use super::selection::{Branch, Kind};
use crate::search::Order;
use crate::trace::{Moment, State, Trace};

/// Up to this many skipped moves are drawn one by one, so that a sentence can name them.
const NAMED_SKIPS: usize = 2;

#[derive(Default)]
pub(crate) struct Moves {
    /// In the order searched. The search may still be in the last.
    pub tried: Vec<NodeIndex>,
    pub skipped: Vec<NodeIndex>,
    pub untried: Vec<NodeIndex>,
}

impl Moves {
    pub fn of(trace: &Trace, moment: &Moment<'_>, node: NodeIndex) -> Self {
        Self::below(trace, moment, node, moment.state(node))
    }

    /// The same, if the node's `state` is at hand.
    pub fn below<'t>(
        trace: &Trace,
        moment: &Moment<'t>,
        node: NodeIndex,
        state: State<'t>,
    ) -> Self {
        let mut moves = Self::default();
        let mut tried = Vec::new();
        for child in trace.children(node) {
            match moment.state_below(Some(state), child) {
                State::Open(visit) | State::Done(visit) => {
                    // The result shows every pass, and a move keeps the place that it first had.
                    let first = moment.finished(child).first().filter(|_| moment.is_final());
                    tried.push((first.unwrap_or(visit).first_step, child));
                }
                State::Cut(_) | State::Unread => moves.skipped.push(child),
                State::Waiting | State::Beyond => moves.untried.push(child),
            }
        }
        tried.sort_unstable();
        moves.tried = tried.into_iter().map(|(_, child)| child).collect();
        if trace.conventions().order == Order::Reversed {
            moves.skipped.reverse();
            moves.untried.reverse();
        }
        moves
    }

    pub fn skipped_branches(&self) -> Vec<Branch> {
        Branch::few(&self.skipped, NAMED_SKIPS, Kind::Skipped)
    }
}
