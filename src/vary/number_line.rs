//! The ranges as a picture: a number line, and below it a row for each, with its stretch of the line.

use super::range::Range;
use super::variation::Variation;
use super::words::Words;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::figure::{Anchor, Column, Font, Form, Point, Rect, Role, Scene, Shape, Style};

const MAX_RANGES: usize = 60;
/// A row names no more unread leaves than this, and wraps them at this width.
const LISTED: usize = 16;
const LIST_WIDTH: f64 = 420.0;
const SIZE: f64 = 22.0;
const MARGIN: f64 = 24.0;
/// The room between columns, and above and below a row's text.
const GAP: f64 = 32.0;
const PADDING: f64 = 13.0;
/// The line is at least this long, and its marks at least this far apart.
const LEAST_LENGTH: f64 = 380.0;
const LEAST_STEP: f64 = 48.0;
const DOT: f64 = 15.0;

/// The line. Its marks stand evenly, since only their order matters.
struct Axis {
    marks: Vec<Number>,
    start: f64,
    step: f64,
}

impl Axis {
    fn new(ranges: &[Range], start: f64) -> Self {
        let ends = ranges.iter().flat_map(|range| [&range.low, &range.high]);
        let mut marks: Vec<_> = ends.filter(|end| end.is_finite()).cloned().collect();
        marks.dedup();
        let widest = Font::bold(SIZE).widest(marks.iter().map(Number::pretty));
        let step = (LEAST_LENGTH / (marks.len() + 1) as f64)
            .max(LEAST_STEP)
            .max(widest + 14.0);
        Self { marks, start, step }
    }

    fn end(&self) -> f64 {
        self.x(&Number::INFINITY)
    }

    fn x(&self, number: &Number) -> f64 {
        let place = match self.marks.binary_search(number) {
            _ if *number == Number::NEG_INFINITY => 0,
            Ok(nth) | Err(nth) => nth + 1,
        };
        self.start + place as f64 * self.step
    }

    /// The line at height `y`, with a guide from each mark down to `bottom`.
    fn shapes(&self, y: f64, bottom: f64) -> Vec<Shape> {
        let mut shapes = vec![
            Shape::segment([self.start, y], [self.end(), y], Role::Edge),
            arrowhead([self.start, y], -1.0, Role::Edge),
            arrowhead([self.end(), y], 1.0, Role::Edge),
        ];
        for mark in &self.marks {
            let x = self.x(mark);
            shapes.push(Shape::segment([x, y], [x, bottom], Role::EdgeUnread));
            shapes.push(Shape::segment([x, y - 7.0], [x, y + 7.0], Role::Edge));
            shapes.push(Shape::text(
                [x, y - SIZE],
                Anchor::Middle,
                SIZE,
                mark.pretty(),
                Role::Strong,
            ));
        }
        shapes
    }

    /// The stretch of `range`. A full dot is an end that belongs to it, and a hollow one does not.
    fn stretch(&self, range: &Range, y: f64) -> Vec<Shape> {
        let from = [self.x(&range.low), y];
        let to = [self.x(&range.high), y];
        let end = |at: Point, number: &Number, is_included: bool, sign: f64| {
            let dot = Rect {
                centre: at,
                size: [DOT; 2],
            };
            match is_included {
                _ if !number.is_finite() => arrowhead(at, sign, Role::EdgeOpen),
                true => Shape::outline(Form::Round, dot, Role::Included),
                false => Shape::outline(Form::Round, dot, Role::Excluded),
            }
        };
        vec![
            Shape::segment(from, to, Role::EdgeOpen),
            end(from, &range.low, range.includes_low, -1.0),
            end(to, &range.high, range.includes_high, 1.0),
        ]
    }
}

/// It points right if `sign` is 1, and left if it is −1.
fn arrowhead([x, y]: Point, sign: f64, role: Role) -> Shape {
    let back = x - sign * 11.0;
    Shape::path(&[[back, y - 8.0], [x, y], [back, y + 8.0]], role)
}

/// A row's cells, each in lines.
type Row = [Vec<String>; 4];

fn write_row(row: &Row, lefts: [f64; 4], y: f64, role: Role) -> impl Iterator<Item = Shape> {
    let leading = Font::plain(SIZE).leading();
    row.iter().zip(lefts).flat_map(move |(lines, x)| {
        let top = y - (lines.len() - 1) as f64 * leading / 2.0;
        let line = move |(nth, text): (usize, &String)| {
            Shape::text(
                [x, top + nth as f64 * leading],
                Anchor::Start,
                SIZE,
                text,
                role,
            )
        };
        lines.iter().enumerate().map(line)
    })
}

