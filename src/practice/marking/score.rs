//! The one rule that turns an answer into points. docs/homework.md states it.

use super::answer::Answer;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::{Asks, Part};

/// A score is rounded down to thousandths, so that only a right answer gets 1.
const THOUSAND: i64 = 1000;
const CUTS_WEIGHT: i64 = 2;
const VALUE_WEIGHT: i64 = 1;
const MOVE_WEIGHT: i64 = 1;

/// From 0 to 1. A part that is not asked for earns nothing, but counts if it is wrong.
pub(crate) fn score(answer: &Answer<'_>, asks: Asks) -> Number {
    // A tree of one level has no inner values to give.
    let has_values = !answer.values.is_empty() || !answer.gives(Part::Values);
    let asks_value = asks.has(Part::Value) || (asks.has(Part::Values) && has_values);
    let parts = [
        (CUTS_WEIGHT, asks.has_pruning(), cuts_share(answer)),
        (VALUE_WEIGHT, asks_value, value_share(answer, asks)),
        (MOVE_WEIGHT, asks.has(Part::Move), move_share(answer)),
    ];
    let mut earned = Number::ZERO;
    let mut possible = 0;
    for (weight, is_asked, share) in parts {
        let is_wrong = share.as_ref().is_some_and(|share| *share < Number::ONE);
        if is_asked || is_wrong {
            possible += weight;
        }
        if let Some(share) = share.filter(|_| is_asked) {
            earned = earned.plus(&share.weighted(&weight.into()));
        }
    }
    let thousandths = earned.weighted(&share(THOUSAND, possible)).to_f64() as i64;
    share(thousandths, THOUSAND)
}

/// `part` ÷ `whole`, or 1 if `whole` is 0.
fn share(part: i64, whole: i64) -> Number {
    Number::fraction(part, whole).unwrap_or(Number::ONE)
}

/// The share of the unread leaves that it prunes, times the share of the read leaves that it keeps.
/// So neither pruning nothing nor pruning everything earns anything.
fn cuts_share(answer: &Answer<'_>) -> Option<Number> {
    let problem = answer.problem;
    let rightly_told = |are_read: bool| {
        let mut right = 0;
        let mut all = 0;
        for leaf in problem
            .leaves()
            .filter(|leaf| problem.is_visited(*leaf) == are_read)
        {
            right += i64::from(answer.pruned[leaf.index()] != are_read);
            all += 1;
        }
        share(right, all)
    };
    answer
        .tells_pruning
        .then(|| rightly_told(false).weighted(&rightly_told(true)))
}

/// 0 if the root's value is wrong. Otherwise, the share of all the values that are right.
fn value_share(answer: &Answer<'_>, asks: Asks) -> Option<Number> {
    let root = answer.problem.trace.root();
    if answer.values.is_empty() {
        return None;
    }
    let needs_root = asks.has(Part::Value) || answer.gives(Part::Value);
    if needs_root && !answer.has_right_value(root) {
        return Some(Number::ZERO);
    }
    let right = answer
        .values
        .keys()
        .filter(|node| answer.has_right_value(**node));
    let blank = answer.open_values().filter(|_| asks.has(Part::Values));
    let all = answer.values.len() + blank.count();
    Some(share(right.count() as i64, all as i64))
}

fn move_share(answer: &Answer<'_>) -> Option<Number> {
    let is_best = answer.problem.is_best(answer.best_move?);
    Some(i64::from(is_best).into())
}

/// What a right answer is worth: a positive decimal.
pub(crate) fn read_points(text: &str) -> Result<Number, Error> {
    let is_fit = |points: &Number| {
        points.is_finite() && *points > Number::ZERO && points.repeating().is_none()
    };
    let points = text.parse().ok().filter(is_fit);
    points.ok_or_else(|| error!("mark.points", found = text))
}
