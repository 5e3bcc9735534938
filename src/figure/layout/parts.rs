//! One item's shape and labels, placed around each other.
//!
//! The origin is where the edge from the parent arrives. Everything lies in the item's own band,
//! and edges run only between bands or along the item's axis, so no edge can touch a label.

use serde::Serialize;

use super::drawable::{Contents, Drawable};
use super::packing::Squeeze;
use super::reserved::Reserved;
use super::sizes::Outline;
use crate::figure::scene::{Anchor, Block, Form, Point, Rect};
use crate::figure::select::{Item, Scope};
use crate::figure::style::Direction;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Parts {
    pub form: Form,
    /// The shape that holds the value. A board's is its badge.
    pub shape: Rect,
    pub value: Block,
    /// The move or probability at the end of the edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<(Block, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Rect>,
    /// Whether the board has its coordinates around it.
    pub coordinates: bool,
    /// The small △ or ▽ on a badge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<(Form, Rect)>,
    /// The name's lines. The asides follow them.
    pub name: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<Block>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Block>,
    /// Whether the notes stand in the margin, and so are shown only on the current path.
    #[serde(rename = "notesInMargin", skip_serializing_if = "std::ops::Not::not")]
    pub notes_in_margin: bool,
    /// Where the edge from the parent ends, and where the edges to the children start.
    #[serde(skip)]
    pub entry: Point,
    #[serde(skip)]
    pub exit: Point,
    /// The edge from the parent stops at α and β when they stand above the shape. Until they are
    /// written, it runs on to this point.
    #[serde(rename = "pastNotes", skip_serializing_if = "Option::is_none")]
    pub past_notes: Option<Point>,
    /// All that the item covers.
    #[serde(skip)]
    pub bounds: Rect,
}

pub(super) fn parts(figure: &dyn Drawable, reserved: &Reserved, item: &Item) -> Parts {
    let Contents {
        outline,
        is_inner,
        label,
        name,
        tag,
        notes,
        has_notes_above,
        board,
    } = figure.contents(reserved, item);
    let Outline {
        form,
        size,
        value,
        symbol,
    } = outline;
    let mut parts = Parts {
        form,
        shape: Rect {
            centre: [0.0; 2],
            size,
        },
        value,
        label,
        board: None,
        coordinates: false,
        symbol,
        tag,
        name,
        notes,
        notes_in_margin: reserved.has_notes_in_margin(item),
        entry: [0.0; 2],
        exit: [0.0; 2],
        past_notes: None,
        bounds: Rect::default(),
    };
    let mut band = Band {
        direction: figure.style().direction,
        gap: reserved.packing.pick(6.0, 3.0) + reserved.clearance,
        used: 0.0,
    };
    // Notes in the margin take no room among the nodes.
    let in_margin = parts.notes.take_if(|_| reserved.has_notes_in_margin(item));
    let mut above = parts.notes.take_if(|_| has_notes_above);
    if let Some(notes) = &mut above {
        notes.rect = band.next(notes.rect.size);
        band.used += band.gap;
        parts.past_notes = Some([0.0, band.used]);
    }
    if let Some((label, _)) = &mut parts.label {
        label.rect = band.next(label.rect.size);
        band.used += 2.0;
    }
    match board {
        Some(board) => parts.arrange_board(figure, item, band, board),
        None if band.direction == Direction::Right => parts.arrange_sideways(is_inner, band),
        None => parts.arrange_downward(figure, item, is_inner, band),
    }
    parts.notes = parts.notes.or(above);
    if reserved.packing.squeeze() >= Squeeze::Labels && !item.children.is_empty() {
        parts.tuck_in_tag();
    }
    parts.value.rect = parts.value.rect.moved(parts.shape.centre);
    if let Some((_, symbol)) = &mut parts.symbol {
        *symbol = symbol.moved(parts.shape.centre);
    }
    let origin = parts.bounds;
    parts.bounds = parts
        .rects()
        .fold(origin, |bounds, rect| bounds.with(*rect));
    parts.notes = parts.notes.or(in_margin);
    parts
}

/// Stacks an item's label, shape and notes from top to bottom, and tracks the height used.
struct Band {
    direction: Direction,
    /// The room between a shape and its labels.
    gap: f64,
    used: f64,
}

impl Band {
    fn next(&mut self, size: Point) -> Rect {
        let length = size[self.direction.axes()[1]];
        let centre = self.direction.point(0.0, self.used + length / 2.0);
        self.used += length;
        Rect { centre, size }
    }
}

/// Hangs the blocks one below another from `point`.
fn stack(blocks: [&mut Option<Block>; 2], mut point: Point, anchor: Anchor) {
    for block in blocks.into_iter().flatten() {
        block.hang(point, anchor);
        point[1] += block.rect.size[1];
    }
}

impl Parts {
    fn arrange_downward(
        &mut self,
        figure: &dyn Drawable,
        item: &Item,
        is_inner: bool,
        mut band: Band,
    ) {
        // No edge leaves a leaf or a folded node, so its labels go below it, which keeps the row
        // narrow.
        let is_open_below = item.children.is_empty() && !figure.selection().is_excerpt();
        self.shape = band.next(self.shape.size);
        self.exit = [0.0, self.shape.end(1)];
        let shape = self.shape;
        if is_open_below || !is_inner {
            let below = [0.0, shape.end(1) + 6.0];
            return stack([&mut self.notes, &mut self.tag], below, Anchor::Middle);
        }
        let level_with_shape = |block: &Block| {
            shape
                .start(1)
                .max(shape.centre[1] - block.rect.size[1] / 2.0)
        };
        if let Some(tag) = &mut self.tag {
            tag.hang(
                [shape.start(0) - band.gap, level_with_shape(tag)],
                Anchor::End,
            );
        }
        if let Some(notes) = &mut self.notes {
            notes.hang(
                [shape.end(0) + band.gap, level_with_shape(notes)],
                Anchor::Start,
            );
        }
    }

