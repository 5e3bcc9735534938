//! What one visit has found out, beyond the number that it returns.

use crate::game::Score;
use crate::search::interval::Interval;

/// How many plies below a node its search went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reach(pub u16);

impl Reach {
    pub const LEAF: Self = Self(0);
    /// It met the depth limit, so a deeper search might find another value.
    pub const HORIZON: Self = Self(u16::MAX);

    /// The same, counted from the node's parent.
    #[inline(always)]
    pub fn one_up(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Proof<S> {
    pub value: S,
    pub proved: Interval<S>,
    pub reach: Reach,
    /// Whether the ledger holds the best line below the node.
    pub has_line: bool,
}

impl<S: Score> Proof<S> {
    #[inline(always)]
    pub fn of_leaf(value: S, reach: Reach) -> Self {
        Self {
            proved: Interval::point(value.clone()),
            value,
            reach,
            has_line: false,
        }
    }

    /// Whether the value rests on estimates.
    pub fn is_estimate(&self) -> bool {
        self.reach == Reach::HORIZON
    }
}
