//! The lines of an outline or of arrows.

use crate::base::chars::fold;
use crate::notation::lexer::{Input, Span, is_line_end};

/// The lines that say something of the tree.
pub(super) fn lines(input: Input<'_>) -> impl Iterator<Item = Span> + Clone {
    let says_something =
        move |line: &Span| !matches!(opening(input, *line), None | Some('@' | '#'));
    split(input, input.part, is_line_end).filter(says_something)
}

/// The `@` lines.
pub(super) fn directives(input: Input<'_>) -> Vec<Span> {
    let lines = split(input, input.part, is_line_end);
    let marked = lines.filter(|line| opening(input, *line) == Some('@'));
    let tokens = marked.filter_map(|line| input.within(line).tokens().next());
    tokens.map(|token| token.span).collect()
}

fn opening(input: Input<'_>, line: Span) -> Option<char> {
    input
        .raw(line)
        .chars()
        .map(fold)
        .find(|c| !c.is_whitespace())
}

fn split(
    input: Input<'_>,
    whole: Span,
    at: fn(char) -> bool,
) -> impl Iterator<Item = Span> + Clone {
    let mut start = whole.start as usize;
    input.raw(whole).split_inclusive(at).map(move |piece| {
        let span = Span::of(start..start + piece.trim_end_matches(at).len());
        start += piece.len();
        span
    })
}

/// What stands before and after the first arrow in `line`, if it has one outside its comment.
pub(super) fn around_arrow(input: Input<'_>, line: Span) -> Option<[Span; 2]> {
    let text = input.raw(line);
    let mut shaft = None;
    for (at, c) in text.char_indices() {
        let start = match (fold(c), shaft) {
            ('#', _) => return None,
            ('→' | '⟶' | '⇒', _) => at,
            ('>', Some(start)) => start,
            (c, _) => {
                shaft = shaft.or(Some(at)).filter(|_| matches!(c, '-' | '='));
                continue;
            }
        };
        let offset = line.start as usize;
        let after = offset + at + c.len_utf8();
        return Some([
            Span::of(offset..offset + start),
            Span::of(after..line.end as usize),
        ]);
    }
    None
}
