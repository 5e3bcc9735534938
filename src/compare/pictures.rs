//! A comparison as pictures for slides: its chart, and the maps of its searches one above another.

use std::io::Write;

use super::chart::label;
use super::comparison::{Comparison, Row};
use crate::base::chars::grouped;
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::message::say;
use crate::draw::picture;
use crate::figure::{
    Anchor, Column, Font, Map, Part, Rect, Role, SLIDE, Scene, Shape, Style, map_key,
};
use crate::narrate::{Phrase, Voice};

const MARGIN: f64 = 32.0;
/// The width of a search's name beside its map.
const NAMES: f64 = 330.0;

choice! {
    /// What a picture of a comparison shows.
    #[non_exhaustive]
    Exhibit {
        /// The chart above the maps.
        Both = "both",
        /// The leaves that each search reads.
        Chart = "chart",
        /// The map of each search.
        Map = "map",
    }
}

impl Comparison {
    /// Draws the `exhibit` as SVG, PDF or PNG. The chart and the maps each have a slide's shape.
    ///
    /// # Errors
    /// If `format` is another, a font is missing, a search is stopped, or `out` fails.
    pub fn draw(
        &self,
        exhibit: Exhibit,
        format: Format,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        if !matches!(format, Format::Svg | Format::Pdf | Format::Png) {
            return Err(error!("compare.picture", format = format));
        }
        let title = self.title(style.language);
        let mut slides = Vec::new();
        if exhibit != Exhibit::Map {
            let note = self.source.game().map(|_| self.chart_note(style.language));
            let (mut shapes, room) = framed(&title, &note.unwrap_or_default());
            shapes.extend(self.chart(style.language, room));
            slides.push(("chart", shapes));
        }
        if exhibit != Exhibit::Chart {
            slides.push(("maps", self.maps(&title, style)?));
        }
        let size = [SLIDE[0], SLIDE[1] * slides.len() as f64];
        let part = |(nth, (name, shapes))| {
            let at = [0.0, nth as f64 * SLIDE[1]];
            Part::new(
                name,
                vec![Shape::Group {
                    at,
                    scale: 1.0,
                    shapes,
                }],
            )
        };
        let scene = Scene {
            size,
            title,
            description: self.descriptions(style.language).join("\n"),
            parts: Box::new(slides.into_iter().enumerate().map(part)),
        };
        picture(scene, format, style, out)
    }

    fn maps(&self, title: &str, style: &Style) -> Result<Vec<Shape>, Error> {
        let language = style.language;
        let mut notes = vec![say!(language, "map.caption")];
        if self.rows.iter().any(|row| row.rules.deepen) {
            notes.push(say!(language, "compare.maps.deepen"));
        }
        let (mut shapes, room) = framed(title, &language.paragraph(&notes));
        let height = (room.size[1] - 28.0) / self.rows.len() as f64;
        let mut roles = Vec::new();
        for (nth, (row, name)) in self
            .rows
            .iter()
            .zip(self.descriptions(language))
            .enumerate()
        {
            let top = room.start(1) + nth as f64 * height;
            let band = Rect::from_corner([room.start(0), top], [room.size[0], height]);
            let rect = band.inset([NAMES, 4.0], [170.0, 4.0]);
            shapes.extend(label(&name, [band.start(0), band.centre[1]], NAMES - 12.0));
            match self.figures(row, language) {
                Ok(_) => shapes.extend(self.map(row, style, rect, &mut roles)?),
                Err(limit) => {
                    shapes.extend(label(&limit, [rect.start(0), rect.centre[1]], rect.size[0]))
                }
            }
        }
        roles.sort_by_key(|role| *role as usize);
        roles.dedup();
        let about = self.source.about();
        let mut column = Column {
            centre: room.centre[0],
            width: room.size[0],
            y: room.end(1) - 28.0,
        };
        shapes.extend(map_key(&Voice::new(&about, language), &roles, false).rows(&mut column, 1.1));
        Ok(shapes)
    }

    /// The map of `row` in `rect`, and beside it the leaves that it reads. Adds to the `roles`
    /// used.
    fn map(
        &self,
        row: &Row,
        style: &Style,
        rect: Rect,
        roles: &mut Vec<Role>,
    ) -> Result<Vec<Shape>, Error> {
        let trace = row.source(self).record_what_fits()?;
        let about = self.source.about();
        let voice = Voice::new(&about, style.language);
        let map = Map::new(&trace);
        let last = trace.step_count();
        let rows = map.rows(last);
        // Every map gives a ply the same height.
        let share = (rows as f64 / f64::from(self.height + 1)).min(1.0);
        let plot = map.plot(
            last,
            rows,
            rect.inset([0.0; 2], [0.0, rect.size[1] * (1.0 - share)]),
        );
        roles.extend(plot.roles);
        let mut shapes = plot.shapes;
        let mut facts = vec![voice.tell(&Phrase::counted(
            "compare.read",
            trace.solution().counts.leaves,
        ))];
        facts.extend(
            trace
                .recorded_plies()
                .map(|plies| say!(voice, "compare.maps.top", plies = grouped(plies.into()))),
        );
        for (nth, (fact, role)) in facts.iter().zip([Role::Strong, Role::Faint]).enumerate() {
            let font = Font::bold(17.4).fitting(fact, 160.0);
            let y = rect.centre[1] + (nth as f64 - (facts.len() - 1) as f64 / 2.0) * 22.0;
            shapes.push(Shape::text(
                [rect.end(0) + 10.0, y],
                Anchor::Start,
                font.size,
                fact,
                role,
            ));
        }
        Ok(shapes)
    }
}

/// A slide's title and its footnote, and the room between them.
fn framed(title: &str, note: &str) -> (Vec<Shape>, Rect) {
    let slide = Rect::from_corner([0.0; 2], SLIDE);
    let room = slide.inset([MARGIN, 64.0], [MARGIN, 44.0]);
    let line = |text: &str, font: Font, y, role| {
        Shape::text(
            [MARGIN, y],
            Anchor::Start,
            font.fitting(text, room.size[0]).size,
            text,
            role,
        )
    };
    let mut shapes = vec![line(title, Font::bold(28.0), 32.0, Role::Strong)];
    if !note.is_empty() {
        shapes.push(line(note, Font::plain(15.0), SLIDE[1] - 22.0, Role::Faint));
    }
    (shapes, room)
}
