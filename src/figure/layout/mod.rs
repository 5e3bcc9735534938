//! Where each item stands, and the shapes that draw it there.

mod horizon_line;
mod item_position;
mod layout;
mod packing;
mod paint;
mod parts;
mod placed_figure;
mod reserved;
mod sizes;
mod tidy;

pub(crate) use item_position::{ItemPosition, arrowhead, cut_bars};
pub(crate) use layout::MARGIN;
pub(crate) use packing::Packing;
pub(crate) use placed_figure::PlacedFigure;
pub(crate) use sizes::cell as cell_size;
