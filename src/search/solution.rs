//! The answer of a search.

use serde::Serialize;

use super::interval::Bound;
use crate::base::choice::choice;
use crate::base::number::Number;

choice! {
    /// How the game ends for the side to move, with best play.
    Outcome {
        /// A forced win.
        Win = "win",
        /// A forced loss.
        Loss = "loss",
        /// Neither side can force a win.
        Draw = "draw",
    }
}

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// Visits, the root's included.
    pub visits: u64,
    /// Leaf evaluations.
    pub leaves: u64,
    /// Cutoffs that skipped at least one move.
    pub cutoffs: u64,
    /// The moves that those cutoffs skipped.
    pub skipped: u64,
    /// Visits that the table answered.
    pub hits: u64,
    /// Calls on the root.
    pub passes: u64,
}

impl Counts {
    /// The work done since the counts were `earlier`, within one pass.
    pub(super) fn since(self, earlier: Self) -> Self {
        Self {
            visits: self.visits - earlier.visits,
            leaves: self.leaves - earlier.leaves,
            cutoffs: self.cutoffs - earlier.cutoffs,
            skipped: self.skipped - earlier.skipped,
            hits: self.hits - earlier.hits,
            passes: 0,
        }
    }
}

/// What the search found out about one root move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move: a path in a typed tree, a move's name in a game.
    pub name: String,
    /// The value that it returned.
    pub value: Number,
    /// Whether that is its true value.
    pub bound: Bound,
    /// The work that its last search took.
    pub counts: Counts,
}

/// What a deepening search would have answered, had it stopped at one depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AtDepth {
    pub value: Number,
    pub bound: Bound,
    pub best_move: Option<String>,
}

/// The value, the best moves and the counts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The number returned, from MAX's side.
    pub value: Number,
    /// Whether that is the true value. It is, unless the root's window excluded it.
    pub bound: Bound,
    /// The root moves proved to reach the value, in search order. The first is the one chosen.
    pub best_moves: Vec<String>,
    /// Best play from the root, as far as the search proved it.
    pub line: Vec<String>,
    /// The root moves that were searched, in search order, up to the first thousand.
    pub candidates: Vec<Candidate>,
    /// The work done.
    pub counts: Counts,
    /// The result for the side to move, unless the depth limit leaves it open. A typed tree has
    /// none.
    pub outcome: Option<Outcome>,
    /// The depth limit that the answer comes from.
    pub depth: Option<u32>,
    /// Whether deepening was stopped early, so that `depth` is the last one that it finished.
    pub stopped: bool,
    /// Whether the depth limit cut any line short.
    pub(crate) estimated: bool,
    /// Whether deepening ended before its limit, because it had proved a win or a loss.
    pub(crate) decided_early: bool,
    /// Under deepening, the answers at depth 1, 2, …
    pub(crate) by_depth: Vec<AtDepth>,
}

impl Solution {
    /// The depth limit, if it left the outcome open, so that the value is only an estimate.
    pub fn estimated_at(&self) -> Option<u32> {
        self.depth
            .filter(|_| self.estimated && self.outcome.is_none())
    }
}
