//! Tokens to nested items. Nothing is looked up or evaluated here.

use super::item::{Item, List, written_turn};
use super::lexer::{Input, Kind, Span, Token};
use super::limits::{MAX_DEPTH, too_deep, too_many};
use super::special::is_unknown;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::Turn;

pub(super) struct Parsed {
    pub items: Vec<Item>,
    pub directives: Vec<Span>,
    /// Why the top-level numbers are ambiguous, unless they are meant as a flat list.
    pub rows: Option<Error>,
}

impl Parsed {
    pub fn of(items: Vec<Item>, directives: Vec<Span>) -> Self {
        Self {
            items,
            directives,
            rows: None,
        }
    }
}

/// What a word means that stands right before a bracket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Calls {
    /// It says who moves there: `max(3, 5)`.
    NamePlayers,
    /// It is an item like any other, and the caller makes sense of it.
    AreItems,
    /// It gives the node's wins and visits: `60/79 [3/26, 16/53]`. They are kept as its estimate.
    Count,
}

/// `most` is the limit on nodes.
pub(super) fn parse(input: Input<'_>, calls: Calls, most: u32) -> Result<Parsed, Error> {
    let mut parser = Parser::new(input, calls, most)?;
    let items = parser.items(None, false, 0)?;
    let rows = ambiguous_row(input, &items, &parser.line_starts)
        .map(|span| input.point(error!("list.rows"), span));
    let rows = rows.or_else(|| {
        ambiguous_group(input, &items).map(|span| input.point(error!("list.group"), span))
    });
    let rows = rows.or_else(|| {
        question_mark(input, &items).map(|span| input.point(error!("list.question"), span))
    });
    Ok(Parsed {
        items,
        directives: parser.directives,
        rows,
    })
}

/// The whole input as what stands inside `chance(…)`.
pub(super) fn parse_outcomes(input: Input<'_>, most: u32) -> Result<Vec<Item>, Error> {
    Parser::new(input, Calls::NamePlayers, most)?.items(None, true, 0)
}

/// Whether `word` is a number or a percentage.
pub(super) fn is_odds(word: &str) -> bool {
    Number::read(folded(word).trim_end_matches('%')).is_some()
}

struct Parser<'a> {
    input: Input<'a>,
    calls: Calls,
    next: Token,
    directives: Vec<Span>,
    count: u64,
    most: u32,
    /// The top-level items that begin a line.
    line_starts: Vec<usize>,
}

impl<'a> Parser<'a> {
    fn new(input: Input<'a>, calls: Calls, most: u32) -> Result<Self, Error> {
        let start = input.part.start as usize;
        let before_all = Token {
            kind: Kind::End,
            span: Span::of(start..start),
            on_new_line: false,
        };
        let mut parser = Self {
            input,
            calls,
            next: before_all,
            directives: Vec::new(),
            count: 0,
            most,
            line_starts: Vec::new(),
        };
        parser.advance()?;
        Ok(parser)
    }

    fn advance(&mut self) -> Result<Token, Error> {
        let mut next = self.input.token(self.next.span.end)?;
        while next.kind == Kind::Directive {
            self.directives.push(next.span);
            next = self.input.token(next.span.end)?;
        }
        Ok(std::mem::replace(&mut self.next, next))
    }

