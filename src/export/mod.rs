//! A file for each format.

pub(crate) mod beamer;
pub(crate) mod dot;
mod explain;
pub(crate) mod json;
#[cfg(feature = "render")]
pub(crate) mod pdf;
#[cfg(feature = "render")]
pub(crate) mod png;
#[cfg(feature = "render")]
pub(crate) mod pptx;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod tikz;

pub use explain::{ExplainFormat, explain};
