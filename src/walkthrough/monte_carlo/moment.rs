//! The search as it stands at one step.

use petgraph::graph::NodeIndex;

use crate::base::choice::choice;
use crate::game::WinCount;
use crate::search::monte_carlo::{Iteration, Record, Replay, Selection};

choice! {
    /// The steps of an iteration, in order.
    #[derive(PartialOrd, Ord)]
    Phase {
        /// Going down by UCB.
        Select = "select",
        /// Adding a node.
        Expand = "expand",
        /// Playing on at random.
        Simulate = "simulate",
        /// Counting the result.
        BackUp = "back-up",
    }
}

/// Rounds a half upward, as the page's script does.
pub(crate) fn decimal(value: f64, decimals: usize) -> String {
    let parts = 10_f64.powi(decimals as i32);
    format!("{:.decimals$}", (value * parts).round() / parts)
}

/// One iteration, with the counts that it starts from.
pub(super) struct Moment<'m> {
    pub record: &'m Record,
    pub before: &'m Replay<'m>,
    /// Its number, from 0.
    pub nth: usize,
    pub phase: Phase,
    /// From the root to where the playout starts.
    pub path: Vec<NodeIndex>,
    pub selections: Vec<Selection>,
}

impl<'m> Moment<'m> {
    pub fn new(record: &'m Record, before: &'m Replay<'m>, nth: usize, phase: Phase) -> Self {
        Self {
            record,
            before,
            nth,
            phase,
            path: record.lineage(record.leaf(nth)),
            selections: before.selections(),
        }
    }

    /// There is none if a question has given no playout.
    pub fn iteration(&self) -> Option<&'m Iteration> {
        self.record.iterations().get(self.nth)
    }

    pub fn leaf(&self) -> NodeIndex {
        self.path[self.path.len() - 1]
    }

    /// Where selection stops.
    pub fn selected(&self) -> NodeIndex {
        self.path[self.selections.len()]
    }

    /// Whether the tree gains a node.
    pub fn grows(&self) -> bool {
        self.selected() != self.leaf()
    }

    /// As much of the path as this step has come to.
    pub fn path_so_far(&self) -> &[NodeIndex] {
        let is_the_answer = self.iteration().is_none() && self.record.is_typed(self.leaf());
        match self.phase {
            Phase::Select if !is_the_answer => &self.path[..=self.selections.len()],
            _ => &self.path,
        }
    }

    /// What a node on the path gains.
    pub fn reward(&self, node: NodeIndex) -> f64 {
        let side = self.record.graph()[node].side;
        self.iteration().map_or(0.0, |it| it.reward(side))
    }

    pub fn count(&self, node: NodeIndex) -> WinCount {
        let count = self.before.count(node);
        match self.phase == Phase::BackUp && self.path.contains(&node) {
            true => count.with(self.reward(node)),
            false => count,
        }
    }
}
