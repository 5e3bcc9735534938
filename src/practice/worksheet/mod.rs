//! A handout on paper, as PDF or LaTeX.

mod latex;
mod paper;
#[cfg(feature = "render")]
mod pdf;
mod trees;

pub(crate) use latex::latex;
pub(crate) use paper::{Block, Handout, Section, Sheet};
pub use paper::{Paper, SheetFormat};
#[cfg(feature = "render")]
pub(crate) use pdf::pdf;
pub(crate) use trees::{Trees, is_too_wide};
