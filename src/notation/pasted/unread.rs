//! Forms that are not read. Each gets a message that shows the nearest one that is.

use rustc_hash::FxHashSet;

use super::line::lines;
use crate::base::error::{Error, error};
use crate::notation::item::written_turn;
use crate::notation::lexer::{Input, Kind, Span};

/// Mermaid, Graphviz, LaTeX, XML, or a tree drawn with slashes.
pub(super) fn other_language(input: Input<'_>) -> Option<Error> {
    let first = lines(input).next()?;
    let mut words = input
        .raw(first)
        .split([' ', '\t', '{', ';'])
        .filter(|word| !word.is_empty());
    let error = match (words.next()?, words.next()) {
        ("graph" | "flowchart", Some("TD" | "TB" | "BT" | "LR" | "RL")) | ("```mermaid", _) => {
            error!("unread.language", language = "Mermaid")
        }
        ("digraph", _) | ("strict", Some("digraph")) => {
            error!("unread.language", language = "Graphviz")
        }
        ("\\begin" | "\\Tree" | "\\node", _) => error!("unread.language", language = "LaTeX"),
        (tag, _) if tag.starts_with('<') && input.raw(input.part).contains("</") => {
            error!("unread.language", language = "XML")
        }
        _ => return slashes(input),
    };
    Some(input.point(error, first))
}

fn slashes(input: Input<'_>) -> Option<Error> {
    let is_drawn = |line: &Span| {
        let text = input.raw(*line);
        text.contains('/') && text.contains('\\') && text.chars().all(|c| "/\\|_ \t".contains(c))
    };
    let line = lines(input).find(is_drawn)?;
    Some(input.point(error!("unread.drawing"), line))
}

/// `Tree(0, [Tree(3), Tree(5)])`. Only the program knows which arguments are children, so the usual
/// advice, to make the word a name, would give another tree.
pub(super) fn constructors(input: Input<'_>) -> Option<Error> {
    let mut first = None;
    let mut callees = FxHashSet::default();
    let mut is_program = false;
    for (word, next) in input.pairs() {
        let text = input.raw(word.span);
        let touches_bracket = word.span.end == next.span.start && input.key(next.span) == "(";
        let is_own = written_turn(text).is_some() || text == "dict" || input.is_estimate(word.span);
        if word.kind == Kind::Word && touches_bracket && !is_own && !input.is_leaf(word.span) {
            first = first.or(Some(word.span));
            is_program |= !callees.insert(text);
            is_program |= has_program_arguments(input, next.span);
        }
        if is_program {
            break;
        }
    }
    let first = first.filter(|_| is_program)?;
    Some(input.point(error!("unread.calls", name = input.raw(first)), first))
}

/// Whether one of the first arguments after the `bracket` is a list, a quoted text or a keyword.
fn has_program_arguments(input: Input<'_>, bracket: Span) -> bool {
    let rest = input.within(Span {
        start: bracket.end,
        ..input.part
    });
    let mut arguments = rest
        .tokens()
        .take(4)
        .take_while(|token| token.kind != Kind::Close(')'));
    arguments
        .any(|token| matches!(&*input.key(token.span), "[" | "=") || input.is_quoted(token.span))
}
