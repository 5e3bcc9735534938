//! The bookkeeping of one visit, kept apart so that each algorithm reads as it does in a textbook.

use std::ops::Neg;

use super::solution::LISTED;
use super::{Event, Fail, Interval, Observer, Search, Searched, Window};
use crate::base::error::{Error, error};
use crate::game::{Game, Player, Score, Turn};

/// No game that ends goes deeper than this, and the stack has room for it.
pub(super) const MAX_PLY: u32 = 512;

/// The height of a search that met the depth limit.
pub(super) const LIMITED: u16 = u16::MAX;

/// What a visit gives back to its parent.
#[derive(Clone, Debug)]
pub(super) struct Reply<S> {
    pub value: S,
    pub proved: Interval<S>,
    /// How many plies below the node the search went, or [`LIMITED`].
    pub height: u16,
    /// Whether `Search::lines` holds the best line below the node.
    pub has_line: bool,
}

impl<S: Score> Neg for Reply<S> {
    type Output = Self;

    fn neg(self) -> Self {
        Self { value: -self.value, proved: -self.proved, ..self }
    }
}

/// An inner node that is being visited.
pub(super) struct Frame<S> {
    /// The player to move. A chance node's algorithm sets `best` itself and does not look here.
    pub player: Player,
    pub ply: u32,
    /// The best value so far, and what the children read so far prove.
    pub best: Reply<S>,
    /// The node's moves are `Search::moves[first..end]`, and those before `next` have been tried.
    first: usize,
    next: usize,
    end: usize,
    best_move: usize,
    serial: u64,
    /// Whether the moves after the first have yet to be sorted.
    unsorted: bool,
}

impl<S> Frame<S> {
    pub fn is_at_first_move(&self) -> bool {
        self.next == self.first + 1
    }
}

pub(super) enum Entered<S> {
    /// A leaf or a table hit: there is nothing to search.
    Settled(Reply<S>),
    Open(Frame<S>),
}

