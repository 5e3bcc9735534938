//! Texts that are read one way, and may well be meant another. They get a warning, not a refusal.

use super::definitions::Definitions;
use super::item::Item;
use super::lexer::{Input, Span};
use super::numbered;
use crate::base::chars::folded;
use crate::base::error::{Error, error};

/// The first doubt of each kind.
pub(super) fn of(input: Input<'_>, definitions: &Definitions) -> Vec<Error> {
    let lists = || definitions.written().map(Item::children);
    let keys = numbered::doubt(input, definitions.root().children());
    let commas = lists().find_map(|items| comma_in_number(input, items));
    let fractions = lists().find_map(|items| mixed_fraction(input, items));
    // Until the numbers are settled, so is their count.
    let about_numbers: Vec<_> = [keys, commas, fractions].into_iter().flatten().collect();
    if about_numbers.is_empty() {
        Vec::from_iter(one_level(input, definitions.root()))
    } else {
        about_numbers
    }
}

/// What stands between two neighbours on one line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    BareComma,
    CommaAndSpace,
    Space,
    /// Anything else, and whatever stands beside a name or a bracket.
    Other,
}

fn gap(input: Input<'_>, pair: &[Item]) -> Gap {
    let [left, right] = pair else {
        return Gap::Other;
    };
    let are_words = left.list.is_none() && right.list.is_none();
    if !are_words || left.span.end > right.span.start {
        return Gap::Other;
    }
    // A full-width comma has its space built in.
    match input.raw(between(left.span.end, right.span.start)) {
        "," => Gap::BareComma,
        ", " | "，" => Gap::CommaAndSpace,
        " " => Gap::Space,
        _ => Gap::Other,
    }
}

fn between(start: u32, end: u32) -> Span {
    Span { start, end }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// In `3,5, 6,25` some commas have a space after them, and the others may be part of a number.
fn comma_in_number(input: Input<'_>, items: &[Item]) -> Option<Error> {
    let gaps = || items.windows(2).map(|pair| gap(input, pair));
    if !gaps().any(|gap| matches!(gap, Gap::CommaAndSpace | Gap::Space)) {
        return None;
    }
    let mut joined = items.chunk_by(|left, right| {
        left.list.is_none()
            && right.list.is_none()
            && left.span.end + 1 == right.span.start
            && input.raw(between(left.span.end, right.span.start)) == ","
    });
    joined.find_map(|parts| {
        let (first, rest) = parts.split_first()?;
        let span = between(first.span.start, rest.last()?.span.end);
        let whole = input.raw(first.span).trim_start_matches(['-', '−']);
        let groups = || rest.iter().map(|part| input.raw(part.span));
        let found = input.raw(span);
        let doubt = if !is_digits(whole) || !groups().all(is_digits) {
            return None;
        } else if whole.len() <= 3 && whole != "0" && groups().all(|group| group.len() == 3) {
            error!(
                "doubt.thousands",
                found = found,
                meant = found.replace(',', "")
            )
        } else if rest.len() == 1 {
            error!(
                "doubt.decimal",
                found = found,
                meant = found.replace(',', ".")
            )
        } else {
            return None;
        };
        Some(input.point(doubt, span))
    })
}

/// In `1 1/2, 2` commas part the leaves, so the space may not.
fn mixed_fraction(input: Input<'_>, items: &[Item]) -> Option<Error> {
    let mut gaps = items.windows(2).map(|pair| gap(input, pair));
    if !gaps.any(|gap| matches!(gap, Gap::BareComma | Gap::CommaAndSpace)) {
        return None;
    }
    let mut spaced = items
        .windows(2)
        .filter(|pair| gap(input, pair) == Gap::Space);
    spaced.find_map(|pair| {
        let whole = folded(input.raw(pair[0].span));
        let (top, bottom) = input.raw(pair[1].span).split_once('/')?;
        let units = whole.trim_start_matches('-');
        let [units, top, bottom] = [units, top, bottom].map(|it| it.parse::<u32>().ok());
        let numerator = u64::from(units?) * u64::from(bottom?) + u64::from(top?);
        let sign = if whole.starts_with('-') { "-" } else { "" };
        let span = between(pair[0].span.start, pair[1].span.end);
        let meant = format!("{sign}{numerator}/{}", bottom?);
        let doubt = error!("doubt.fraction", found = input.raw(span), meant = meant);
        (top < bottom).then(|| input.point(doubt, span))
    })
}

/// Tutorials give a tree of 4, 8 or 9 leaves as a flat list, and keep its shape in their code.
fn one_level(input: Input<'_>, root: &Item) -> Option<Error> {
    let list = root.list.as_ref().filter(|list| list.turn.is_none())?;
    if !list.items.iter().all(|item| item.is_bare_leaf(input)) {
        return None;
    }
    let count = list.items.len();
    let fills = |branching: &usize| branching.pow(count.ilog(*branching)) == count;
    let branching = (2..=count.isqrt()).find(fills)?;
    Some(error!("doubt.flat", count = count, branching = branching))
}
