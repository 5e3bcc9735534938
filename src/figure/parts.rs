//! One item's shape and labels, placed around each other.
//!
//! The origin is where the edge from the parent arrives. Everything lies in the item's own band,
//! and edges run only between bands or along the item's axis, so no edge can touch a label.

use serde::Serialize;

use super::font::Type;
use super::view::{Item, Kind};
use super::{Anchor, Direction, Figure, Form, Labels, Point, Rect, Shapes};
use crate::base::chars::{grouped, printable, shortened};
use crate::game::Turn;
use crate::trace::Ending;

/// Names wrap at this width.
const NAME_WIDTH: f64 = 132.0;

/// Room for lines of text.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Block {
    pub rect: Rect,
    pub anchor: Anchor,
    pub size: f64,
}

impl Block {
    fn new(size: Point, font: Type) -> Self {
        Self { rect: Rect { centre: [0.0; 2], size }, anchor: Anchor::Middle, size: font.size }
    }

    /// Where line `nth` stands.
    pub fn line(&self, nth: usize) -> Point {
        let x = match self.anchor {
            Anchor::Start => self.rect.start(0),
            Anchor::Middle => self.rect.centre[0],
            Anchor::End => self.rect.end(0),
        };
        [x, self.rect.start(1) + (nth as f64 + 0.5) * Type::plain(self.size).leading()]
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Parts {
    pub form: Form,
    pub shape: Rect,
    pub value: Block,
    /// The move or probability at the end of the edge.
    pub label: Option<(Block, String)>,
    pub board: Option<Rect>,
    /// The name's lines. The asides follow them.
    pub name: Vec<String>,
    pub tag: Option<Block>,
    pub notes: Option<Block>,
    /// Where the edge from the parent ends, and where the edges to the children start.
    pub entry: Point,
    pub exit: Point,
}

impl Parts {
    fn rects(&mut self) -> impl Iterator<Item = &mut Rect> {
        let blocks = [
            Some(&mut self.value),
            self.label.as_mut().map(|(block, _)| block),
            self.tag.as_mut(),
            self.notes.as_mut(),
        ];
        blocks
            .into_iter()
            .flatten()
            .map(|block| &mut block.rect)
            .chain([&mut self.shape])
            .chain(self.board.as_mut())
    }

    /// From where to where the parts reach along `axis`.
    pub fn extent(&mut self, axis: usize) -> [f64; 2] {
        self.rects()
            .fold([0.0, 0.0], |[start, end]: [f64; 2], rect| [start.min(rect.start(axis)), end.max(rect.end(axis))])
    }

    pub fn move_by(&mut self, by: Point) {
        self.rects().for_each(|rect| *rect = rect.moved(by));
        for point in [&mut self.entry, &mut self.exit] {
            *point = [point[0] + by[0], point[1] + by[1]];
        }
    }
}

impl Direction {
    /// The axis along which siblings stand, and the axis along which the tree grows.
    pub(super) fn axes(self) -> [usize; 2] {
        if self == Self::Down { [0, 1] } else { [1, 0] }
    }

    pub(super) fn point(self, across: f64, along: f64) -> Point {
        if self == Self::Down { [across, along] } else { [along, across] }
    }
}

impl Figure<'_> {
    pub(crate) fn form(&self, item: &Item) -> Form {
        let visits = self.trace.graph()[item.node].visits();
        match self.trace.turn(item.node) {
            _ if item.kind != Kind::Node => Form::Pill,
            None | Some(Turn::Terminal) => Form::Box,
            _ if !visits.is_empty() && visits.iter().all(|visit| visit.ending == Ending::Estimate) => Form::Pill,
            Some(turn) => self.form_of(turn),
        }
    }

    pub(super) fn form_of(&self, turn: Turn) -> Form {
        match (turn, self.style.shapes) {
            (Turn::Max, Shapes::Triangles) => Form::Up,
            (Turn::Min, Shapes::Triangles) => Form::Down,
            (Turn::Chance, Shapes::Triangles) | (Turn::Min, Shapes::Boxes) => Form::Round,
            (Turn::Chance, Shapes::Boxes) => Form::Diamond,
            (Turn::Max, Shapes::Boxes) | (Turn::Terminal, _) => Form::Box,
        }
    }

    /// Whether the item is a node at which someone moves, drawn as such.
    pub(crate) fn is_inner(&self, item: &Item) -> bool {
        !matches!(self.trace.turn(item.node), None | Some(Turn::Terminal)) && self.form(item) != Form::Pill
    }

    pub(super) fn parts(&self, item: &Item) -> Parts {
        let (direction, gap, inner) = (self.style.direction, 6.0, self.is_inner(item));
        let [_, along] = direction.axes();
        let (form, size, mut value) = self.outline(item, inner);
        let name = self.narrator.tag(item.node).filter(|_| item.kind == Kind::Node);
        let name = name.map(|name| self.name_type().wrap(&name, NAME_WIDTH * self.unit())).unwrap_or_default();
        let (mut tag, mut notes) = (self.tag_block(item, &name), self.notes_block(item).filter(|_| inner));

        let mut used = 0.0;
        let mut next = |size: Point, room: f64, gap: f64| {
            let centre = direction.point(0.0, used + room.max(size[along]) / 2.0);
            used += room.max(size[along]) + gap;
            Rect { centre, size }
        };
        let label = self.edge_label(item).map(|text| {
            let size = [self.label_type().width(&text) + gap, self.label_type().leading() + 2.0];
            (Block { rect: next(size, 0.0, 2.0), ..Block::new(size, self.label_type()) }, text)
        });
        let board = self.board_size(item).map(|size| next(size, 0.0, 4.0));
        // Sideways, an inner node's labels stand above and below it, and may be wider than it is.
        let beside = [&tag, &notes].into_iter().flatten().map(|block| block.rect.size[0]).fold(0.0, f64::max);
        // A board that has moves below it stands between its shape and its notes, so that more levels fit a slide.
        let flanked = board.filter(|_| direction == Direction::Down && inner && !item.children.is_empty());
        let shape = match flanked {
            Some(board) => {
                Rect::from_corner([board.start(0) - gap - size[0], board.end(1) - size[1].min(board.size[1])], size)
            }
            None => next(size, if inner && direction == Direction::Right { beside } else { 0.0 }, 0.0),
        };
        // What the notes stand beside, and the edges to the children start from.
        let body = flanked.unwrap_or(shape);
        value.rect = value.rect.moved(shape.centre);

        let set = |block: &mut Option<Block>, anchor, corner: &dyn Fn(Point) -> Point| {
            if let Some(block) = block {
                (block.anchor, block.rect) = (anchor, Rect::from_corner(corner(block.rect.size), block.rect.size));
            }
        };
        let level = |height: f64| (shape.centre[1] - height / 2.0).max(shape.start(1));
        let below = |[width, _]: Point| [shape.centre[0] - width / 2.0, shape.end(1) + gap];
        match (direction, inner) {
            // No edge leaves a folded node, so its labels go below it, which keeps the row narrow.
            (Direction::Down, true) if item.children.is_empty() => {
                set(&mut notes, Anchor::Middle, &below);
                let taken = notes.map_or(0.0, |block| block.rect.size[1]);
                set(&mut tag, Anchor::Middle, &|size| [below(size)[0], below(size)[1] + taken]);
            }
            (Direction::Down, true) => {
                set(&mut tag, Anchor::End, &|[width, height]| [shape.start(0) - gap - width, level(height)]);
                set(&mut notes, Anchor::Start, &|[_, height]| [body.end(0) + gap, level(height)]);
            }
            (Direction::Down, false) => set(&mut tag, Anchor::Middle, &below),
            (Direction::Right, true) => {
                set(&mut tag, Anchor::Middle, &|[width, height]| {
                    [shape.centre[0] - width / 2.0, shape.start(1) - gap / 2.0 - height]
                });
                set(&mut notes, Anchor::Middle, &below);
            }
            (Direction::Right, false) => {
                set(&mut tag, Anchor::Start, &|[_, height]| [shape.end(0) + gap, -height / 2.0])
            }
        }
        // Halfway up, a triangle is half as wide.
        let inset = if direction == Direction::Right && matches!(form, Form::Up | Form::Down) {
            size[0] / 4.0
        } else {
            0.0
        };
        let entry =
            direction.point(0.0, if label.is_some() || board.is_some() { 0.0 } else { shape.start(along) + inset });
        let exit = direction.point(0.0, body.end(along) - inset);
        Parts { form, shape, value, label, board, name, tag, notes, entry, exit }
    }

    /// The shape, its size, and where its value stands relative to its centre.
    fn outline(&self, item: &Item, inner: bool) -> (Form, Point, Block) {
        let (form, unit, node) = (self.form(item), self.unit(), &self.trace.graph()[item.node]);
        let font = if item.kind == Kind::Node { self.value_type() } else { self.label_type() };
        let text = match (self.bundle(item.kind), node.value) {
            (Some(text), _) => font.width(&text) + 8.0 * unit,
            _ if inner => self.room.value,
            (_, Some(value)) => font.widest([&self.trace.number(value).pretty(), self.least_number]),
            _ => font
                .widest(node.visits().iter().map(|visit| format!("≈{}", self.trace.number(visit.value).pretty()))),
        };
        let mut offset = 0.0;
        let size = match form {
            Form::Up | Form::Down => {
                let height = (34.0 * unit + 0.55 * text).clamp(52.0 * unit, 84.0 * unit);
                offset = (height / 2.0 - 14.0 * unit) * if form == Form::Up { 1.0 } else { -1.0 };
                [((text + 6.0 * unit) / (1.0 - 22.0 * unit / height)).max(62.0 * unit), height]
            }
            Form::Diamond => [(text + 8.0 * unit) * 1.35, 58.0 * unit],
            _ if inner => {
                [(text + 16.0 * unit).max(48.0 * unit), (text + 16.0 * unit).clamp(48.0 * unit, 64.0 * unit)]
            }
            _ if node.turn.is_none() && item.kind == Kind::Node => [24.0 * unit; 2],
            _ => [(text + 14.0 * unit).max(36.0 * unit), 34.0 * unit],
        };
        let mut value = Block::new([if inner { text } else { size[0] - 6.0 * unit }, font.leading()], font);
        value.rect.centre[1] = offset;
        (form, size, value)
    }

    pub(crate) fn edge_label(&self, item: &Item) -> Option<String> {
        item.parent.filter(|_| item.kind == Kind::Node)?;
        let action = self.trace.name(item.node).filter(|_| !self.trace.is_typed());
        match (action, self.trace.odds(item.node)) {
            (Some(action), Some((_, odds))) => Some(format!("{action} ({odds})")),
            (action, odds) => action.or(odds.map(|(_, odds)| odds.as_str())).map(str::to_owned),
        }
        .map(|text| printable(&shortened(&text, 90)).into_owned())
    }

    fn tag_block(&self, item: &Item, name: &[String]) -> Option<Block> {
        let order = self.order.last().filter(|_| item.kind == Kind::Node).map(|last| format!("#{last}"));
        let folded = (item.folded > 0).then(|| format!("+{}", grouped(item.folded.into())));
        let asides = [order, folded];
        let lines = name.len() + asides.iter().flatten().count();
        let width = self.name_type().widest(name).max(self.label_type().widest(asides.iter().flatten()));
        (lines > 0).then(|| Block::new([width, lines as f64 * self.label_type().leading()], self.label_type()))
    }

    fn notes_block(&self, item: &Item) -> Option<Block> {
        let ((mut width, lines), font, mut remarked) = (self.room.notes, self.label_type(), false);
        for visit in self.trace.graph()[item.node].visits() {
            if let Some(remark) = self.narrator.remark(item.node, visit) {
                (width, remarked) = (width.max(font.width(&remark)), true);
            }
            if self.style.labels == Labels::History && lines > 0 {
                width = width
                    .max(font.widest(self.window_notes(item.node, visit, visit.last_step).map(|line| line.text)));
            }
        }
        let lines = lines + usize::from(remarked);
        (lines > 0).then(|| Block::new([width, lines as f64 * font.leading()], font))
    }
}
