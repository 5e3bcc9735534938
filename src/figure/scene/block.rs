//! Room for lines of text.

use serde::Serialize;

use super::font::Font;
use super::role::Role;
use super::scene::{Anchor, Line, Point, Rect, Shape};

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Block {
    pub rect: Rect,
    pub anchor: Anchor,
    pub size: f64,
}

impl Block {
    pub fn new(size: Point, font: Font) -> Self {
        Self {
            rect: Rect {
                centre: [0.0; 2],
                size,
            },
            anchor: Anchor::Middle,
            size: font.size,
        }
    }

    /// `line` as line `nth`, set smaller if it would not fit.
    pub fn set(&self, nth: usize, line: Line, role: Role) -> Shape {
        let width = Font {
            size: self.size,
            bold: role.paint().bold,
        }
        .width(&line.text);
        let size = self.size * ((self.rect.size[0] + 0.5) / width).min(1.0);
        Shape::Text {
            at: self.line(nth),
            anchor: self.anchor,
            size,
            line,
            role,
        }
    }

    /// The room that line `nth` takes, if it says `text`.
    pub fn around(&self, nth: usize, text: &str) -> Rect {
        let font = Font::plain(self.size);
        let width = font.width(text).min(self.rect.size[0]);
        let [x, y] = self.line(nth);
        let shift = self.anchor.to_middle(width);
        Rect {
            centre: [x + shift, y],
            size: [width + 4.0, font.leading()],
        }
    }

    /// Moves the block so that it touches `point` with its `anchor` and its top.
    pub fn hang(&mut self, point: Point, anchor: Anchor) {
        let [width, height] = self.rect.size;
        let shift = anchor.to_middle(width);
        self.anchor = anchor;
        self.rect.centre = [point[0] + shift, point[1] + height / 2.0];
    }

    /// Where line `nth` stands.
    fn line(&self, nth: usize) -> Point {
        let x = self.rect.centre[0] - self.anchor.to_middle(self.rect.size[0]);
        [
            x,
            self.rect.start(1) + (nth as f64 + 0.5) * Font::plain(self.size).leading(),
        ]
    }
}
