//! Pseudocode beside a picture, with a step's lines lit.

use crate::figure::figure::Figure;
use crate::figure::scene::{Anchor, Font, Form, Point, Rect, Role, Shape};
use crate::narrate::{Script, listing, lit_lines};
use crate::search::Tag;

/// It is set smaller rather than be wider than this.
const WIDEST: f64 = 400.0;
const PADDING: f64 = 8.0;

pub(crate) struct Code {
    /// Each line's tag, its indent in spaces, and its text.
    lines: Vec<(Tag, usize, String)>,
    font: Font,
}

impl Code {
    /// If the style asks for it. It is no higher than `height`.
    pub fn of(figure: &Figure<'_>, height: f64) -> Option<Self> {
        let line = |(tag, text): (Tag, String)| {
            let code = text.trim_start();
            (
                tag,
                text.len() - code.len(),
                figure.narrator.voice.with_symbols(code).into_owned(),
            )
        };
        let lines = figure.style.pseudocode.then(|| listing(figure.trace))?;
        let mut code = Self {
            lines: lines.into_iter().map(line).collect(),
            font: Font::plain(17.4),
        };
        let [text_width, text_height] = code.size().map(|length| length - 2.0 * PADDING);
        let shrunk =
            ((WIDEST - 2.0 * PADDING) / text_width).min((height - 2.0 * PADDING) / text_height);
        code.font.size *= shrunk.min(1.0);
        Some(code)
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
    pub fn lit_at(script: &Script<'_>, step: u32) -> Vec<Tag> {
        let lit = (step > 0).then(|| lit_lines(script, script.trace.step(step)));
        lit.into_iter().flatten().map(|(tag, _)| tag).collect()
    }

    pub fn shapes(&self, corner: Point, lit: &[Tag]) -> Vec<Shape> {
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
