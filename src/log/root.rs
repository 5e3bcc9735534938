//! What the root's result means. It may be a value, a move, or both in either order.

use super::calls::Log;
use super::entry::Part;
use crate::base::number::Number;

/// One way to take the result.
#[derive(Clone, Default)]
struct Meaning {
    /// From MAX's side.
    value: Option<Number>,
    chosen: Option<String>,
    /// Whether the value stands where the other calls' results have theirs.
    is_usual_place: bool,
}

/// How well a meaning fits the root's calls, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// A later move of the same value needs a proof, so a number that may be the value is that.
    FirstBestMove,
    BestValueAndMove,
    BestValue,
    BestMove,
    OtherMove,
    BestValueAndUnknownMove,
    MoveAndOtherValue,
    OtherValue,
    UnknownMove,
    Nothing,
}

/// Sets the root's value and its move. Other calls have their values at `place`.
pub(super) fn read_result(log: &mut Log, place: usize, is_negated: bool) {
    let root = log.call(0);
    let best = log.best_below(0, root.player).cloned();
    // Only a function that calls itself has to negate what it returns.
    let from_max = |number: &Number| {
        let value = root.value_side.signed(number.clone());
        let is_unnegated = is_negated && best == Some(-value.clone());
        if is_unnegated { -value } else { value }
    };
    let meanings = meanings(log, place, from_max);
    let fittest = meanings.into_iter().min_by_key(|it| fit(log, it, &best));
    let mut meaning = fittest.unwrap_or_default();
    let is_best_or_given = meaning.value == best
        || meaning
            .value
            .iter()
            .any(|it| is_given(log, it) || is_given(log, &-it.clone()));
    let is_flipped = meaning.value != best && meaning.value.clone().map(|it| -it) == best;
    if meaning.chosen.is_some() && (is_flipped || !is_best_or_given) {
        // Beside a move there may stand a count of nodes, a time, or the score from the other side.
        meaning.value = None;
    }
    let stated = &log.root;
    let may_be_other_name = stated.chosen.is_none() && !log.is_leaf(0);
    let value = stated.value.as_ref().map(from_max).or(meaning.value);
    let chosen = stated.chosen.clone().or(meaning.chosen);
    log.may_mean_best_move = may_be_other_name
        && chosen
            .as_ref()
            .is_some_and(|it| may_mean_best_move(log, it, &best));
    log.calls[0].value = value;
    log.chosen = chosen;
}

/// Whether one of the root's moves has returned `value`.
fn is_given(log: &Log, value: &Number) -> bool {
    log.values_below(0).any(|it| it == value)
}

fn meanings(log: &Log, place: usize, from_max: impl Fn(&Number) -> Number) -> Vec<Meaning> {
    let parts = &log.root.parts;
    let joined = |parts: Vec<&Part>| {
        let names: Vec<_> = parts.iter().filter_map(|it| it.name.as_deref()).collect();
        (!names.is_empty()).then(|| names.join(","))
    };
    let mut meanings = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let Some(value) = part.number.as_ref().map(&from_max) else {
            continue;
        };
        let others: Vec<_> = parts[..at].iter().chain(&parts[at + 1..]).collect();
        // The move may be all the rest, as `x, y`, or any one of it.
        // A list of numbers from a root whose calls return no list is likelier to be a position.
        let may_be_move = |part: &&&Part| part.number.is_none() || !log.parts.is_empty();
        let singles = others
            .iter()
            .filter(may_be_move)
            .filter_map(|it| it.name.clone());
        let moves = [joined(others.clone())]
            .into_iter()
            .chain(singles.map(Some));
        meanings.extend(moves.map(|chosen| Meaning {
            value: Some(value.clone()),
            chosen,
            is_usual_place: at == place.min(parts.len() - 1),
        }));
    }
    meanings.sort_by_key(|meaning| !meaning.is_usual_place);
    let has_no_value = meanings.is_empty();
    let singles = parts
        .iter()
        .filter(|_| has_no_value)
        .map(|it| it.name.clone());
    let moves = [joined(parts.iter().collect())]
        .into_iter()
        .chain(singles)
        .flatten();
    meanings.extend(moves.map(|chosen| Meaning {
        chosen: Some(chosen),
        ..Meaning::default()
    }));
    meanings
}

