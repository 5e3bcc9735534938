//! What stands before the text of an outline's line: blanks, bullets and drawn branches.

use crate::base::chars::fold;
use crate::base::error::{Error, error};
use crate::notation::lexer::{Input, Span};

const TAB: usize = 4;

/// A line without its indent.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub column: usize,
    pub text: Span,
}

/// `None` if the line is only part of a drawn branch.
pub(super) fn entry(input: Input<'_>, line: Span) -> Option<Entry> {
    let text = input.raw(line);
    let mut column = 0;
    let mut before = ' ';
    for (at, c) in text.char_indices() {
        let after = text[at + c.len_utf8()..].chars().next().map_or(' ', fold);
        let is_indent = match fold(c) {
            '─'..='╿' | '|' | '`' | '\\' | '*' | '•' | '◦' | '·' | '_' => true,
            // A sign belongs to its number.
            '-' | '+' => {
                after.is_whitespace() || after == '-' || (before == '-' && after.is_alphabetic())
            }
            '#' => return None,
            c => c.is_whitespace(),
        };
        if !is_indent {
            let column = column - opening_stars(&text[..at], &text[at..]);
            let text = Span::of(line.start as usize + at..line.end as usize);
            return Some(Entry { column, text });
        }
        column += if c == '\t' { TAB - column % TAB } else { 1 };
        before = fold(c);
    }
    None
}

/// How many stars at the end of `indent` are Markdown's emphasis, as in `**A**`, and no bullets.
fn opening_stars(indent: &str, rest: &str) -> usize {
    let stars = &indent[indent.trim_end_matches('*').len()..];
    if rest.contains(stars) { stars.len() } else { 0 }
}

/// In `|--3` the last dash may be a minus sign. Where `-B` has a dash for a bullet, so may `-3`.
pub(super) fn check_dash(input: Input<'_>, text: Span) -> Result<(), Error> {
    let Some(first) = input.within(text).tokens().next() else {
        return Ok(());
    };
    let before = input.raw(Span::of(0..text.start as usize));
    let ends_a_branch = before.ends_with(['-', '|', '+', '`', '\\']);
    if input.raw(text).starts_with('-') && (ends_a_branch || !input.is_leaf(first.span)) {
        return Err(input.point(error!("pasted.dash"), text));
    }
    Ok(())
}
