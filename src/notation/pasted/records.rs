//! A dict with a record for each node, whose children are other keys:
//!
//! ```text
//! {'top': {'type': 'MAX', 'children': ['p', 'q'], 'value': None},
//!  'p': {'type': 'TERM', 'children': [], 'value': 4},
//!  'q': {'type': 'TERM', 'children': [], 'value': 7}}
//! ```
//!
//! A record has the keys of a JSON node. A second line may name the root.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::players::player;
use crate::base::error::{Error, error};
use crate::notation::item::{Item, List};
use crate::notation::json::{by_key, children_in, is_meant, key, says_leaf, word_in};
use crate::notation::lexer::{Input, Span};
use crate::notation::parser::{Calls, Parsed, parse};

pub(super) fn read(input: Input<'_>, most: u32) -> Option<Result<Parsed, Error>> {
    let parsed = parse(input.on_trial(), Calls::NamePlayers, most).ok()?;
    let (dicts, others): (Vec<_>, Vec<_>) = parsed.items.into_iter().partition(is_dict);
    let [table] = <[Item; 1]>::try_from(dicts).ok()?;
    let is_node = |entry: &Item| is_dict(entry) || entry.is_leaf(input);
    let has_records = table.children().iter().all(is_node) && is_meant(input, table.children());
    let names_root = |item: &Item| item.name.is_some() && item.is_reference(input);
    if !has_records || others.len() > 1 || !others.iter().all(names_root) {
        return None;
    }
    let root = others.into_iter().map(|root| root.named(None));
    let definitions = definitions(input, table.into_children());
    Some(
        definitions
            .map(|nodes| Parsed::of(nodes.into_iter().chain(root).collect(), parsed.directives)),
    )
}

fn is_dict(item: &Item) -> bool {
    let list = item.list.as_ref();
    list.is_some_and(|list| list.curly && list.items.iter().all(|entry| entry.name.is_some()))
}

fn definitions(input: Input<'_>, records: Vec<Item>) -> Result<Vec<Item>, Error> {
    let nodes = records.into_iter().map(|record| node(input, record));
    let mut nodes = nodes.collect::<Result<Vec<_>, _>>()?;
    // A record may give its own probability, which belongs on the edge into it.
    let mut odds_by_key: FxHashMap<Cow<'_, str>, Option<Span>> = FxHashMap::default();
    for node in &mut nodes {
        odds_by_key.extend(node.name.map(|name| (input.key(name), node.odds.take())));
    }
    let lists = nodes.iter_mut().flat_map(|node| &mut node.list);
    for child in lists.flat_map(|list| &mut list.items) {
        if let Some(odds) = odds_by_key.get(&input.key(child.span)) {
            child.is_key = true;
            child.odds = child.odds.or(*odds);
        }
    }
    // Where nodes are numbered, a number that is no key is a slip, and not a leaf.
    let is_numbered = odds_by_key.keys().all(|key| key.parse::<i64>().is_ok());
    let mut children = nodes.iter().flat_map(Item::children);
    match children.find(|child| is_numbered && child.is_leaf(input)) {
        Some(child) => {
            let error = error!("name.unknown", name = input.text(child.span));
            Err(input.point(error, child.span))
        }
        None => Ok(nodes),
    }
}

/// One record as a definition. The value of an inner node is its estimate.
fn node(input: Input<'_>, record: Item) -> Result<Item, Error> {
    if record.list.is_none() {
        return Ok(record);
    }
    let name = record.name;
    let span = record.span;
    let mut fields = record.into_children();
    fields.retain(|field| key(input, field) != "parent");
    let [_, mover, odds, value, estimate, children] = by_key(input, fields)?;
    let value = word_in(input, value)?;
    let mut children = children_in(input, children)?;
    let odds = match odds {
        Some(list) if list.list.is_some() => {
            share_out(input, &list, &mut children)?;
            None
        }
        own => word_in(input, own)?,
    };
    let node = match value {
        Some(value) if children.is_empty() => Item {
            span: value,
            is_value: true,
            ..Item::default()
        },
        _ => {
            let turn = |word| {
                let unknown = || input.point(error!("json.player", found = input.text(word)), word);
                player(&input.text(word)).ok_or_else(unknown)
            };
            let mover = word_in(input, mover)?;
            let mover = mover.filter(|word| !children.is_empty() || !says_leaf(input, *word));
            let list = List {
                turn: mover.map(turn).transpose()?,
                estimate: word_in(input, estimate)?.or(value),
                items: children,
                ..List::default()
            };
            Item::of(span, list)
        }
    };
    Ok(Item { name, odds, ..node })
}

/// Gives each of `children` its probability from `list`.
fn share_out(input: Input<'_>, list: &Item, children: &mut [Item]) -> Result<(), Error> {
    let odds = list.children();
    if !odds.is_empty() && odds.len() != children.len() {
        let error = error!("odds.count", odds = odds.len(), children = children.len());
        return Err(input.point(error, list.span));
    }
    for (child, odds) in children.iter_mut().zip(odds) {
        child.odds = Some(odds.span);
    }
    Ok(())
}
