//! The readings that real programs have, the likeliest first.

use super::calls::Log;
use super::reading::{Habit, Reading, Side, Turns};
use crate::base::choice::Choice;
use crate::game::Player;
use crate::game::Turn::{self, Chance, Max, Min};

/// Several opponents, as Pacman has ghosts.
const ROUNDS: [&[Turn]; 3] = [
    &[Max, Min, Min],
    &[Max, Min, Min, Min],
    &[Max, Min, Min, Min, Min],
];
/// The players take turns, though the log names the same one throughout.
const BY_TURNS: [&[Turn]; 2] = [&[Max, Min], &[Min, Max]];
/// Opponents who move at random, and dice between the moves.
const ROUNDS_WITH_CHANCE: [&[Turn]; 12] = [
    &[Max, Chance],
    &[Min, Chance],
    &[Chance, Max],
    &[Max, Chance, Chance],
    &[Max, Chance, Chance, Chance],
    &[Max, Chance, Chance, Chance, Chance],
    &[Max, Chance, Min, Chance],
    &[Min, Chance, Max, Chance],
    &[Chance, Max, Chance, Min],
    &[Chance, Min, Chance, Max],
    &[Max, Min, Chance],
    &[Max, Chance, Min],
];

/// Those that textbooks have, as far as the log allows them. That of the `last` search comes first.
pub(super) fn usual(log: &Log, last: Option<Reading>) -> Vec<Reading> {
    let sides: &[Side] = match log.header.is_negamax {
        Some(true) => &[Side::Mover, Side::LastMover],
        Some(false) => &[Side::Max],
        None => Side::ALL,
    };
    let places = log.value_places();
    let mut readings = Vec::new();
    for &side in sides {
        let alternating = [Player::Max, Player::Min].map(Turns::Alternate);
        let rounds = ROUNDS
            .map(Turns::Cycle)
            .into_iter()
            .filter(|_| side == Side::Max);
        for turns in alternating.into_iter().chain(rounds) {
            readings.extend(places.iter().map(|&place| Reading {
                side,
                turns,
                place,
                habit: Habit::Plain,
            }));
        }
    }
    // A game that has had extra turns still has them.
    readings.extend(last.filter(|it| matches!(it.turns, Turns::Free(_))));
    let is_as_before =
        |it: &Reading| last.is_some_and(|last| (last.side, last.place) == (it.side, it.place));
    readings.sort_by_key(|reading| !is_as_before(reading));
    readings
}

/// Each of the `usual` readings with one thing that is not. Earlier searches have shown
/// the `known` habit.
pub(super) fn unusual(log: &Log, usual: &[Reading], known: Habit) -> Vec<Reading> {
    let header = log.header;
    let has_cache = header.has_cache || header.has_table || known == Habit::UncalledMoves;
    // With every move listed, a cache shows as moves that are passed over, or as their values.
    let passes_over = log.passes_over_moves && !log.reorders_moves;
    let has_skipped = |(call, _)| !log.skipped(call).is_empty();
    let may_hide_moves =
        !log.lists_moves() || passes_over || log.unexplained_values().any(has_skipped);
    let habits = [
        (Habit::UncalledMoves, has_cache),
        (Habit::UncalledWins, true),
        (Habit::Discount, true),
        (Habit::Probes, log.has_windows()),
        (
            Habit::OtherBound,
            log.calls
                .iter()
                .all(|it| it.window.alpha.is_none() || it.window.beta.is_none())
                && log.has_windows(),
        ),
        (Habit::UncalledMoves, !has_cache && may_hide_moves),
    ];
    let mut readings = Vec::new();
    let from_max = |it: &&Reading| it.side == Side::Max && it.turns == Turns::default();
    for plain in usual.iter().filter(from_max) {
        let by_turns = BY_TURNS.into_iter().filter(|_| log.states_one_player());
        let rounds = by_turns.chain(ROUNDS_WITH_CHANCE);
        let turns = rounds
            .map(Turns::Cycle)
            .chain([Player::Max, Player::Min].map(Turns::Free));
        readings.extend(turns.map(|turns| Reading { turns, ..*plain }));
    }
    // A negamax that has a name for MIN is unusual enough without a habit.
    let names_min = log
        .calls
        .iter()
        .any(|it| it.stated_player == Some(Player::Min));
    let may_be_negamax = header.is_negamax.unwrap_or(!names_min);
    let may_have_habit = |it: &&Reading| {
        matches!(it.turns, Turns::Alternate(_)) && (it.side == Side::Max || may_be_negamax)
    };
    for (habit, _) in habits.into_iter().filter(|(_, is_possible)| *is_possible) {
        let plain = usual.iter().filter(may_have_habit);
        readings.extend(plain.map(|it| Reading { habit, ..*it }));
    }
    readings
}
