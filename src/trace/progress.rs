//! How far a visit had got at a step.

use petgraph::graph::NodeIndex;

use super::node::{Progress, Visit};
use super::step::Step;
use super::trace::Trace;
use crate::base::number::Number;
use crate::search::Interval;

impl Trace {
    /// The window and best value of `node` in `visit`, once step `number` is done.
    pub(crate) fn progress(&self, node: NodeIndex, visit: &Visit, number: u32) -> Progress {
        let last_child = self.returned_children(node, visit, number).next();
        last_child.map_or(
            Progress {
                window: visit.window,
                best: None,
            },
            |child| child.after,
        )
    }

    /// The parent of the step's node, and how far it had got before this visit to the node.
    pub(crate) fn parent_before(&self, step: Step<'_>) -> Option<(NodeIndex, Progress)> {
        let parent = self.parent(step.node)?;
        let visit = self.graph()[parent].visit_at(step.number)?;
        Some((
            parent,
            self.progress(parent, visit, step.visit.first_step - 1),
        ))
    }

    /// The visits to the children of `node` that have ended within `visit` by step `number`, the
    /// latest first.
    pub(crate) fn returned_children(
        &self,
        node: NodeIndex,
        visit: &Visit,
        number: u32,
    ) -> impl Iterator<Item = &Visit> + use<'_> {
        let first_step = visit.first_step;
        let mut number = number.min(visit.last_step);
        std::iter::from_fn(move || {
            while number > first_step {
                let within = NodeIndex::from(self.tables.steps[number as usize - 1]);
                let child = self
                    .ancestors(within)
                    .find(|above| self.parent(*above) == Some(node));
                let Some(visit) = child.and_then(|child| self.graph()[child].visit_at(number))
                else {
                    number -= 1;
                    continue;
                };
                let has_ended = visit.last_step <= number;
                number = visit.first_step - 1;
                if has_ended {
                    return Some(visit);
                }
            }
            None
        })
    }

    /// The range of a chance node's average, if `step` ends one of its outcomes.
    pub(crate) fn average_after(&self, step: u32) -> Option<Interval<Number>> {
        self.tables
            .averages
            .get(&step)
            .map(|range| self.interval(*range))
    }
}
