//! The part of a deepening search that has one depth limit. Any other search is a single stage.

use petgraph::graph::NodeIndex;

use super::node::Visit;
use super::trace::Trace;

/// A run of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub first_step: u32,
    pub last_step: u32,
}

impl Stage {
    /// Every depth at once.
    pub const ALL: Self = Self {
        first_step: 0,
        last_step: u32::MAX,
    };

    pub fn contains(self, step: u32) -> bool {
        (self.first_step..=self.last_step).contains(&step)
    }
}

impl Trace {
    /// The stage that `step` belongs to.
    pub(crate) fn stage_at(&self, step: u32) -> Stage {
        let first_step = self.passes()[self.pass_at(step)].depth_began;
        let mut beginnings = self.passes().iter().map(|pass| pass.depth_began);
        let next = beginnings.find(|began| *began > first_step);
        Stage {
            first_step,
            last_step: next.map_or(self.step_count(), |next| next - 1),
        }
    }

    pub(crate) fn visits_in(&self, node: NodeIndex, stage: Stage) -> &[Visit] {
        let visits = self.graph()[node].visits();
        let start = visits.partition_point(|visit| visit.first_step < stage.first_step);
        let end = visits.partition_point(|visit| visit.first_step <= stage.last_step);
        &visits[start..end]
    }

    /// Whether `node` is a game's move that `stage` never makes, so that only its name is known.
    pub(crate) fn is_stub(&self, node: NodeIndex, stage: Stage) -> bool {
        !self.has_whole_tree() && self.visits_in(node, stage).is_empty()
    }

    /// Whether `stage` knows the children of `node`.
    pub(crate) fn has_children_in(&self, node: NodeIndex, stage: Stage) -> bool {
        let is_known =
            self.has_whole_tree() || self.visits_in(node, stage).iter().any(Visit::is_expanded);
        is_known && self.children(node).len() > 0
    }

    /// The plies down to the deepest node.
    pub(crate) fn height(&self) -> u32 {
        // A node comes after its parent, so the parent's ply is already there.
        let mut plies = Vec::with_capacity(self.graph().node_count());
        for node in self.graph().node_indices() {
            let ply = self
                .parent(node)
                .map_or(0, |parent| plies[parent.index()] + 1);
            plies.push(ply);
        }
        plies.into_iter().max().unwrap_or(0)
    }
}
