//! How large a shape must be for what stands in it.

use crate::figure::scene::{Block, Font, Form, Point, Rect};

/// Names wrap at this width.
pub(crate) const NAME_WIDTH: f64 = 132.0;

/// A shape, and what stands in it, relative to its centre.
pub(crate) struct Outline {
    pub form: Form,
    pub size: Point,
    pub value: Block,
    pub symbol: Option<(Form, Rect)>,
}

/// A board's value, after the symbol of the player to move if there is one.
pub(crate) fn badge(form: Form, is_inner: bool, mut value: Block, unit: f64) -> Outline {
    let symbol_room = if is_inner { 20.0 * unit } else { 0.0 };
    let size = [value.rect.size[0] + symbol_room + 12.0 * unit, 27.0 * unit];
    value.rect.centre[0] = symbol_room / 2.0;
    let symbol = Rect {
        centre: [14.0 * unit - size[0] / 2.0, 0.0],
        size: [14.0 * unit, 13.0 * unit],
    };
    Outline {
        form: if is_inner { Form::Box } else { form },
        size,
        value,
        symbol: is_inner.then_some((form, symbol)),
    }
}

/// The room for a move's name at the end of its edge.
pub(crate) fn edge_label(text: String, font: Font) -> (Block, String) {
    let size = [font.width(&text) + 6.0, font.leading() + 2.0];
    (Block::new(size, font), text)
}
