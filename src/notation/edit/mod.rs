//! Changing a tree's text by pointing at its nodes.
//!
//! A `change` is made to a `draft` of the tree, which says what the text must mean afterwards. A
//! `splice` changes only the characters concerned. Where that would not give the draft, as in JSON
//! or a pasted outline, the draft is `print`ed afresh. The `remarks` are kept either way.

mod change;
mod draft;
mod print;
mod remarks;
mod rewrite;
mod splice;

pub(crate) use change::Edit;
pub(crate) use draft::Draft;
pub(crate) use rewrite::{draft_of, edited, uniform, with_options};
