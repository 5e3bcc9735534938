//! A figure that has been laid out, and so can be drawn at any step.

use super::column::Column;
use super::font::Font;
use super::layout::{self, Layout, MARGIN, Place};
use super::legend::legend;
use super::marks::Marks;
use super::paint;
use super::room::{self, Room};
use super::scene::{Anchor, Part, Point, Scene, Shape};
use super::style::Direction;
use super::theme::Role;
use super::unplaced::Figure;

/// A tree narrower than this is centred over its caption.
const LEAST_WIDTH: f64 = 600.0;
/// A caption's lines are no longer than this, however wide the tree.
const LONGEST_LINE: f64 = 1300.0;

/// What surrounds the tree.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub title: bool,
    pub legend: bool,
    pub caption: bool,
}

impl Frame {
    pub const BARE: Self = Self {
        title: false,
        legend: false,
        caption: false,
    };
}

pub(crate) struct Placed<'t> {
    pub figure: Figure<'t>,
    room: Room,
    layout: Layout,
}

impl<'t> Placed<'t> {
    pub fn new(figure: Figure<'t>) -> Self {
        Self::with_room(room::measure(&figure, false), figure)
    }

    /// With room for what a reader may type into the leaves.
    pub fn editable(figure: Figure<'t>) -> Self {
        Self::with_room(room::measure(&figure, true), figure)
    }

    fn with_room(room: Room, figure: Figure<'t>) -> Self {
        Self {
            layout: layout::lay_out(&figure, &room),
            figure,
            room,
        }
    }

    /// The size of the tree with its margin labels.
    pub fn size(&self) -> Point {
        self.layout.size
    }

    pub fn reason_on_two_lines(&self) -> bool {
        self.room.reason_on_two_lines
    }

    /// Item `index`, with the tree's corner at `origin`.
    pub fn place(&self, index: usize, origin: Point) -> Place {
        layout::place(&self.figure, &self.room, &self.layout, index, origin)
    }

    /// The figure at `step`, with the title, legend and caption that the style asks for.
    pub(crate) fn scene(&self, step: u32) -> Scene<'_> {
        let figure = &self.figure;
        self.framed(
            step,
            Frame {
                title: true,
                legend: figure.style.legend,
                caption: figure.style.caption,
            },
        )
    }

    pub(crate) fn framed(&self, step: u32, frame: Frame) -> Scene<'_> {
        let figure = &self.figure;
        let tree = self.layout.size;
        let title = figure.title().filter(|_| frame.title);
        let has_text = title.is_some() || frame.legend || frame.caption;
        let width = tree[0].max(if has_text {
            LEAST_WIDTH * figure.lettering.unit
        } else {
            0.0
        });
        let mut column = Column {
            centre: width / 2.0,
            width: (width - 2.0 * MARGIN).min(LONGEST_LINE * figure.lettering.unit),
            y: 0.0,
        };
        let mut parts = Vec::new();
        if let Some(title) = title {
            column.y = MARGIN;
            parts.push(Part {
                name: "title".into(),
                shapes: column.paragraph(
                    &title,
                    Font::bold(22.0 * figure.lettering.unit),
                    Role::Strong,
                ),
            });
        }
        let origin = [(width - tree[0]) / 2.0, column.y];
        parts.push(Part {
            name: "levels".into(),
            shapes: self.level_labels(origin),
        });
        column.y += tree[1];
        if frame.legend {
            parts.push(Part {
                name: "legend".into(),
                shapes: legend(figure, step == 0, &mut column),
            });
        }
        let caption = figure.caption(step);
        if frame.caption {
            let sizes =
                std::iter::once((16.0, Role::Plain)).chain(std::iter::repeat((14.0, Role::Faint)));
            let lines = caption.iter().zip(sizes).flat_map(|(text, (size, role))| {
                column.paragraph(text, Font::plain(size * figure.lettering.unit), role)
            });
            parts.push(Part {
                name: "caption".into(),
                shapes: lines.collect(),
            });
        }
        let marks = Marks::new(figure, step);
        // Children first, so that a parent's shape covers the ends of its edges.
        let nodes = (0..figure.view.items.len()).rev().filter_map(move |index| {
            Some(paint::item(
                figure,
                &self.room,
                index,
                self.place(index, origin),
                marks.get(index)?,
            ))
        });
        Scene {
            size: [
                width,
                column.y
                    + if frame.legend || frame.caption {
                        MARGIN * 0.6
                    } else {
                        0.0
                    },
            ],
            title: figure.name(),
            description: caption.join("\n"),
            parts: Box::new(nodes.chain(parts)),
        }
    }

    pub(crate) fn level_labels(&self, origin: Point) -> Vec<Shape> {
        let figure = &self.figure;
        let font = figure.lettering.name;
        let down = figure.style.direction == Direction::Down;
        let lines = self.layout.levels.iter().flat_map(|level| {
            let [x, y] = level.label_at;
            let above = if down {
                level.label.len() as f64 / 2.0
            } else {
                0.0
            };
            level.label.iter().enumerate().map(move |(nth, text)| {
                let at = [
                    origin[0] + x,
                    origin[1] + y + (nth as f64 + 0.5 - above) * font.leading(),
                ];
                let role = if nth == 0 { Role::Strong } else { Role::Faint };
                Shape::text(
                    at,
                    if down { Anchor::Start } else { Anchor::Middle },
                    font.size,
                    text.as_str(),
                    role,
                )
            })
        });
        lines.collect()
    }
}
