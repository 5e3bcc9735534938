//! A table on a slide.

use super::rich_text::RichText;
use crate::figure::scene::{Anchor, Rect, Role, Shape};

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// How each column is aligned, and its width with its padding.
    pub columns: Vec<(Anchor, f64)>,
    /// The first is the header.
    pub rows: Vec<Vec<RichText>>,
}

impl Table {
    pub const SIZE: f64 = 27.0;
    /// The room on each side of a cell's text: across, and down.
    pub const PADDING: [f64; 2] = [16.0, 6.0];
    /// A column is not narrowed to less than about four letters.
    const NARROWEST: f64 = 100.0;

    /// A table no wider than `width`, unless it has too many columns for that. Each column takes
    /// what its cells need, and the widest ones share what is left.
    pub fn new(alignments: Vec<Anchor>, rows: Vec<Vec<RichText>>, width: f64) -> Option<Self> {
        let needed = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            let widths = cells.map(|cell| cell.width_of(0..cell.text.len(), Self::SIZE));
            widths.fold(0.0, f64::max) + 2.0 * Self::PADDING[0] + 1.0
        };
        let needs = Vec::from_iter((0..alignments.len()).map(needed));
        let mut rising = needs.clone();
        rising.sort_by(f64::total_cmp);
        let mut left = width;
        let mut widest = f64::INFINITY;
        for (nth, need) in rising.iter().enumerate() {
            let share = left / (rising.len() - nth) as f64;
            if *need > share {
                widest = share;
                break;
            }
            left -= need;
        }
        let widths = needs.into_iter().map(|need| need.min(widest));
        let columns = alignments.into_iter().zip(widths).collect();
        (widest >= Self::NARROWEST).then_some(Self { columns, rows })
    }

    pub fn row_height(&self, row: &[RichText]) -> f64 {
        let cells = row.iter().zip(&self.columns);
        let lines = cells.map(|(cell, (_, width))| cell.lines(Self::SIZE, inside(*width)).len());
        lines.max().unwrap_or(1) as f64 * RichText::leading(Self::SIZE) + 2.0 * Self::PADDING[1]
    }

    pub fn height(&self) -> f64 {
        self.rows.iter().map(|row| self.row_height(row)).sum()
    }

    pub fn width(&self) -> f64 {
        self.columns.iter().map(|(_, width)| width).sum()
    }

    /// Itself in parts, each with the header. Each is no higher than `heights` gives for its
    /// place, unless one row is.
    pub fn split(self, heights: impl Fn(usize) -> f64) -> Vec<Self> {
        let header = Self {
            columns: self.columns.clone(),
            rows: self.rows.iter().take(1).cloned().collect(),
        };
        let mut parts = Vec::new();
        let mut part = header.clone();
        for row in self.rows.into_iter().skip(1) {
            let height = part.height() + part.row_height(&row);
            if part.rows.len() > 1 && height > heights(parts.len()) {
                parts.push(std::mem::replace(&mut part, header.clone()));
            }
            part.rows.push(row);
        }
        parts.push(part);
        parts
    }

    pub fn shapes(&self, area: Rect) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let mut top = area.start(1);
        for (nth, row) in self.rows.iter().enumerate() {
            let mut left = area.start(0);
            for (cell, (anchor, width)) in row.iter().zip(&self.columns) {
                let room = Rect::from_corner([left, top], [*width, self.row_height(row)]);
                shapes.extend(cell_shapes(cell, *anchor, room));
                left += width;
            }
            top += self.row_height(row);
            let rule = if nth == 0 { Role::Edge } else { Role::Frame };
            let right = area.start(0) + self.width();
            shapes.push(Shape::segment([area.start(0), top], [right, top], rule));
        }
        shapes
    }
}

fn inside(width: f64) -> f64 {
    width - 2.0 * Table::PADDING[0]
}

fn cell_shapes(cell: &RichText, anchor: Anchor, room: Rect) -> Vec<Shape> {
    let room = room.inset(Table::PADDING, Table::PADDING);
    let mut shapes = Vec::new();
    for (nth, line) in cell
        .lines(Table::SIZE, room.size[0])
        .into_iter()
        .enumerate()
    {
        let spare = room.size[0] - cell.width_of(line.clone(), Table::SIZE);
        let indent = match anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => spare / 2.0,
            Anchor::End => spare,
        };
        let y = room.start(1) + (nth as f64 + 0.5) * RichText::leading(Table::SIZE);
        shapes.extend(cell.shapes(line, Table::SIZE, [room.start(0) + indent, y]));
    }
    shapes
}
