//! Shapes with roles and no colours. Every picture format draws these, and nothing else.

use std::ops::Range;

use serde::Serialize;
use smallvec::SmallVec;

use super::theme::Role;
use crate::base::choice::choice;

/// `[x, y]` in pixels, with y downward.
pub(crate) type Point = [f64; 2];

/// A rectangle, by its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Rect {
    pub centre: Point,
    pub size: Point,
}

impl Rect {
    pub fn start(&self, axis: usize) -> f64 {
        self.centre[axis] - self.size[axis] / 2.0
    }

    pub fn end(&self, axis: usize) -> f64 {
        self.centre[axis] + self.size[axis] / 2.0
    }

    pub fn from_corner([x, y]: Point, size: Point) -> Self {
        Self {
            centre: [x + size[0] / 2.0, y + size[1] / 2.0],
            size,
        }
    }

    pub fn moved(self, [x, y]: Point) -> Self {
        Self {
            centre: [self.centre[0] + x, self.centre[1] + y],
            ..self
        }
    }
}

choice! {
    /// The outline that fills a rectangle.
    Form {
        /// The rectangle itself.
        Box = "box",
        /// △
        Up = "up",
        /// ▽
        Down = "down",
        /// A circle or an ellipse.
        Round = "round",
        /// ◇
        Diamond = "diamond",
        /// A box with round ends.
        Pill = "pill",
    }
}

impl Form {
    /// The outline as a character.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Up => "△",
            Self::Down => "▽",
            Self::Round => "○",
            Self::Diamond => "◇",
            Self::Box | Self::Pill => "□",
        }
    }

    /// The corners, if the outline is a slanted polygon.
    pub fn corners(self, rect: Rect) -> Option<SmallVec<[Point; 4]>> {
        let [x, y] = rect.centre;
        let left = rect.start(0);
        let right = rect.end(0);
        let top = rect.start(1);
        let bottom = rect.end(1);
        match self {
            Self::Up => Some([[x, top], [right, bottom], [left, bottom]][..].into()),
            Self::Down => Some([[left, top], [right, top], [x, bottom]][..].into()),
            Self::Diamond => Some([[x, top], [right, y], [x, bottom], [left, y]].into()),
            Self::Box | Self::Round | Self::Pill => None,
        }
    }
}

choice! {
    /// Which part of a text stands at its point.
    Anchor {
        /// Its middle.
        Middle = "middle",
        /// Its left end.
        Start = "start",
        /// Its right end.
        End = "end",
    }
}

/// One line of text, part of which may be struck out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub text: String,
    pub struck: Vec<Range<usize>>,
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self {
            text,
            struck: Vec::new(),
        }
    }
}

impl Line {
    /// The text in pieces, each with whether it is struck out.
    pub fn runs(&self) -> impl Iterator<Item = (&str, bool)> {
        let ends = self
            .struck
            .iter()
            .flat_map(|range| [range.start, range.end])
            .chain([self.text.len()]);
        let runs = ends.scan(0, |start, end| {
            Some(&self.text[std::mem::replace(start, end)..end])
        });
        runs.zip([false, true].into_iter().cycle())
            .filter(|(run, _)| !run.is_empty())
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Path {
        points: SmallVec<[Point; 4]>,
        role: Role,
    },
    Outline {
        form: Form,
        rect: Rect,
        role: Role,
    },
    /// `at` is halfway up the capitals.
    Text {
        at: Point,
        anchor: Anchor,
        size: f64,
        line: Line,
        role: Role,
    },
    /// Shapes scaled about the origin, then moved to `at`.
    Group {
        at: Point,
        scale: f64,
        shapes: Vec<Shape>,
    },
}

impl Shape {
    /// How far the baseline lies below a text's point, as a share of its size.
    pub const BASELINE: f64 = 0.36;

    pub fn segment(from: Point, to: Point, role: Role) -> Self {
        Self::Path {
            points: [from, to][..].into(),
            role,
        }
    }

    pub fn text(at: Point, anchor: Anchor, size: f64, text: impl Into<String>, role: Role) -> Self {
        Self::Text {
            at,
            anchor,
            size,
            line: text.into().into(),
            role,
        }
    }
}

/// The shapes that belong together, such as one node's.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// A node's path, or a word such as `legend`.
    pub name: String,
    pub shapes: Vec<Shape>,
}

/// A picture. Its parts are made as they are written, so a huge tree is never in memory as shapes.
pub(crate) struct Scene<'a> {
    pub size: Point,
    pub title: String,
    pub description: String,
    pub parts: Box<dyn Iterator<Item = Part> + 'a>,
}

impl Scene<'_> {
    pub fn of(size: Point, title: String, description: String, shapes: Vec<Shape>) -> Self {
        Self {
            size,
            title,
            description,
            parts: Box::new(std::iter::once(Part {
                name: "page".into(),
                shapes,
            })),
        }
    }

    /// Where the scene stands in the middle of `room`, enlarged by at most `zoom`.
    pub fn fit(&self, room: Rect, zoom: f64) -> Rect {
        let scale = (room.size[0] / self.size[0])
            .min(room.size[1] / self.size[1])
            .min(zoom);
        Rect {
            centre: room.centre,
            size: self.size.map(|length| length * scale),
        }
    }

    /// The scene as one shape, placed by [`fit`](Self::fit).
    pub fn fitted(self, room: Rect, zoom: f64) -> Shape {
        let place = self.fit(room, zoom);
        let at = [place.start(0), place.start(1)];
        let scale = place.size[0] / self.size[0];
        Shape::Group {
            at,
            scale,
            shapes: self.parts.flat_map(|part| part.shapes).collect(),
        }
    }
}
