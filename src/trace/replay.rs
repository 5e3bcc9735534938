//! The search as it stands at one step.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use super::node::{Cutoff, Ending, Visit};
use super::segment_tree::SegmentTree;
use super::trace::Trace;
use crate::base::number::Number;
use crate::search::{Bound, Interval};

/// What has become of a node.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum State<'t> {
    /// The search has not got here yet.
    Waiting,
    /// The search is in it.
    Open(&'t Visit),
    /// The search has been here and returned.
    Done(&'t Visit),
    /// The move into it was skipped.
    Cut(&'t Cutoff),
    /// It lies below a skipped move or a table hit.
    Unread,
    /// It is part of a typed tree, and lies below the depth limit.
    Beyond,
}

impl<'t> State<'t> {
    /// The visit under way or last made.
    pub fn visit(self) -> Option<&'t Visit> {
        if let Self::Open(visit) | Self::Done(visit) = self {
            Some(visit)
        } else {
            None
        }
    }
}

/// What the finished visits to a node say together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The number that it returned.
    pub value: Number,
    /// Whether that is its true value.
    pub bound: Bound,
    /// What is proved of its true value.
    pub proved: Interval<Number>,
}

/// A node that the search is in.
struct Open {
    node: NodeIndex,
    children: SegmentTree,
    /// What earlier visits have proved of it, and what is proved with this one so far.
    earlier: Interval<Number>,
    proved: Interval<Number>,
    /// The same, less what the child under way has yet to return.
    settled: Interval<Number>,
}

/// The search at one step. [`Trace::at`] gives one.
pub struct Moment<'t> {
    trace: &'t Trace,
    step: u32,
    /// Visits before this step belong to an earlier depth limit.
    depth_began: u32,
    /// The nodes that lie below the depth limit.
    beyond: Range<usize>,
    /// What is known of a node that has not been read.
    unread: Interval<Number>,
    /// From the root down.
    open: Vec<Open>,
}

impl Trace {
    /// The search once `step` is done. Step 0 is the bare tree, and a step past the last is the
    /// last.
    pub fn at(&self, step: u32) -> Moment<'_> {
        let step = step.min(self.step_count());
        let depth_began = self.passes()[self.pass_at(step)].depth_began;
        let mut moment = Moment {
            trace: self,
            step,
            depth_began,
            beyond: self.first_beyond(step) as usize..self.graph().node_count(),
            unread: self.conventions().unread(),
            open: Vec::new(),
        };
        // One leaf can narrow its grandparent's interval, so the whole path is worked out, from
        // below.
        let current = (step > 0).then(|| self.step(step).node);
        for node in current.into_iter().flat_map(|node| self.ancestors(node)) {
            if self.graph()[node]
                .visit_at(step)
                .is_some_and(|visit| visit.last_step > step)
            {
                let open = moment.opened(node);
                moment.open.insert(0, open);
            }
        }
        moment
    }
}

impl<'t> Moment<'t> {
    /// Goes on to the next step, for far less than [`Trace::at`] would cost. Returns how many of
    /// that step's ancestors have had their interval narrowed.
    pub(crate) fn advance(&mut self) -> usize {
        let trace = self.trace;
        let step = trace.step(self.step + 1);
        if step.node == trace.root() && step.begins_visit() {
            *self = trace.at(step.number);
            return 0;
        }
        self.step = step.number;
        if step.visit.is_expanded() && step.begins_visit() {
            let open = self.opened(step.node);
            self.open.push(open);
        } else if step.visit.is_expanded() && step.ends_visit() {
            self.open.pop();
        }
        let ancestors = self.open.len() - usize::from(!step.ends_visit());
        let mut child = step.node;
        for narrowed in 0..ancestors {
            let share = self.share(child, self.proved(child));
            let parent = &mut self.open[ancestors - 1 - narrowed];
            parent.children.set(trace.place(child) as usize - 1, share);
            let proved = parent.children.total().intersection(parent.earlier.clone());
            if narrowed == 0 && step.ends_visit() {
                parent.settled = proved.clone();
            }
            if proved == parent.proved {
                return narrowed;
            }
            parent.proved = proved;
            child = parent.node;
        }
        ancestors
    }

    /// The step.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// Whether the search has ended.
    pub fn is_final(&self) -> bool {
        self.step == self.trace.step_count()
    }

