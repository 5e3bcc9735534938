//! The two kinds of score: plain integers for speed, exact numbers for everything else.

use std::hash::Hash;
use std::ops::Neg;

use crate::base::error::{Error, error};
use crate::base::number::Number;

/// A totally ordered score with two infinities. It is implemented for `i32` and [`Number`].
pub trait Score: Clone + Ord + Hash + Neg<Output = Self> + sealed::Sealed {
    /// Below every other score.
    const NEG_INFINITY: Self;
    /// Above every other score.
    const INFINITY: Self;

    /// The same value as an exact number.
    fn to_number(&self) -> Number;

    /// The same value as an integer, if it is one that fits.
    fn to_i32(&self) -> Option<i32>;

    /// The same value as a score, if this type can hold it.
    fn from_number(number: &Number) -> Option<Self>;

    /// The smallest integer above this score.
    #[must_use]
    fn next_integer(&self) -> Self;
}

/// `number` as a score of a game's own type.
pub(crate) fn as_score<S: Score>(number: &Number) -> Result<S, Error> {
    S::from_number(number).ok_or_else(|| error!("game.fractions"))
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for i32 {}
    impl Sealed for crate::base::number::Number {}
}

/// `i32::MAX` and its negative stand for the infinities.
impl Score for i32 {
    const NEG_INFINITY: Self = -Self::MAX;
    const INFINITY: Self = Self::MAX;

    fn to_number(&self) -> Number {
        match *self {
            ..=Self::NEG_INFINITY => Number::NEG_INFINITY,
            Self::INFINITY => Number::INFINITY,
            finite => i64::from(finite).into(),
        }
    }

    #[inline]
    fn to_i32(&self) -> Option<i32> {
        Some(*self)
    }

    fn from_number(number: &Number) -> Option<Self> {
        match number.to_i64() {
            Some(integer) => Self::try_from(integer)
                .ok()
                .filter(|n| n.unsigned_abs() < Self::MAX.unsigned_abs()),
            None if number.is_finite() => None,
            None => Some(if *number > Number::ZERO {
                Self::INFINITY
            } else {
                Self::NEG_INFINITY
            }),
        }
    }

    fn next_integer(&self) -> Self {
        self.saturating_add(1)
    }
}

impl Score for Number {
    const NEG_INFINITY: Self = Self::NEG_INFINITY;
    const INFINITY: Self = Self::INFINITY;

    fn to_number(&self) -> Number {
        self.clone()
    }

    fn to_i32(&self) -> Option<i32> {
        self.to_i64()?.try_into().ok()
    }

    fn from_number(number: &Number) -> Option<Self> {
        Some(number.clone())
    }

    fn next_integer(&self) -> Self {
        Self::next_integer(self)
    }
}
