//! Blocks flowed into pages.

use std::collections::VecDeque;

use super::paper::{Block, Handout, Section, Sheet};
use crate::base::error::Error;
use crate::base::message::say;
use crate::export::pdf;
use crate::figure::{Anchor, Font, Rect, Role, Scene, Shape, Style};

/// The room above a problem that follows another on a page.
const GAP: f64 = 22.0;

/// A block that is laid out from y = 0, and is never split.
struct Strip {
    height: f64,
    shapes: Vec<Shape>,
    is_text: bool,
}

impl Strip {
    fn text(text: &str, font: Font, role: Role, indent: f64, sheet: Sheet) -> Self {
        let lines = font.wrap(text, sheet.width() - indent);
        let leading = font.leading() + 2.0;
        let line = |(nth, line)| {
            Shape::text(
                [indent, (nth as f64 + 0.5) * leading],
                Anchor::Start,
                font.size,
                line,
                role,
            )
        };
        let shapes: Vec<_> = lines.into_iter().enumerate().map(line).collect();
        Self {
            height: shapes.len() as f64 * leading + 4.0,
            shapes,
            is_text: true,
        }
    }

    fn new(block: Block, sheet: Sheet) -> Self {
        let body = Font::plain(13.0);
        let width = sheet.width();
        let text = |text: &str, font, role| Self::text(text, font, role, 0.0, sheet);
        match block {
            Block::Title(title) => text(&title, Font::bold(22.0), Role::Strong),
            Block::Heading(heading) => text(&heading, Font::bold(17.0), Role::Strong),
            Block::Text(words) => text(&words, body, Role::Plain),
            Block::Small(words) => text(&words, Font::plain(12.0), Role::Plain),
            Block::Blank(label) => {
                let rule =
                    Shape::segment([body.width(&label) + 8.0, 27.0], [width, 27.0], Role::Grid);
                let shapes = vec![
                    Shape::text([0.0, 21.0], Anchor::Start, body.size, label, Role::Plain),
                    rule,
                ];
                Self {
                    height: 34.0,
                    shapes,
                    is_text: true,
                }
            }
            Block::Answer(label, answer) => {
                let mut strip = Self::text(
                    &answer,
                    Font::bold(body.size),
                    Role::Strong,
                    body.width(&label) + 6.0,
                    sheet,
                );
                strip
                    .shapes
                    .splice(0..0, text(&label, body, Role::Plain).shapes);
                strip
            }
            Block::Row(size, cells) => {
                let font = Font::plain(size);
                let column = width / cells.len() as f64;
                let mut shapes = Vec::new();
                let mut height = 0.0;
                for (nth, cell) in cells.iter().enumerate() {
                    for (above, line) in font.wrap(cell, column).into_iter().enumerate() {
                        let y = (above as f64 + 0.5) * font.leading();
                        let at = [nth as f64 * column, y];
                        shapes.push(Shape::text(at, Anchor::Start, size, line, Role::Plain));
                        height = f64::max(height, y + font.leading() / 2.0);
                    }
                }
                Self {
                    height,
                    shapes,
                    is_text: true,
                }
            }
            Block::Figure(label, scene) => {
                let label = label.map(|label| text(&label, Font::bold(body.size), Role::Strong));
                let (top, mut shapes) =
                    label.map_or((0.0, Vec::new()), |label| (label.height, label.shapes));
                let height = sheet.fitted(&scene, 0.0)[1];
                shapes.push(scene.fitted(Rect::from_corner([0.0, top], [width, height]), 1.0));
                Self {
                    height: top + height + 4.0,
                    shapes,
                    is_text: false,
                }
            }
        }
    }
}

struct Flow {
    sheet: Sheet,
    y: f64,
    page: Vec<Shape>,
    full: VecDeque<Vec<Shape>>,
}

impl Flow {
    fn turn_page(&mut self) {
        self.full
            .extend((!self.page.is_empty()).then(|| std::mem::take(&mut self.page)));
        self.y = 0.0;
    }

    fn add_section(&mut self, Section { head, blocks }: Section) {
        let follows_title = head.is_some();
        if let Some(head) = head {
            self.turn_page();
            self.add(head, false);
        }
        self.add(blocks, follows_title);
    }

    /// Keeps the blocks on one page if they fit on one, and in any case keeps a heading with its
    /// tree.
    fn add(&mut self, blocks: Vec<Block>, follows_title: bool) {
        let mut strips: Vec<_> = blocks
            .into_iter()
            .map(|block| Strip::new(block, self.sheet))
            .collect();
        let height = |strips: &[Strip]| strips.iter().map(|strip| strip.height).sum::<f64>();
        self.y += if self.page.is_empty() {
            0.0
        } else {
            GAP / if follows_title { 2.0 } else { 1.0 }
        };
        // A slightly smaller tree is better than half a page left empty, or two lines alone on the
        // next.
        let total = height(&strips);
        let tree = strips.iter().position(|strip| !strip.is_text).unwrap_or(0);
        let excesses = [self.y, 0.0].map(|top| top + total + 0.5 - self.sheet.height());
        if let Some(tree) = strips
            .get_mut(tree)
            .filter(|strip| !strip.is_text && excesses[0] > 0.0)
            && let Some(excess) = excesses
                .into_iter()
                .find(|excess| (0.0..0.22 * tree.height).contains(excess))
        {
            let scale = 1.0 - excess / tree.height;
            let shapes = std::mem::take(&mut tree.shapes);
            tree.shapes = vec![Shape::Group {
                at: [(1.0 - scale) * self.sheet.width() / 2.0, 0.0],
                scale,
                shapes,
            }];
            tree.height -= excess;
        }
        let opening = height(&strips[..=tree]);
        if self.y
            + if follows_title {
                opening
            } else {
                height(&strips)
            }
            > self.sheet.height()
        {
            self.turn_page();
        }
        for Strip { height, shapes, .. } in strips {
            if self.y + height > self.sheet.height() {
                self.turn_page();
            }
            self.page.push(Shape::Group {
                at: [Sheet::MARGIN, Sheet::MARGIN + self.y],
                scale: 1.0,
                shapes,
            });
            self.y += height;
        }
    }
}

pub(crate) fn pdf(
    Handout {
        title,
        sheet,
        sections,
    }: Handout<'_>,
    style: &Style,
) -> Result<Vec<u8>, Error> {
    let mut flow = Flow {
        sheet,
        y: 0.0,
        page: Vec::new(),
        full: VecDeque::new(),
    };
    let mut sections = sections;
    let mut fault = None;
    let mut bytes = Vec::new();
    let pages = std::iter::from_fn(|| {
        while flow.full.is_empty() {
            match sections.next() {
                Some(Ok(section)) => flow.add_section(section),
                Some(Err(error)) => return fault.replace(error).and(None),
                None if flow.page.is_empty() => break,
                None => flow.turn_page(),
            }
        }
        flow.full.pop_front()
    });
    let scenes = pages.zip(1..).map(|(mut shapes, number)| {
        let [width, height] = sheet.size();
        let footer = say!(style.language, "sheet.page", title = title, number = number);
        let size = 10.0 * (sheet.width() / Font::plain(10.0).width(&footer)).min(1.0);
        shapes.push(Shape::text(
            [width / 2.0, height - Sheet::MARGIN * 0.65],
            Anchor::Middle,
            size,
            footer,
            Role::Faint,
        ));
        Scene::of(sheet.size(), title.clone(), String::new(), shapes)
    });
    pdf::write(scenes, style, &mut bytes)?;
    fault.map_or(Ok(bytes), Err)
}
