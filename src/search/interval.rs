//! What a search has proved of a node's true value. This is not the α–β window.

use std::ops::Neg;

use crate::base::choice::choice;
use crate::base::number::Number;
use crate::game::{Player, Score};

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
        Interval { low: convert(&self.low), high: convert(&self.high) }
    }
}

impl<S: Score> Interval<S> {
    /// What is known of a node that nobody has read.
    pub(crate) const UNKNOWN: Self = Self { low: S::NEG_INFINITY, high: S::INFINITY };

    #[inline]
    pub(crate) fn point(value: S) -> Self {
        Self { low: value.clone(), high: value }
    }

    #[inline]
    pub(crate) fn is_point(&self) -> bool {
        self.low == self.high
    }

    /// The interval of `player`'s choice between two nodes.
    #[inline]
    pub(crate) fn choice(self, player: Player, other: Self) -> Self {
        match player {
            Player::Max => Self { low: self.low.max(other.low), high: self.high.max(other.high) },
            Player::Min => Self { low: self.low.min(other.low), high: self.high.min(other.high) },
        }
    }

    /// What two proofs about one node prove together.
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The value to show for a node that was visited several times, and last returned `value`.
    pub(crate) fn nearest(&self, value: S) -> S {
        value.max(self.low.clone()).min(self.high.clone())
    }

    /// The end that `player` is sure of.
    pub(crate) fn secured(&self, player: Player) -> &S {
        if player == Player::Max { &self.low } else { &self.high }
    }

    /// Whether a move with this interval is proved to give `player` `value` or better.
    pub(crate) fn reaches(&self, player: Player, value: &S) -> bool {
        if player == Player::Max { self.low >= *value } else { self.high <= *value }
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
        Self { low: -self.high, high: -self.low }
    }
}

/// A chance node's weighted sum, with the outcomes not yet read anywhere within the bounds.
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    pub read: Interval<Number>,
    /// The probability of the outcomes not yet read.
    pub unread: Number,
    pub bounds: Interval<Number>,
}

impl Expectation {
    pub fn new(bounds: Option<&(Number, Number)>) -> Self {
        let bounds = bounds.cloned().map_or(Interval::UNKNOWN, |(low, high)| Interval { low, high });
        Self { read: Interval::point(Number::ZERO), unread: Number::ONE, bounds }
    }

    pub fn add(&mut self, probability: &Number, outcome: Interval<Number>) {
        self.read = self.with(probability, &outcome.intersection(self.bounds.clone()));
        self.unread = self.unread.minus(probability);
    }

    pub fn interval(&self) -> Interval<Number> {
        self.with(&self.unread, &self.bounds)
    }

    fn with(&self, probability: &Number, outcome: &Interval<Number>) -> Interval<Number> {
        let share = outcome.map(|end| end.weighted(probability));
        Interval { low: self.read.low.plus(&share.low), high: self.read.high.plus(&share.high) }
    }
}
