//! The chart of a comparison: the leaves that each search reads.

use super::comparison::{Comparison, Row};
use crate::base::chars::grouped;
use crate::base::message::{Language, say};
use crate::figure::{Anchor, Font, Form, Point, Rect, Role, Shape};

const CURVES: [Role; 9] = [
    Role::Curve1,
    Role::Curve2,
    Role::Curve3,
    Role::Curve4,
    Role::Curve5,
    Role::Curve6,
    Role::Curve7,
    Role::Curve8,
    Role::Curve9,
];
const FONT: Font = Font {
    size: 19.0,
    bold: false,
};
/// The width of the searches' names.
const NAMES: f64 = 400.0;

impl Comparison {
    /// Curves by depth for a game, and bars for a typed tree, filling `rect`.
    pub(super) fn chart(&self, language: Language, rect: Rect) -> Vec<Shape> {
        if self.source.game().is_none() {
            return self.bars(language, rect);
        }
        let plot = Plot::new(&self.rows, rect.inset([135.0, 50.0], [NAMES + 110.0, 58.0]));
        let mut shapes = plot.axes(language);
        let mut ends = Vec::new();
        let line_height = rect.size[1] / self.rows.len() as f64;
        for (nth, (row, name)) in self
            .rows
            .iter()
            .zip(self.descriptions(language))
            .enumerate()
        {
            let role = CURVES[nth % CURVES.len()];
            let number = (nth + 1).to_string();
            ends.push(plot.curve(row, role, &mut shapes));

            let left = rect.end(0) - NAMES;
            let y = rect.start(1) + (nth as f64 + 0.5) * line_height;
            shapes.push(Shape::segment([left, y], [left + 26.0, y], role));
            shapes.push(Shape::text(
                [left + 32.0, y],
                Anchor::Start,
                FONT.size,
                number,
                Role::Strong,
            ));
            shapes.extend(label(&name, [left + 54.0, y], NAMES - 54.0));
        }
        shapes.extend(numbers(&ends));
        shapes
    }

    fn bars(&self, language: Language, rect: Rect) -> Vec<Shape> {
        let leaves = self
            .rows
            .iter()
            .map(|row| row.solution().map(|found| found.counts.leaves));
        let names = self.descriptions(language).into_iter();
        let mut bars: Vec<_> = names
            .zip(leaves)
            .map(|(name, leaves)| (name, leaves, Role::Searched))
            .collect();
        if let Some(minimum) = self.minimum {
            bars.push((
                say!(language, "compare.minimum.name"),
                Some(minimum.leaves),
                Role::Unread,
            ));
        }
        let most = bars
            .iter()
            .filter_map(|(_, leaves, _)| *leaves)
            .max()
            .unwrap_or(1)
            .max(1);
        let room = rect.inset([NAMES, 30.0], [130.0, 0.0]);
        let line_height = room.size[1] / bars.len() as f64;
        let heading = say!(language, "compare.bars");
        let mut shapes = vec![Shape::text(
            [room.start(0), rect.start(1) + 14.0],
            Anchor::Start,
            FONT.size,
            heading,
            Role::Strong,
        )];
        for (nth, (name, leaves, role)) in bars.into_iter().enumerate() {
            let y = room.start(1) + (nth as f64 + 0.5) * line_height;
            let length = room.size[0] * leaves.unwrap_or(0) as f64 / most as f64;
            let bar = Rect::from_corner(
                [room.start(0), y - 0.3 * line_height],
                [length, 0.6 * line_height],
            );
            let count = leaves.map_or_else(|| say!(language, "compare.limit"), grouped);
            shapes.extend(label(&name, [rect.start(0), y], NAMES - 12.0));
            shapes.push(Shape::outline(Form::Box, bar, role));
            shapes.push(Shape::text(
                [bar.end(0) + 10.0, y],
                Anchor::Start,
                FONT.size,
                count,
                Role::Strong,
            ));
        }
        shapes
    }
}

/// `text` within `width`, with the middle of its left side at `point`.
pub(super) fn label(text: &str, [x, y]: Point, width: f64) -> Vec<Shape> {
    let font = Font::plain(17.4);
    let lines = font.wrap(text, width);
    let top = y - (lines.len() - 1) as f64 * font.leading() / 2.0;
    let line = |(nth, line)| {
        Shape::text(
            [x, top + nth as f64 * font.leading()],
            Anchor::Start,
            font.size,
            line,
            Role::Plain,
        )
    };
    lines.into_iter().enumerate().map(line).collect()
}

