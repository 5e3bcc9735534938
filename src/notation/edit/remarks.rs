//! What a text has beside its tree: comments and `@` lines.

use crate::base::chars::fold;
use crate::notation::directives;
use crate::notation::lexer::{Input, Kind, Span, is_line_end};

/// Each comment and `@` line in `input`, in order.
pub(super) fn remarks(input: Input<'_>) -> Vec<Span> {
    let mut found = Vec::new();
    let mut from = input.part.start;
    for token in input.tokens() {
        found.extend(comments(input, from, token.span.start));
        if token.kind == Kind::Directive {
            found.push(token.span);
        }
        from = token.span.end;
    }
    found.extend(comments(input, from, input.part.end));
    found
}

/// Whether `remark` is the `@` line called `name`.
pub(super) fn is_line(input: Input<'_>, remark: Span, name: &str) -> bool {
    let text = input.raw(remark);
    text.starts_with(|c| fold(c) == '@') && directives::split(text).0 == name
}

/// An `@` line that sets an option, without the comment after it.
pub(super) fn setting(input: Input<'_>, line: Span) -> Span {
    let before_comment = input.raw(line).split(|c| fold(c) == '#').next();
    let length = before_comment.unwrap_or_default().trim_end().len();
    Span {
        end: line.start + length as u32,
        ..line
    }
}

/// The comments in the gap between two tokens.
fn comments(input: Input<'_>, start: u32, end: u32) -> impl Iterator<Item = Span> {
    let mut line_start = start as usize;
    let lines = input.raw(Span { start, end }).split_inclusive(is_line_end);
    lines.filter_map(move |line| {
        let offset = line_start;
        line_start += line.len();
        let hash = line.find(|c| fold(c) == '#')?;
        Some(Span::of(offset + hash..offset + line.trim_end().len()))
    })
}
