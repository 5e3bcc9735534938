//! Choosing a format, and drawing a trace in it.

mod single;
mod slides;

pub use single::{Drawn, draw};
pub(crate) use single::{deck, picture, within_limit};
pub(crate) use slides::save_slides;
pub use slides::slides;