/// Each curve's number, beside its end. Curves that end at the same point share a label. Labels
/// that would touch move apart, and a line leads to each.
fn numbers(ends: &[Point]) -> Vec<Shape> {
    let mut labels = Vec::<(Point, Vec<usize>)>::new();
    for (number, end) in (1..).zip(ends.iter().copied()) {
        match labels.iter_mut().find(|(at, _)| *at == end) {
            Some((_, numbers)) => numbers.push(number),
            None => labels.push((end, vec![number])),
        }
    }
    labels.sort_by(|(one, _), (other, _)| one[1].total_cmp(&other[1]));
    let mut shapes = Vec::new();
    let mut placed: Vec<Point> = Vec::new();
    for ([x, y], numbers) in labels {
        let above = placed.iter().rfind(|other| other[0] == x);
        let label_y = above.map_or(y, |other| y.max(other[1] + FONT.size));
        placed.push([x, label_y]);
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        let text = Vec::from_iter(runs).join(", ");
        let curve = CURVES[(numbers[0] - 1) % CURVES.len()];
        shapes.extend(
            (label_y > y).then(|| Shape::segment([x + 7.0, y], [x + 20.0, label_y], curve)),
        );
        shapes.push(Shape::text(
            [x + 24.0, label_y],
            Anchor::Start,
            FONT.size,
            text,
            Role::Strong,
        ));
    }
    shapes
}

/// Leaves against depth. The scale is logarithmic, so a slope is a branching factor.
struct Plot {
    rect: Rect,
    depths: usize,
    decades: u32,
}

impl Plot {
    fn new(rows: &[Row], rect: Rect) -> Self {
        let reach = |row: &Row| row.by_depth.len() + usize::from(row.result.is_err());
        let leaves = rows
            .iter()
            .flat_map(|row| &row.by_depth)
            .map(|found| found.counts.leaves);
        Self {
            rect,
            depths: rows.iter().map(reach).max().unwrap_or(0).max(2),
            decades: leaves.max().unwrap_or(1).max(1).ilog10() + 1,
        }
    }

    fn x(&self, depth: usize) -> f64 {
        self.rect.start(0) + self.rect.size[0] * (depth - 1) as f64 / (self.depths - 1) as f64
    }

    fn y(&self, leaves: u64) -> f64 {
        self.rect.end(1)
            - self.rect.size[1] * (leaves.max(1) as f64).log10() / f64::from(self.decades)
    }

    fn axes(&self, language: Language) -> Vec<Shape> {
        let rect = self.rect;
        let text = |at, anchor, text: String, role| Shape::text(at, anchor, FONT.size, text, role);
        let mut shapes = Vec::new();
        for leaves in (0..=self.decades).map(|power| 10u64.saturating_pow(power)) {
            let y = self.y(leaves);
            shapes.push(Shape::segment(
                [rect.start(0), y],
                [rect.end(0), y],
                Role::Grid,
            ));
            shapes.push(text(
                [rect.start(0) - 10.0, y],
                Anchor::End,
                grouped(leaves),
                Role::Faint,
            ));
        }
        for depth in (1..=self.depths).step_by(self.depths.div_ceil(16)) {
            shapes.push(text(
                [self.x(depth), rect.end(1) + 20.0],
                Anchor::Middle,
                depth.to_string(),
                Role::Faint,
            ));
        }
        let [leaves, depth] = ["compare.bars", "compare.depth"].map(|key| say!(language, key));
        shapes.push(text(
            [rect.start(0) - 135.0, rect.start(1) - 38.0],
            Anchor::Start,
            leaves,
            Role::Strong,
        ));
        shapes.push(text(
            [rect.centre[0], rect.end(1) + 44.0],
            Anchor::Middle,
            depth,
            Role::Strong,
        ));
        shapes
    }

    /// Adds the curve of `row`, and returns where it ends.
    fn curve(&self, row: &Row, role: Role, shapes: &mut Vec<Shape>) -> Point {
        let found = (1..).zip(&row.by_depth);
        let points: Vec<_> = found
            .map(|(depth, found)| [self.x(depth), self.y(found.counts.leaves)])
            .collect();
        shapes.extend((points.len() > 1).then(|| Shape::path(&points, role)));
        for centre in points.iter().copied() {
            shapes.push(Shape::outline(
                Form::Round,
                Rect {
                    centre,
                    size: [5.0; 2],
                },
                role,
            ));
        }
        if let (Ok(_), Some(end)) = (&row.result, points.last()) {
            return *end;
        }
        // The depth that hit a limit is a cross above the scale. No line leads there, since its
        // true height is unknown.
        let [x, y] = [self.x(points.len() + 1), self.rect.start(1) - 14.0];
        shapes.extend(
            [5.0, -5.0].map(|rise| Shape::segment([x - 5.0, y - rise], [x + 5.0, y + rise], role)),
        );
        [x, y]
    }
}
