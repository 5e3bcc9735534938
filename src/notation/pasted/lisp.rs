//! Lisp's quoted list: `'((3 5) (2 9))`.

use crate::base::chars::fold;
use crate::notation::lexer::{Input, Kind, Span};

/// The text without the quote before its first bracket, if it has one there.
pub(in crate::notation) fn without_lisp_quote(input: Input<'_>) -> Option<Input<'_>> {
    let before = input
        .tokens()
        .take_while(|token| !matches!(token.kind, Kind::Open(_)));
    let end = before
        .last()
        .map_or(input.part.start, |token| token.span.end);
    let (next, _) = input.skip_blanks(end as usize);
    let rest = input.raw(Span::of(next..input.part.end as usize));
    let is_quoted_list = rest.chars().take(2).map(fold).eq(['\'', '(']);
    is_quoted_list.then(|| input.ignoring(next as u32))
}
