//! 16:9 slides: the same figure in the same place, with each step's sentence below or beside it.

use super::font::Font;
use super::placed::{Frame, Placed};
use super::scene::{Anchor, Point, Rect, Scene, Shape};
use super::theme::Role;
use super::unplaced::Figure;
use crate::base::message::say;

const MARGIN: f64 = 44.0;
/// The sentence shrinks rather than take more of the slide than this.
const SENTENCE_ROOM: f64 = 150.0;
/// The width of a sentence that stands beside a tall figure.
const SIDE_COLUMN: f64 = 290.0;
const SENTENCE_SIZES: [f64; 7] = [25.0, 23.0, 21.0, 19.0, 16.0, 13.0, 10.0];

/// What all the slides of one deck share.
pub(crate) struct Deck<'f, 't> {
    placed: &'f Placed<'t>,
    pub figure: &'f Figure<'t>,
    pub steps: Vec<u32>,
    /// The size of the tree with its legend.
    pub size: Point,
    pub font: Font,
    pub title_room: Rect,
    pub figure_room: Rect,
    pub sentence_room: Rect,
    pub footer_room: Rect,
}

impl<'f, 't> Deck<'f, 't> {
    pub const SIZE: Point = [1280.0, 720.0];
    /// How much a small tree may be enlarged.
    pub const ZOOM: f64 = 1.7;

    pub fn new(placed: &'f Placed<'t>, steps: Vec<u32>) -> Self {
        let figure = &placed.figure;
        let left = MARGIN;
        let right = Self::SIZE[0] - MARGIN;
        let top = if figure.title().is_some() { 64.0 } else { 12.0 };
        let footer = Self::SIZE[1] - 38.0;
        let room = |[left, right]: [f64; 2], top: f64, bottom: f64| {
            Rect::from_corner([left, top], [right - left, bottom - top])
        };
        let sentences: Vec<_> = steps.iter().map(|step| figure.sentence(*step)).collect();
        let size = placed
            .framed(figure.trace.step_count(), Self::frame(figure))
            .size;
        // A tree that must shrink needs the room more than the sentence does.
        let sizes = &SENTENCE_SIZES[if size[1] > footer - top - 60.0 { 2 } else { 0 }..];
        // The largest font in which every sentence fits, and the height of the longest.
        let setting = |width: f64, most: f64| {
            let lines = |font: Font| {
                sentences
                    .iter()
                    .map(|text| font.wrap(text, width).len())
                    .max()
                    .unwrap_or(1)
            };
            let mut settings = sizes
                .iter()
                .copied()
                .map(Font::plain)
                .map(|font| (font, lines(font) as f64 * font.leading()));
            settings
                .find(|(_, height)| *height <= most)
                .unwrap_or((Font::plain(8.0), most))
        };
        let (font, height) = setting(right - left, SENTENCE_ROOM);
        let below = Self {
            placed,
            figure,
            steps,
            size,
            font,
            title_room: room([left, right], 16.0, 64.0),
            figure_room: room([left, right], top, footer - height - 14.0),
            sentence_room: room([left, right], footer - height - 6.0, footer - 6.0),
            footer_room: room([left, right], footer, footer + 24.0),
        };
        let (font, _) = setting(SIDE_COLUMN, footer - 100.0);
        let figure_room = room([left / 2.0, right - SIDE_COLUMN - 8.0], top, footer - 4.0);
        if font.size < 19.0 || below.scale_in(figure_room) < 1.1 * below.scale() {
            return below;
        }
        Self {
            font,
            figure_room,
            sentence_room: room([right - SIDE_COLUMN, right], 90.0, footer - 10.0),
            ..below
        }
    }

    fn frame(figure: &Figure<'_>) -> Frame {
        Frame {
            title: false,
            legend: figure.style.legend,
            caption: false,
        }
    }

    /// How much the figure is enlarged on a slide.
    pub fn scale(&self) -> f64 {
        self.scale_in(self.figure_room)
    }

    fn scale_in(&self, room: Rect) -> f64 {
        (room.size[0] / self.size[0])
            .min(room.size[1] / self.size[1])
            .min(Self::ZOOM)
    }

    /// The tree and its legend alone. The bare tree's legend is shorter, but its picture is not.
    pub fn picture(&self, step: u32) -> Scene<'f> {
        let scene = self.placed.framed(step, Self::frame(self.figure));
        Scene {
            size: self.size,
            description: self.figure.sentence(step),
            ..scene
        }
    }

    pub fn footer(&self, step: u32) -> String {
        let figure = self.figure;
        let last = self.figure.trace.step_count();
        let small_print = std::iter::once(figure.rules_at(step))
            .chain(figure.omissions())
            .filter(|_| figure.style.caption);
        (step > 0)
            .then(|| say!(figure.narrator, "caption.step", step = step, last = last))
            .into_iter()
            .chain(small_print)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// The size at which `text` fits on one line of a slide, at most `font`'s.
    pub fn fitting(&self, text: &str, font: Font) -> f64 {
        font.size * (self.title_room.size[0] / font.width(text)).min(1.0)
    }

    pub fn slide(&self, step: u32) -> Scene<'static> {
        let picture = self.picture(step);
        let title = picture.title.clone();
        let sentence = picture.description.clone();
        let mut shapes = vec![picture.fitted(self.figure_room, Self::ZOOM)];
        let one_line = |text: String, room: Rect, font, role| {
            Shape::text(
                [MARGIN, room.centre[1]],
                Anchor::Start,
                self.fitting(&text, font),
                text,
                role,
            )
        };
        shapes.extend(
            self.figure
                .title()
                .map(|title| one_line(title, self.title_room, Font::bold(30.0), Role::Strong)),
        );
        let lines = self
            .font
            .wrap(&sentence, self.sentence_room.size[0])
            .into_iter()
            .enumerate();
        shapes.extend(lines.map(|(nth, line)| {
            let y = self.sentence_room.start(1) + (nth as f64 + 0.5) * self.font.leading();
            Shape::text(
                [self.sentence_room.start(0), y],
                Anchor::Start,
                self.font.size,
                line,
                Role::Plain,
            )
        }));
        shapes.push(one_line(
            self.footer(step),
            self.footer_room,
            Font::plain(15.0),
            Role::Faint,
        ));
        Scene::of(Self::SIZE, title, sentence, shapes)
    }
}
