//! Choosing a format, and drawing a trace in it.

mod format;
mod single;
mod slides;

pub use format::Format;
pub use single::{Drawn, draw};
pub use slides::slides;
