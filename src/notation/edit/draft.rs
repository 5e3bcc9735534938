//! A tree as its text says it, with nothing worked out: no default player, and numbers as words.

use crate::game::Turn;
use crate::notation::definitions::Definitions;
use crate::notation::item::Item;
use crate::notation::lexer::{Input, Span};

/// A leaf that is yet to get its value.
pub(super) const UNKNOWN: &str = "?";

#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub name: Option<String>,
    pub odds: Option<String>,
    pub turn: Option<Turn>,
    pub estimate: Option<String>,
    /// Only a leaf has one.
    pub value: Option<String>,
    pub children: Vec<Draft>,
    /// Where it is written, if it is. Every use of a definition has the same.
    pub(super) origin: Option<u32>,
}

impl Draft {
    pub(super) fn of(input: Input<'_>, definitions: &Definitions, item: &Item) -> Self {
        let text = |span: Span| input.text(span).into_owned();
        let body = definitions.body(item);
        let list = body.list.as_deref();
        let name = definitions.meanings(item).find_map(|item| item.name);
        let children = body.children().iter();
        let is_implied = list.is_some_and(|list| list.is_implied);
        Self {
            name: name.map(text),
            odds: item.odds.map(text),
            turn: list.and_then(|list| list.turn),
            estimate: list.and_then(|list| list.estimate).map(text),
            value: list.is_none().then(|| text(body.span)),
            children: children
                .map(|child| Self::of(input, definitions, child))
                .collect(),
            origin: (!is_implied).then_some(body.span.start),
        }
    }

    pub(super) fn unknown() -> Self {
        Self {
            value: Some(UNKNOWN.into()),
            ..Self::default()
        }
    }

    pub(super) fn has_estimates(&self) -> bool {
        self.estimate.is_some() || self.children.iter().any(Self::has_estimates)
    }

    /// The node that `path` leads to. It counts children from 0.
    pub fn at(&self, path: &[usize]) -> Option<&Self> {
        path.iter()
            .try_fold(self, |node, nth| node.children.get(*nth))
    }

    pub(super) fn at_mut(&mut self, path: &[usize]) -> Option<&mut Self> {
        path.iter()
            .try_fold(self, |node, nth| node.children.get_mut(*nth))
    }

    /// Makes every other use of a definition the same as `model`, but for its name and its odds.
    pub(super) fn follow(&mut self, model: &Self) {
        if model.origin.is_some() && self.origin == model.origin {
            *self = Self {
                name: self.name.take(),
                odds: self.odds.take(),
                ..model.clone()
            };
            return;
        }
        for child in &mut self.children {
            child.follow(model);
        }
    }
}
