//! A node as it is written. Every form of text is read into these.

use super::lexer::{Input, Span};
use crate::base::chars::folded;
use crate::game::Turn;

/// `[odds:] [name:] body`
#[derive(Debug, Default)]
pub(super) struct Item {
    pub name: Option<Span>,
    pub odds: Option<Span>,
    /// A word, or a list's opening bracket.
    pub span: Span,
    /// `None` for a word.
    pub list: Option<Box<List>>,
    /// Whether a word is a number in spite of its quotes, as in JSON's `"value": "1/3"`.
    pub is_value: bool,
    /// Whether a word stands for a definition though it looks like a number.
    pub is_key: bool,
    /// Whether only spaces separate this item from the one before.
    pub after_space: bool,
}

#[derive(Debug, Default)]
pub(super) struct List {
    pub turn: Option<Turn>,
    pub estimate: Option<Span>,
    pub curly: bool,
    /// Whether the text has no bracket for it: the root over several items, or a node that
    /// `--branching` makes.
    pub is_implied: bool,
    pub items: Vec<Item>,
}

impl Item {
    /// An inner node. No other may start where its `span` does.
    pub fn of(span: Span, list: List) -> Self {
        Self {
            span,
            list: Some(Box::new(list)),
            ..Self::default()
        }
    }

    /// A list that is written nowhere. Its `span` is only where an error about it points.
    pub fn implied(span: Span, turn: Option<Turn>, items: Vec<Item>) -> Self {
        let list = List {
            turn,
            items,
            is_implied: true,
            ..List::default()
        };
        Self::of(span, list)
    }

    pub fn named(self, name: Option<Span>) -> Self {
        Self { name, ..self }
    }

    pub fn children(&self) -> &[Item] {
        self.list.as_ref().map_or(&[], |list| &list.items)
    }

    pub fn into_children(self) -> Vec<Item> {
        self.list.map(|list| list.items).unwrap_or_default()
    }

    /// This item and all that is written inside it.
    pub fn and_below(&self) -> impl Iterator<Item = &Item> {
        let mut open = vec![std::slice::from_ref(self).iter()];
        std::iter::from_fn(move || {
            loop {
                let Some(item) = open.last_mut()?.next() else {
                    open.pop();
                    continue;
                };
                open.push(item.children().iter());
                return Some(item);
            }
        })
    }

    pub fn is_leaf(&self, input: Input<'_>) -> bool {
        self.list.is_none() && !self.is_key && (self.is_value || input.is_leaf(self.span))
    }

    /// Whether it is a leaf with no name and no odds.
    pub fn is_bare_leaf(&self, input: Input<'_>) -> bool {
        self.is_leaf(input) && self.name.is_none() && self.odds.is_none()
    }

    /// Whether it is a word that stands for a definition.
    pub fn is_reference(&self, input: Input<'_>) -> bool {
        self.list.is_none() && !self.is_leaf(input)
    }

    /// Whether it is a program's word for nothing.
    pub fn is_null(&self, input: Input<'_>) -> bool {
        ["null", "None", "nil"].contains(&input.raw(self.span))
    }
}

pub(super) fn written_turn(word: &str) -> Option<Turn> {
    let turns = [
        (["max", "极大", "最大"], Turn::Max),
        (["min", "极小", "最小"], Turn::Min),
        (["chance", "机会", "随机"], Turn::Chance),
    ];
    let word = folded(word);
    turns
        .into_iter()
        .find(|(names, _)| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        .map(|(_, turn)| turn)
}
