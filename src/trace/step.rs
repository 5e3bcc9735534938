//! A step is one thing that a lecturer would say.

use petgraph::graph::NodeIndex;

use super::node::Standing;
use super::{Ending, Trace, Visit};
use crate::base::choice::choice;

choice! {
    /// What happens at a step.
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

#[derive(Clone, Copy)]
pub(crate) struct Step<'t> {
    pub number: u32,
    pub node: NodeIndex,
    pub visit: &'t Visit,
    pub action: Action,
}

impl Trace {
    /// Step `number`, which must be from 1 to [`step_count`](Self::step_count).
    pub(crate) fn step(&self, number: u32) -> Step<'_> {
        let node = NodeIndex::from(self.record.steps[number as usize - 1]);
        let visit = self.graph()[node].visit_at(number).expect("a step belongs to a visit of its node");
        let action = match visit.ending {
            _ if number == self.step_count() => Action::Result,
            Ending::Leaf | Ending::Estimate => Action::Leaf,
            Ending::Hit => Action::Hit,
            Ending::Unrecorded => Action::Return,
            _ if number == visit.first_step => Action::Enter,
            _ if number == visit.last_step => Action::Return,
            _ => Action::Cutoff,
        };
        Step { number, node, visit, action }
    }

    pub(crate) fn all_steps(&self) -> impl Iterator<Item = Step<'_>> {
        (1..=self.step_count()).map(|number| self.step(number))
    }

    /// The window and best value of `node` in `visit`, once step `number` is done.
    pub(crate) fn standing(&self, node: NodeIndex, visit: &Visit, number: u32) -> Standing {
        let mut number = number.min(visit.last_step);
        while number > visit.first_step {
            // The child that this step is in has the answer if it has ended. If not, look before it began.
            let within = self.step(number).node;
            let child = std::iter::successors(Some(within), |node| self.parent(*node))
                .find(|n| self.parent(*n) == Some(node));
            match child.and_then(|child| self.graph()[child].visit_at(number)) {
                Some(child) if child.last_step <= number => return child.after,
                Some(child) => number = child.first_step - 1,
                None => number -= 1,
            }
        }
        Standing { window: visit.window, best: None }
    }
}
