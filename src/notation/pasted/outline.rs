//! An outline: a line for each node, indented below its parent, with or without bullets or the
//! branches that `tree` draws.
//!
//! ```text
//! A (MAX)
//! ├── B (MIN): D=3, E=5
//! └── C (MIN)
//!     ├── 2
//!     └── G = 9
//! ```

use super::head::{Head, tail};
use super::indent::{Entry, check_dash, entry};
use super::line::{around_arrow, directives, lines};
use crate::base::error::{Error, error};
use crate::game::Turn;
use crate::notation::item::Item;
use crate::notation::lexer::{Input, Kind, Span};
use crate::notation::limits::{MAX_DEPTH, too_deep, too_many};
use crate::notation::parser::{Parsed, is_odds};

/// Words that introduce a node's children, and are no node themselves.
const LISTS: [&str; 6] = ["children", "leaves", "values", "moves", "子节点", "叶子"];
/// Words that introduce something else of a node, as in YAML.
const FIELDS: [&str; 7] = ["value", "score", "utility", "name", "id", "type", "player"];

pub(super) fn read(input: Input<'_>, most: u32) -> Option<Result<Parsed, Error>> {
    let entries = lines(input).filter_map(|line| entry(input, line));
    let first = entries.clone().next()?;
    let is_nested = entries.clone().any(|entry| entry.column > first.column);
    // Brackets that span lines are the notation, whatever its indents.
    if !is_nested || !entries.clone().all(|entry| is_balanced(input, entry.text)) {
        return None;
    }
    let next_columns = entries.clone().skip(1).map(|next| next.column);
    let mut parents = entries
        .clone()
        .zip(next_columns)
        .filter(|(it, next)| *next > it.column);
    let is_drawn = input.raw(input.part).contains(['├', '└']);
    if !is_drawn && !parents.any(|(parent, _)| is_head(input, parent.text)) {
        return None;
    }
    if entries.clone().count() > most as usize {
        return Some(Err(too_many(most)));
    }
    let mut outline = Outline {
        input,
        entries: entries.peekable(),
        most,
    };
    let items = outline.top_level(first);
    Some(items.map(|items| Parsed::of(items, directives(input))))
}

/// Whether `line` could head a node, but for a value that someone has worked out for it.
fn is_head(input: Input<'_>, line: Span) -> bool {
    let value = input
        .within(line)
        .tokens()
        .skip(1)
        .last()
        .filter(|last| input.is_leaf(last.span));
    let end = value.map_or(line.end, |value| value.span.start);
    Head::read(input.on_trial(), Span { end, ..line }).is_ok()
}

fn is_balanced(input: Input<'_>, line: Span) -> bool {
    let steps = input.within(line).tokens().map(|token| match token.kind {
        Kind::Open(_) => 1,
        Kind::Close(_) => -1,
        _ => 0,
    });
    steps.sum::<i32>() == 0
}

struct Outline<'a, I: Iterator> {
    input: Input<'a>,
    entries: std::iter::Peekable<I>,
    most: u32,
}

