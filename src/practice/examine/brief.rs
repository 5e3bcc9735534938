//! What an assignment asks of a search function.

use crate::base::choice::choice;
use crate::game::{Player, Turn};
use crate::search::Ties;

choice! {
    /// The algorithm that is asked for.
    Expect {
        /// The right answer, from no more leaves than alpha-beta reads.
        AlphaBeta = "alpha-beta",
        /// The right answer, however it is found.
        Minimax = "minimax",
        /// The same against an opponent who moves at random.
        Expectimax = "expectimax",
    }
}

choice! {
    /// What the function gives back.
    Returns {
        /// The root's value.
        Value = "value",
        /// A best move.
        Move = "move",
        /// The two as a pair, in either order.
        Both = "both",
    }
}

/// What an assignment asks of a search function.
#[derive(Clone, Copy, Debug)]
pub struct Brief {
    /// The algorithm.
    pub expect: Expect,
    /// What it gives back.
    pub returns: Returns,
    /// Who moves first.
    pub root: Player,
    /// How many plies MIN has after each of MAX's, as several ghosts do in Pac-Man.
    pub min_plies: usize,
    /// The depth limit in plies.
    pub depth: Option<usize>,
    /// The tie rule, if only one will do.
    pub ties: Option<Ties>,
    /// Another seed gives other trees.
    pub seed: u64,
}

impl Brief {
    /// After so many plies, the same player is to move again.
    pub(super) fn round(&self) -> usize {
        1 + self.min_plies
    }

    /// Who decides at an inner node that is `ply` moves below the root.
    pub(super) fn turn_at(&self, ply: usize) -> Turn {
        let plies_since_max = ply + usize::from(self.root == Player::Min);
        match self.expect {
            _ if plies_since_max.is_multiple_of(self.round()) => Turn::Max,
            Expect::Expectimax => Turn::Chance,
            _ => Turn::Min,
        }
    }
}