    /// What has become of `node`.
    pub fn state(&self, node: NodeIndex) -> State<'t> {
        self.trace
            .lineage(node)
            .into_iter()
            .fold(None, |parent, node| Some(self.state_below(parent, node)))
            .unwrap_or(State::Waiting)
    }

    /// What has become of `node`, given its parent's state. A new visit to the parent starts its
    /// subtree afresh, but the result shows everything that was read at the last depth.
    pub(crate) fn state_below(&self, parent: Option<State<'t>>, node: NodeIndex) -> State<'t> {
        let above = match parent {
            _ if self.beyond.contains(&node.index()) => return State::Beyond,
            Some(State::Waiting) => return State::Waiting,
            Some(State::Cut(_) | State::Unread) => return State::Unread,
            parent => parent.and_then(State::visit),
        };
        let since = above
            .filter(|_| !self.is_final())
            .map_or(self.depth_began, |visit| visit.first_step);
        let own = self
            .trace
            .graph()
            .node_weight(node)
            .and_then(|node| node.visit_at(self.step));
        match (
            own.filter(|visit| visit.first_step >= since),
            above.and_then(|visit| self.trace.cutoff_of(visit)),
        ) {
            (Some(visit), _) if visit.last_step > self.step => State::Open(visit),
            (Some(visit), _) => State::Done(visit),
            (None, Some(cutoff)) if cutoff.step <= self.step => State::Cut(cutoff),
            _ if above.is_some_and(|visit| visit.ending == Ending::Hit) => State::Unread,
            _ => State::Waiting,
        }
    }

    /// The visits to `node` at the current depth limit that have ended.
    pub(crate) fn finished(&self, node: NodeIndex) -> &'t [Visit] {
        let visits = self
            .trace
            .graph()
            .node_weight(node)
            .map_or(&[][..], |node| &node.visits);
        let visits = &visits[visits.partition_point(|visit| visit.first_step < self.depth_began)..];
        &visits[..visits.partition_point(|visit| visit.last_step <= self.step)]
    }

    /// The value of `node`, if a visit to it has ended. Several visits intersect what they proved.
    pub fn reading(&self, node: NodeIndex) -> Option<Reading> {
        let visits = self.finished(node);
        let proved = visits
            .iter()
            .map(|visit| self.trace.interval(visit.proved))
            .reduce(Interval::intersection)?;
        let returned = self.trace.number(visits.last()?.value);
        let value = if visits.len() > 1 {
            proved.nearest(returned)
        } else {
            returned
        };
        Some(Reading {
            bound: proved.bound(&value),
            value,
            proved,
        })
    }

    /// What is proved so far of the true value of `node`.
    pub fn proved(&self, node: NodeIndex) -> Interval<Number> {
        match self.open.iter().rfind(|open| open.node == node) {
            Some(open) => open.proved.clone(),
            None => self.proved_by_finished(node),
        }
    }

    /// What is proved of `node` by the children that have returned to it.
    pub(crate) fn settled(&self, node: NodeIndex) -> Interval<Number> {
        match self.open.iter().rfind(|open| open.node == node) {
            Some(open) => open.settled.clone(),
            None => self.proved_by_finished(node),
        }
    }

    fn proved_by_finished(&self, node: NodeIndex) -> Interval<Number> {
        self.reading(node)
            .map_or_else(|| self.unread.clone(), |reading| reading.proved)
    }

    /// How many visits are under way.
    pub(crate) fn depth(&self) -> usize {
        self.open.len()
    }

    /// What is proved of an open `node`. Its open child, if any, must already be `self.open[0]`.
    fn opened(&self, node: NodeIndex) -> Open {
        let trace = self.trace;
        let shares = trace
            .children(node)
            .map(|child| self.share(child, self.proved_by_finished(child)));
        let mut children = SegmentTree::new(trace.mover(node), shares);
        let earlier = self.proved_by_finished(node);
        let settled = children.total().intersection(earlier.clone());
        let first = self.open.first();
        if let Some(child) = first.filter(|open| trace.parent(open.node) == Some(node)) {
            let share = self.share(child.node, child.proved.clone());
            children.set(trace.place(child.node) as usize - 1, share);
        }
        Open {
            node,
            proved: children.total().intersection(earlier.clone()),
            children,
            earlier,
            settled,
        }
    }

    /// What `child` brings to its parent: what is `proved` of it, times its probability if it has
    /// one.
    fn share(&self, child: NodeIndex, proved: Interval<Number>) -> Interval<Number> {
        let Some(probability) = self.trace.probability(child) else {
            return proved;
        };
        proved
            .intersection(Interval::of_bounds(&self.trace.conventions().bounds))
            .weighted(probability)
    }
}

#[cfg(test)]
mod tests {
    use super::super::run::record_tree;
    use crate::base::choice::Choice;
    use crate::search::{Algorithm, Options};

    #[test]
    fn advancing_proves_what_starting_afresh_proves() {
        let trees = [
            "[[3,[9,1],8],[2,[4,[7,0,5]],6],[[14,3],5,2]]",
            "[chance([2,9],[1,4]),chance([0,8],3,[5,7])]",
        ];
        let mut algorithms = Algorithm::ALL.to_vec();
        algorithms.retain(|it| it.family() == crate::option::Family::Minimax);
        let mut searches = 0;
        for (text, &algorithm) in trees
            .iter()
            .flat_map(|text| algorithms.iter().map(move |it| (text, it)))
        {
            let options = Options {
                algorithm: Some(algorithm),
                ..Options::default()
            };
            let tree = crate::notation::read(text, &options).unwrap().tree;
            let Ok(trace) = record_tree(&tree.into(), &options) else {
                continue;
            };
            searches += 1;
            let mut moment = trace.at(0);
            for step in 1..=trace.step_count() {
                moment.advance();
                let afresh = trace.at(step);
                for node in trace.graph().node_indices() {
                    assert_eq!(
                        [moment.proved(node), moment.settled(node)],
                        [afresh.proved(node), afresh.settled(node)],
                        "{algorithm}, step {step}"
                    );
                }
            }
        }
        assert_eq!(searches, algorithms.len() + 3);
    }
}
