//! A duel as one slide: the two maps side by side, with the move that each search chooses.

use std::io::Write;

use askama::Template;

use super::duel::{Duel, Side};
use crate::base::error::Error;
use crate::base::format::Format;
use crate::base::message::say;
use crate::draw::{deck, picture};
use crate::export::svg;
use crate::figure::{
    Cells, Column, Crop, Font, Map, Panel, Part, Rect, Role, Scene, Shape, Slide, Style, TextBox,
    areas,
};
use crate::page::{self, Bundle, Script, Shell};
use crate::walkthrough::monte_carlo::MonteCarlo;

const GUTTER: f64 = 36.0;
/// The heights of the words above a map, and of those below it.
const HEAD: f64 = 124.0;
const FOOT: f64 = 100.0;
const MOST_ROWS: usize = 14;

#[derive(Template)]
#[template(path = "duel.html")]
struct Page {
    shell: Shell,
    picture: String,
    sides: [Side; 2],
    moral: String,
}

impl Duel {
    /// Its picture begins at `top`.
    pub(crate) fn slide(&self, style: &Style, top: f64) -> Result<Slide, Error> {
        let room = areas::body(top + 6.0).inset([0.0; 2], [0.0, 26.0]);
        let sentence = Rect::from_corner([room.start(0), room.end(1) + 4.0], [room.size[0], 56.0]);
        let moral = self.moral(style);
        Ok(Slide {
            title: Some(TextBox::title(self.title(style))),
            picture: room,
            panels: vec![Panel::unscaled(vec![Part::new(
                "maps",
                self.shapes(style, room)?,
            )])],
            sentence: Some(TextBox::wrapped(moral.clone(), Font::plain(22.0), sentence)),
            notes: moral,
            ..Slide::default()
        })
    }

    fn shapes(&self, style: &Style, room: Rect) -> Result<Vec<Shape>, Error> {
        let width = (room.size[0] - GUTTER) / 2.0;
        let halves = [0.0, width + GUTTER]
            .map(|x| Rect::from_corner([room.start(0) + x, room.start(1)], [width, room.size[1]]));
        let [left, right] = halves.map(|half| half.inset([0.0, HEAD], [0.0, FOOT]));
        let font = Font::plain(17.4);
        let map = Map::new(&self.trace);
        let last = self.trace.step_count();
        // Both maps give a ply the same height.
        let rows = (self.sampled_depth() + 1)
            .min(MOST_ROWS)
            .max(map.rows(last));
        let unused = 1.0 - map.rows(last) as f64 / rows as f64;
        let left = left.inset(
            [0.0; 2],
            [0.0, unused * (left.size[1] - font.leading() - 4.0)],
        );
        let (mut shapes, key) = map.whole(&style.narrator(&self.trace), last, font, left);
        let walk = MonteCarlo::new(&self.record, style);
        shapes.extend(walk.map(
            self.record.iterations().len(),
            right.inset([0.0, 2.0], [0.0; 2]),
            Some(rows),
        ));
        for (nth, (side, half)) in self.sides(style)?.into_iter().zip(halves).enumerate() {
            let mut column = Column {
                centre: half.centre[0],
                width: width - 90.0,
                y: half.start(1),
            };
            let heading = format!("{} {}", side.name, side.choice);
            shapes.extend(column.paragraph(
                &heading,
                Font::bold(24.0).fitting(&heading, column.width - 1.0),
                Role::Strong,
            ));
            for fact in &side.facts {
                shapes.extend(column.paragraph(fact, font, Role::Plain));
            }
            column = Column {
                width,
                y: half.end(1) - FOOT + 4.0,
                ..column
            };
            match nth {
                0 => shapes.extend(key.rows(&mut column, 1.1)),
                _ => shapes.extend(column.paragraph(
                    &say!(style.language, "duel.map"),
                    Font::plain(15.4),
                    Role::Plain,
                )),
            }
            shapes.extend(column.paragraph(&side.rules, Font::plain(14.0), Role::Faint));
        }
        shapes.extend(self.board(room));
        Ok(shapes)
    }

    /// The position, between the two headings.
    fn board(&self, room: Rect) -> Vec<Shape> {
        let board = self.trace.board(self.trace.root());
        let Some((board, grid)) = board.zip(self.trace.about().grid.as_ref()) else {
            return Vec::new();
        };
        let cells = [grid.columns.len() as f64, grid.rows.len() as f64];
        let size = cells.map(|count| count * 104.0 / cells[0].max(cells[1]));
        let rect = Rect {
            centre: [room.centre[0], room.start(1) + HEAD / 2.0 - 4.0],
            size,
        };
        Cells {
            grid,
            crop: &Crop::whole(grid),
            rect,
        }
        .shapes(&board)
    }

    /// As any format of `compare`. With `is_deck`, it is a deck of one slide.
    pub(crate) fn draw(
        &self,
        format: Format,
        is_deck: bool,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let title = self.title(style);
        let slide = || self.slide(style, areas::BELOW_TITLE);
        match format {
            Format::Text => self.write_text(style, out),
            Format::Json => self.write_json(out),
            Format::Html => self.write_page(style, out),
            _ if is_deck || format == Format::Pptx => {
                deck(&title, [slide()?].into_iter(), format, style, out)
            }
            _ => picture(slide()?.scene(title), format, style, out),
        }
    }

    fn write_page(&self, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        let room = Rect::from_corner([4.0; 2], [1200.0, 600.0]);
        let moral = self.moral(style);
        let shapes = self.shapes(style, room)?;
        let scene = Scene::of(
            room.grown(4.0).size,
            self.title(style),
            moral.clone(),
            shapes,
        );
        let mut shell = Shell {
            script: Script::None,
            ..Shell::new(style, self.title(style), Bundle::Page, ())?
        };
        shell.css += include_str!("../../templates/css/compare.css");
        let page = Page {
            shell,
            picture: svg::element(scene)?,
            sides: self.sides(style)?,
            moral,
        };
        page::render(&page, out)
    }
}
