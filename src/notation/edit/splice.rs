//! An edit made in place, as if the text were in the bracket notation. The caller checks the result.

use std::ops::Range;

use super::change::{Change, Edit};
use super::draft::{Draft, UNKNOWN};
use super::print;
use super::remarks::remarks;
use crate::base::chars::fold;
use crate::notation::definitions::Definitions;
use crate::notation::item::Item;
use crate::notation::lexer::{Input, Kind, Span, Token, is_line_end};

pub(super) struct Splicer<'a> {
    pub input: Input<'a>,
    pub definitions: &'a Definitions,
}

impl Splicer<'_> {
    /// The text after `edit`, which makes the tree `after`.
    pub fn splice(&self, edit: &Edit, after: &Draft) -> Option<String> {
        let item = self.item_at(&edit.path)?;
        let body = self.definitions.body(item);
        let node = after.at(&edit.path);
        match edit.change {
            Change::Value(_)
                if node?.name.is_some()
                    && item.name.is_none()
                    && !item.is_reference(self.input) =>
            {
                self.replaced(
                    self.start(body)..body.span.end as usize,
                    &print::node(node?),
                )
            }
            Change::Value(_) => self.replaced(body.span.bytes(), node?.value.as_ref()?),
            Change::Name(_) if item.is_reference(self.input) && item.name.is_none() => {
                self.renamed_everywhere(item.span, node?.name.as_ref()?)
            }
            Change::Name(_) | Change::Max | Change::Min | Change::Chance => {
                let head = self.start(body)..body.span.start as usize;
                self.replaced(head, &print::head(node?))
            }
            Change::Add => match body.children().last() {
                Some(last) => self.added_after(body, last),
                None => {
                    let value = self.input.raw(body.span);
                    let estimate = node?.estimate.as_ref().map(|it| format!("~{it} "));
                    let node = format!("{}[{value}]", estimate.unwrap_or_default());
                    self.replaced(body.span.bytes(), &node)
                }
            },
            Change::Remove | Change::Left | Change::Right => {
                let (nth, above) = edit.path.split_last()?;
                let parent = self.definitions.body(self.item_at(above)?);
                match edit.change.neighbour(*nth) {
                    Some(other) => self.swapped(parent, *nth.min(&other)),
                    None => self.removed(parent, *nth, after.at(above)?),
                }
            }
        }
    }

    fn text(&self) -> &str {
        self.input.raw(self.input.part)
    }

    fn item_at(&self, path: &[usize]) -> Option<&Item> {
        let root = self.definitions.root();
        path.iter().try_fold(root, |item, nth| {
            self.definitions.body(item).children().get(*nth)
        })
    }

    /// Where `item` begins, with its odds, name, estimate and player.
    fn start(&self, item: &Item) -> usize {
        let list = item.list.as_deref();
        let first_word = item.odds.or(item.name).or(list.and_then(|it| it.estimate));
        let before = &self.text()[..item.span.start as usize];
        match (first_word, list.and_then(|list| list.turn)) {
            (Some(word), _) => word.start as usize,
            (None, Some(_)) => before
                .trim_end()
                .trim_end_matches(char::is_alphabetic)
                .len(),
            (None, None) => before.len(),
        }
    }

    /// Where `item` ends: after its word, or after the bracket that closes it.
    fn end(&self, item: &Item) -> Option<usize> {
        let rest = Span {
            start: item.span.start,
            ..self.input.part
        };
        let mut open = 0;
        let last = self.input.within(rest).tokens().find(|token| {
            match token.kind {
                Kind::Open(_) => open += 1,
                Kind::Close(_) => open -= 1,
                _ => {}
            }
            open == 0
        });
        Some(last?.span.end as usize)
    }

    /// The text with `new` in `range`, and after it the remarks that stood there.
    fn replaced(&self, range: Range<usize>, new: &str) -> Option<String> {
        let text = self.text();
        text.get(range.clone())?;
        let kept = remarks(self.input.within(Span::of(range.clone())));
        let kept: String = kept
            .into_iter()
            .map(|remark| format!(" {}\n", self.input.raw(remark)))
            .collect();
        Some([&text[..range.start], new, &kept, &text[range.end..]].concat())
    }

    /// Where children have a line each, so does the new one.
    fn added_after(&self, parent: &Item, last: &Item) -> Option<String> {
        let text = self.text();
        let end = self.end(last)?;
        let indent = text[..self.start(last)].rsplit('\n').next()?;
        if !indent.trim().is_empty() {
            return self.replaced(end..end, &format!(", {UNKNOWN}"));
        }
        if parent.list.as_ref()?.is_implied {
            let line_end = text[end..].find('\n').map_or(text.len(), |at| end + at);
            return self.replaced(line_end..line_end, &format!("\n{indent}{UNKNOWN}"));
        }
        self.replaced(end..end, &format!(",\n{indent}{UNKNOWN}"))
    }

    /// A child goes with the separator before it, or the first with the one after it.
    fn removed(&self, parent: &Item, nth: usize, parent_after: &Draft) -> Option<String> {
        let children = parent.children();
        let child = children.get(nth)?;
        match (children[..nth].last(), children.get(nth + 1)) {
            (Some(before), _) => self.replaced(self.end(before)?..self.end(child)?, ""),
            (None, Some(next)) => self.replaced(self.start(child)..self.start(next), ""),
            (None, None) => {
                let whole = self.start(parent)..self.end(parent)?;
                self.replaced(whole, &print::node(parent_after))
            }
        }
    }

    /// Child `nth` and the next change places, and take along the comments on their lines.
    fn swapped(&self, parent: &Item, nth: usize) -> Option<String> {
        let [left, right] = parent.children().get(nth..nth + 2)? else {
            return None;
        };
        let left = self.start(left)..self.end(left)?;
        let right = self.start(right)..self.end(right)?;
        let notes = self.note_after(left.end).zip(self.note_after(right.end));
        let (left_note, right_note) = notes.unwrap_or((left.end..left.end, right.end..right.end));
        let text = self.text();
        let pieces = [
            0..left.start,
            right.clone(),
            left.end..left_note.start,
            right_note.clone(),
            left_note.end..right.start,
            left,
            right.end..right_note.start,
            left_note,
            right_note.end..text.len(),
        ];
        pieces.into_iter().map(|piece| text.get(piece)).collect()
    }

    /// If a node ends its line at `end`, the place of the comment that it has or could have there.
    fn note_after(&self, end: usize) -> Option<Range<usize>> {
        let line = self.text()[end..].split(is_line_end).next()?;
        let note = line.trim_start_matches(|c| matches!(fold(c), ',' | ';'));
        let is_note = note
            .trim_start()
            .chars()
            .next()
            .is_none_or(|c| fold(c) == '#');
        is_note.then(|| end + line.len() - note.len()..end + line.len())
    }

    /// A definition's name changes wherever it is used.
    fn renamed_everywhere(&self, old: Span, new: &str) -> Option<String> {
        let is_old = |token: &Token| self.input.key(token.span) == self.input.key(old);
        let uses: Vec<_> = self.input.tokens().filter(is_old).collect();
        let mut text = self.text().to_owned();
        for token in uses.iter().rev() {
            text.replace_range(token.span.bytes(), &crate::notation::writing::quoted(new));
        }
        (!uses.is_empty()).then_some(text)
    }
}
