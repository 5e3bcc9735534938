//! What a search has proved of a node's true value. This is not the α–β window.

use std::ops::Neg;

use crate::base::choice::choice;
use crate::base::error::Error;
use crate::base::notation::Notation;
use crate::base::number::Number;
use crate::game::{Player, Score, as_score};

choice! {
    /// How a returned value relates to the true one.
    Bound {
        /// It is the true value.
        Exact = "exact",
        /// The true value is at most this.
        Upper = "upper",
        /// The true value is at least this.
        Lower = "lower",
    }
}

impl Bound {
    /// What stands before the number in a figure.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Exact => "",
            Self::Upper => "≤",
            Self::Lower => "≥",
        }
    }
}

/// The true value lies between `low` and `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval<S> {
    /// The lower end.
    pub low: S,
    /// The upper end.
    pub high: S,
}

impl<S> Interval<S> {
    /// The same interval with each end converted.
    pub(crate) fn map<T>(&self, mut convert: impl FnMut(&S) -> T) -> Interval<T> {
        Interval {
            low: convert(&self.low),
            high: convert(&self.high),
        }
    }
}

impl<S: Score> Interval<S> {
    /// What is known of a node that nobody has read.
    pub(crate) const UNKNOWN: Self = Self {
        low: S::NEG_INFINITY,
        high: S::INFINITY,
    };

    #[inline]
    pub(crate) fn point(value: S) -> Self {
        Self {
            low: value.clone(),
            high: value,
        }
    }

    #[inline]
    pub(crate) fn is_point(&self) -> bool {
        self.low == self.high
    }

    /// The interval of `player`'s choice between two nodes.
    #[inline]
    pub(crate) fn choice(self, player: Player, other: Self) -> Self {
        match player {
            Player::Max => Self {
                low: self.low.max(other.low),
                high: self.high.max(other.high),
            },
            Player::Min => Self {
                low: self.low.min(other.low),
                high: self.high.min(other.high),
            },
        }
    }

    /// What two proofs about one node prove together.
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    /// `value`, or the nearer end if it lies outside.
    pub(crate) fn nearest(&self, value: S) -> S {
        value.max(self.low.clone()).min(self.high.clone())
    }

    /// The end that `player` is sure of.
    pub(crate) fn secured(&self, player: Player) -> &S {
        if player == Player::Max {
            &self.low
        } else {
            &self.high
        }
    }

    /// Whether a move with this interval is proved to give `player` `value` or better.
    pub(crate) fn reaches(&self, player: Player, value: &S) -> bool {
        if player == Player::Max {
            self.low >= *value
        } else {
            self.high <= *value
        }
    }

    /// What kind of bound a returned `value` is.
    pub(crate) fn bound(&self, value: &S) -> Bound {
        if self.is_point() && self.low == *value {
            Bound::Exact
        } else if self.high <= *value {
            Bound::Upper
        } else {
            Bound::Lower
        }
    }
}

impl<S: Score> Neg for Interval<S> {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
        }
    }
}

impl Interval<Number> {
    /// The same interval in a game's own scores.
    pub(crate) fn as_scores<S: Score>(&self) -> Result<Interval<S>, Error> {
        Ok(Interval {
            low: as_score(&self.low)?,
            high: as_score(&self.high)?,
        })
    }

    /// What an outcome with this interval adds to its chance node's average.
    pub(crate) fn weighted(&self, probability: &Number) -> Self {
        self.map(|end| end.weighted(probability))
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self {
            low: self.low.plus(&other.low),
            high: self.high.plus(&other.high),
        }
    }

    /// `[3, +∞]`.
    pub(crate) fn pretty_in(&self, notation: Notation) -> String {
        format!(
            "[{}, {}]",
            self.low.pretty_in(notation),
            self.high.pretty_in(notation)
        )
    }

    /// The scores that `bounds` allow.
    pub(crate) fn of_bounds(bounds: &Option<(Number, Number)>) -> Self {
        bounds
            .clone()
            .map_or(Self::UNKNOWN, |(low, high)| Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unread_move_leaves_a_player_only_what_is_secured() {
        let read = Interval::point(4);
        assert_eq!(
            read.choice(Player::Max, Interval::UNKNOWN).bound(&4),
            Bound::Lower
        );
        assert_eq!(
            read.choice(Player::Min, Interval::UNKNOWN).bound(&4),
            Bound::Upper
        );
        assert_eq!(
            read.choice(Player::Min, Interval::point(9)).bound(&4),
            Bound::Exact
        );
    }

    #[test]
    fn two_bounds_that_meet_prove_the_value() {
        let at_least = Interval {
            low: 3,
            high: i32::INFINITY,
        };
        let at_most = -Interval {
            low: -3,
            high: i32::INFINITY,
        };
        assert_eq!(at_least.intersection(at_most), Interval::point(3));
    }
}
