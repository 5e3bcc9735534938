//! The two sides, and whose turn it is.

use std::ops::Neg;

use crate::base::choice::choice;

choice! {
    /// One of the two sides.
    Player {
        /// Wants a high score.
        Max = "max",
        /// Wants a low score.
        Min = "min",
    }
}

choice! {
    /// Who or what decides in a position.
    Turn {
        /// MAX picks a move.
        Max = "max",
        /// MIN picks a move.
        Min = "min",
        /// A move is drawn by lot.
        Chance = "chance",
        /// The game is over.
        Terminal = "terminal",
    }
}

impl Player {
    /// The other side.
    #[must_use]
    pub fn opponent(self) -> Self {
        if self == Self::Max {
            Self::Min
        } else {
            Self::Max
        }
    }

    /// Turns a score or a window from MAX's side to this player's, or back.
    #[inline(always)]
    pub(crate) fn signed<T: Neg<Output = T>>(self, seen: T) -> T {
        if self == Self::Max { seen } else { -seen }
    }

    /// The score that this player would rather have.
    pub(crate) fn better<S: Ord>(self, a: S, b: S) -> S {
        if self == Self::Max {
            a.max(b)
        } else {
            a.min(b)
        }
    }
}

impl From<Player> for Turn {
    fn from(player: Player) -> Self {
        if player == Player::Max {
            Self::Max
        } else {
            Self::Min
        }
    }
}

impl Turn {
    /// The same turn with the players' names exchanged.
    pub(super) fn swapped(self) -> Self {
        self.player()
            .map_or(self, |player| player.opponent().into())
    }

    /// The player to move, if it is a player's turn.
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Max => Some(Player::Max),
            Self::Min => Some(Player::Min),
            Self::Chance | Self::Terminal => None,
        }
    }
}
