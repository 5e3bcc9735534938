//! Text to tree: the bracket notation and JSON, with errors that have a place and a hint.
//!
//! `lexer` → `parser` → (`json` | `flat` | `definitions`) → `expand`; `directives` reads the `@`
//! lines. A text that is refused gets a second chance as one of the `pasted` forms.

mod counts;
mod definitions;
mod directives;
mod document;
mod doubts;
#[cfg(feature = "app")]
pub(crate) mod edit;
mod expand;
mod flat;
mod item;
mod json;
mod lexer;
mod limits;
mod numbered;
mod odds;
mod parser;
mod pasted;
mod special;
mod tuples;
mod writing;

pub(crate) use counts::read_count;
pub(crate) use document::{Document, decode, read};
pub(crate) use limits::{MAX_BYTES, MAX_DEPTH, too_deep};
pub(crate) use writing::{quoted, text_lines};