    /// Moves a tag of one line into the empty corner beside a triangle's tip.
    fn tuck_in_tag(&mut self) {
        let shape = self.shape;
        let Some(tag) = self
            .tag
            .as_mut()
            .filter(|tag| tag.rect.size[1] < shape.size[1] / 2.0)
        else {
            return;
        };
        let height = tag.rect.size[1];
        let top = match self.form {
            Form::Up => shape.start(1),
            Form::Down => shape.end(1) - height,
            _ => return,
        };
        let half_width = shape.size[0] / 2.0 * height / shape.size[1];
        tag.hang([-half_width - 5.0, top], Anchor::End);
    }

    fn arrange_sideways(&mut self, is_inner: bool, mut band: Band) {
        // An inner node's labels stand above and below it, and may be wider than it is.
        let labels = [&self.tag, &self.notes]
            .into_iter()
            .flatten()
            .filter(|_| is_inner);
        let width = labels.fold(self.shape.size[0], |width, block| {
            width.max(block.rect.size[0])
        });
        self.shape.centre = band.next([width, 0.0]).centre;
        let shape = self.shape;
        if let Some(tag) = &mut self.tag {
            let height = tag.rect.size[1];
            if is_inner {
                tag.hang(
                    [shape.centre[0], shape.start(1) - band.gap / 2.0 - height],
                    Anchor::Middle,
                );
            } else {
                tag.hang([shape.end(0) + band.gap, -height / 2.0], Anchor::Start);
            }
        }
        if let Some(notes) = &mut self.notes {
            notes.hang([shape.centre[0], shape.end(1) + band.gap], Anchor::Middle);
        }
        // Halfway up, a triangle is half as wide.
        let is_triangle = matches!(self.form, Form::Up | Form::Down);
        let inset = if is_triangle {
            shape.size[0] / 4.0
        } else {
            0.0
        };
        if self.label.is_none() {
            self.entry = [shape.start(0) + inset, 0.0];
        }
        self.exit = [shape.end(0) - inset, 0.0];
    }

    /// The badge is fixed to the board: below it, or in an excerpt, which is short of height,
    /// beside it.
    fn arrange_board(&mut self, figure: &dyn Drawable, item: &Item, mut band: Band, size: Point) {
        let is_excerpt = figure.selection().is_excerpt();
        // A step's slide has no height to spare for them.
        let is_a_step = matches!(figure.selection().scope, Scope::Focus { .. });
        self.coordinates = item.parent.is_none() && !is_a_step;
        let rows = figure.surface().map_or(1, |(_, crop)| crop.rows.len());
        let margin = if self.coordinates {
            size[1] / rows as f64
        } else {
            0.0
        };
        let badge = self.shape.size;
        let is_down = band.direction == Direction::Down;
        let labels = [&self.tag, &self.notes].into_iter().flatten();
        let widest = labels.fold(size[0].max(badge[0]), |width, it| {
            width.max(it.rect.size[0])
        });
        band.used += margin;
        let place = band.next(if is_down { size } else { [widest, size[1]] });
        let board = Rect { size, ..place };
        self.board = Some(board);
        self.bounds = Rect::from_corner([board.start(0) - margin, board.start(1) - margin], size);

        let labels = [&mut self.notes, &mut self.tag];
        let gap = band.gap + 3.0;
        if is_down && is_excerpt {
            self.shape = Rect::from_corner([board.end(0), board.start(1)], badge);
            stack(
                labels,
                [board.end(0) + gap, self.shape.end(1) + gap],
                Anchor::Start,
            );
            self.exit = [0.0, board.end(1)];
            return;
        }
        self.shape.centre = [board.centre[0], board.end(1) + badge[1] / 2.0];
        if is_down && !item.children.is_empty() {
            let height: f64 = labels
                .iter()
                .filter_map(|it| it.as_ref())
                .map(|it| it.rect.size[1])
                .sum();
            let top = (board.end(1) - height).max(board.start(1));
            let beside = board.end(0).max(self.shape.end(0));
            stack(labels, [beside + gap, top], Anchor::Start);
        } else {
            stack(
                labels,
                [board.centre[0], self.shape.end(1) + gap],
                Anchor::Middle,
            );
        }
        self.exit = if is_down {
            [0.0, self.shape.end(1)]
        } else {
            [board.end(0), 0.0]
        };
    }

    fn rects(&mut self) -> impl Iterator<Item = &mut Rect> {
        let label = self.label.as_mut().map(|(block, _)| block);
        let blocks = [
            Some(&mut self.value),
            label,
            self.tag.as_mut(),
            self.notes.as_mut(),
        ];
        let symbol = self.symbol.as_mut().map(|(_, rect)| rect);
        let shapes = [Some(&mut self.shape), self.board.as_mut(), symbol];
        let texts = blocks.into_iter().flatten().map(|block| &mut block.rect);
        texts.chain(shapes.into_iter().flatten())
    }

    pub fn move_by(&mut self, by: Point) {
        self.rects().for_each(|rect| *rect = rect.moved(by));
        self.bounds = self.bounds.moved(by);
        for point in [&mut self.entry, &mut self.exit]
            .into_iter()
            .chain(&mut self.past_notes)
        {
            *point = [point[0] + by[0], point[1] + by[1]];
        }
    }
}
