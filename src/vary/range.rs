//! A range of one leaf's values, throughout which the search comes out the same.

use crate::base::number::Number;
use crate::game::Player;
use crate::search::Bound;

/// The root's value, as it depends on the leaf's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Fixed(Number),
    /// The leaf's own. It is written from this player's side, so MIN's is negated.
    Own(Player),
}

impl Value {
    pub fn at(&self, x: &Number) -> Number {
        match self {
            Self::Fixed(value) => value.clone(),
            Self::Own(side) => side.signed(x.clone()),
        }
    }
}

/// What the search does, but for the value that it finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Course {
    pub bound: Bound,
    /// The root's child that is chosen, if one is proved to reach the value.
    pub best_move: Option<u32>,
    /// The leaves that are read, in order.
    pub read: Vec<u32>,
}

/// Either a single value, or all between two. The ends are finite if they are included.
#[derive(Clone, Debug)]
pub(super) struct Range {
    pub low: Number,
    pub high: Number,
    pub includes_low: bool,
    pub includes_high: bool,
    pub value: Value,
    pub course: Course,
}

impl Range {
    pub fn is_point(&self) -> bool {
        self.low == self.high
    }

    /// Takes in the range that follows, if nothing differs there. Otherwise gives it back.
    pub fn absorb(&mut self, next: Self) -> Option<Self> {
        // At a single point, a fixed value and the leaf's own may be the same number.
        let agree = if self.is_point() || next.is_point() {
            self.value.at(&self.high) == next.value.at(&self.high)
        } else {
            self.value == next.value
        };
        if !agree || self.course != next.course {
            return Some(next);
        }
        if self.is_point() {
            self.value = next.value;
        }
        self.high = next.high;
        self.includes_high = next.includes_high;
        None
    }
}
