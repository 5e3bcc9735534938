//! A table of successors with a table of values:
//!
//! ```text
//! tree = {'A': ['B', 'C'], 'B': ['D', 'E']}
//! values = {'C': 4, 'D': 3, 'E': 5}
//! ```
//!
//! The successors may be a dict from moves to nodes, and a third line may name the root.

use rustc_hash::FxHashMap;

use crate::base::error::Error;
use crate::notation::item::Item;
use crate::notation::lexer::Input;
use crate::notation::parser::{Calls, Parsed, parse};

pub(super) fn read(input: Input<'_>, most: u32) -> Option<Result<Parsed, Error>> {
    let parsed = parse(input.on_trial(), Calls::NamePlayers, most).ok()?;
    let mut successors = None;
    let mut values = None;
    let mut root = None;
    for item in parsed.items {
        let slot = if is_table(&item, |entry| entry.list.is_some()) {
            &mut successors
        } else if is_table(&item, |entry| entry.is_leaf(input) || entry.is_null(input)) {
            &mut values
        } else if item.name.is_some() && item.is_reference(input) {
            &mut root
        } else {
            return None;
        };
        if slot.replace(item).is_some() {
            return None;
        }
    }
    let mut definitions = merged(input, successors?.into_children(), values?.into_children());
    definitions.extend(root.map(|root| root.named(None)));
    Some(Ok(Parsed::of(definitions, parsed.directives)))
}

fn is_table(item: &Item, suits: impl Fn(&Item) -> bool) -> bool {
    let is_entry = |entry: &Item| entry.name.is_some() && suits(entry);
    item.list
        .as_ref()
        .is_some_and(|list| list.curly && list.items.iter().all(is_entry))
}

/// The two tables as one list of definitions. The value of an inner node is its estimate.
fn merged(input: Input<'_>, mut nodes: Vec<Item>, values: Vec<Item>) -> Vec<Item> {
    nodes.retain(|node| !node.children().is_empty());
    let mut places = FxHashMap::default();
    for (place, node) in nodes.iter_mut().enumerate() {
        places.extend(node.name.map(|name| (input.key(name), place)));
        // A node goes by its own name, and not by its move's.
        for child in node.list.iter_mut().flat_map(|list| &mut list.items) {
            child.name = child.name.filter(|_| !child.is_reference(input));
        }
    }
    for value in values.into_iter().filter(|value| !value.is_null(input)) {
        let place = value.name.and_then(|name| places.get(&input.key(name)));
        match place.and_then(|place| nodes[*place].list.as_mut()) {
            Some(list) => list.estimate = Some(value.span),
            None => nodes.push(value),
        }
    }
    nodes
}
