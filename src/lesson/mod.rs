//! A lesson: one Markdown file, whose fenced blocks are commands.
//!
//! The `document` is read once. Each fence becomes a `block` (the job does that), and the two
//! together become a `deck`, a page of `notes`, or `markdown` with pictures beside it.

mod block;
mod builtin;
#[cfg(feature = "notebook")]
mod cell;
mod chinese_stress;
mod choices;
mod deck;
mod document;
mod events;
mod explanation;
mod faults;
mod flow;
mod markdown;
mod notes;
mod prose;

pub(crate) use block::{Block, Content};
pub(crate) use builtin::{BUILTINS, builtin, builtin_title};
#[cfg(feature = "notebook")]
pub use cell::Cell;
pub(crate) use deck::write_deck;
pub(crate) use document::{Fence, Lesson};
pub(crate) use markdown::with_pictures;
pub(crate) use notes::write_notes;
#[cfg(feature = "app")]
pub(crate) use {document::Part, notes::part_html};
