//! What outlines and arrows share: lines, a node's head such as `B (MIN)`, and its tail such as
//! `D=3, E=5`.

use crate::base::chars::fold;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::Turn;
use crate::notation::item::{Item, List, written_turn};
use crate::notation::lexer::{Input, Kind, Span, Token, is_line_end};
use crate::notation::parser::{Calls, parse};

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

/// What a line says of its own node.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    pub span: Span,
    pub name: Option<Span>,
    pub turn: Option<Turn>,
    pub estimate: Option<Span>,
}

impl Head {
    /// Reads a name, a player with or without brackets, and an estimate. Each may be missing.
    pub fn read(input: Input<'_>, span: Span) -> Result<Self, Error> {
        let mut head = Self {
            span,
            ..Self::default()
        };
        let line = input.within(span);
        let mut token = line.token(span.start)?;
        let mut is_in_brackets = false;
        let mut is_in_name = false;
        while token.kind != Kind::End {
            let word = token.span;
            let turn = written_turn(input.raw(word));
            let goes_on = std::mem::take(&mut is_in_name);
            match token.kind {
                Kind::Open(_) | Kind::Close(_) => is_in_brackets = !is_in_brackets,
                Kind::Colon => {}
                Kind::Word if turn.is_some() && head.turn.is_none() => head.turn = turn,
                Kind::Word if input.is_estimate(word) => head.estimate = Some(word),
                Kind::Word if !goes_on && Number::read(input.raw(word)).is_some() => {
                    let error = error!("pasted.inner-number", found = input.raw(word));
                    return Err(input.point(error, word));
                }
                Kind::Word if !is_in_brackets && (goes_on || head.name.is_none()) => {
                    // A name of several words needs no quotes here.
                    let start = head.name.unwrap_or(word).start;
                    head.name = Some(Span { start, ..word });
                    is_in_name = !input.is_quoted(word);
                }
                _ => return Err(input.point(error!("pasted.head", found = input.raw(word)), word)),
            }
            token = line.token(word.end)?;
        }
        Ok(head)
    }

    /// The node, with these `children`. One that is only given a number is a leaf.
    pub fn with_tail(self, input: Input<'_>, mut children: Vec<Item>) -> Item {
        match &children[..] {
            [only] if only.name.is_none() && only.is_leaf(input) && self.estimate.is_none() => {
                children.remove(0).named(self.name)
            }
            _ => self.over(children),
        }
    }

    /// The inner node over these `children`. One plain list stands for its items.
    pub fn over(self, mut children: Vec<Item>) -> Item {
        let mut list = List {
            turn: self.turn,
            estimate: self.estimate,
            ..List::default()
        };
        if let [only] = &mut children[..]
            && let Some(own) = only.list.as_mut().filter(|_| only.name.is_none())
            && own.turn.is_none()
        {
            list.estimate = list.estimate.or(own.estimate);
            children = std::mem::take(&mut own.items);
        }
        list.items = children;
        Item::of(self.span, list).named(self.name)
    }
}

/// The items in `span`. Besides the notation's, they may be written `D(3)`.
pub(super) fn tail(input: Input<'_>, span: Span, most: u32) -> Result<Vec<Item>, Error> {
    let line = input.within(span);
    let is_call = |(word, next): &(Token, Token)| {
        let is_player = written_turn(input.raw(word.span)).is_some();
        word.kind == Kind::Word && input.key(next.span) == "(" && !is_player
    };
    if !line.pairs().any(|pair| is_call(&pair)) {
        return Ok(parse(line, Calls::NamePlayers, most)?.items);
    }
    let mut items: Vec<Item> = Vec::new();
    for item in parse(line, Calls::AreItems, most)?.items {
        let is_argument = item.after_space && item.name.is_none() && item.list.is_some();
        let is_callee =
            |last: &mut Item| is_argument && last.is_reference(input) && last.name.is_none();
        let Some(callee) = items.pop_if(is_callee) else {
            items.push(item);
            continue;
        };
        let head = Head::read(input, callee.span)?;
        items.push(head.with_tail(input, item.into_children()));
    }
    Ok(items)
}
