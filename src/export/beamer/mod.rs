//! Beamer: a frame for each picture or page of text, with an overlay for each step.

mod document;
mod frame;
mod overlays;
mod prose;

pub(crate) use document::write;
