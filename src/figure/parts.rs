//! One item's shape and labels, placed around each other.
//!
//! The origin is where the edge from the parent arrives. Everything lies in the item's own band,
//! and edges run only between bands or along the item's axis, so no edge can touch a label.

use serde::Serialize;

use super::font::Font;
use super::node_mark::Note;
use super::room::Room;
use super::scene::{Anchor, Form, Line, Point, Rect, Shape};
use super::style::{Direction, Labels};
use super::theme::Role;
use super::unplaced::Figure;
use super::view::{Item, Kind};
use crate::base::chars::grouped;
use crate::narrate::remark;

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
    fn new(size: Point, font: Font) -> Self {
        Self {
            rect: Rect {
                centre: [0.0; 2],
                size,
            },
            anchor: Anchor::Middle,
            size: font.size,
        }
    }

    /// `line` as line `nth`, set smaller if it would not fit.
    pub fn set(&self, nth: usize, line: Line, role: Role) -> Shape {
        let width = Font {
            size: self.size,
            bold: role.paint().bold,
        }
        .width(&line.text);
        let size = self.size * ((self.rect.size[0] + 0.5) / width).min(1.0);
        Shape::Text {
            at: self.line(nth),
            anchor: self.anchor,
            size,
            line,
            role,
        }
    }

    /// Where line `nth` stands.
    fn line(&self, nth: usize) -> Point {
        let x = match self.anchor {
            Anchor::Start => self.rect.start(0),
            Anchor::Middle => self.rect.centre[0],
            Anchor::End => self.rect.end(0),
        };
        [
            x,
            self.rect.start(1) + (nth as f64 + 0.5) * Font::plain(self.size).leading(),
        ]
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
            .fold([0.0, 0.0], |[start, end]: [f64; 2], rect| {
                [start.min(rect.start(axis)), end.max(rect.end(axis))]
            })
    }

    pub fn move_by(&mut self, by: Point) {
        self.rects().for_each(|rect| *rect = rect.moved(by));
        for point in [&mut self.entry, &mut self.exit] {
            *point = [point[0] + by[0], point[1] + by[1]];
        }
    }
}

pub(super) fn parts(figure: &Figure<'_>, room: &Room, item: &Item) -> Parts {
    let direction = figure.style.direction;
    let gap = 6.0;
    let inner = figure.is_inner(item);
    let [_, along] = direction.axes();
    let (form, size, mut value) = outline(figure, room, item, inner);
    let name = figure
        .narrator
        .tag(item.node)
        .filter(|_| item.kind == Kind::Node);
    let name = name
        .map(|name| {
            figure
                .lettering
                .name
                .wrap(&name, NAME_WIDTH * figure.lettering.unit)
        })
        .unwrap_or_default();
    let mut tag = tag_block(figure, item, &name);
    let mut notes = notes_block(figure, room, item).filter(|_| inner);

    let mut used = 0.0;
    let mut next = |size: Point, least: f64, gap: f64| {
        let centre = direction.point(0.0, used + least.max(size[along]) / 2.0);
        used += least.max(size[along]) + gap;
        Rect { centre, size }
    };
    let label = figure.edge_label(item).map(|text| {
        let size = [
            figure.lettering.label.width(&text) + gap,
            figure.lettering.label.leading() + 2.0,
        ];
        (
            Block {
                rect: next(size, 0.0, 2.0),
                ..Block::new(size, figure.lettering.label)
            },
            text,
        )
    });
    let board = board_size(figure, item).map(|size| next(size, 0.0, 4.0));
    // Sideways, an inner node's labels stand above and below it, and may be wider than it is.
    let beside = [&tag, &notes]
        .into_iter()
        .flatten()
        .map(|block| block.rect.size[0])
        .fold(0.0, f64::max);
    // A board that has moves below it stands between its shape and its notes, so that more levels
    // fit a slide.
    let flanked =
        board.filter(|_| direction == Direction::Down && inner && !item.children.is_empty());
    let shape = match flanked {
        Some(board) => Rect::from_corner(
            [
                board.start(0) - gap - size[0],
                board.end(1) - size[1].min(board.size[1]),
            ],
            size,
        ),
        None => next(
            size,
            if inner && direction == Direction::Right {
                beside
            } else {
                0.0
            },
            0.0,
        ),
    };
    // What the notes stand beside, and the edges to the children start from.
    let body = flanked.unwrap_or(shape);
    value.rect = value.rect.moved(shape.centre);

    let set = |block: &mut Option<Block>, anchor, corner: &dyn Fn(Point) -> Point| {
        if let Some(block) = block {
            block.anchor = anchor;
            block.rect = Rect::from_corner(corner(block.rect.size), block.rect.size);
        }
    };
    let level = |height: f64| (shape.centre[1] - height / 2.0).max(shape.start(1));
    let below = |[width, _]: Point| [shape.centre[0] - width / 2.0, shape.end(1) + gap];
    match (direction, inner) {
        // No edge leaves a folded node, so its labels go below it, which keeps the row narrow.
        (Direction::Down, true) if item.children.is_empty() => {
            set(&mut notes, Anchor::Middle, &below);
            let taken = notes.map_or(0.0, |block| block.rect.size[1]);
            set(&mut tag, Anchor::Middle, &|size| {
                [below(size)[0], below(size)[1] + taken]
            });
        }
        (Direction::Down, true) => {
            set(&mut tag, Anchor::End, &|[width, height]| {
                [shape.start(0) - gap - width, level(height)]
            });
            set(&mut notes, Anchor::Start, &|[_, height]| {
                [body.end(0) + gap, level(height)]
            });
        }
        (Direction::Down, false) => set(&mut tag, Anchor::Middle, &below),
        (Direction::Right, true) => {
            set(&mut tag, Anchor::Middle, &|[width, height]| {
                [
                    shape.centre[0] - width / 2.0,
                    shape.start(1) - gap / 2.0 - height,
                ]
            });
            set(&mut notes, Anchor::Middle, &below);
        }
        (Direction::Right, false) => set(&mut tag, Anchor::Start, &|[_, height]| {
            [shape.end(0) + gap, -height / 2.0]
        }),
    }
    // Halfway up, a triangle is half as wide.
    let inset = if direction == Direction::Right && matches!(form, Form::Up | Form::Down) {
        size[0] / 4.0
    } else {
        0.0
    };
    let entry = direction.point(
        0.0,
        if label.is_some() || board.is_some() {
            0.0
        } else {
            shape.start(along) + inset
        },
    );
    let exit = direction.point(0.0, body.end(along) - inset);
    Parts {
        form,
        shape,
        value,
        label,
        board,
        name,
        tag,
        notes,
        entry,
        exit,
    }
}

