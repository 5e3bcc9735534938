//! Choosing a format, and drawing a trace in it.

mod format;
mod single;
mod slides;

pub use format::Format;
pub(crate) use single::picture;
pub use single::{Drawn, draw};
pub use slides::slides;
