//! All that is needed to tell one recorded search, in any language.

use petgraph::graph::NodeIndex;

use super::names::Names;
use super::terms::Terms;
use crate::base::number::Number;
use crate::game::{Ids, Player};
use crate::search::{Bound, Scores, Window};
use crate::trace::{Action, NumberId, Trace};

#[derive(Clone)]
pub(crate) struct Script<'t> {
    pub trace: &'t Trace,
    pub terms: Terms,
    pub names: Names<'t>,
    /// The step at which to say, once, that α and β stay behind.
    pub(super) first_return: Option<u32>,
}

impl<'t> Script<'t> {
    pub(super) fn new(trace: &'t Trace, ids: Ids) -> Self {
        let first_return = trace
            .steps()
            .find(|step| step.action == Action::Return)
            .map(|step| step.number);
        Self {
            trace,
            terms: Terms::of(trace.about()),
            names: Names::new(trace, ids),
            first_return,
        }
    }

    /// The player from whose side `node`'s numbers are shown: MAX, unless the algorithm takes the
    /// mover's.
    pub fn side(&self, node: NodeIndex) -> Player {
        if !self
            .trace
            .conventions()
            .algorithm
            .descriptor()
            .is_from_movers_side
        {
            return Player::Max;
        }
        match (self.trace.mover(node), self.trace.parent(node)) {
            (Some(mover), _) => mover,
            (None, Some(parent)) => self.side(parent).opponent(),
            (None, None) => Player::Max,
        }
    }

    /// The player from whose side a leaf or an estimate at `node` is shown.
    pub fn score_side(&self, node: NodeIndex) -> Player {
        match self.trace.conventions().scores {
            Scores::Mover if node != self.trace.root() => self.side(node),
            _ => Player::Max,
        }
    }

    /// A typed tree's value or estimate at `node`, as it is written.
    pub fn written(&self, node: NodeIndex) -> Option<Number> {
        let value = self.trace.number(self.trace.graph()[node].value?);
        Some(self.score_side(node).signed(value))
    }

    /// The number `id` as it is shown at `node`.
    pub fn seen(&self, node: NodeIndex, id: NumberId) -> Number {
        self.side(node).signed(self.trace.number(id))
    }

    pub fn seen_window(&self, node: NodeIndex, window: Window<NumberId>) -> Window<Number> {
        self.side(node).signed(self.trace.window(window))
    }

    pub fn seen_bound(&self, node: NodeIndex, bound: Bound) -> Bound {
        match (self.side(node), bound) {
            (Player::Min, Bound::Upper) => Bound::Lower,
            (Player::Min, Bound::Lower) => Bound::Upper,
            _ => bound,
        }
    }

    /// The root's best moves, in search order.
    pub fn best_moves(&self) -> impl Iterator<Item = NodeIndex> {
        let trace = self.trace;
        trace.solution().best_moves.iter().filter_map(move |name| {
            if trace.has_move_names() {
                trace
                    .children(trace.root())
                    .find(|child| trace.name(*child) == Some(name))
            } else {
                trace.find(name)
            }
        })
    }
}
