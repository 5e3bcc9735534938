//! JSON objects as nodes. JSON is a subset of the bracket notation, so one parser reads both:
//! errors get their place, numbers stay exact, and a trailing comma or Python's quotes do no harm.

use super::item::{Item, List, written_turn};
use super::lexer::{Input, Span};
use crate::base::chars::{folded, nearest};
use crate::base::error::{Error, error};

const KEYS: [&str; 6] = [
    "name",
    "player",
    "probability",
    "value",
    "estimate",
    "children",
];

/// What other programs call those keys.
const SYNONYMS: [(&str, &str); 10] = [
    ("label", "name"),
    ("id", "name"),
    ("type", "player"),
    ("turn", "player"),
    ("prob", "probability"),
    ("probs", "probability"),
    ("probabilities", "probability"),
    ("utility", "value"),
    ("score", "value"),
    ("heuristic", "estimate"),
];

pub(super) fn key(input: Input<'_>, field: &Item) -> String {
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
    let [name, player, odds, value, estimate, children] = by_key(input, fields)?;
    let word = |field| word_in(input, field);
    let turn = |word| {
        written_turn(&input.text(word))
            .ok_or_else(|| input.point(error!("json.player", found = input.text(word)), word))
    };
    let name = word(name)?;
    let player = word(player)?.filter(|word| value.is_none() || !says_leaf(input, *word));
    let turn = player.map(turn).transpose()?;
    let estimate = word(estimate)?;
    let odds = word(odds)?;
    let children = children_in(input, children)?;
    if let Some(word) = estimate.filter(|_| children.is_empty()) {
        return Err(input.point(error!("estimate.alone"), word));
    }
    let node = match word(value)? {
        Some(value) if children.is_empty() => Item {
            span: value,
            is_value: true,
            ..Item::default()
        },
        Some(value) => return Err(input.point(error!("json.both"), value)),
        None => {
            let list = List {
                turn,
                estimate,
                items: children,
                ..List::default()
            };
            convert(input, Item::of(span, list))?
        }
    };
    Ok(Item { name, odds, ..node })
}

/// The number or the word that a `field` holds.
pub(super) fn word_in(input: Input<'_>, field: Option<Item>) -> Result<Option<Span>, Error> {
    match field {
        Some(field) if field.list.is_some() => {
            Err(input.point(error!("json.word", key = key(input, &field)), field.span))
        }
        _ => Ok(field.map(|field| field.span)),
    }
}

/// The items of the field `children`.
pub(super) fn children_in(input: Input<'_>, field: Option<Item>) -> Result<Vec<Item>, Error> {
    match field {
        Some(field) if field.list.as_ref().is_none_or(|list| list.curly) => {
            Err(input.point(error!("json.children"), field.span))
        }
        _ => Ok(field.map(Item::into_children).unwrap_or_default()),
    }
}

/// Whether a node's type is that nobody moves there.
pub(super) fn says_leaf(input: Input<'_>, word: Span) -> bool {
    ["leaf", "terminal", "term"].contains(&&*input.key(word).to_lowercase())
}

/// The fields in the order of [`KEYS`]. A null is as good as no field.
pub(super) fn by_key(input: Input<'_>, fields: Vec<Item>) -> Result<[Option<Item>; 6], Error> {
    let mut found = [const { None }; 6];
    let mut by_synonym = Vec::new();
    let index_of = |key: &str| KEYS.iter().position(|known| *known == key);
    for field in fields {
        let key = key(input, &field);
        let place = field.name.unwrap_or(field.span);
        let synonym = SYNONYMS.iter().position(|(other, _)| *other == key);
        let Some(index) = index_of(synonym.map_or(&key, |nth| SYNONYMS[nth].1)) else {
            let error = error!("json.key", key = input.text(place), keys = KEYS.join(", "));
            return Err(input.point(error.suggesting(nearest(&key, KEYS)), place));
        };
        if field.is_null(input) {
            continue;
        }
        if let Some(rank) = synonym {
            by_synonym.push((rank, index, field));
        } else if found[index].replace(field).is_some() {
            return Err(input.point(error!("json.twice", key = key), place));
        }
    }
    by_synonym.sort_by_key(|(rank, ..)| *rank);
    for (_, index, field) in by_synonym {
        let place = field.name.unwrap_or(field.span);
        match found[index] {
            None => found[index] = Some(field),
            // A node may well have both an id and a name. Two of anything else may disagree.
            Some(_) if KEYS[index] == "name" => {}
            Some(_) => return Err(input.point(error!("json.twice", key = KEYS[index]), place)),
        }
    }
    Ok(found)
}
