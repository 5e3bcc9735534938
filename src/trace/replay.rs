//! The search as it stands at one step. Nothing is carried from step to step, so order cannot matter.

use petgraph::graph::NodeIndex;

use super::{Cutoff, Ending, Trace, Visit};
use crate::base::number::Number;
use crate::game::Turn;
use crate::search::{Bound, Expectation, Interval};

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
}

impl<'t> State<'t> {
    /// The visit under way or last made.
    pub fn visit(self) -> Option<&'t Visit> {
        if let Self::Open(visit) | Self::Done(visit) = self { Some(visit) } else { None }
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

/// The search at one step.
pub struct Moment<'t> {
    trace: &'t Trace,
    step: u32,
    /// Visits before this step belong to an earlier depth limit.
    epoch: u32,
    /// What is proved of each node that the search is in, deepest first.
    open: Vec<(NodeIndex, Interval<Number>)>,
}

impl Trace {
    /// The search once `step` is done. Step 0 is the bare tree, and a step past the last is the last.
    #[doc(hidden)]
    pub fn at(&self, step: u32) -> Moment<'_> {
        let step = step.min(self.step_count());
        let mut moment =
            Moment { trace: self, step, epoch: self.passes()[self.pass_at(step)].epoch, open: Vec::new() };
        // One leaf can narrow its grandparent's interval, so the whole path is worked out, from below.
        let current = (step > 0).then(|| self.step(step).node);
        for node in std::iter::successors(current, |node| self.parent(*node)) {
            if self.graph()[node].visit_at(step).is_some_and(|visit| visit.last_step > step) {
                let proved = moment.derive(node);
                moment.open.push((node, proved));
            }
        }
        moment
    }
}

impl<'t> Moment<'t> {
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
            Some(State::Waiting) => return State::Waiting,
            Some(State::Cut(_) | State::Unread) => return State::Unread,
            parent => parent.and_then(State::visit),
        };
        let since = above.filter(|_| !self.is_final()).map_or(self.epoch, |visit| visit.first_step);
        let own = self.trace.graph().node_weight(node).and_then(|node| node.visit_at(self.step));
        match (own.filter(|visit| visit.first_step >= since), above.and_then(|visit| self.trace.cutoff_of(visit))) {
            (Some(visit), _) if visit.last_step > self.step => State::Open(visit),
            (Some(visit), _) => State::Done(visit),
            (None, Some(cutoff)) if cutoff.step <= self.step => State::Cut(cutoff),
            _ if above.is_some_and(|visit| visit.ending == Ending::Hit) => State::Unread,
            _ => State::Waiting,
        }
    }

    /// The visits to `node` at the current depth limit that have ended.
    pub(crate) fn finished(&self, node: NodeIndex) -> &'t [Visit] {
        let visits = self.trace.graph().node_weight(node).map_or(&[][..], |node| &node.visits);
        let visits = &visits[visits.partition_point(|visit| visit.first_step < self.epoch)..];
        &visits[..visits.partition_point(|visit| visit.last_step <= self.step)]
    }

    /// The value of `node`, if a visit to it has ended. Several visits intersect what they proved.
    pub fn reading(&self, node: NodeIndex) -> Option<Reading> {
        let visits = self.finished(node);
        let proved = visits.iter().map(|visit| self.trace.interval(visit.proved)).reduce(Interval::intersection)?;
        let returned = self.trace.number(visits.last()?.value);
        let value = if visits.len() > 1 { proved.nearest(returned) } else { returned };
        Some(Reading { bound: proved.bound(&value), value, proved })
    }

    /// What is proved so far of the true value of `node`.
    pub fn proved(&self, node: NodeIndex) -> Interval<Number> {
        match self.open.iter().find(|(open, _)| *open == node) {
            Some((_, proved)) => proved.clone(),
            None => self.reading(node).map_or(Interval::UNKNOWN, |reading| reading.proved),
        }
    }

    fn derive(&self, node: NodeIndex) -> Interval<Number> {
        let children = self.trace.children(node).map(|child| (child, self.proved(child)));
        let from_children = match self.trace.turn(node).and_then(Turn::player) {
            Some(player) => children.map(|(_, proved)| proved).reduce(|a, b| a.choice(player, b)),
            None => {
                let mut sum = Expectation::new(self.trace.conventions().bounds.as_ref());
                children.for_each(|(child, proved)| {
                    sum.add(self.trace.probability(child).unwrap_or(&Number::ONE), proved)
                });
                Some(sum.interval())
            }
        };
        from_children.unwrap_or(Interval::UNKNOWN).intersection(self.proved(node))
    }
}
