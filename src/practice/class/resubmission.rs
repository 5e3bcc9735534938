//! Which of a student's answers to one problem counts.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::marked_answer::{MarkedAnswer, Outcome, Rival};
use super::time;

/// Gives, for each student's key and each problem, the index of the mark that counts. Every other
/// mark is told of its rival.
pub(super) fn settle(marks: &mut [MarkedAnswer<'_>]) -> BTreeMap<(String, usize), usize> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (at, mark) in marks.iter().enumerate() {
        let is_own = !matches!(mark.outcome, Outcome::Borrowed(_));
        if let (Some(author), Some(entry), true) = (&mark.author, mark.entry, is_own) {
            groups
                .entry((author.key.clone(), entry))
                .or_default()
                .push(at);
        }
    }
    let settled = groups
        .into_iter()
        .map(|(key, group)| (key, settle_group(marks, &group)));
    settled.collect()
}

fn settle_group(marks: &mut [MarkedAnswer<'_>], group: &[usize]) -> usize {
    let mut latest = group[0];
    for &at in &group[1..] {
        if precedence(marks, at, latest).0 == Some(Ordering::Greater) {
            latest = at;
        }
    }
    let score = marks[latest].score().cloned();
    for &at in group.iter().filter(|at| **at != latest) {
        let rival = match precedence(marks, latest, at) {
            (Some(_), why) => Rival::Counts(latest, why),
            _ if marks[at].score() == score.as_ref() => Rival::Counts(latest, "class.again.alike"),
            (None, why) => {
                marks[latest].rival = Some(Rival::Undecided(at, why));
                Rival::Undecided(latest, why)
            }
        };
        marks[at].rival = Some(rival);
    }
    latest
}

/// Whether the mark at `one` counts before that at `other`, if that can be told, and the catalogue's
/// key for the reason.
fn precedence(
    marks: &[MarkedAnswer<'_>],
    one: usize,
    other: usize,
) -> (Option<Ordering>, &'static str) {
    let [first, second] = [one, other].map(|at| marks[at].submission);
    let [claim, other_claim] =
        [one, other].map(|at| marks[at].author.as_ref()?.claimed_by.as_ref());
    if first.is_empty != second.is_empty {
        return (
            Some(second.is_empty.cmp(&first.is_empty)),
            "class.again.empty",
        );
    }
    // Anyone can type an id, so that alone never displaces what the sheet vouches for.
    match (claim, other_claim) {
        (None, Some(_)) => return (Some(Ordering::Greater), "class.again.claimed"),
        (Some(_), None) => return (Some(Ordering::Less), "class.again.claimed"),
        _ if claim != other_claim => return (None, "class.undecided.senders"),
        _ => {}
    }
    let by_row = Some(one.cmp(&other));
    match time::order(&first.time, &second.time) {
        None => (None, "class.undecided.times"),
        Some(Ordering::Equal) if first.row.tab != second.row.tab => (None, "class.undecided.tabs"),
        Some(Ordering::Equal) if first.time.is_empty() => (by_row, "class.again.untimed"),
        Some(Ordering::Equal) => (by_row, "class.again.same-time"),
        by_time => (by_time, "class.again.later"),
    }
}