fn fit(log: &Log, meaning: &Meaning, best: &Option<Number>) -> Fit {
    let root = log.call(0);
    let is_an_end = [&root.window.alpha, &root.window.beta].contains(&&meaning.value);
    let is_best = meaning.value == *best || is_an_end || root.is_chance || log.is_leaf(0);
    let call = meaning
        .chosen
        .as_ref()
        .and_then(|name| log.call_named(name));
    let is_best_move = call.is_some_and(|call| log.call(call).value == *best);
    let first_best = log.children(0).find(|it| log.call(*it).value == *best);
    match (&meaning.value, &meaning.chosen, call) {
        (Some(_), ..) if !is_best && !meaning.is_usual_place && !log.parts.is_empty() => {
            Fit::Nothing
        }
        (Some(_), _, Some(_)) if !is_best => Fit::MoveAndOtherValue,
        (.., Some(_)) if call == first_best => Fit::FirstBestMove,
        (Some(_), _, Some(_)) if is_best_move => Fit::BestValueAndMove,
        (.., Some(_)) if is_best_move => Fit::BestMove,
        (.., Some(_)) => Fit::OtherMove,
        (Some(_), None, _) if is_best => Fit::BestValue,
        (Some(_), Some(_), _) if is_best && meaning.is_usual_place => Fit::BestValueAndUnknownMove,
        (Some(value), None, _) if !may_be_a_move(log, value, best) => Fit::OtherValue,
        (Some(_), Some(_), _) if meaning.is_usual_place && !log.parts.is_empty() => Fit::OtherValue,
        (Some(_), ..) => Fit::Nothing,
        _ => Fit::UnknownMove,
    }
}

/// Whether a lone number that is neither the best value nor a move's name is likelier a move.
fn may_be_a_move(log: &Log, value: &Number, best: &Option<Number>) -> bool {
    let number = log.call(0).value_side.signed(value.clone());
    let has_no_words = log
        .children(0)
        .all(|it| !log.name(it).contains(char::is_alphabetic));
    let is_index = number.to_i64().is_some_and(|it| it >= 0);
    has_no_words
        && is_index
        && (!is_given(log, value) || may_mean_best_move(log, &number.to_string(), best))
}

/// Whether `name` is a best move counted from 1, with its coordinates swapped, or by its place in the
/// list.
fn may_mean_best_move(log: &Log, name: &str, best: &Option<Number>) -> bool {
    let numbers = |name: &str| {
        name.split(',')
            .map(|it| it.parse::<i32>().ok().map(i64::from))
            .collect()
    };
    let Some(given): Option<Vec<i64>> = numbers(name) else {
        return false;
    };
    let mut moves = (0..)
        .zip(log.children(0))
        .filter(|(_, it)| log.call(*it).value == *best);
    moves.any(|(nth, call)| {
        let own: Vec<i64> = numbers(log.name(call)).unwrap_or_default();
        let shifted = |by| Vec::from_iter(own.iter().map(|it| it + by));
        let swapped = own.iter().rev().copied().collect();
        [shifted(1), shifted(-1), swapped, vec![nth]].contains(&given)
    })
}

impl Log {
    /// The root's call for the move `name`. Of several that have it, it is the best.
    fn call_named(&self, name: &str) -> Option<u32> {
        let player = self.call(0).player;
        let aliased = self.root.aliases.iter().filter(|(_, alias)| alias == name);
        let named = self.children(0).filter(|child| self.name(*child) == name);
        let badness = |child: &u32| {
            (
                self.call(*child).value.clone().map(|it| -player.signed(it)),
                *child,
            )
        };
        named
            .chain(aliased.map(|(call, _)| *call))
            .min_by_key(badness)
    }

    /// The call for the move that the root chose.
    pub fn chosen_call(&self) -> Option<u32> {
        self.call_named(self.chosen.as_deref()?)
    }

    /// Whether the root chose a move that it lists and has made no call for, as it may for a win.
    pub(super) fn chooses_uncalled_move(&self) -> bool {
        let mut skipped = self.skipped(0).iter();
        skipped.any(|name| self.chosen.as_deref() == Some(&self.names[*name as usize]))
    }
}