/// Enters a node, and returns from the calling algorithm if that settles it.
macro_rules! enter {
    ($search:ident, $state:expr, $ply:expr, $window:expr) => {
        match $search.enter($state, $ply, $window)? {
            $crate::search::frame::Entered::Settled(reply) => return Ok(reply),
            $crate::search::frame::Entered::Open(frame) => frame,
        }
    };
}
pub(super) use enter;

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        state: &G::State,
        ply: u32,
        window: &Window<G::Score>,
    ) -> Result<Entered<G::Score>, Error> {
        let turn = self.game.turn(state);
        if self.is_leaf(turn, ply) {
            return self.leaf(state, turn, window).map(Entered::Settled);
        }
        self.counts.visits += 1;
        self.observer.observe(Event::Enter { window })?;
        if self.counts.visits >= self.next_poll || ply >= MAX_PLY {
            self.poll(ply)?;
        }
        let mut remembered = None;
        if self.table.is_some() && ply > 0 {
            match self.look_up(state, ply, window)? {
                Ok(reply) => return Ok(Entered::Settled(reply)),
                Err(best_move) => remembered = best_move,
            }
        }
        let first = self.moves.len();
        self.game.moves(state, &mut self.moves);
        let end = self.moves.len();
        if first == end {
            return Err(error!("game.stuck"));
        }
        if turn == Turn::Chance {
            self.check_odds(state, first)?;
        }
        let player = turn.player().unwrap_or_default();
        let unsorted = turn != Turn::Chance && self.sort_moves(state, ply, player, first, remembered)?;
        self.observer.observe(Event::Expand { state, moves: &self.moves[first..] })?;
        let worst = if player == Player::Max { G::Score::NEG_INFINITY } else { G::Score::INFINITY };
        let best = Reply { value: worst.clone(), proved: Interval::point(worst), height: 0, has_line: false };
        Ok(Entered::Open(Frame {
            player,
            ply,
            best,
            first,
            next: first,
            end,
            best_move: first,
            serial: self.counts.visits,
            unsorted,
        }))
    }

    /// Calls `algorithm` on a child. Most children are leaves, and reading those here saves the call.
    #[inline(always)]
    pub(super) fn recurse(
        &mut self,
        algorithm: impl FnOnce(&mut Self, &G::State, u32, Window<G::Score>) -> Searched<G>,
        child: &G::State,
        ply: u32,
        window: Window<G::Score>,
    ) -> Searched<G> {
        match self.game.turn(child) {
            turn if self.is_leaf(turn, ply) => self.leaf(child, turn, &window),
            _ => algorithm(self, child, ply, window),
        }
    }

    #[inline(always)]
    fn is_leaf(&self, turn: Turn, ply: u32) -> bool {
        turn == Turn::Terminal || ply >= self.horizon
    }

    #[inline(always)]
    fn leaf(&mut self, state: &G::State, turn: Turn, window: &Window<G::Score>) -> Searched<G> {
        self.counts.visits += 1;
        self.counts.leaves += 1;
        // `i32::MIN` has no negative, so it counts as −∞.
        let value = self.game.score(state).max(G::Score::NEG_INFINITY);
        let proved = Interval::point(value.clone());
        self.observer.observe(Event::Enter { window })?;
        self.observer.observe(Event::Exit { value: &value, proved: &proved })?;
        Ok(Reply { value, proved, height: if turn == Turn::Terminal { 0 } else { LIMITED }, has_line: false })
    }

    /// Plays the node's next move, if it has one left.
    #[inline(always)]
    pub(super) fn next_child(
        &mut self,
        node: &mut Frame<G::Score>,
        state: &G::State,
    ) -> Result<Option<G::State>, Error> {
        if node.next == node.end {
            return Ok(None);
        }
        if node.unsorted && node.is_at_first_move() {
            self.sort_rest(state, node.first);
        }
        node.next += 1;
        let action = self.current_move(node);
        self.guide.follow(node.ply, action);
        let child = self.game.result(state, action);
        self.observer.observe(Event::Descend { action, from: state, to: &child })?;
        Ok(Some(child))
    }

    #[inline(always)]
    pub(super) fn current_move(&self, node: &Frame<G::Score>) -> G::Move {
        self.moves[node.next - 1]
    }

    /// best ← max(best, child) at a MAX node, or min at a MIN node. Of equal moves the first stays.
    #[inline(always)]
    pub(super) fn keep_best(&mut self, node: &mut Frame<G::Score>, child: Reply<G::Score>) {
        if node.ply == 0 {
            // Of a root's thousands of moves, only those that may be best are worth their memory.
            let is_kept = node.next - node.first <= LISTED
                || child.proved.reaches(node.player, node.best.proved.secured(node.player));
            self.note_candidate(self.current_move(node), is_kept.then(|| child.clone()));
        }
        let best = &mut node.best;
        let better = if node.player == Player::Max { child.value > best.value } else { child.value < best.value };
        if better || node.next == node.first + 1 {
            (best.value, best.has_line, node.best_move) = (child.value, child.proved.is_point(), node.next - 1);
            if child.has_line && best.has_line {
                self.lines.swap(node.ply as usize, node.ply as usize + 1);
            } else {
                self.lines[node.ply as usize].clear();
            }
        }
        best.proved = best.proved.clone().choice(node.player, child.proved);
        best.height = best.height.max(child.height.saturating_add(1));
    }

    /// Reports the node's window and best value after a child.
    #[inline(always)]
    pub(super) fn update(&mut self, node: &Frame<G::Score>, window: &Window<G::Score>) -> Result<(), Error> {
        self.observer.observe(Event::Update { window, best: &node.best.value, proved: &node.best.proved })
    }

    /// Narrows `window` by the node's best value, and says whether the cutoff test fires.
    #[inline(always)]
    pub(super) fn narrow(&mut self, node: &Frame<G::Score>, window: &mut Window<G::Score>) -> Result<bool, Error> {
        let cuts = window.cuts(node.player, &node.best.value, self.rules.ties);
        if !(cuts && self.rules.test_first) {
            window.narrow(node.player, &node.best.value);
        }
        self.update(node, window)?;
        if cuts {
            self.cut(node, node.player == Player::Min)?;
        }
        Ok(cuts)
    }

    #[inline(always)]
    pub(super) fn cut(&mut self, node: &Frame<G::Score>, by_alpha: bool) -> Result<(), Error> {
        let skipped = node.end - node.next;
        self.counts.cutoffs += u64::from(skipped > 0);
        self.counts.skipped += skipped as u64;
        self.observer.observe(Event::Cutoff { by_alpha, skipped })
    }

    /// Leaves a MAX or MIN node that was entered with the window `given`.
    #[inline(always)]
    pub(super) fn exit(
        &mut self,
        mut node: Frame<G::Score>,
        state: &G::State,
        given: &Window<G::Score>,
    ) -> Searched<G> {
        if node.next < node.end {
            node.best.proved = node.best.proved.choice(node.player, Interval::UNKNOWN);
        }
        if self.rules.fail == Fail::Hard {
            node.best.value = given.clamp(node.best.value);
        }
        if self.rules.deepen && node.next < node.end && node.ply + 1 == self.horizon {
            self.killer = Some(self.current_move(&node));
        }
        node.best.has_line &= node.best.proved.is_point();
        if node.best.has_line {
            self.lines[node.ply as usize].push(self.moves[node.best_move]);
        }
        self.leave(node, state)
    }

    /// Leaves any node whose `best` is final.
    #[inline(always)]
    pub(super) fn leave(&mut self, node: Frame<G::Score>, state: &G::State) -> Searched<G> {
        if self.table.is_some() {
            self.store(state, node.ply, node.best.clone(), self.moves[node.best_move], node.serial);
        }
        self.moves.truncate(node.first);
        self.observer.observe(Event::Exit { value: &node.best.value, proved: &node.best.proved })?;
        Ok(node.best)
    }
}
