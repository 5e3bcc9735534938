//! Shapes with roles and no colours. Every picture format draws these, and nothing else.

use std::ops::Range;

use serde::Serialize;
use smallvec::SmallVec;

use super::role::Role;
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

    /// The same with `margin` added on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self {
            size: self.size.map(|length| length + 2.0 * margin),
            ..self
        }
    }

    /// What is left after cutting `before` from the left and the top, and `after` from the right
    /// and the bottom.
    pub fn inset(self, before: Point, after: Point) -> Self {
        let corner = [0, 1].map(|axis| self.start(axis) + before[axis]);
        Self::from_corner(
            corner,
            [0, 1].map(|axis| self.size[axis] - before[axis] - after[axis]),
        )
    }

    /// The smallest that holds all of `points`.
    #[cfg(feature = "render")]
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let dots = points
            .into_iter()
            .map(|point| Self::from_corner(point, [0.0; 2]));
        dots.reduce(Self::with).unwrap_or_default()
    }

    /// The smallest rectangle that also covers `other`.
    pub fn with(self, other: Self) -> Self {
        let corner = [0, 1].map(|axis| self.start(axis).min(other.start(axis)));
        let size = [0, 1].map(|axis| self.end(axis).max(other.end(axis)) - corner[axis]);
        Self::from_corner(corner, size)
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let [left, top, right, bottom] = [self.start(0), self.start(1), self.end(0), self.end(1)];
        [[left, top], [right, top], [right, bottom], [left, bottom]]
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

impl Anchor {
    /// How far right of its point the middle of something `width` wide stands.
    pub fn to_middle(self, width: f64) -> f64 {
        match self {
            Self::Start => width / 2.0,
            Self::Middle => 0.0,
            Self::End => -width / 2.0,
        }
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
    /// `α = 3 → 6`, where nothing can be struck out.
    pub fn with_arrows(&self) -> String {
        let run = |(run, is_struck): (&str, bool)| {
            if is_struck {
                format!("{run} →")
            } else {
                run.to_owned()
            }
        };
        self.runs().map(run).collect()
    }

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
    /// Many rectangles as one shape.
    Tiles {
        rects: Vec<Rect>,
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
        Self::path(&[from, to], role)
    }

    pub fn path(points: &[Point], role: Role) -> Self {
        Self::Path {
            points: points.into(),
            role,
        }
    }

    /// Diagonal lines across `rect`, as one path that runs along the border from each to the next.
    pub fn hatching(rect: Rect) -> Self {
        const SPACING: f64 = 8.0;
        let [width, height] = rect.size;
        let mut points = SmallVec::new();
        for nth in 1..((width + height) / SPACING).ceil() as u32 {
            let reach = f64::from(nth) * SPACING;
            let upper = [reach.min(width), (reach - width).max(0.0)];
            let lower = [(reach - height).max(0.0), reach.min(height)];
            let ends = if nth % 2 == 0 {
                [upper, lower]
            } else {
                [lower, upper]
            };
            points.extend(ends.map(|[x, y]| [rect.start(0) + x, rect.start(1) + y]));
        }
        Self::Path {
            points,
            role: Role::Hatch,
        }
    }

    pub fn outline(form: Form, rect: Rect, role: Role) -> Self {
        Self::Outline { form, rect, role }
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

impl Part {
    pub fn new(name: &str, shapes: Vec<Shape>) -> Self {
        Self {
            name: name.into(),
            shapes,
        }
    }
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
            parts: Box::new(std::iter::once(Part::new("page", shapes))),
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
