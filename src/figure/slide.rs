//! 16:9 slides: the same figure in the same place, with each step's sentence below it.

use super::{Anchor, Figure, Frame, Point, Rect, Role, Scene, Shape, Type};
use crate::say;

const MARGIN: f64 = 44.0;
/// The sentence shrinks rather than take more of the slide than this.
const SENTENCE_ROOM: f64 = 150.0;

/// What all the slides of one deck share.
pub(crate) struct Deck<'f, 't> {
    pub figure: &'f Figure<'t>,
    pub steps: Vec<u32>,
    pub font: Type,
    pub title_room: Rect,
    pub figure_room: Rect,
    pub sentence_room: Rect,
    pub footer_room: Rect,
}

impl<'f, 't> Deck<'f, 't> {
    pub const SIZE: Point = [1280.0, 720.0];
    /// How much a small tree may be enlarged.
    pub const ZOOM: f64 = 1.7;

    pub fn new(figure: &'f Figure<'t>, steps: Vec<u32>) -> Self {
        let width = Self::SIZE[0] - 2.0 * MARGIN;
        let sentences: Vec<_> =
            steps.iter().filter(|step| **step > 0).map(|step| figure.narrator.sentence(*step)).collect();
        let height = |font: Type| {
            sentences.iter().map(|text| font.wrap(text, width).len()).max().unwrap_or(1) as f64 * font.leading()
        };
        let sizes = [25.0, 23.0, 21.0, 19.0, 16.0, 13.0].map(Type::plain);
        let font = sizes.into_iter().find(|font| height(*font) <= SENTENCE_ROOM).unwrap_or(Type::plain(10.0));
        let band = |top: f64, bottom: f64| Rect::from_corner([MARGIN, top], [width, bottom - top]);
        let (top, footer) = (if figure.title().is_some() { 64.0 } else { 12.0 }, Self::SIZE[1] - 38.0);
        let sentence = footer - 6.0 - height(font);
        let (title_room, footer_room) = (band(16.0, 64.0), band(footer, footer + 24.0));
        Self {
            figure,
            steps,
            font,
            title_room,
            figure_room: band(top, sentence - 8.0),
            sentence_room: band(sentence, footer - 6.0),
            footer_room,
        }
    }

    /// The tree and its legend alone.
    pub fn picture(&self, step: u32) -> Scene<'f> {
        let mut scene =
            self.figure.framed(step, Frame { title: false, legend: self.figure.style.legend, caption: false });
        scene.description = self.sentence(step);
        scene
    }

    /// The bare tree has none.
    pub fn sentence(&self, step: u32) -> String {
        if step == 0 { String::new() } else { self.figure.narrator.sentence(step) }
    }

    pub fn footer(&self, step: u32) -> String {
        let (figure, last) = (self.figure, self.figure.trace.steps());
        let small_print =
            std::iter::once(figure.rules()).chain(figure.omissions()).filter(|_| figure.style.caption);
        (step > 0)
            .then(|| say!(figure.narrator, "caption.step", step = step, last = last))
            .into_iter()
            .chain(small_print)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// The size at which `text` fits on one line of a slide, at most `font`'s.
    pub fn fitting(&self, text: &str, font: Type) -> f64 {
        font.size * (self.title_room.size[0] / font.width(text)).min(1.0)
    }

    pub fn slide(&self, step: u32) -> Scene<'static> {
        let picture = self.picture(step);
        let (title, sentence) = (picture.title.clone(), picture.description.clone());
        let mut shapes = vec![picture.fitted(self.figure_room, Self::ZOOM)];
        let one_line = |text: String, room: Rect, font, role| {
            Shape::text([MARGIN, room.centre[1]], Anchor::Start, self.fitting(&text, font), text, role)
        };
        shapes.extend(
            self.figure.title().map(|title| one_line(title, self.title_room, Type::bold(30.0), Role::Strong)),
        );
        let lines = self.font.wrap(&sentence, self.sentence_room.size[0]).into_iter().enumerate();
        shapes.extend(lines.map(|(nth, line)| {
            let y = self.sentence_room.start(1) + (nth as f64 + 0.5) * self.font.leading();
            Shape::text([MARGIN, y], Anchor::Start, self.font.size, line, Role::Plain)
        }));
        shapes.push(one_line(self.footer(step), self.footer_room, Type::plain(15.0), Role::Faint));
        Scene::of(Self::SIZE, title, sentence, shapes)
    }
}
