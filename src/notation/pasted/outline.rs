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

use super::line::{Head, around_arrow, directives, lines, tail};
use crate::base::chars::fold;
use crate::base::error::{Error, error};
use crate::notation::item::Item;
use crate::notation::lexer::{Input, Kind, Span};
use crate::notation::limits::{MAX_DEPTH, too_deep, too_many};
use crate::notation::parser::Parsed;

const TAB: usize = 4;

/// A line without its indent.
#[derive(Clone, Copy)]
struct Entry {
    column: usize,
    text: Span,
}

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
    let items = outline
        .level(first.column, 0)
        .and_then(|items| match outline.entries.next() {
            Some(stray) => Err(input.point(error!("pasted.indent"), stray.text)),
            None => Ok(items),
        });
    Some(items.map(|items| Parsed::of(items, directives(input))))
}

/// `None` if the line is only part of a drawn branch.
fn entry(input: Input<'_>, line: Span) -> Option<Entry> {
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
            let text = Span::of(line.start as usize + at..line.end as usize);
            return Some(Entry { column, text });
        }
        column += if c == '\t' { TAB - column % TAB } else { 1 };
        before = fold(c);
    }
    None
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
    /// The siblings that stand in `column`.
    fn level(&mut self, column: usize, depth: usize) -> Result<Vec<Item>, Error> {
        let input = self.input;
        let mut items = Vec::new();
        let mut row = None;
        let mut count = 0;
        while let Some(Entry { text, .. }) = self.entries.next_if(|entry| entry.column == column) {
            self.check_sign(text)?;
            count += 1;
            match self.entries.peek().filter(|next| next.column > column) {
                Some(_) if depth >= MAX_DEPTH => return Err(input.point(too_deep(), text)),
                Some(&Entry { column, .. }) => {
                    let head = Head::read(input, text)?;
                    items.push(head.over(self.level(column, depth + 1)?));
                }
                None => {
                    let own = self.last_line(text)?;
                    row = row.or(Some(text).filter(|_| own.len() > 1));
                    items.extend(own);
                }
            }
        }
        match row.filter(|_| count > 1) {
            Some(row) => Err(input.point(error!("pasted.row"), row)),
            None => Ok(items),
        }
    }

    /// In `|--3` the last dash may be a minus sign.
    fn check_sign(&self, text: Span) -> Result<(), Error> {
        let input = self.input;
        let before = input.raw(Span::of(0..text.start as usize));
        if input.raw(text).starts_with('-') && before.ends_with(['-', '|', '+', '`', '\\']) {
            return Err(input.point(error!("pasted.dash"), text));
        }
        Ok(())
    }

    /// A line with none below it: some leaves, or a node with its children after a colon.
    fn last_line(&self, text: Span) -> Result<Vec<Item>, Error> {
        let input = self.input;
        if let Ok(mut items) = tail(input.on_trial(), text, self.most) {
            let are_leaves = items.iter().all(|item| item.is_leaf(input));
            let names = items.iter().filter(|item| item.name.is_some()).count();
            match &items[..] {
                [only] if only.list.is_none() => return Ok(items),
                [name, value]
                    if names == 0
                        && name.is_reference(input)
                        && value.after_space
                        && value.is_leaf(input) =>
                {
                    let name = name.span;
                    return Ok(vec![items.remove(1).named(Some(name))]);
                }
                _ if are_leaves && (names == 0 || names == items.len()) => return Ok(items),
                _ => {}
            }
        }
        let colon = input
            .within(text)
            .tokens()
            .find(|token| token.kind == Kind::Colon);
        let around_colon = colon.map(|colon| {
            [
                Span {
                    end: colon.span.start,
                    ..text
                },
                Span {
                    start: colon.span.end,
                    ..text
                },
            ]
        });
        let Some([before, after]) = around_arrow(input, text).or(around_colon) else {
            return tail(input, text, self.most);
        };
        let children = tail(input, after, self.most)?;
        Ok(vec![Head::read(input, before)?.with_tail(input, children)])
    }
}
