//! A figure that has been laid out, and so can be drawn at any step.

use super::drawable::Drawable;
use super::item_position::{ItemPosition, place};
use super::layout::{Layout, lay_out};
use super::packing::{Packing, Squeeze};
use super::reserved::Reserved;
use crate::figure::scene::{Anchor, Point, Role, Shape};
use crate::figure::style::Direction;

/// A closer packing must draw the tree this much larger to be worth it.
const WORTHWHILE: f64 = 1.06;
/// Below this scale values are under 13 points on a slide, and any gain is worth having.
const SMALLEST_WANTED: f64 = 0.881;

pub(crate) struct Placed<F> {
    pub figure: F,
    pub(in crate::figure) reserved: Reserved,
    pub(in crate::figure) layout: Layout,
}

impl<F: Drawable + Clone> Placed<F> {
    /// At this scale on a slide, values are 16 points high, and α, β and reasons 13.
    pub const LEGIBLE: f64 = 1.084;

    /// Lays the figure out with room to spare.
    pub fn new(figure: F) -> Self {
        Self::packed(figure, Packing::Roomy)
    }

    /// For a page, where the reader may be able to type into the leaves.
    pub fn for_a_page(figure: F, is_editable: bool) -> Self {
        let reserved = figure.reserved(is_editable).with_split_reasons();
        Self::with_reserved(reserved, figure)
    }

    pub fn packed(figure: F, packing: Packing) -> Self {
        Self::with_reserved(figure.reserved(false).packed(packing), figure)
    }

    fn with_reserved(reserved: Reserved, figure: F) -> Self {
        Self {
            layout: lay_out(&figure, &reserved, [0.0; 2]),
            figure,
            reserved,
        }
    }

    /// Set closely, if it is wider than `width`.
    pub fn narrowed_past(self, width: f64) -> Self {
        if self.size()[0] <= width {
            return self;
        }
        Self::with_reserved(self.reserved.packed(Packing::NARROW), self.figure)
    }

    /// Packed so that it can be drawn as large as possible in `space`. A scale of more than
    /// `enough` is not worth a closer packing.
    pub fn fitted(figure: F, space: Point, enough: f64) -> Self {
        Self::new(figure).repacked(Squeeze::None, space, enough)
    }

    /// The same tree for a page that is short of room, such as `space`.
    pub fn closest(&self, space: Point) -> Self {
        let reserved = self.figure.reserved(false).with_split_reasons();
        let reserved = reserved.reversible(self.reserved.is_reversible);
        Self::with_reserved(reserved.packed(Packing::NARROW), self.figure.clone())
            .repacked(Squeeze::None, space, Self::LEGIBLE)
            .squeezed(space)
    }

    /// Gives up as little as it takes (see [`Squeeze`]) for the tree to be legible in `space`.
    pub fn squeezed(self, space: Point) -> Self {
        if self.figure.style().direction == Direction::Right || self.figure.surface().is_some() {
            return self;
        }
        self.repacked(Squeeze::Labels, space, Self::LEGIBLE)
            .repacked(Squeeze::PathOnly, space, Self::LEGIBLE)
    }

    fn repacked(mut self, squeeze: Squeeze, space: Point, enough: f64) -> Self {
        for packing in Packing::candidates(self.figure.selection().depth(), squeeze) {
            let so_far = self.scale_in(space);
            if so_far >= enough {
                break;
            }
            let reserved = self.reserved.packed(packing);
            let layout = lay_out(&self.figure, &reserved, [0.0; 2]);
            let scale = scale(layout.size, space);
            let becomes_legible = so_far < Self::LEGIBLE && scale >= Self::LEGIBLE;
            let is_needed = squeeze != Squeeze::None && so_far < SMALLEST_WANTED && scale > so_far;
            if scale > so_far * WORTHWHILE || becomes_legible || is_needed {
                self.reserved = reserved;
                self.layout = layout;
            }
        }
        self
    }

    /// From where to where each gap between two levels reaches.
    pub fn gaps(&self) -> Vec<[f64; 2]> {
        let levels = self
            .layout
            .levels
            .split_last()
            .map_or(&[][..], |(_, above)| above);
        levels.iter().map(|level| [level.end, level.next]).collect()
    }

    pub fn packing(&self) -> Packing {
        self.reserved.packing
    }

    /// The largest scale at which it fits `space`.
    pub fn scale_in(&self, space: Point) -> f64 {
        scale(self.size(), space)
    }

    /// Spreads the tree so that it fills `space` at the scale that is returned, at most `zoom`.
    pub fn spread(&mut self, space: Point, zoom: f64) -> f64 {
        let scale = self.scale_in(space).min(zoom);
        self.layout = lay_out(
            &self.figure,
            &self.reserved,
            space.map(|length| length / scale),
        );
        scale
    }

    /// The size of the tree with its margin labels.
    pub fn size(&self) -> Point {
        self.layout.size
    }

    /// Whether a reason under the root takes two lines. On a page, all do or none.
    pub fn splits_reasons(&self) -> bool {
        self.reserved.splits_reason(0)
    }

    /// Item `index`, with the tree's corner at `origin`.
    pub fn place(&self, index: usize, origin: Point) -> ItemPosition {
        place(&self.figure, &self.reserved, &self.layout, index, origin)
    }

    pub fn level_labels(&self, origin: Point) -> Vec<Shape> {
        let font = self.figure.lettering().name;
        let mut shapes = Vec::new();
        for level in &self.layout.levels {
            let (anchor, lines_above) = match self.figure.style().direction {
                Direction::Down => (Anchor::Start, level.label.len() as f64 / 2.0),
                Direction::Right => (Anchor::Middle, 0.0),
            };
            for (nth, text) in level.label.iter().enumerate() {
                let x = origin[0] + level.label_at[0];
                let y = origin[1]
                    + level.label_at[1]
                    + (nth as f64 + 0.5 - lines_above) * font.leading();
                let role = if nth == 0 { Role::Strong } else { Role::Faint };
                shapes.push(Shape::text([x, y], anchor, font.size, text.as_str(), role));
            }
        }
        shapes
    }
}

fn scale(size: Point, space: Point) -> f64 {
    (space[0] / size[0]).min(space[1] / size[1])
}
