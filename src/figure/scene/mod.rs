//! Shapes with roles, the themes that colour them, and the width of text. This knows nothing of
//! searches.

mod block;
mod column;
mod font;
mod role;
mod scene;
mod theme;

pub(crate) use block::Block;
pub(crate) use column::Column;
pub(crate) use font::{Font, Lettering, is_in_bundled_font, line_ranges};
pub(crate) use role::Role;
pub(crate) use scene::{Anchor, Form, Line, Part, Point, Rect, Scene, Shape};
pub(crate) use theme::Ink;
pub use theme::Theme;
