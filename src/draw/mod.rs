//! Choosing a format, and drawing a trace in it.

mod single;
mod slides;

pub(crate) use single::picture;
pub use single::{Drawn, draw};
pub use slides::slides;