    /// The items up to the bracket that closes `open`, or up to the end.
    fn items(
        &mut self,
        open: Option<Token>,
        chance: bool,
        depth: usize,
    ) -> Result<Vec<Item>, Error> {
        let mut items: Vec<Item> = Vec::new();
        let mut separator = None::<Token>;
        let mut semicolon = None;
        let mut other = None;
        loop {
            let token = self.next;
            match token.kind {
                Kind::End | Kind::Close(_) => break,
                Kind::Comma | Kind::Semicolon if separator.is_some() || items.is_empty() => {
                    return Err(self.input.point(error!("list.gap"), token.span));
                }
                Kind::Comma | Kind::Semicolon => separator = Some(self.advance()?),
                _ => {
                    let before = separator.take();
                    match before.map(|separator| (separator.kind, separator.span)) {
                        Some((Kind::Semicolon, span)) => semicolon = semicolon.or(Some(span)),
                        Some(_) => other = Some(Kind::Comma),
                        None if !items.is_empty() => other = other.or(Some(Kind::Word)),
                        None => {}
                    }
                    if open.is_none()
                        && (token.on_new_line || before.is_some_and(|s| s.on_new_line))
                    {
                        self.line_starts.push(items.len());
                    }
                    let after_space = before.is_none() && !token.on_new_line && !items.is_empty();
                    items.push(Item {
                        after_space,
                        ..self.item(chance, depth)?
                    });
                }
            }
        }
        match semicolon.zip(other) {
            Some((span, Kind::Comma)) => return Err(self.input.point(error!("list.commas"), span)),
            Some((span, _)) => return Err(self.input.point(error!("list.spaces"), span)),
            None => self.close(open)?,
        }
        if let Some(pair) = items.windows(2).find(|pair| {
            chance
                && other == Some(Kind::Comma)
                && pair[1].after_space
                && pair[0].is_bare_leaf(self.input)
        }) {
            return Err(self.input.point(
                error!("odds.colon", found = self.input.raw(pair[0].span)),
                pair[0].span,
            ));
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn close(&mut self, open: Option<Token>) -> Result<(), Error> {
        let input = self.input;
        let close = self.advance()?;
        let found = input.raw(close.span);
        match (open.map(|open| (open.kind, open.span)), close.kind) {
            (None, Kind::End) => Ok(()),
            (Some((Kind::Open(wanted), _)), Kind::Close(bracket)) if wanted == bracket => Ok(()),
            (None, _) => Err(input.point(error!("bracket.stray", found = found), close.span)),
            (Some((_, span)), Kind::End) => {
                Err(input.point(error!("bracket.open", place = input.position(span)), span))
            }
            (Some((_, span)), _) => {
                let error = error!(
                    "bracket.kind",
                    open = input.raw(span),
                    place = input.position(span),
                    found = found
                );
                Err(input.point(error, close.span))
            }
        }
    }

    fn item(&mut self, chance: bool, depth: usize) -> Result<Item, Error> {
        // A JSON node is up to five items and a definition two, so this only stops a flood. The
        // exact count comes later.
        self.count += 1;
        if self.count > u64::from(self.most) * 2 + 1_000_000 {
            return Err(too_many(self.most));
        }
        let mut item = Item::default();
        let mut token = self.advance()?;
        while token.kind == Kind::Word && self.next.kind == Kind::Colon {
            self.label(&mut item, token.span, chance)?;
            self.advance()?;
            token = self.advance()?;
        }
        let is_before_bracket = token.kind == Kind::Word && matches!(self.next.kind, Kind::Open(_));
        let is_count =
            self.calls == Calls::Count && is_before_bracket && self.input.has_slash(token.span);
        let estimate = Some(token.span).filter(|word| is_count || self.input.is_estimate(*word));
        if estimate.is_some() {
            token = self.advance()?;
        }
        let mut list = self.call(&mut token)?;
        if let Some(word) = estimate.filter(|_| !matches!(token.kind, Kind::Open(_))) {
            return Err(self.input.point(error!("estimate.alone"), word));
        }
        item.span = token.span;
        match token.kind {
            Kind::Word => {}
            // A JSON node nests twice: its object, then its children.
            Kind::Open(_) if depth > 2 * MAX_DEPTH => {
                return Err(self.input.point(too_deep(), token.span));
            }
            Kind::Open(close) => {
                list.items = self.items(Some(token), list.turn == Some(Turn::Chance), depth + 1)?;
                list.curly |= close == '}';
                list.estimate = estimate;
                item.list = Some(Box::new(list));
            }
            _ => {
                let error = match item.name.or(item.odds) {
                    Some(label) => self
                        .input
                        .point(error!("name.bare", name = self.input.text(label)), label),
                    None => self.input.point(error!("name.missing"), token.span),
                };
                return Err(error);
            }
        }
        Ok(item)
    }

    /// If `token` says what kind of list follows, moves it on to the bracket. Gives that list, empty.
    fn call(&mut self, token: &mut Token) -> Result<List, Error> {
        let mut list = List::default();
        let is_call = token.kind == Kind::Word && matches!(self.next.kind, Kind::Open(_));
        if !is_call || self.next.on_new_line || self.calls == Calls::AreItems {
            return Ok(list);
        }
        let name = self.input.raw(token.span);
        let touches = token.span.end == self.next.span.start;
        list.turn = written_turn(name);
        // Python's other way to write braces.
        list.curly = name == "dict" && touches;
        if list.turn.is_some() || list.curly {
            *token = self.advance()?;
        } else if touches {
            let error = match Number::read(name) {
                Some(_) => error!("number.call", name = name),
                None => error!("name.call", name = name),
            };
            return Err(self.input.point(error, token.span));
        }
        Ok(list)
    }

    /// What stands before a colon is a probability in a chance node, and otherwise a name.
    fn label(&self, item: &mut Item, word: Span, chance: bool) -> Result<(), Error> {
        let text = folded(self.input.raw(word));
        let numeric = is_odds(&text);
        let is_count = self.calls == Calls::Count && self.input.has_slash(word);
        if (is_count || chance && numeric) && item.odds.is_none() {
            item.odds = Some(word);
        } else if numeric && text.contains(['.', '/', '%']) {
            return Err(self.input.point(error!("odds.stray", found = text), word));
        } else if let Some(first) = item.name.replace(word) {
            return Err(self
                .input
                .point(error!("name.bare", name = self.input.text(first)), first));
        }
        Ok(())
    }
}

/// `3 6` over `6 8` may be two nodes or four leaves, and `A: 3 6` on a line of its own may name
/// both numbers.
fn ambiguous_row(input: Input<'_>, items: &[Item], line_starts: &[usize]) -> Option<Span> {
    let starts =
        || std::iter::once(0).chain(line_starts.iter().copied().filter(|start| *start > 0));
    let lines: Vec<_> = starts()
        .zip(starts().skip(1).chain([items.len()]))
        .map(|(from, to)| &items[from..to])
        .collect();
    if lines.len() < 2 {
        return None;
    }
    let with_numbers = lines
        .iter()
        .filter(|line| line.iter().any(|item| item.is_leaf(input)))
        .count();
    lines.iter().find_map(|line| {
        let mut numbers = line.iter().filter(|item| item.is_leaf(input));
        let first = numbers.next()?;
        numbers
            .find(|item| item.name.is_none() && (with_numbers > 1 || first.name.is_some()))
            .map(|item| item.span)
    })
}

/// In `A: 3 6 B: 6 8`, each name may be meant for two numbers.
fn ambiguous_group(input: Input<'_>, items: &[Item]) -> Option<Span> {
    let follows_a_name = |pair: &&[Item]| {
        pair[0].name.is_some()
            && pair[1].name.is_none()
            && pair.iter().all(|item| item.is_leaf(input))
    };
    items
        .windows(2)
        .find(follows_a_name)
        .map(|pair| pair[1].span)
}

/// In `[[3, 5], [2, 9]]?` the question mark is hardly a second child of the root.
fn question_mark(input: Input<'_>, items: &[Item]) -> Option<Span> {
    let [tree, last] = items else {
        return None;
    };
    let is_asked = last.after_space && last.name.is_none() && is_unknown(input.raw(last.span));
    (tree.list.is_some() && is_asked && last.is_leaf(input)).then_some(last.span)
}
