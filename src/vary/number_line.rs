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

pub(super) fn scene(variation: &Variation, style: &Style) -> Result<Scene<'static>, Error> {
    let ranges = &variation.ranges;
    if ranges.len() > MAX_RANGES {
        return Err(error!(
            Limit,
            "vary.drawn",
            count = ranges.len(),
            most = MAX_RANGES
        ));
    }
    let words = Words::new(variation, style);
    let font = Font::plain(SIZE);
    let wrapped = |cells: [String; 4]| cells.map(|cell| font.wrap(&cell, LIST_WIDTH));
    let headings = wrapped(words.headings());
    let rows: Vec<Row> = ranges
        .iter()
        .map(|range| wrapped(words.cells(range, LISTED)))
        .collect();
    let widths = [0, 1, 2, 3].map(|nth| {
        let cells = font.widest(rows.iter().flat_map(|row| &row[nth]));
        cells.max(Font::bold(SIZE).widest(&headings[nth]))
    });
    let axis = Axis::new(ranges, MARGIN + widths[0] + GAP);
    let value = axis.end() + GAP;
    let best_move = value + widths[1] + GAP;
    let lefts = [MARGIN, value, best_move, best_move + widths[2] + GAP];
    let width = lefts[3] + widths[3] + MARGIN;

    let mut column = Column {
        centre: width / 2.0,
        width: width - 2.0 * MARGIN,
        y: MARGIN / 2.0,
    };
    let title = words.title();
    let mut shapes = column.paragraph(&title, Font::bold(26.0), Role::Strong);
    let axis_y = column.y + 2.4 * SIZE;
    shapes.extend(write_row(
        &headings,
        lefts,
        axis_y - SIZE / 2.0,
        Role::Strong,
    ));
    column.y = axis_y + PADDING;
    let mut stretches = Vec::new();
    for (range, row) in ranges.iter().zip(&rows) {
        let lines = row.iter().map(Vec::len).max().unwrap_or(1);
        let height = lines as f64 * font.leading() + 2.0 * PADDING;
        let middle = column.y + height / 2.0;
        column.y += height;
        shapes.extend(write_row(row, lefts, middle, Role::Plain));
        shapes.push(Shape::segment(
            [MARGIN, column.y],
            [width - MARGIN, column.y],
            Role::Grid,
        ));
        stretches.extend(axis.stretch(range, middle));
    }
    shapes.extend(axis.shapes(axis_y, column.y));
    shapes.extend(stretches);
    column.y += PADDING;
    shapes.extend(column.paragraph(&words.rules(), Font::plain(16.0), Role::Faint));

    let told = rows
        .iter()
        .map(|row| row.each_ref().map(|lines| lines.join(" ")).join(" · "));
    let description = told.collect::<Vec<_>>().join("\n");
    Ok(Scene::of(
        [width, column.y + MARGIN / 2.0],
        title,
        description,
        shapes,
    ))
}
