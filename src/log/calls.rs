//! The calls of one search, as its log gives them. Every number here is from MAX's side.

use std::ops::Range;
use std::sync::Arc;

use super::boards::Boards;
use super::entry::Header;
use crate::base::number::Number;
use crate::game::Player;
use crate::search::{Interval, Window};

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// The lines that enter it and leave it.
    pub line: u32,
    pub exit_line: u32,
    /// The move that led here, as an index of the log's `names`.
    pub name: u32,
    pub player: Player,
    /// The ends that it was given.
    pub window: Window<Option<Number>>,
    pub value: Option<Number>,
    /// Whether it returned by itself, before the log ended.
    pub has_returned: bool,
    /// The index of the first call after those that it made.
    pub end: u32,
    /// Its moves that were never entered, as a part of the log's `skipped`, if the log lists them.
    pub skipped: Option<Range<u32>>,
    /// Whether it entered a move that is not in its list of moves, which is then of no use.
    pub has_unlisted_move: bool,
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
    /// The move that the root returned.
    pub chosen: Option<String>,
    pub boards: Option<Boards>,
    /// The least and the greatest leaf. If those are equal, the searches before it count too.
    pub(super) extremes: Option<Interval<Number>>,
    /// Whether the log ends in the middle of it.
    pub is_cut_short: bool,
    /// Whether any line says who moves.
    pub names_a_player: bool,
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

    /// Whether one player makes several moves in a row, and the turn never passes below the root.
    pub(super) fn has_one_player(&self) -> bool {
        let moves_again = |index: u32| {
            let is_same = |child| self.call(child).player == self.call(index).player;
            self.children(index)
                .any(|child| !self.is_leaf(child) && is_same(child))
        };
        let mut pairs = self.calls[1..].windows(2);
        pairs.all(|pair| pair[0].player == pair[1].player)
            && (0..self.calls.len() as u32).any(moves_again)
    }

    /// Whether every call that made others lists its moves, so that all that was pruned is known.
    pub fn lists_moves(&self) -> bool {
        let mut indexes = 0..self.calls.len() as u32;
        indexes.all(|index| self.is_leaf(index) || self.call(index).skipped.is_some())
    }
}
