//! Text to tree: the bracket notation and JSON, with errors that have a place and a hint.
//!
//! `lexer` → `parser` → (`json` | `flat` | `definitions`) → `expand`; `directives` reads the `@`
//! lines.

mod definitions;
mod directives;
mod document;
mod expand;
mod flat;
mod json;
mod lexer;
mod limits;
mod odds;
mod parser;

pub(crate) use document::{Document, decode, read};
pub(crate) use limits::MAX_BYTES;
