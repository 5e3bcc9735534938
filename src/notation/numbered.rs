//! Nodes that are numbered, not named. In `{0: [1, 2], 1: 7, 2: 9}` the 1 and the 2 may be nodes or
//! leaves, and the two readings have different values.

use rustc_hash::{FxHashMap, FxHashSet};

use super::item::Item;
use super::lexer::Input;
use crate::base::error::{Error, error};

/// Refuses the top-level `items` if their lists hold nothing but their integer keys, and would
/// make a tree of them.
pub(super) fn check(input: Input<'_>, items: &[Item]) -> Result<(), Error> {
    let mut listings = FxHashMap::default();
    for entry in entries(items) {
        let key = entry
            .name
            .and_then(|name| input.key(name).parse::<i64>().ok());
        let Some(key) = key else {
            return Ok(());
        };
        listings.insert(key, 0);
    }
    let mut listed = entries(items).flat_map(Item::children).peekable();
    let Some(first) = listed.peek().map(|item| item.span) else {
        return Ok(());
    };
    for item in listed {
        let is_plain = item.is_bare_leaf(input);
        let key = input.key(item.span).parse().ok().filter(|_| is_plain);
        match key.and_then(|key| listings.get_mut(&key)) {
            Some(count) => *count += 1,
            None => return Ok(()),
        }
    }
    let listed_so = |times: u32| listings.values().filter(|count| **count == times).count();
    if listed_so(0) == 1 && listed_so(1) == listings.len() - 1 {
        return Err(input.point(error!("keys.numbers"), first));
    }
    Ok(())
}

/// A doubt about `items` that only nearly make a tree of their integer keys.
pub(super) fn doubt(input: Input<'_>, items: &[Item]) -> Option<Error> {
    let integer = |word| input.key(word).parse::<i64>().ok();
    let keys: FxHashSet<_> = entries(items)
        .filter_map(|entry| integer(entry.name?))
        .collect();
    if keys.len() < 3 {
        return None;
    }
    let mut listed = FxHashSet::default();
    let mut first = None;
    for entry in entries(items) {
        let own = entry.name.and_then(integer);
        for item in entry
            .children()
            .iter()
            .filter(|item| item.is_bare_leaf(input))
        {
            let key = integer(item.span).filter(|key| keys.contains(key) && Some(*key) != own);
            listed.extend(key);
            first = first.or(key.map(|_| item.span));
        }
    }
    let first = first.filter(|_| listed.len() + 1 >= keys.len())?;
    Some(input.point(error!("doubt.keys"), first))
}

/// The items, with each dict's entries in its place.
fn entries(items: &[Item]) -> impl Iterator<Item = &Item> {
    items.iter().flat_map(|item| match &item.list {
        Some(list) if list.curly && list.items.iter().all(|entry| entry.name.is_some()) => {
            &list.items[..]
        }
        _ => std::slice::from_ref(item),
    })
}
