//! Centred lines of text, one below another.

use super::font::Font;
use super::role::Role;
use super::scene::{Anchor, Shape};

pub(crate) struct Column {
    pub centre: f64,
    pub width: f64,
    pub y: f64,
}

impl Column {
    pub fn paragraph(&mut self, text: &str, font: Font, role: Role) -> Vec<Shape> {
        let line = |line: String| {
            self.y += font.leading() + 2.0;
            Shape::text(
                [self.centre, self.y - font.leading() / 2.0],
                Anchor::Middle,
                font.size,
                line,
                role,
            )
        };
        font.wrap(text, self.width).into_iter().map(line).collect()
    }
}
