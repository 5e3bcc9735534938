//! Where each item stands, and the shapes that draw it there.

mod drawable;
mod item_position;
mod layout;
mod packing;
pub(crate) mod paint;
mod parts;
mod placed;
mod reserved;
mod sizes;
mod tidy;

pub(crate) use drawable::{Contents, Drawable, LevelLabel};
pub(crate) use item_position::{ItemPosition, arrowhead, cut_bars};
pub(crate) use layout::{Layout, MARGIN};
pub(crate) use packing::{Packing, Spacing};
pub(crate) use placed::Placed;
pub(crate) use reserved::Reserved;
pub(crate) use sizes::{NAME_WIDTH, Outline, badge, edge_label};
