//! The probabilities of a chance node's children.

use std::sync::Arc;

use super::item::Item;
use super::lexer::{Input, Span};
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::tree::{is_manageable, too_fine};

/// Each child's probability, and how it was written. They are equal if none is written.
pub(super) fn odds(input: Input<'_>, node: &Item) -> Result<Vec<Arc<(Number, String)>>, Error> {
    let children = node.children();
    if children.iter().all(|child| child.odds.is_none()) {
        return Ok(vec![equal_odds(children.len()); children.len()]);
    }
    let mut sum = Number::ZERO;
    let mut all = Vec::new();
    for child in children {
        let word = child
            .odds
            .ok_or_else(|| input.point(error!("odds.missing"), child.name.unwrap_or(child.span)))?;
        let odds = read(input, word)?;
        sum = Some(sum.plus(&odds.0))
            .filter(is_manageable)
            .ok_or_else(|| input.point(too_fine(), word))?;
        all.push(Arc::new(odds));
    }
    if sum == Number::ONE {
        Ok(all)
    } else {
        Err(input.point(error!("odds.sum", sum = sum), node.span))
    }
}

/// The probability of one of `count` outcomes that are equally likely.
pub(super) fn equal_odds(count: usize) -> Arc<(Number, String)> {
    let share = Number::ONE.over(&Number::from(count as i64));
    Arc::new((share, format!("1/{count}")))
}

fn read(input: Input<'_>, word: Span) -> Result<(Number, String), Error> {
    let text = folded(&input.text(word)).into_owned();
    let probability = probability(&text).map_err(|error| input.point(error, word))?;
    Ok((probability, text))
}

/// A fraction, a decimal or a percentage.
pub(super) fn probability(text: &str) -> Result<Number, Error> {
    let text = folded(text);
    let number: Number = text.trim_end_matches('%').parse()?;
    let probability = if text.ends_with('%') {
        number.over(&100.into())
    } else {
        number
    };
    if probability <= Number::ZERO || probability > Number::ONE {
        return Err(error!("odds.range", found = text));
    }
    Ok(probability)
}
