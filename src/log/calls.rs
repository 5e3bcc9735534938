//! The calls of one search. What the log does not state is filled in by a reading, which also puts
//! every number from MAX's side.

use std::ops::Range;
use std::sync::Arc;

use super::boards::Boards;
use super::entry::{Header, Part};
use super::leaves::Leaves;
use crate::base::number::Number;
use crate::game::{Player, Turn};
use crate::search::Window;

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// The lines that enter it and leave it.
    pub line: u32,
    pub exit_line: u32,
    /// The move that led here, as an index of the log's `names`.
    pub name: u32,
    /// How many calls are above it.
    pub ply: u16,
    pub stated_player: Option<Player>,
    pub player: Player,
    /// Whether it averages its children, and `player` means nothing.
    pub is_chance: bool,
    /// Whether it is a leaf that its parent scores itself.
    pub(super) is_inline: bool,
    /// The ends that it was given.
    pub window: Window<Option<Number>>,
    pub value: Option<Number>,
    /// Whose side the program has written each of those from.
    pub(super) window_side: Player,
    pub(super) value_side: Player,
    /// What it returned, as a part of the log's `parts`, if it is not stated which is the value.
    pub(super) parts: Range<u32>,
    /// Whether it returned by itself, before the log ended.
    pub has_returned: bool,
    /// The index of the first call after those that it made.
    pub end: u32,
    /// Its moves that were never entered, as a part of the log's `skipped`, if the log lists them.
    pub skipped: Option<Range<u32>>,
    /// Whether it entered a move that is not in its list of moves, which is then of no use.
    pub has_unlisted_move: bool,
}

impl Call {
    pub fn turn(&self) -> Turn {
        if self.is_chance {
            Turn::Chance
        } else {
            self.player.into()
        }
    }

    /// Whether it returns α or β, as a fail-hard search may.
    pub(super) fn returns_an_end(&self) -> bool {
        [&self.window.alpha, &self.window.beta].contains(&&self.value)
    }

    /// Whether it may have moves that it did not enter.
    pub(super) fn may_have_skipped(&self) -> bool {
        self.skipped.as_ref().is_none_or(|it| !it.is_empty())
    }
}

/// What the log states of the root.
#[derive(Clone, Debug, Default)]
pub(super) struct Root {
    pub value: Option<Number>,
    pub chosen: Option<String>,
    /// What it returned, as far as those two do not say.
    pub parts: Vec<Part>,
    /// Other names of its moves, each with its call.
    pub aliases: Vec<(u32, String)>,
    /// Whether it is called from a loop, which may be the true root.
    pub is_looped: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub header: Header,
    /// Which of the log's searches this is, from 1.
    pub number: u32,
    /// In the order of entering, so the root is the first.
    pub calls: Vec<Call>,
    pub names: Vec<Arc<str>>,
    pub(super) skipped: Vec<u32>,
    pub(super) parts: Vec<Option<Number>>,
    pub(super) root: Root,
    /// The move that the root returned.
    pub chosen: Option<String>,
    /// Whether that could also be another name for a best move.
    pub(super) may_mean_best_move: bool,
    /// Whether each call's numbers are from its mover's side.
    pub is_negamax: bool,
    pub boards: Option<Boards>,
    pub(super) leaves: Leaves,
    /// Whether the log ends in the middle of it.
    pub is_cut_short: bool,
    /// Whether any caller does arithmetic on what a call returns.
    pub(super) adjusts_results: bool,
    /// Whether a call has passed over a listed move and entered a later one.
    pub(super) passes_over_moves: bool,
    /// Whether a call has entered its moves in another order than it lists them.
    pub(super) reorders_moves: bool,
}

impl Log {
    pub fn call(&self, index: u32) -> &Call {
        &self.calls[index as usize]
    }

