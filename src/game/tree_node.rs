//! One node of a typed tree.

use std::ops::Range;
use std::sync::Arc;

use super::player::{Player, Turn};
use crate::base::number::Number;

/// A definition that is used twice appears twice.
#[derive(Clone, Debug)]
pub(crate) struct TreeNode {
    pub name: Option<Arc<str>>,
    pub turn: Turn,
    /// A leaf's value unless it is unknown, or an inner node's estimate if it has one. It is MAX's.
    pub value: Option<Number>,
    /// Whose side that number is written from.
    pub side: Player,
    pub children: Range<u32>,
    /// The probability of the move that leads here, and how it was written.
    pub odds: Option<Arc<(Number, String)>>,
    /// The same for every use of one definition with one side to move.
    pub identity: u64,
}

impl TreeNode {
    pub fn is_unknown(&self) -> bool {
        self.turn == Turn::Terminal && self.value.is_none()
    }

    pub fn is_estimated(&self) -> bool {
        self.turn != Turn::Terminal && self.value.is_some()
    }

    /// Whether the two are uses of one written node.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.identity >> 1 == other.identity >> 1
    }

    pub fn probability(&self) -> Number {
        self.odds
            .as_ref()
            .map_or(Number::ONE, |odds| odds.0.clone())
    }
}
