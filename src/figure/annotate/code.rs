//! Pseudocode beside a picture, with a step's lines lit.

use crate::base::choice::Choice;
use crate::figure::figure::Figure;
use crate::figure::scene::{Anchor, Font, Form, Point, Rect, Role, Shape};
use crate::narrate::{Script, listing, lit_lines};
use crate::search::Tag;

/// It is set smaller rather than be wider than this.
const WIDEST: f64 = 400.0;
const PADDING: f64 = 8.0;

pub(crate) struct Code {
    /// Each line's tag, its indent in spaces, and its text.
    lines: Vec<(&'static str, usize, String)>,
    font: Font,
}

impl Code {
    /// That of the figure's search, if the style asks for it.
    pub fn of(figure: &Figure<'_>) -> Option<Self> {
        let voice = &figure.narrator.voice;
        let line =
            |(tag, text): (Tag, String)| (tag.name(), voice.with_symbols(&text).into_owned());
        let lines = figure.style.pseudocode.then(|| listing(figure.trace))?;
        Some(Self::new(lines.into_iter().map(line)))
    }

    /// Each line comes with its tag.
    pub fn new(lines: impl Iterator<Item = (&'static str, String)>) -> Self {
        let line = |(tag, text): (_, String)| {
            let code = text.trim_start();
            (tag, text.len() - code.len(), code.to_owned())
        };
        Self {
            lines: lines.map(line).collect(),
            font: Font::plain(17.4),
        }
    }

    /// Set smaller if it is too wide, or higher than `height`.
    pub fn within(mut self, height: f64) -> Self {
        let [text_width, text_height] = self.size().map(|length| length - 2.0 * PADDING);
        let shrunk =
            ((WIDEST - 2.0 * PADDING) / text_width).min((height - 2.0 * PADDING) / text_height);
        self.font.size *= shrunk.min(1.0);
        self
    }

    fn indent(&self, spaces: usize) -> f64 {
        spaces as f64 * self.font.size * 0.5
    }

    fn line_height(&self) -> f64 {
        self.font.size * 1.4
    }

    pub fn size(&self) -> Point {
        let widths = self
            .lines
            .iter()
            .map(|(_, spaces, text)| self.indent(*spaces) + self.font.width(text));
        let size = [
            widths.fold(0.0, f64::max),
            self.lines.len() as f64 * self.line_height(),
        ];
        size.map(|length| length + 2.0 * PADDING)
    }

    /// The tags of the lines that `step` runs.
    pub fn lit_at(script: &Script<'_>, step: u32) -> Vec<&'static str> {
        let lit = (step > 0).then(|| lit_lines(script, script.trace.step(step)));
        lit.into_iter()
            .flatten()
            .map(|(tag, _)| tag.name())
            .collect()
    }

    pub fn shapes(&self, corner: Point, lit: &[&str]) -> Vec<Shape> {
        let frame = Rect::from_corner(corner, self.size());
        let mut shapes = vec![Shape::outline(Form::Box, frame, Role::Frame)];
        for (nth, (tag, spaces, text)) in self.lines.iter().enumerate() {
            let y = corner[1] + PADDING + (nth as f64 + 0.5) * self.line_height();
            if lit.contains(tag) {
                let bar = Rect {
                    centre: [frame.centre[0], y],
                    size: [frame.size[0] - 2.0, self.line_height()],
                };
                shapes.push(Shape::outline(Form::Box, bar, Role::Lit));
            }
            let at = [corner[0] + PADDING + self.indent(*spaces), y];
            shapes.push(Shape::text(
                at,
                Anchor::Start,
                self.font.size,
                text.as_str(),
                Role::Plain,
            ));
        }
        shapes
    }
}
