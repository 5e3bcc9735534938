//! A diagram that has been laid out, and its shapes.

use super::diagram::{Diagram, Level};
use super::playout::PlayoutPlace;
use crate::figure::layout::{Drawable, ItemPosition, Packing, Placed, paint};
use crate::figure::scene::{Font, Form, Part, Point, Rect, Role, Shape};
use crate::game::Grid;

/// A picture with no slide to fill has its levels this much further apart than they must be.
const AIR: f64 = 34.0;
/// And it is no wider than this, unless it must be.
const USUAL_WIDTH: f64 = 1150.0;

/// Its margin is this much wider than a slide's.
const MARGIN: f64 = 10.0;

pub(crate) struct PlacedDiagram {
    tree: Placed<Diagram>,
    margin: f64,
}

impl PlacedDiagram {
    /// At this scale on a slide, values are 16 points high.
    pub const LEGIBLE: f64 = Placed::<Diagram>::LEGIBLE;

    /// As small as it can be.
    pub fn new(diagram: Diagram) -> Self {
        Self {
            tree: Placed::packed(diagram, Packing::NARROW),
            margin: 0.0,
        }
    }

    /// With some air, for a picture that stands alone.
    pub fn roomy(diagram: Diagram) -> Self {
        let levels = f64::from(diagram.selection().depth());
        let mut placed = Self::new(diagram);
        let [width, height] = placed.size();
        placed.spread([width.max(USUAL_WIDTH), height + AIR * levels], 1.0);
        Self {
            margin: MARGIN,
            ..placed
        }
    }

    pub fn diagram(&self) -> &Diagram {
        &self.tree.figure
    }

    fn grid(&self) -> Option<&Grid> {
        self.diagram().surface().map(|(grid, _)| grid)
    }

    fn font(&self) -> Font {
        self.diagram().lettering().label
    }

    fn beside_tree(&self) -> Point {
        match self.diagram().has_playout_room {
            true => PlayoutPlace::room(self.grid(), self.font()),
            false => [0.0; 2],
        }
    }

    pub fn size(&self) -> Point {
        let mut size = [0, 1].map(|axis| self.tree.size()[axis] + self.beside_tree()[axis]);
        if self.diagram().has_playout_room {
            size[1] = size[1].max(PlayoutPlace::least_height(self.grid(), self.font()));
        }
        size.map(|length| length + 2.0 * self.margin)
    }

    /// The largest scale at which it fits `space`.
    pub fn scale_in(&self, space: Point) -> f64 {
        (space[0] / self.size()[0]).min(space[1] / self.size()[1])
    }

    /// Spreads the tree so that it fills `space` at the scale that is returned, at most `zoom`.
    pub fn spread(&mut self, space: Point, zoom: f64) -> f64 {
        let scale = self.scale_in(space).min(zoom);
        let beside = self.beside_tree();
        self.tree
            .spread([0, 1].map(|axis| space[axis] - beside[axis] * scale), scale);
        scale
    }

    /// Item `index`, with the diagram's corner at `origin`.
    pub fn place(&self, index: usize, origin: Point) -> ItemPosition {
        self.tree.place(index, origin.map(|it| it + self.margin))
    }

    pub fn playout_place(&self, origin: Point) -> PlayoutPlace {
        let corner = [0, 1]
            .map(|axis| origin[axis] + self.size()[axis] - self.beside_tree()[axis] - self.margin);
        PlayoutPlace::new(corner, self.grid(), self.font())
    }

    /// The room for the bar of an item that stands at `place`.
    pub fn bar_room(&self, place: &ItemPosition) -> Option<Rect> {
        let notes = place.parts.notes?.rect;
        Some(notes.inset([0.0, self.font().leading()], [0.0; 2]))
    }

    pub fn parts(&self, origin: Point) -> Vec<Part> {
        let diagram = self.diagram();
        let mut parts = Vec::from_iter(self.playout(origin));
        // Children first, so that a parent's shape covers the ends of its edges.
        for (index, item, node) in diagram.shown().rev() {
            let place = self.place(index, origin);
            let mut shapes = Vec::new();
            if let Some(((_, shares), room)) = node.bar.as_ref().zip(self.bar_room(&place)) {
                shapes.extend(bar(*shares, room));
            }
            if let Some(scores) = &node.scores {
                let font = diagram.lettering().value;
                shapes.extend(scores.shapes(place.parts.shape.centre, &node.rooms[0], font));
            }
            let mut part = paint::item(diagram, item, place, node.mark(), Vec::new());
            part.shapes.extend(shapes);
            parts.push(part);
        }
        parts.push(Part::new("levels", self.level_labels(origin)));
        parts
    }

    fn playout(&self, origin: Point) -> Option<Part> {
        let playout = self.diagram().playout.as_ref()?;
        let mut shown = self.diagram().shown();
        let (index, ..) = shown.find(|(.., node)| node.path == playout.from)?;
        let start = self.place(index, origin).parts.exit;
        let shapes = self
            .playout_place(origin)
            .shapes(playout, start, self.grid());
        Some(Part::new("playout", shapes))
    }

    /// Each level's label, on its player's colour if it has one.
    pub fn level_labels(&self, origin: Point) -> Vec<Shape> {
        let font = self.diagram().lettering().name;
        let labels = self.tree.level_labels(origin.map(|it| it + self.margin));
        let first_lines = labels.iter().filter_map(|label| match label {
            Shape::Text {
                at,
                anchor,
                line,
                role: Role::Strong,
                ..
            } => {
                let width = font.width(&line.text);
                let centre = [at[0] + anchor.to_middle(width), at[1]];
                Some(
                    Rect {
                        centre,
                        size: [width, font.leading()],
                    }
                    .grown(4.0),
                )
            }
            _ => None,
        });
        let coloured = first_lines.zip(&self.diagram().levels);
        let swatch =
            |(rect, level): (_, &Level)| Some(Shape::outline(Form::Box, rect, level.colour?));
        let swatches = Vec::from_iter(coloured.filter_map(swatch));
        [swatches, labels].concat()
    }
}

/// Two parts, one after the other.
fn bar(shares: [f64; 2], room: Rect) -> impl Iterator<Item = Shape> {
    let mut corner = [room.start(0), room.start(1)];
    let part = move |(share, role): (f64, Role)| {
        let rect = Rect::from_corner(corner, [share * room.size[0], room.size[1]]);
        corner[0] = rect.end(0);
        Shape::outline(Form::Box, rect, role)
    };
    shares
        .into_iter()
        .zip([Role::Searched, Role::Partly])
        .map(part)
}