/// The shape, its size, and where its value stands relative to its centre.
fn outline(figure: &Figure<'_>, room: &Room, item: &Item, inner: bool) -> (Form, Point, Block) {
    let form = figure.form(item);
    let unit = figure.lettering.unit;
    let node = &figure.trace.graph()[item.node];
    let font = if item.kind == Kind::Node {
        figure.lettering.value
    } else {
        figure.lettering.label
    };
    let text = match (figure.bundle(item.kind), node.value) {
        (Some(text), _) => font.width(&figure.narrator.voice.tell(&text)) + 8.0 * unit,
        _ if inner => room.value,
        (_, Some(value)) => font.widest([&figure.trace.number(value).pretty(), room.least_number]),
        _ => font.widest(
            node.visits()
                .iter()
                .map(|visit| format!("≈{}", figure.trace.number(visit.value).pretty())),
        ),
    };
    let mut offset = 0.0;
    let size = match form {
        Form::Up | Form::Down => {
            let height = (34.0 * unit + 0.55 * text).clamp(52.0 * unit, 84.0 * unit);
            offset = (height / 2.0 - 14.0 * unit) * if form == Form::Up { 1.0 } else { -1.0 };
            [
                ((text + 6.0 * unit) / (1.0 - 22.0 * unit / height)).max(62.0 * unit),
                height,
            ]
        }
        Form::Diamond => [(text + 8.0 * unit) * 1.35, 58.0 * unit],
        _ if inner => [
            (text + 16.0 * unit).max(48.0 * unit),
            (text + 16.0 * unit).clamp(48.0 * unit, 64.0 * unit),
        ],
        _ if node.turn.is_none() && item.kind == Kind::Node => [24.0 * unit; 2],
        _ => [(text + 14.0 * unit).max(36.0 * unit), 34.0 * unit],
    };
    let mut value = Block::new(
        [
            if inner { text } else { size[0] - 6.0 * unit },
            font.leading(),
        ],
        font,
    );
    value.rect.centre[1] = offset;
    (form, size, value)
}

fn tag_block(figure: &Figure<'_>, item: &Item, name: &[String]) -> Option<Block> {
    let order = figure
        .order
        .last()
        .filter(|_| item.kind == Kind::Node)
        .map(|last| format!("#{last}"));
    let folded = (item.folded > 0).then(|| format!("+{}", grouped(item.folded.into())));
    let asides = [order, folded];
    let lines = name.len() + asides.iter().flatten().count();
    let width = figure
        .lettering
        .name
        .widest(name)
        .max(figure.lettering.label.widest(asides.iter().flatten()));
    (lines > 0).then(|| {
        Block::new(
            [width, lines as f64 * figure.lettering.label.leading()],
            figure.lettering.label,
        )
    })
}

fn notes_block(figure: &Figure<'_>, room: &Room, item: &Item) -> Option<Block> {
    let (mut width, lines) = room.notes;
    let font = figure.lettering.label;
    let mut remarked = false;
    for visit in figure.trace.graph()[item.node].visits() {
        if let Some(remark) = remark(figure.trace, item.node, visit) {
            width = width.max(font.width(&figure.narrator.voice.tell(&remark)));
            remarked = true;
        }
        if figure.style.labels == Labels::History && lines > 0 {
            width = width.max(
                font.widest(
                    Note::of_window(figure, item.node, visit, visit.last_step)
                        .lines(&figure.narrator.voice)
                        .into_iter()
                        .map(|line| line.text),
                ),
            );
        }
    }
    let lines = lines + usize::from(remarked);
    (lines > 0).then(|| Block::new([width, lines as f64 * font.leading()], font))
}

/// The top board is larger, and has a row and a column more for its coordinates.
fn board_size(figure: &Figure<'_>, item: &Item) -> Option<Point> {
    let crop = figure
        .crop
        .as_ref()
        .filter(|_| item.kind == Kind::Node && figure.trace.turn(item.node).is_some())?;
    let top = item.parent.is_none();
    let longest = crop.rows.len().max(crop.columns.len());
    let cell = (96.0 / longest as f64).clamp(13.0, 25.0)
        * figure.lettering.unit
        * if top { 1.25 } else { 1.0 };
    Some(
        [
            crop.columns.len() + 2 * usize::from(top),
            crop.rows.len() + usize::from(top),
        ]
        .map(|cells| cells as f64 * cell),
    )
}
