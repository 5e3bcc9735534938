//! A comparison as pictures for slides: its chart, and the maps of its searches one above another.

use std::io::Write;

use super::chart::label;
use super::comparison::{Comparison, Row};
use crate::base::chars::grouped;
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::message::{Language, say};
use crate::draw::{deck, picture};
use crate::figure::{
    Anchor, Column, Font, Map, Panel, Part, Rect, Role, SLIDE, Scene, Shape, Slide, Style, TextBox,
    areas, map_key,
};
use crate::narrate::{Phrase, Voice};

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
    /// Draws the `exhibit`. The chart and the maps are each a slide: in SVG, PDF, PNG and TikZ one
    /// stands above the other, and PowerPoint has them as a deck.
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
        match format {
            Format::Pptx => return self.write_deck(exhibit, format, style, out),
            Format::Svg | Format::Pdf | Format::Png | Format::Tex => {}
            _ => return Err(error!("compare.picture", format = format)),
        }
        let slides = self.slides(exhibit, style, areas::BELOW_TITLE)?;
        let size = [SLIDE[0], SLIDE[1] * slides.len() as f64];
        let part = |(nth, slide): (usize, Slide)| {
            let name = slide.panels[0].parts[0].name.clone();
            let area = Rect::from_corner([0.0, nth as f64 * SLIDE[1]], SLIDE);
            Part::new(&name, vec![slide.scene(String::new()).fitted(area, 1.0)])
        };
        let scene = Scene {
            size,
            title: self.title(style.language),
            description: self.descriptions(style.language).join("\n"),
            parts: Box::new(slides.into_iter().enumerate().map(part)),
        };
        picture(scene, format, style, out)
    }

    pub(crate) fn write_deck(
        &self,
        exhibit: Exhibit,
        format: Format,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let slides = self.slides(exhibit, style, areas::BELOW_TITLE)?;
        let title = self.title(style.language);
        deck(&title, slides.into_iter(), format, style, out)
    }

    /// The chart, the maps or both, each drawn from `top` down.
    pub(crate) fn slides(
        &self,
        exhibit: Exhibit,
        style: &Style,
        top: f64,
    ) -> Result<Vec<Slide>, Error> {
        let language = style.language;
        let picture = areas::body(top + 12.0);
        let slide = |name, shapes, note: String| Slide {
            title: Some(TextBox::title(self.title(language))),
            picture,
            panels: vec![Panel::unscaled(vec![Part::new(name, shapes)])],
            footer: (!note.is_empty()).then(|| TextBox::footer(note)),
            notes: self.notes(language).join("\n"),
            ..Slide::default()
        };
        let mut slides = Vec::new();
        if exhibit != Exhibit::Map {
            let note = self.source.game().map(|_| self.chart_note(language));
            let notes = Vec::from_iter(self.tie_rule(language).into_iter().chain(note));
            let chart = self.chart(language, picture);
            slides.push(slide("chart", chart, language.paragraph(&notes)));
        }
        if exhibit != Exhibit::Chart {
            let mut notes = Vec::from_iter(self.tie_rule(language));
            notes.push(say!(language, "map.caption"));
            if self.rows.iter().any(|row| row.rules.deepen) {
                notes.push(say!(language, "compare.maps.deepen"));
            }
            let maps = self.maps(style, picture)?;
            slides.push(slide("maps", maps, language.paragraph(&notes)));
        }
        Ok(slides)
    }

    /// The rule by which the searches cut, if they all have the same.
    fn tie_rule(&self, language: Language) -> Option<String> {
        let pruned = self.rows.iter().filter(|row| row.rules.algorithm.prunes());
        let mut rules = pruned.map(|row| row.rules.ties);
        let ties = rules.next()?;
        let rule = say!(language, &format!("compare.ties.{ties}"));
        rules.all(|other| other == ties).then_some(rule)
    }

    fn maps(&self, style: &Style, room: Rect) -> Result<Vec<Shape>, Error> {
        let language = style.language;
        let mut shapes = Vec::new();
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
