//! The points on which textbooks and courses differ.

use super::interval::Interval;
use crate::base::choice::choice;
use crate::base::number::Number;
use crate::game::Player;

choice! {
    /// Whether α = β is a cutoff.
    Ties {
        /// Cut when α ≥ β.
        Prune = "prune",
        /// Cut only when α > β.
        Keep = "keep",
    }
}

choice! {
    /// What an inner node returns when its best value lies outside its window.
    Fail {
        /// That value.
        Soft = "soft",
        /// The nearer end of the window.
        Hard = "hard",
    }
}

choice! {
    /// The order in which moves are tried.
    #[non_exhaustive]
    Order {
        /// Left to right.
        Given = "given",
        /// Right to left.
        Reversed = "reversed",
        /// By true value, the best first.
        Best = "best",
        /// By true value, the worst first.
        Worst = "worst",
        /// By the game's own guess.
        Heuristic = "heuristic",
    }
}

choice! {
    /// Whose side the numbers of a typed tree are written from.
    Scores {
        /// MAX's.
        Max = "max",
        /// That of the player to move at each, as negamax programs have it.
        Mover = "mover",
    }
}

impl Ties {
    pub(crate) fn other(self) -> Self {
        if self == Self::Prune {
            Self::Keep
        } else {
            Self::Prune
        }
    }

    /// Whether `a` and `b` are equal, under the rule that a tie does not cut.
    #[inline]
    pub(crate) fn goes_on_at_tie<S: Ord>(self, a: &S, b: &S) -> bool {
        self == Self::Keep && a == b
    }

    /// Whether `player`'s `best` value cuts, when the opponent can hold the score to `limit`.
    #[inline]
    pub(crate) fn cuts<S: Ord>(self, player: Player, best: &S, limit: &S) -> bool {
        let reaches = match player {
            Player::Max => best >= limit,
            Player::Min => best <= limit,
        };
        reaches && !self.goes_on_at_tie(best, limit)
    }

    /// The signs for "at least" and "at most" in a cutoff test.
    pub(crate) fn signs(self) -> [char; 2] {
        match self {
            Self::Prune => ['≥', '≤'],
            Self::Keep => ['>', '<'],
        }
    }
}

/// The part of the conventions that holds at every node, and so shows in the pseudocode.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub ties: Ties,
    pub fail: Fail,
    pub test_first: bool,
    pub table: bool,
    /// The lowest and highest score, if they are known.
    pub bounds: Option<(Number, Number)>,
    pub has_chance: bool,
    pub scores: Scores,
    /// Whether a depth limit may stop the search above the leaves.
    pub is_limited: bool,
}

impl Rules {
    /// Whether the cutoff test is stated of a node's value, and not as α against β.
    ///
    /// A chance node can hand down a window in which α already equals β, and `test_first` tests
    /// before the two can meet.
    pub fn tests_value(&self) -> bool {
        self.test_first || self.has_chance
    }

    /// What is known of a node that has not been read. In a game of chance the bounds hold only
    /// below chance nodes, which apply them themselves.
    pub fn unread(&self) -> Interval<Number> {
        if self.has_chance {
            Interval::UNKNOWN
        } else {
            Interval::of_bounds(&self.bounds)
        }
    }
}
