//! `--branching`: a flat list of leaves as a uniform tree.

use super::item::Item;
use super::lexer::Input;
use crate::base::error::{Error, error};

pub(super) fn group(input: Input<'_>, mut items: Vec<Item>, branching: u32) -> Result<Item, Error> {
    let span = items.first().map(|item| item.span).unwrap_or_default();
    let mut name = None;
    let mut turn = None;
    if let [only] = &mut items[..]
        && let Some(list) = only.list.take()
    {
        name = only.name;
        turn = list.turn;
        items = list.items;
    }
    if let Some(nested) = items
        .iter()
        .find(|item| item.list.is_some() || item.odds.is_some())
    {
        return Err(input.point(error!("branching.nested"), nested.span));
    }
    // Nothing is defined in a flat list, so a word that is no number is the fault, whatever the
    // count.
    for item in items.iter_mut().filter(|item| !item.is_leaf(input)) {
        input.value(item.span)?;
        item.is_value = true;
    }
    if branching < 2 {
        return Err(error!("branching.small"));
    }
    let count = items.len() as u64;
    let size = u64::from(branching);
    let below = size.pow(count.max(1).ilog(size).max(1));
    if count != below {
        let error = error!(
            "branching.count",
            count = count,
            branching = size,
            fewer = below,
            more = below * size
        );
        return Err(input.point(error, items.last().map_or(span, |item| item.span)));
    }
    while items.len() > branching as usize {
        let mut level = items.into_iter();
        let parents = level.len() / branching as usize;
        items = (0..parents)
            .map(|_| {
                Item::implied(
                    span,
                    None,
                    level.by_ref().take(branching as usize).collect(),
                )
            })
            .collect();
    }
    Ok(Item::implied(span, turn, items).named(name))
}
