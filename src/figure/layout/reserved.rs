//! How much room any value, label or reason can need at any step.
//!
//! Every inner node gets the same room, whether or not it turns out to need it. So nothing moves
//! between steps, and the spacing of a blank tree does not give away where the cuts are.

use super::packing::{Packing, Spacing, Squeeze};
use crate::figure::scene::Point;
use crate::figure::select::{Item, Selection};

#[derive(Clone, Debug, Default)]
pub(crate) struct Reserved {
    /// The width of an inner node's value.
    pub value: f64,
    /// The width and the number of lines beside an inner node.
    pub notes: (f64, usize),
    /// The size of a cut's reason on one line and on two, if there can be one.
    pub reasons: Option<[Point; 2]>,
    /// Whether a reason takes two lines on a roomy level, and on a low one.
    pub splits_reasons: [bool; 2],
    pub packing: Packing,
    /// Every shape has room for this number at least.
    pub least_number: &'static str,
    /// Whether the reader can reverse the order, which moves every reason to the other side.
    pub is_reversible: bool,
    /// The least gap between two levels, where a packing would leave less.
    pub least_gap: f64,
    /// More room between a shape and its labels than the packing leaves.
    pub clearance: f64,
}

impl Reserved {
    pub fn splits_reason(&self, level: u32) -> bool {
        match self.packing.spacing(level) {
            Spacing::Roomy => self.splits_reasons[0],
            Spacing::Low => self.splits_reasons[1],
            Spacing::Narrow | Spacing::Tight => true,
        }
    }

    /// The size of a reason under a node on `level`.
    pub fn reason(&self, level: u32) -> Option<Point> {
        self.reasons
            .map(|sizes| sizes[usize::from(self.splits_reason(level))])
    }

    /// Whether `item` is just above the leaves of a squeezed tree. Then its reason stands below them.
    pub fn is_squeezed_row(&self, selection: &Selection, item: &Item) -> bool {
        self.packing.squeeze() >= Squeeze::Labels && item.level + 1 == selection.depth()
    }

    pub fn has_notes_in_margin(&self, item: &Item) -> bool {
        self.packing.squeeze() == Squeeze::PathOnly && !item.children.is_empty()
    }

    /// A page words its reasons once, whichever way it then packs the tree.
    pub fn with_split_reasons(self) -> Self {
        Self {
            splits_reasons: [true; 2],
            ..self
        }
    }

    pub fn reversible(self, is_reversible: bool) -> Self {
        Self {
            is_reversible,
            ..self
        }
    }

    pub fn packed(&self, packing: Packing) -> Self {
        Self {
            packing,
            ..self.clone()
        }
    }
}
