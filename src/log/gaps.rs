//! What a check cannot see in a search, and what else may look like its fault.

use super::finding::{Fault, Finding};
use super::judged::Judged;
use super::reading::Habit;
use crate::base::choice::choice;

choice! {
    /// Something that is not checked.
    #[derive(PartialOrd, Ord)]
    Gap {
        /// The log does not list the moves.
        Moves = "moves",
        /// A player moves twice in a row, which is taken to be the game's rule.
        SecondMove = "second-move",
        /// The root returned without a call.
        NoSearch = "no-search",
        /// Every call tries one move.
        OneMove = "one-move",
        /// The root is called from a loop that is not logged.
        Loop = "loop",
        /// The root returns no move.
        NoMove = "no-move",
        /// It returns one for which it made no call.
        UncalledMove = "uncalled-move",
        /// Other moves were scored without a call.
        UncalledMoves = "uncalled-moves",
        /// The bounds are of discounted values.
        Bounds = "bounds",
        /// The probabilities are not in the log.
        Probabilities = "probabilities",
    }
}

choice! {
    /// What a right program might do that no reading covers, and that looks like a fault.
    OtherCause {
        /// It stops when its time is up.
        Timeout = "timeout",
        /// It has a table that the log does not declare.
        Table = "table",
        /// Its loop scores some of the listed moves itself, or is meant to leave them out.
        FewerMoves = "fewer-moves",
    }
}

impl Judged {
    pub(super) fn gaps(&self) -> impl Iterator<Item = Gap> {
        let log = &self.log;
        let searches = !log.is_leaf(0);
        let has_returned = log.call(0).has_returned;
        let has_no_move = has_returned && log.chosen.is_none();
        let returns_value = log.call(0).value.is_some() && log.root.parts.len() < 2;
        let is_in_loop = has_no_move && log.root.is_looped && returns_value;
        let is_uncalled = log.chosen.is_some() && log.chosen_call().is_none();
        let is_reported = |fault| self.findings.iter().any(|it| it.fault == fault);
        let gaps = [
            (Gap::Moves, !log.lists_moves()),
            (
                Gap::SecondMove,
                log.first_second_move().is_some() && !is_reported(Fault::OnePlayer),
            ),
            (Gap::NoSearch, !searches && has_returned && !is_in_loop),
            (
                Gap::OneMove,
                searches && !log.lists_moves() && self.tries_one_move(0),
            ),
            (Gap::Loop, is_in_loop),
            (Gap::NoMove, searches && has_no_move && !is_in_loop),
            (
                Gap::UncalledMove,
                searches && is_uncalled && !is_reported(Fault::UnknownMove),
            ),
            (
                Gap::UncalledMoves,
                self.reading.habit == Habit::UncalledMoves,
            ),
            (
                Gap::Bounds,
                self.reading.habit == Habit::Discount && log.has_windows(),
            ),
            (Gap::Probabilities, !log.has_even_odds()),
        ];
        gaps.into_iter()
            .filter_map(|(gap, is_there)| is_there.then_some(gap))
    }

    /// Whether every call from `ply` down that makes any call makes just one.
    pub(super) fn tries_one_move(&self, ply: u16) -> bool {
        let log = &self.log;
        let mut calls = log.inner_calls().filter(|it| log.call(*it).ply >= ply);
        // With a cutoff test that is the wrong way round, a call goes on only after a true cutoff.
        let is_judged = |index: u32| self.verdicts[index as usize].is_judged;
        calls.all(|index| !log.children(index).skip(1).any(is_judged))
    }

    /// The first call that tries one move, if too many do for the game to be the reason.
    pub(super) fn suspect_single_move(&self) -> Option<u32> {
        let log = &self.log;
        // The root may have a loop of its own. Near the end of a game, one move may be all there is.
        let first = if self.tries_one_move(0) { 0 } else { 1 };
        let mut long = log
            .inner_calls()
            .filter(|it| log.call(*it).ply == first + 1);
        let is_long = long.nth(first.into()).is_some();
        let mut calls = log.inner_calls().filter(|it| log.call(*it).ply >= first);
        calls
            .next()
            .filter(|_| is_long && self.tries_one_move(first) && !log.lists_moves())
    }

    /// Those that the log leaves open for `first`, which is the first wrong finding.
    pub(super) fn other_causes(&self, first: &Finding) -> Vec<OtherCause> {
        let log = &self.log;
        let call = log.call(first.call);
        let stops = first.fault == Fault::StoppedEarly;
        // After a timeout the search only unwinds, and a short one has no timeout.
        let is_at_the_end = call.end as usize == log.calls.len() && log.calls.len() > 100;
        let is_first_child = first.call > 0 && log.call(first.call - 1).ply < call.ply;
        let has_a_past = first.call > call.ply.into() || log.number > 1;
        let is_narrowed = first.fault == Fault::WindowTooNarrow && is_first_child;
        let causes = [
            (
                OtherCause::Timeout,
                is_at_the_end && (stops || first.fault == Fault::WrongValue),
            ),
            (
                OtherCause::Table,
                has_a_past && !log.header.has_table && (stops || is_narrowed),
            ),
            (OtherCause::FewerMoves, stops && !self.tries_one_move(1)),
        ];
        causes
            .into_iter()
            .filter_map(|(it, is_open)| is_open.then_some(it))
            .collect()
    }
}