    /// The calls that `index` made itself, in order.
    pub fn children(&self, index: u32) -> impl Iterator<Item = u32> + Clone {
        let end = self.call(index).end;
        let within = move |child: u32| (child < end).then_some(child);
        std::iter::successors(within(index + 1), move |child| {
            within(self.call(*child).end)
        })
    }

    pub fn is_leaf(&self, index: u32) -> bool {
        self.call(index).end == index + 1
    }

    /// The names of the moves that `index` left untried.
    pub fn skipped(&self, index: u32) -> &[u32] {
        let range = self.call(index).skipped.clone().unwrap_or(0..0);
        &self.skipped[range.start as usize..range.end as usize]
    }

    pub fn name(&self, index: u32) -> &str {
        &self.names[self.call(index).name as usize]
    }

    /// Whether any call was given α or β.
    pub fn has_windows(&self) -> bool {
        let has_an_end = |call: &Call| call.window.alpha.is_some() || call.window.beta.is_some();
        self.calls.iter().any(has_an_end)
    }

    /// The calls that made others.
    pub fn inner_calls(&self) -> impl Iterator<Item = u32> + Clone {
        (0..self.calls.len() as u32).filter(|index| !self.is_leaf(*index))
    }

    /// What the children of `index` have returned.
    pub fn values_below(&self, index: u32) -> impl Iterator<Item = &Number> + Clone {
        self.children(index)
            .filter_map(|child| self.call(child).value.as_ref())
    }

    /// The best of those for `player`.
    pub fn best_below(&self, index: u32, player: Player) -> Option<&Number> {
        self.values_below(index)
            .reduce(|one, other| player.better(one, other))
    }

    /// The calls that return more than their children have given, with those values.
    pub(super) fn unexplained_values(&self) -> impl Iterator<Item = (u32, &Number)> {
        self.inner_calls().filter_map(|index| {
            let call = self.call(index);
            let best = self.best_below(index, call.player)?;
            let value = call.value.as_ref().filter(|_| !call.returns_an_end())?;
            (call.player.better(value, best) != best).then_some((index, value))
        })
    }

    /// Whether those are borne out as wins: there are several, a leaf has such a value too, or the
    /// root has chosen a move that it did not enter.
    pub(super) fn shows_uncalled_wins(&self) -> bool {
        let mut unexplained = self.unexplained_values().map(|(_, value)| value);
        let is_a_leafs = |value: &Number| {
            let mut leaves = (0..self.calls.len() as u32).filter(|it| self.is_leaf(*it));
            let values = [Some(value.clone()), Some(-value.clone())];
            leaves.any(|it| values.contains(&self.call(it).value))
        };
        unexplained.next().is_none_or(is_a_leafs)
            || unexplained.next().is_some()
            || (self.chosen.is_some() && self.chosen_call().is_none())
    }

    /// Whether three calls or more each make one call, and no call makes several.
    pub(super) fn is_a_long_chain(&self) -> bool {
        self.calls.len() > 3 && self.calls.iter().all(|call| call.end == self.call(0).end)
    }

    /// The first calls alone, as if the log had ended there.
    pub(super) fn beginning(&self, count: u32) -> Self {
        let mut calls = self.calls[..count as usize].to_vec();
        for call in calls.iter_mut().filter(|call| call.end > count) {
            call.end = count;
            call.has_returned = false;
            call.value = None;
            call.parts = 0..0;
        }
        let ends = calls.iter().map(|call| call.parts.end as usize);
        Self {
            parts: self.parts[..ends.max().unwrap_or(0)].to_vec(),
            calls,
            names: self.names.clone(),
            skipped: self.skipped.clone(),
            root: Root::default(),
            chosen: None,
            boards: None,
            leaves: Leaves::default(),
            is_cut_short: true,
            ..*self
        }
    }

    /// Whether every call that made others lists its moves, so that all that was pruned is known.
    pub fn lists_moves(&self) -> bool {
        let mut inner = self.inner_calls();
        inner.all(|index| self.call(index).skipped.is_some())
    }
}
