//! A step is one thing that a lecturer would say.

use petgraph::graph::NodeIndex;

use super::node::Visit;
use crate::base::choice::choice;

choice! {
    /// What happens at a step.
    #[non_exhaustive]
    Action {
        /// An inner node is entered.
        Enter = "enter",
        /// A leaf is read.
        Leaf = "leaf",
        /// The table answers.
        Hit = "hit",
        /// Moves are skipped.
        Cutoff = "cutoff",
        /// An inner node returns.
        Return = "return",
        /// The search ends.
        Result = "result",
    }
}

/// One thing that a search did.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step<'t> {
    /// Its number, from 1.
    pub number: u32,
    /// Where it happens.
    pub node: NodeIndex,
    /// The visit to that node which it belongs to.
    pub visit: &'t Visit,
    /// What happens.
    pub action: Action,
}

impl Step<'_> {
    pub(crate) fn begins_visit(&self) -> bool {
        self.number == self.visit.first_step
    }

    pub(crate) fn ends_visit(&self) -> bool {
        self.number == self.visit.last_step
    }
}
