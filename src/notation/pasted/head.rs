//! What outlines and arrows share: a node's head, such as `B (MIN)`, and its tail, such as
//! `D=3, E=5`.

use super::players::{player, player_in_name};
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::Turn;
use crate::notation::item::{Item, List, written_turn};
use crate::notation::lexer::{Input, Kind, Span, Token};
use crate::notation::parser::{Calls, is_odds, parse, parse_outcomes};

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
        let unexpected = |word| input.point(error!("pasted.head", found = input.raw(word)), word);
        let line = input.within(span);
        let mut words_of_name = Vec::new();
        let mut is_in_brackets = false;
        let mut token = line.token(span.start)?;
        while token.kind != Kind::End {
            let word = token.span;
            match (token.kind, player(input.raw(word))) {
                (Kind::Open(_) | Kind::Close(_), _) => is_in_brackets = !is_in_brackets,
                (Kind::Colon, _) => {}
                (Kind::Word, Some(turn)) if head.turn.is_none() => head.turn = Some(turn),
                (Kind::Word, None) if input.is_estimate(word) => head.estimate = Some(word),
                (Kind::Word, None) if !is_in_brackets => words_of_name.push(word),
                (Kind::Word, None) => {
                    return Err(misplaced_number(input, word).unwrap_or(unexpected(word)));
                }
                _ => return Err(unexpected(word)),
            }
            token = line.token(word.end)?;
        }
        head.name = name(input, &words_of_name)?;
        head.turn = head
            .turn
            .or(head.name.and_then(|name| player_in_name(&input.text(name))));
        Ok(head)
    }

    /// The node, with these `children`. One that is only given a number is a leaf.
    pub fn with_tail(self, input: Input<'_>, mut children: Vec<Item>) -> Item {
        match &children[..] {
            [only] if only.is_bare_leaf(input) && self.estimate.is_none() => {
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

    /// The node's children, which stand in `span`.
    pub fn tail(self, input: Input<'_>, span: Span, most: u32) -> Result<Vec<Item>, Error> {
        match self.turn {
            Some(Turn::Chance) => parse_outcomes(input.within(span), most),
            _ => tail(input, span, most),
        }
    }
}

/// The `words` as one name. Here that needs no quotes, as in `Move 1`.
fn name(input: Input<'_>, words: &[Span]) -> Result<Option<Span>, Error> {
    let Some(first) = words.first() else {
        return Ok(None);
    };
    if let Some(error) = misplaced_number(input, *first) {
        return Err(error);
    }
    // `B C` is a row of nodes.
    let is_row = words.iter().all(|word| input.raw(*word).len() <= 2);
    for pair in words.windows(2) {
        let gap = Span::of(pair[0].end as usize..pair[1].start as usize);
        let is_parted = !input.raw(gap).trim().is_empty();
        if is_row || is_parted || pair.iter().any(|word| input.is_quoted(*word)) {
            let unexpected =
                || input.point(error!("pasted.head", found = input.raw(pair[1])), pair[1]);
            return Err(misplaced_number(input, pair[1]).unwrap_or_else(unexpected));
        }
    }
    Ok(words.last().map(|last| Span {
        start: first.start,
        ..*last
    }))
}

fn misplaced_number(input: Input<'_>, word: Span) -> Option<Error> {
    let found = input.raw(word);
    let error = match Number::read(found) {
        Some(_) => error!("pasted.inner-number", found = found),
        None if is_odds(found) => error!("odds.stray", found = found),
        None => return None,
    };
    Some(input.point(error, word))
}

/// The items in `span`. Besides the notation's, they may be written `D(3)`.
pub(super) fn tail(input: Input<'_>, span: Span, most: u32) -> Result<Vec<Item>, Error> {
    let line = input.within(span);
    let is_call = |(word, next): (Token, Token)| {
        let is_name =
            word.kind == Kind::Word && !input.is_leaf(word.span) && !input.is_estimate(word.span);
        let is_player = written_turn(input.raw(word.span)).is_some();
        is_name && !is_player && matches!(next.kind, Kind::Open(_))
    };
    if !line.pairs().any(is_call) {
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
