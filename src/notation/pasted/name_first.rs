//! Lists that begin with their node's name: `['A', ['B', ('D', 3), ('E', 5)], ['C', 2, 9]]`.
//!
//! A `None` may follow the name, and the children may have a list of their own.

use super::players::{player, player_in_name};
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::notation::item::{Item, List};
use crate::notation::lexer::{Input, Span};
use crate::notation::parser::{Calls, Parsed, parse};

pub(super) fn read(input: Input<'_>, most: u32) -> Option<Result<Parsed, Error>> {
    let (root, directives) = only_list(input, most)?;
    let name = name_of(input, &root)?;
    // `[x, [y, 2]]` is more likely a tree with two unknown leaves.
    let is_telling = input.is_quoted(name) || player(input.raw(name)).is_some();
    let named_lists = root.and_below().filter_map(|item| name_of(input, item));
    let enough = if is_telling { 2 } else { 3 };
    if named_lists.count() < enough {
        return None;
    }
    let root = node(input, root).and_then(|root| check_placeholders(input, &root).map(|()| root));
    Some(root.map(|root| Parsed::of(vec![root], directives)))
}

/// The text's one item, if that is a list with no names or odds in it, and the `@` lines.
pub(super) fn only_list(input: Input<'_>, most: u32) -> Option<(Item, Vec<Span>)> {
    let parsed = parse(input.on_trial(), Calls::AreItems, most).ok()?;
    let [root] = <[Item; 1]>::try_from(parsed.items).ok()?;
    let is_plain = |item: &Item| item.name.is_none() && item.odds.is_none();
    let is_list = root.list.is_some() && root.and_below().skip(1).all(is_plain);
    // Its own name is a program's variable.
    is_list.then(|| (root.named(None), parsed.directives))
}

pub(super) fn is_name(input: Input<'_>, item: &Item) -> bool {
    let is_number = Number::read(&input.text(item.span)).is_some();
    item.is_reference(input) && !is_number && !item.is_null(input)
}

fn name_of(input: Input<'_>, item: &Item) -> Option<Span> {
    let first = item.children().first()?;
    is_name(input, first).then_some(first.span)
}

fn node(input: Input<'_>, item: Item) -> Result<Item, Error> {
    let span = item.span;
    let misfit = || input.point(error!("pasted.name-first"), span);
    let Some(word) = name_of(input, &item) else {
        // LaTeX's forest package puts even a leaf in brackets.
        let leaf = match item.children() {
            [_] => item.into_children().remove(0),
            _ => item,
        };
        return Some(leaf)
            .filter(|leaf| leaf.is_leaf(input))
            .ok_or_else(misfit);
    };
    let estimate = item.list.as_ref().and_then(|list| list.estimate);
    let is_empty = |item: &Item| item.list.is_some() && item.children().is_empty();
    let mut rest = item.into_children().split_off(1);
    rest.retain(|item| !item.is_null(input) && !is_empty(item));
    let turn = player_in_name(&input.text(word));
    let name = Some(word).filter(|_| player(&input.text(word)).is_none());
    match &rest[..] {
        [] => return Err(misfit()),
        [value] if value.is_leaf(input) && name.is_some() => return Ok(rest.remove(0).named(name)),
        [only] if only.list.is_some() && name_of(input, only).is_none() => {
            rest = rest.remove(0).into_children();
        }
        _ => {}
    }
    let children = rest.into_iter().map(|child| node(input, child));
    let list = List {
        turn,
        estimate,
        items: children.collect::<Result<_, _>>()?,
        ..List::default()
    };
    Ok(Item::of(span, list).named(name))
}

/// In `('A', 0, ('B', 0, 3, 5), ('C', 0, 2, 9))` the zeros may be leaves, or the nodes' own values.
fn check_placeholders(input: Input<'_>, root: &Item) -> Result<(), Error> {
    // Each inner node's first child, and its others.
    let nodes = || {
        root.and_below()
            .filter_map(|item| item.children().split_first())
    };
    if !nodes().all(|(first, _)| first.is_bare_leaf(input)) {
        return Ok(());
    }
    // A leaf's number, or the one that an inner node begins with.
    let number = |item: &Item| input.raw(item.children().first().unwrap_or(item).span);
    let are_all_alike = nodes().all(|(first, _)| number(first) == number(root));
    let are_backed_up =
        nodes().all(|(first, others)| others.iter().any(|it| number(it) == number(first)));
    let stand_alone = nodes().all(|(_, others)| !others.iter().any(|it| it.is_bare_leaf(input)));
    match root.children().first() {
        Some(first) if are_all_alike || are_backed_up || stand_alone => Err(input.point(
            error!("pasted.placeholder", found = number(root)),
            first.span,
        )),
        _ => Ok(()),
    }
}
