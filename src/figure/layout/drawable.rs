//! All that the layout asks of a tree. It knows items and their sizes, and no algorithm.

use super::reserved::Reserved;
use super::sizes::Outline;
use crate::figure::board::Crop;
use crate::figure::scene::{Block, Lettering, Point};
use crate::figure::select::{Item, Selection};
use crate::figure::style::Style;
use crate::game::{Board, Grid};

/// The parts of one item, each with its size but no place yet.
pub(crate) struct Contents {
    pub outline: Outline,
    /// Whether someone moves at it. Its labels then leave the way down free.
    pub is_inner: bool,
    /// The move or the probability at the end of its edge.
    pub label: Option<(Block, String)>,
    pub name: Vec<String>,
    /// The room for the name, and for what follows that.
    pub tag: Option<Block>,
    pub notes: Option<Block>,
    /// Whether the notes stand on the edge into it, and not beside it.
    pub has_notes_above: bool,
    pub board: Option<Point>,
}

/// What stands in the margin of one level.
#[derive(Clone, Default)]
pub(crate) struct LevelLabel {
    pub lines: Vec<String>,
    /// The index of the item that it is level with.
    pub beside: Option<usize>,
}

/// A [`Figure`](crate::figure::Figure) of alpha-beta, or a [`Diagram`](crate::figure::Diagram) of
/// another search.
pub(crate) trait Drawable {
    fn selection(&self) -> &Selection;

    fn style(&self) -> &Style;

    /// The grid of its boards, and the part of it that they show.
    fn surface(&self) -> Option<(&Grid, &Crop)>;

    /// The room that any item may come to need. The reader can type into one that `is_editable`.
    fn reserved(&self, is_editable: bool) -> Reserved;

    fn contents(&self, reserved: &Reserved, item: &Item) -> Contents;

    fn level_labels(&self) -> Vec<LevelLabel>;

    /// What names the item in files.
    fn path(&self, item: &Item) -> String;

    fn board(&self, item: &Item) -> Option<Board>;

    /// Whether the item only keeps room for a node that is still to come.
    fn is_only_room(&self, _: &Item) -> bool {
        false
    }

    /// The size of the reason for a cut that `item` has room for below it.
    fn reason_size(&self, _: &Reserved, _item: &Item) -> Option<Point> {
        None
    }

    /// Whether that reason comes before the children.
    fn skips_first(&self) -> bool {
        false
    }

    /// The size of the label on a line across the tree.
    fn horizon_size(&self) -> Point {
        [0.0; 2]
    }

    fn lettering(&self) -> Lettering {
        Lettering::new(self.style().font_size)
    }
}
