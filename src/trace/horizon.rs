//! A typed tree is recorded whole, so a depth limit leaves part of it beyond the horizon.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use super::trace::Trace;

impl Trace {
    /// The depth limit at `step`, if this is a typed tree that goes on below it.
    pub(crate) fn horizon_at(&self, step: u32) -> Option<u32> {
        let depth = self.passes()[self.pass_at(step)].depth?;
        (depth as usize + 1 < self.tables.level_ends.len()).then_some(depth)
    }

    /// The nodes from this index on lie beyond the horizon at `step`.
    pub(crate) fn first_beyond(&self, step: u32) -> u32 {
        match self.horizon_at(step) {
            Some(depth) => self.level(depth).end,
            None => self.graph().node_count() as u32,
        }
    }

    fn level(&self, depth: u32) -> Range<u32> {
        let ends = &self.tables.level_ends;
        let start = depth.checked_sub(1).map_or(0, |above| ends[above as usize]);
        start..ends[depth as usize]
    }

    /// Whether `node` is an inner node of a typed tree that the search never goes below, so that its
    /// estimate is all that it can be worth.
    pub(crate) fn ends_at_horizon(&self, node: NodeIndex) -> bool {
        let horizon = self
            .horizon_at(self.step_count())
            .filter(|_| !self.conventions().deepen);
        let is_on_it =
            horizon.is_some_and(|depth| self.level(depth).contains(&(node.index() as u32)));
        is_on_it && self.children(node).len() > 0
    }

    /// Whether no depth of the search goes into the moves of `node`.
    pub(crate) fn is_past_horizon(&self, node: NodeIndex) -> bool {
        let horizon = self.horizon_at(self.step_count());
        horizon.is_some_and(|depth| node.index() as u32 >= self.level(depth).start)
    }

    /// The nodes of a typed tree at which the search's last depth can stop.
    pub(crate) fn frontier(&self) -> impl Iterator<Item = NodeIndex> {
        let beyond = self.first_beyond(self.step_count());
        let is_last = move |node: &NodeIndex| {
            let first_child = self.children(*node).next();
            first_child.is_none_or(|child| child.index() as u32 >= beyond)
        };
        (0..beyond).map(NodeIndex::from).filter(is_last)
    }

    /// How many of those the last depth read, and how many there are.
    pub(crate) fn leaves_read(&self) -> Option<(u64, u64)> {
        let stage = self.stage_at(self.step_count());
        let was_read = |node: &NodeIndex| !self.visits_in(*node, stage).is_empty();
        self.has_whole_tree().then(|| {
            let count = |(read, all), leaf| (read + u64::from(was_read(&leaf)), all + 1);
            self.frontier().fold((0, 0), count)
        })
    }
}
