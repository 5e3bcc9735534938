//! JSON objects as nodes. JSON is a subset of the bracket notation, so one parser reads both:
//! errors get their place, numbers stay exact, and a trailing comma or Python's quotes do no harm.

use super::lexer::{Input, Span};
use super::parser::{Item, written_turn};
use crate::base::chars::{folded, nearest};
use crate::base::error::{Error, error};

const KEYS: [&str; 5] = ["name", "player", "probability", "value", "children"];

fn key(input: Input<'_>, field: &Item) -> String {
    field
        .name
        .map(|name| folded(&input.text(name)).to_lowercase())
        .unwrap_or_default()
}

/// Whether any braces have the key `children` or `"value"`.
pub(super) fn is_meant(input: Input<'_>, items: &[Item]) -> bool {
    let telling = |field: &Item| match key(input, field).as_str() {
        "children" => true,
        "value" => field.name.is_some_and(|name| input.is_quoted(name)),
        _ => false,
    };
    let mut lists = items.iter().filter_map(|item| item.list.as_ref());
    lists.any(|list| (list.curly && list.items.iter().any(telling)) || is_meant(input, &list.items))
}

/// Rewrites `item` as the notation would have written it.
pub(super) fn convert(input: Input<'_>, mut item: Item) -> Result<Item, Error> {
    match item.list.take() {
        None => Ok(Item {
            is_value: true,
            ..item
        }),
        Some(list) if list.curly => object(input, item.span, list.items),
        Some(mut list) => {
            list.items = list
                .items
                .into_iter()
                .map(|child| convert(input, child))
                .collect::<Result<_, _>>()?;
            Ok(Item {
                list: Some(list),
                ..item
            })
        }
    }
}

fn object(input: Input<'_>, span: Span, fields: Vec<Item>) -> Result<Item, Error> {
    let [name, player, odds, value, children] = by_key(input, fields)?;
    let word = |field: Option<Item>| match field {
        Some(field) if field.list.is_some() => {
            Err(input.point(error!("json.word", key = key(input, &field)), field.span))
        }
        _ => Ok(field.map(|field| field.span)),
    };
    let turn = |word| {
        written_turn(&input.text(word))
            .ok_or_else(|| input.point(error!("json.player", found = input.text(word)), word))
    };
    let name = word(name)?;
    let turn = word(player)?.map(turn).transpose()?;
    let odds = word(odds)?;
    if let Some(field) = children
        .as_ref()
        .filter(|field| field.list.as_ref().is_none_or(|list| list.curly))
    {
        return Err(input.point(error!("json.children"), field.span));
    }
    let children = children
        .and_then(|field| field.list)
        .map(|list| list.items)
        .unwrap_or_default();
    let node = match word(value)? {
        Some(value) if children.is_empty() => Item {
            span: value,
            is_value: true,
            ..Item::default()
        },
        Some(value) => return Err(input.point(error!("json.both"), value)),
        None => convert(input, Item::of(span, turn, children))?,
    };
    Ok(Item { name, odds, ..node })
}

/// The fields in the order of [`KEYS`]. A null is as good as no field.
fn by_key(input: Input<'_>, fields: Vec<Item>) -> Result<[Option<Item>; 5], Error> {
    let mut found = [const { None }; 5];
    for field in fields {
        let key = key(input, &field);
        let place = field.name.unwrap_or(field.span);
        let Some(index) = KEYS.iter().position(|known| *known == key) else {
            let error = error!("json.key", key = input.text(place), keys = KEYS.join(", "));
            return Err(input.point(error.suggesting(nearest(&key, KEYS)), place));
        };
        if !["null", "None"].contains(&input.raw(field.span))
            && found[index].replace(field).is_some()
        {
            return Err(input.point(error!("json.twice", key = key), place));
        }
    }
    Ok(found)
}
