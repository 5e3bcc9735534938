//! A file or a folder for each format. `canvas`, `escape` and `table` are what several share.

pub(crate) mod beamer;
#[cfg(feature = "render")]
pub(crate) mod canvas;
pub(crate) mod dot;
pub(crate) mod escape;
mod explain;
mod explanation;
pub(crate) mod json;
#[cfg(feature = "notebook")]
mod palette;
#[cfg(feature = "render")]
pub(crate) mod pdf;
#[cfg(feature = "render")]
pub(crate) mod png;
#[cfg(feature = "render")]
pub(crate) mod pptx;
pub(crate) mod svg;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod tikz;

pub use explain::explain;
pub(crate) use explain::explanation;
pub use explanation::ExplainFormat;
pub(crate) use explanation::{Column, Explanation, Rows};
