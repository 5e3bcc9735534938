//! The order in which the forms are tried.

use super::{arrows, name_first, outline, pairs, records, tables, unread};
use crate::base::error::Error;
use crate::notation::lexer::Input;
use crate::notation::parser::Parsed;

/// The text as the first form that knows it, or what to say of a form that is not read.
pub(in crate::notation) fn read(input: Input<'_>, most: u32) -> Option<Result<Parsed, Error>> {
    let forms = [
        arrows::read,
        outline::read,
        records::read,
        tables::read,
        name_first::read,
        pairs::read,
    ];
    unread::other_language(input)
        .map(Err)
        .or_else(|| forms.iter().find_map(|read| read(input, most)))
        .or_else(|| unread::constructors(input).map(Err))
}
