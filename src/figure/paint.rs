//! Marks and places to shapes. `templates/js/paint.js` does the same on the page.

use super::font::Type;
use super::layout::MARGIN;
use super::parts::Block;
use super::{Anchor, Direction, Figure, Line, Mark, Marks, Part, Point, Rect, Role, Scene, Shape, board};
use crate::trace::State;

/// A tree narrower than this is centred over its caption.
const LEAST_WIDTH: f64 = 600.0;
/// A caption's lines are no longer than this, however wide the tree.
const LONGEST_LINE: f64 = 1300.0;

impl Block {
    /// `line` as line `nth`, set smaller if it would not fit.
    fn set(&self, nth: usize, line: Line, role: Role) -> Shape {
        let width = Type { size: self.size, bold: role.paint().bold }.width(&line.text);
        let size = self.size * ((self.rect.size[0] + 0.5) / width).min(1.0);
        Shape::Text { at: self.line(nth), anchor: self.anchor, size, line, role }
    }
}

/// What surrounds the tree.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub title: bool,
    pub legend: bool,
    pub caption: bool,
}

impl<'t> Figure<'t> {
    /// The figure at `step`, with the title, legend and caption that the style asks for.
    pub(crate) fn scene(&self, step: u32) -> Scene<'_> {
        self.framed(step, Frame { title: true, legend: self.style.legend, caption: self.style.caption })
    }

    pub(crate) fn framed(&self, step: u32, frame: Frame) -> Scene<'_> {
        let (tree, title) = (self.layout.size, self.title().filter(|_| frame.title));
        let has_text = title.is_some() || frame.legend || frame.caption;
        let width = tree[0].max(if has_text { LEAST_WIDTH * self.unit() } else { 0.0 });
        let mut column =
            Column { centre: width / 2.0, width: (width - 2.0 * MARGIN).min(LONGEST_LINE * self.unit()), y: 0.0 };
        let mut parts = Vec::new();
        if let Some(title) = title {
            column.y = MARGIN;
            parts.push(Part {
                name: "title".into(),
                shapes: column.paragraph(&title, Type::bold(22.0 * self.unit()), Role::Strong),
            });
        }
        let origin = [(width - tree[0]) / 2.0, column.y];
        parts.push(Part { name: "levels".into(), shapes: self.level_labels(origin) });
        column.y += tree[1];
        if frame.legend {
            parts.push(Part { name: "legend".into(), shapes: self.legend(step == 0, &mut column) });
        }
        let caption = self.caption(step);
        if frame.caption {
            let sizes = std::iter::once((16.0, Role::Plain)).chain(std::iter::repeat((14.0, Role::Faint)));
            let lines = caption
                .iter()
                .zip(sizes)
                .flat_map(|(text, (size, role))| column.paragraph(text, Type::plain(size * self.unit()), role));
            parts.push(Part { name: "caption".into(), shapes: lines.collect() });
        }
        let marks = Marks::new(self, step);
        // Children first, so that a parent's shape covers the ends of its edges.
        let nodes = (0..self.view.items.len())
            .rev()
            .filter_map(move |index| Some(self.part(index, marks.get(index)?, origin)));
        Scene {
            size: [width, column.y + if frame.legend || frame.caption { MARGIN * 0.6 } else { 0.0 }],
            title: self.name(),
            description: caption.join("\n"),
            parts: Box::new(nodes.chain(parts)),
        }
    }

    pub(crate) fn level_labels(&self, origin: Point) -> Vec<Shape> {
        let (font, down) = (self.name_type(), self.style.direction == Direction::Down);
        let lines = self.layout.levels.iter().flat_map(|level| {
            let ([x, y], above) = (level.label_at, if down { level.label.len() as f64 / 2.0 } else { 0.0 });
            level.label.iter().enumerate().map(move |(nth, text)| {
                let at = [origin[0] + x, origin[1] + y + (nth as f64 + 0.5 - above) * font.leading()];
                let role = if nth == 0 { Role::Strong } else { Role::Faint };
                Shape::text(at, if down { Anchor::Start } else { Anchor::Middle }, font.size, text.as_str(), role)
            })
        });
        lines.collect()
    }

    fn part(&self, index: usize, mark: Mark<'t>, origin: Point) -> Part {
        let (item, place) = (&self.view.items[index], self.place(index, origin));
        let (parts, faded) = (place.parts, mark.shape == Role::Unread);
        let mut shapes = Vec::with_capacity(4);
        shapes.extend((!place.edge.is_empty()).then(|| Shape::Path { points: place.edge.into(), role: mark.edge }));
        if let (State::Cut(_), Some(bars)) = (mark.state, place.bars) {
            shapes.extend(bars.map(|[from, to]| Shape::segment(from, to, Role::CutMark)));
        }
        let outline = |role| Shape::Outline { form: parts.form, rect: parts.shape, role };
        shapes.extend(mark.is_current.then(|| outline(Role::Halo)));
        shapes.push(outline(mark.shape));
        shapes.extend((!mark.value.is_empty()).then(|| parts.value.set(0, mark.value.into(), mark.ink)));
        shapes.extend(
            parts
                .label
                .map(|(block, text)| block.set(0, text.into(), if faded { Role::Faint } else { Role::Plain })),
        );
        if let Some(block) = parts.tag {
            let names = parts.name.into_iter().map(|line| (line, if faded { Role::Faint } else { Role::Strong }));
            let lines = names.chain(mark.asides.into_iter().map(|line| (line, Role::Faint)));
            shapes.extend(lines.enumerate().map(|(nth, (line, role))| block.set(nth, line.into(), role)));
        }
        if let Some(block) = parts.notes {
            shapes.extend(mark.notes.into_iter().enumerate().map(|(nth, line)| block.set(nth, line, Role::Plain)));
        }
        if let (Some(cutoff), Some(blocks)) = (mark.cutoff, place.reasons) {
            let lines = if self.room.reason_on_two_lines {
                self.narrator.kind_and_inequality(cutoff).into()
            } else {
                vec![self.narrator.reason(cutoff)]
            };
            let block = blocks[usize::from(self.reason_first())];
            shapes
                .extend(lines.into_iter().enumerate().map(|(nth, line)| block.set(nth, line.into(), Role::Reason)));
        }
        shapes.extend(parts.board.map(|rect| self.board(index, rect)).unwrap_or_default());
        let name = if item.node == self.trace.root() { "root".into() } else { self.trace.path(item.node) };
        Part { name, shapes }
    }

    fn board(&self, index: usize, rect: Rect) -> Vec<Shape> {
        match (self.trace.board(self.view.items[index].node), &self.trace.about().grid, &self.crop) {
            (Some(position), Some(grid), Some(crop)) => board::shapes(&position, grid, crop, rect, index == 0),
            _ => Vec::new(),
        }
    }
}

/// Centred lines of text, one below another.
pub(crate) struct Column {
    pub centre: f64,
    pub width: f64,
    pub y: f64,
}

impl Column {
    pub fn paragraph(&mut self, text: &str, font: Type, role: Role) -> Vec<Shape> {
        let line = |line: String| {
            self.y += font.leading() + 2.0;
            Shape::text([self.centre, self.y - font.leading() / 2.0], Anchor::Middle, font.size, line, role)
        };
        font.wrap(text, self.width).into_iter().map(line).collect()
    }
}
