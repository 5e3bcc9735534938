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
#[cfg(feature = "render")]
mod pptx_shapes;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod tikz;

pub use explain::{ExplainFormat, explain};
