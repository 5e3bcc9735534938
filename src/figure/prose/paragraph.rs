//! A paragraph, which may be an item of a list.

use std::ops::Range;

use super::rich_text::RichText;
use crate::figure::scene::{Anchor, Rect, Role, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ParagraphKind {
    #[default]
    Plain,
    /// Lines of a program, with their indents.
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    Bullet,
    Number(u64),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Paragraph {
    pub kind: ParagraphKind,
    /// How many lists and quotations it is in.
    pub depth: usize,
    /// What stands before it, if it begins an item.
    pub marker: Option<Marker>,
    pub words: RichText,
}

impl Paragraph {
    /// Beamer nests no more lists than this.
    pub const DEEPEST: usize = 3;
    /// How far each list moves its text to the right.
    pub const INDENT: f64 = 56.0;

    /// The size of its letters. On a slide, 27 pixels are just over 20 points.
    pub fn size(&self) -> f64 {
        match self.kind {
            ParagraphKind::Plain => 30.0,
            ParagraphKind::Code => 27.0,
        }
    }

    pub fn leading(&self) -> f64 {
        RichText::leading(self.size())
    }

    pub fn indent(&self) -> f64 {
        self.depth as f64 * Self::INDENT
    }

    /// The room between it and what stands above it.
    pub fn gap(&self) -> f64 {
        if self.depth > 0 { 10.0 } else { 20.0 }
    }

    pub fn lines(&self, width: f64) -> Vec<Range<usize>> {
        self.words.lines(self.size(), width - self.indent())
    }

    /// Itself in parts, each no higher than `heights` gives for its place.
    pub fn split(self, width: f64, heights: impl Fn(usize) -> f64) -> Vec<Self> {
        let lines = self.lines(width);
        let mut rest = &lines[..];
        let mut parts = Vec::new();
        while !rest.is_empty() {
            let count = ((heights(parts.len()) / self.leading()) as usize).clamp(1, rest.len());
            parts.push(Self {
                marker: self.marker.filter(|_| parts.is_empty()),
                words: self.words.slice(rest[0].start..rest[count - 1].end),
                ..self
            });
            rest = &rest[count..];
        }
        parts
    }

    pub fn shapes(&self, area: Rect) -> Vec<Shape> {
        let size = self.size();
        let left = area.start(0) + self.indent();
        let middle = |nth: usize| area.start(1) + (nth as f64 + 0.5) * self.leading();
        let mut shapes = Vec::new();
        if let Some(marker) = self.marker {
            let text = match marker {
                Marker::Bullet if self.depth > 1 => "–".into(),
                Marker::Bullet => "•".into(),
                Marker::Number(number) => format!("{number}."),
            };
            let at = [left - 14.0, middle(0)];
            shapes.push(Shape::text(at, Anchor::End, size, text, Role::Plain));
        }
        for (nth, line) in self.lines(area.size[0]).into_iter().enumerate() {
            shapes.extend(self.words.shapes(line, size, [left, middle(nth)]));
        }
        shapes
    }
}