impl<I: Iterator<Item = Entry>> Outline<'_, I> {
    fn top_level(&mut self, first: Entry) -> Result<Vec<Item>, Error> {
        let input = self.input;
        let items = self.level(first.column, None, 0)?;
        if let Some(stray) = self.entries.next() {
            return Err(input.point(error!("pasted.indent"), stray.text));
        }
        // A heading or a last remark, taken for a node, would add a ply and swap the players.
        let has_no_player =
            |item: &Item| item.list.as_ref().is_some_and(|list| list.turn.is_none());
        let stray = match &items[..] {
            [root] => match root.children() {
                [only] if only.list.is_some() && has_no_player(root) => Some(root),
                _ => None,
            },
            several => several.iter().find(|item| item.list.is_none()),
        };
        match stray.map(|item| item.name.unwrap_or(item.span)) {
            Some(place) => Err(input.point(error!("pasted.heading"), place)),
            None => Ok(items),
        }
    }

    /// The siblings that stand in `column`, below a node with this `turn`.
    fn level(
        &mut self,
        column: usize,
        turn: Option<Turn>,
        depth: usize,
    ) -> Result<Vec<Item>, Error> {
        let input = self.input;
        let mut items = Vec::new();
        let mut row = None;
        let mut lines = 0;
        while let Some(Entry { text, .. }) = self.entries.next_if(|entry| entry.column == column) {
            check_dash(input, text)?;
            lines += 1;
            let (odds, text) = match turn {
                Some(Turn::Chance) => split_odds(input, text),
                _ => (None, text),
            };
            let mut own = match self.entries.peek().filter(|next| next.column > column) {
                Some(_) if depth >= MAX_DEPTH => return Err(input.point(too_deep(), text)),
                Some(&Entry { column, .. }) => {
                    let head = Head::read(input, text)?;
                    vec![head.over(self.level(column, head.turn, depth + 1)?)]
                }
                None => self.last_line(text)?,
            };
            if own.len() > 1 && own.iter().all(|item| item.is_leaf(input)) {
                row = row.or(Some(text));
            }
            if let Some(first) = own.first_mut() {
                first.odds = odds;
            }
            for item in own {
                add(input, item, &mut items)?;
            }
        }
        match row.filter(|_| lines > 1) {
            Some(row) => Err(input.point(error!("pasted.row"), row)),
            None => Ok(items),
        }
    }

    /// A line with none below it: some leaves, or a node with its children after a colon.
    fn last_line(&self, text: Span) -> Result<Vec<Item>, Error> {
        let input = self.input;
        if let Some(leaves) = self.leaves(text) {
            return Ok(leaves);
        }
        let Some([before, after]) = around_arrow(input, text).or(around_colon(input, text)) else {
            return tail(input, text, self.most);
        };
        let head = Head::read(input, before)?;
        Ok(vec![
            head.with_tail(input, head.tail(input, after, self.most)?),
        ])
    }

    /// The line as `3, 5`, as `D=3, E=5` or as `D 3`.
    fn leaves(&self, text: Span) -> Option<Vec<Item>> {
        let input = self.input;
        let mut items = tail(input.on_trial(), text, self.most).ok()?;
        if let [name, value] = &items[..]
            && name.is_reference(input)
            && name.name.is_none()
            && value.after_space
            && value.is_bare_leaf(input)
        {
            let name = name.span;
            return Some(vec![items.remove(1).named(Some(name))]);
        }
        let are_bare = items.iter().all(|item| item.is_bare_leaf(input));
        let are_named = items
            .iter()
            .all(|item| item.is_leaf(input) && item.name.is_some());
        (are_bare || are_named).then_some(items)
    }
}

fn around_colon(input: Input<'_>, line: Span) -> Option<[Span; 2]> {
    let colon = input
        .within(line)
        .tokens()
        .find(|token| token.kind == Kind::Colon)?
        .span;
    Some([
        Span {
            end: colon.start,
            ..line
        },
        Span {
            start: colon.end,
            ..line
        },
    ])
}

/// The probability that begins an outcome's line, as in `90%: 3` or `1/2 MIN`, and the rest.
fn split_odds(input: Input<'_>, line: Span) -> (Option<Span>, Span) {
    let Some((first, next)) = input.within(line).pairs().next() else {
        return (None, line);
    };
    let start = match next.kind {
        _ if !is_odds(input.raw(first.span)) => return (None, line),
        Kind::Colon => next.span.end,
        Kind::Word | Kind::Open(_) => next.span.start,
        _ => return (None, line),
    };
    (Some(first.span), Span { start, ..line })
}

/// Adds `item` to its `siblings`, unless its name shows that it is no node.
fn add(input: Input<'_>, mut item: Item, siblings: &mut Vec<Item>) -> Result<(), Error> {
    let Some(name) = &mut item.name else {
        siblings.push(item);
        return Ok(());
    };
    // Markdown's stars before a name have gone with the indent.
    name.end = name.start + input.raw(*name).trim_end_matches('*').len() as u32;
    let name = *name;
    let word = input.raw(name).to_lowercase();
    if FIELDS.contains(&word.as_str()) {
        return Err(input.point(error!("pasted.field", found = input.raw(name)), name));
    } else if LISTS.contains(&word.as_str()) && item.list.is_some() {
        siblings.extend(item.into_children());
    } else {
        siblings.push(item);
    }
    Ok(())
}
