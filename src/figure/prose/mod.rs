//! The words of a text slide: paragraphs, lists and tables. This knows nothing of Markdown.

mod paragraph;
mod passage;
mod rich_text;
mod table;

pub(crate) use paragraph::{Marker, Paragraph, ParagraphKind};
pub(crate) use passage::{Passage, Prose};
pub(crate) use rich_text::{Face, RichText};
pub(crate) use table::Table;