/// The columns and the line, once they are measured.
pub(super) struct NumberLine<'v> {
    ranges: &'v [Range],
    pub title: String,
    pub rules: String,
    headings: Row,
    rows: Vec<Row>,
    lefts: [f64; 4],
    axis: Axis,
    pub width: f64,
}

impl<'v> NumberLine<'v> {
    /// The height of the headings and the line.
    pub const HEAD: f64 = 2.4 * SIZE + PADDING;

    pub fn new(variation: &'v Variation, style: &Style) -> Result<Self, Error> {
        let ranges = &variation.ranges;
        if ranges.len() > MAX_RANGES {
            let count = ranges.len();
            return Err(error!(
                Limit,
                "vary.drawn",
                count = count,
                most = MAX_RANGES
            ));
        }
        let words = Words::new(variation, style);
        let font = Font::plain(SIZE);
        let wrapped = |cells: [String; 4]| cells.map(|cell| font.wrap(&cell, LIST_WIDTH));
        let headings = wrapped(words.headings());
        let rows = Vec::from_iter(ranges.iter().map(|it| wrapped(words.cells(it, LISTED))));
        let widths = [0, 1, 2, 3].map(|nth| {
            let cells = font.widest(rows.iter().flat_map(|row| &row[nth]));
            cells.max(Font::bold(SIZE).widest(&headings[nth]))
        });
        let axis = Axis::new(ranges, MARGIN + widths[0] + GAP);
        let value = axis.end() + GAP;
        let best_move = value + widths[1] + GAP;
        let lefts = [MARGIN, value, best_move, best_move + widths[2] + GAP];
        Ok(Self {
            width: lefts[3] + widths[3] + MARGIN,
            title: words.title(),
            rules: words.rules(),
            ranges,
            headings,
            rows,
            lefts,
            axis,
        })
    }

    pub fn row_heights(&self) -> Vec<f64> {
        let height = |row: &Row| {
            let lines = row.iter().map(Vec::len).max().unwrap_or(1);
            lines as f64 * Font::plain(SIZE).leading() + 2.0 * PADDING
        };
        self.rows.iter().map(height).collect()
    }

    /// The line with the rows in `shown`, from `top` down, and where that ends.
    pub fn shapes(&self, shown: std::ops::Range<usize>, top: f64) -> (Vec<Shape>, f64) {
        let axis_y = top + Self::HEAD - PADDING;
        let headings = write_row(
            &self.headings,
            self.lefts,
            axis_y - SIZE / 2.0,
            Role::Strong,
        );
        let mut shapes = Vec::from_iter(headings);
        let mut stretches = Vec::new();
        let mut y = top + Self::HEAD;
        let heights = self.row_heights();
        for nth in shown {
            let middle = y + heights[nth] / 2.0;
            y += heights[nth];
            shapes.extend(write_row(&self.rows[nth], self.lefts, middle, Role::Plain));
            shapes.push(Shape::segment(
                [MARGIN, y],
                [self.width - MARGIN, y],
                Role::Grid,
            ));
            stretches.extend(self.axis.stretch(&self.ranges[nth], middle));
        }
        shapes.extend(self.axis.shapes(axis_y, y));
        shapes.extend(stretches);
        (shapes, y)
    }

    /// The rows in words.
    pub fn description(&self) -> String {
        let told = |row: &Row| row.each_ref().map(|lines| lines.join(" ")).join(" · ");
        Vec::from_iter(self.rows.iter().map(told)).join("\n")
    }

    /// All of it, with its title and its rules.
    pub fn scene(self) -> Scene<'static> {
        let mut column = Column {
            centre: self.width / 2.0,
            width: self.width - 2.0 * MARGIN,
            y: MARGIN / 2.0,
        };
        let mut shapes = column.paragraph(&self.title, Font::bold(26.0), Role::Strong);
        let (rows, bottom) = self.shapes(0..self.rows.len(), column.y);
        shapes.extend(rows);
        column.y = bottom + PADDING;
        shapes.extend(column.paragraph(&self.rules, Font::plain(16.0), Role::Faint));
        let description = self.description();
        let size = [self.width, column.y + MARGIN / 2.0];
        Scene::of(size, self.title, description, shapes)
    }
}
