//! What the record holds. A node is a path from the root; what the search found belongs to its
//! visits.

use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use super::numbers::NumberId;
use crate::base::choice::choice;
use crate::game::Turn;
use crate::search::{Interval, Purpose, Window};

/// A position in the recorded tree.
#[derive(Clone, Debug)]
pub struct Node {
    pub(crate) turn: Option<Turn>,
    pub(crate) label: u32,
    /// A typed leaf's value or inner node's estimate, read or not.
    pub(crate) value: Option<NumberId>,
    /// What the move did to the board.
    pub(crate) change: u32,
    pub(crate) parent: u32,
    pub(crate) children: std::ops::Range<u32>,
    pub(crate) visits: SmallVec<[Visit; 1]>,
}

impl Node {
    /// Who moves here. It is unknown for a board-game move that the search skipped.
    pub fn turn(&self) -> Option<Turn> {
        self.turn
    }

    /// The visits to this node, in order. None if it was pruned; several under PVS, MTD(f) or
    /// deepening.
    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// The last visit that began at or before `step`.
    pub(crate) fn visit_at(&self, step: u32) -> Option<&Visit> {
        self.visits[..self
            .visits
            .partition_point(|visit| visit.first_step <= step)]
            .last()
    }
}

/// A move in the recorded tree.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edge {
    /// The id of its probability in the trace's tables. 0 means that it has none.
    pub(crate) odds: u32,
}

choice! {
    /// How a visit ended.
    #[non_exhaustive]
    Ending {
        /// Every move was searched.
        Complete = "complete",
        /// Every move was searched, and the cutoff test fired on the last.
        Spent = "spent",
        /// A cutoff skipped at least one move.
        Cutoff = "cutoff",
        /// The game is over here.
        Leaf = "leaf",
        /// The depth limit stopped the search here.
        Estimate = "estimate",
        /// The transposition table answered.
        Hit = "hit",
        /// The search went on below, where nothing was recorded.
        Unrecorded = "unrecorded",
        /// The call never returned in another program's log. Ignore this visit's `value`.
        Unfinished = "unfinished",
    }
}

/// A node's window and best value at some point of a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    pub window: Window<NumberId>,
    pub best: Option<NumberId>,
}

/// One entry into a node, and the exit that matches it.
/// [`Trace::number`](super::trace::Trace::number) gives the numbers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Visit {
    /// The step that enters the node. Steps count from 1.
    pub first_step: u32,
    /// The step that leaves it. A leaf takes one step.
    pub last_step: u32,
    /// The window that it was given.
    pub window: Window<NumberId>,
    /// The number that it returned.
    pub value: NumberId,
    /// What this visit proved of the true value.
    pub proved: Interval<NumberId>,
    /// Why it was made.
    pub purpose: Purpose,
    /// How it ended.
    pub ending: Ending,
    /// The parent's window and best value once this visit is taken into account.
    pub(crate) after: Progress,
    /// For a cutoff, its index; for a hit, the step that left the visit which stored the entry.
    /// One field serves both, since a search has millions of visits.
    pub(super) link: u32,
}

impl Visit {
    /// Whether the search went into the node's moves.
    pub(crate) fn is_expanded(&self) -> bool {
        self.first_step != self.last_step
    }

    /// For a table hit, the step at which the entry was stored.
    pub(crate) fn stored_at(&self) -> Option<u32> {
        (self.ending == Ending::Hit).then_some(self.link)
    }

    /// Whether its value is a score or an estimate, read on the spot.
    pub(crate) fn is_leaf(&self) -> bool {
        matches!(self.ending, Ending::Leaf | Ending::Estimate)
    }
}

/// Where the α or β that caused a cutoff came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// An ancestor had secured it.
    #[non_exhaustive]
    Ancestor {
        /// The ancestor.
        node: NodeIndex,
        /// The ancestor's child that gave it the value.
        via: NodeIndex,
        /// Where that value arose: a leaf, a table hit, a chance node, or a node that fail-hard
        /// clamped.
        leaf: NodeIndex,
        /// Whether it arose by clamping.
        clamped: bool,
    },
    /// It is an end of the root's window.
    Window,
    /// It is the lowest or the highest score that there can be.
    Bounds,
    /// It is an end of a null window.
    Probe,
    /// This chance node above worked it out from its own window and the bounds.
    Chance(NodeIndex),
}

/// A cutoff that skipped at least one move.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cutoff {
    /// The node whose remaining moves were skipped.
    pub node: NodeIndex,
    /// The step at which it happens.
    pub step: u32,
    /// Whether α caused it (`value` ≤ `limit`) and not β (`value` ≥ `limit`).
    pub by_alpha: bool,
    /// What the node was known to be worth at most, or at least.
    pub value: NumberId,
    /// The α or β that it ran into.
    pub limit: NumberId,
    /// Where that came from.
    pub origin: Origin,
    /// Whether an ancestor set the bound, and the parent's own best would not have caused the cut.
    pub deep: bool,
    /// How many moves were skipped.
    pub skipped_count: u32,
}

/// One call on the root.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    pub first_step: u32,
    pub depth: Option<u32>,
    /// The first step at this depth limit. Bounds from earlier depths do not carry over.
    pub depth_began: u32,
    /// The bounds on the root that the passes at this depth have found, this one included.
    pub known: Interval<NumberId>,
}
