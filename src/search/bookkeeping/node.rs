//! An inner node while it is searched. It hands out the children, and takes the algorithm's
//! reports.
//!
//! Everything here is inlined into the algorithm, so that a node lives in registers.

use super::context::Search;
use super::event::{Event, Observer};
use super::order::Moves;
use super::proof::{Proof, Reach};
use crate::base::error::{Error, error};
use crate::game::{Game, Player, Score, Turn};
use crate::search::window::{End, Window};

pub(crate) struct Node<S> {
    player: Player,
    /// Whose side the algorithm's numbers are from. The fields here are all from MAX's.
    side: Player,
    depth: u32,
    ply: u32,
    given: Window<S>,
    pub moves: Moves,
    /// The best value so far, and what the children so far prove.
    pub found: Proof<S>,
    best_move: usize,
    /// Whether the best child had a line of its own.
    has_adopted_line: bool,
    /// Which visit of the search this is.
    serial: u64,
}

impl<S: Score> Node<S> {
    /// Lists the moves that `player` has in `state`, in the order in which to try them.
    #[inline(always)]
    pub fn expand<G: Game<Score = S>>(
        search: &mut Search<G, impl Observer<G>>,
        state: &G::State,
        depth: u32,
        player: Player,
        given: Window<S>,
    ) -> Result<Self, Error> {
        // A game that has chance nodes without saying so would have them taken for a player's.
        if search.game.turn(state) == Turn::Chance {
            return Err(error!("game.odds"));
        }
        let ply = search.horizon - depth;
        let mut moves = search.order.list(state)?;
        search.order.sort(&mut moves, state, player, ply, depth)?;
        Self::with_moves(search, state, depth, player, given, moves)
    }

    #[inline(always)]
    pub fn with_moves<G: Game<Score = S>>(
        search: &mut Search<G, impl Observer<G>>,
        state: &G::State,
        depth: u32,
        player: Player,
        given: Window<S>,
        moves: Moves,
    ) -> Result<Self, Error> {
        let ply = search.horizon - depth;
        let serial = search.ledger.counts.visits;
        search.clock.check(serial, ply)?;
        search.observer.observe(Event::Expand {
            state,
            moves: search.order.all(&moves),
        })?;
        Ok(Self {
            player,
            side: Player::Max,
            depth,
            ply,
            given,
            moves,
            found: Proof::of_leaf(player.signed(S::NEG_INFINITY), Reach::LEAF),
            best_move: 0,
            has_adopted_line: false,
            serial,
        })
    }

    /// From now on the algorithm's values and windows are from the side of the player to move.
    #[inline(always)]
    pub fn seen_by_mover(self) -> Self {
        Self {
            side: self.player,
            ..self
        }
    }

    /// The window that the node was entered with.
    #[inline(always)]
    pub fn given_window(&self) -> Window<S> {
        self.side.signed(self.given.clone())
    }

    #[inline(always)]
    pub fn is_at_first_move(&self) -> bool {
        self.moves.tried() == 1
    }

    /// The position after the next move, if there is one left.
    #[inline(always)]
    pub fn next_child<G: Game<Score = S>>(
        &mut self,
        search: &mut Search<G, impl Observer<G>>,
        state: &G::State,
    ) -> Result<Option<G::State>, Error> {
        let Some(action) = search.order.next(&mut self.moves, state, self.ply) else {
            return Ok(None);
        };
        let child = search.game.result(state, action);
        search.observer.observe(Event::Descend {
            action,
            from: state,
            to: &child,
        })?;
        Ok(Some(child))
    }

    /// Reports the node's best value and window, now that a child has returned.
    #[inline(always)]
    pub fn report<G: Game<Score = S>>(
        &mut self,
        search: &mut Search<G, impl Observer<G>>,
        value: &S,
        window: Window<S>,
    ) -> Result<(), Error> {
        let child = search.ledger.last.clone();
        if self.ply == 0 {
            let may_be_best = child
                .proved
                .reaches(self.player, self.found.proved.secured(self.player));
            let action = search.order.current(&self.moves);
            search
                .ledger
                .root_moves
                .note(action, child.clone(), search.ledger.counts, may_be_best);
        }
        let value = self.side.signed(value.clone());
        // Of equal moves the first stays the best.
        if value != self.found.value || self.is_at_first_move() {
            self.found.value = value;
            self.found.has_line = child.proved.is_point();
            self.best_move = self.moves.tried() - 1;
            self.has_adopted_line = child.has_line;
            if child.has_line {
                search.ledger.adopt_line(self.ply);
            }
        }
        self.found.proved = self.found.proved.clone().choice(self.player, child.proved);
        self.found.reach = self.found.reach.max(child.reach.one_up());
        self.tell_observer(search, &self.side.signed(window))
    }

    #[inline(always)]
    pub fn tell_observer<G: Game<Score = S>>(
        &self,
        search: &mut Search<G, impl Observer<G>>,
        window: &Window<S>,
    ) -> Result<(), Error> {
        search.observer.observe(Event::Update {
            window,
            best: &self.found.value,
            proved: &self.found.proved,
        })
    }

    /// Reports that the cutoff test has fired. On a last child it skips nothing.
    #[inline(always)]
    pub fn report_cutoff<G: Game<Score = S>>(
        &mut self,
        search: &mut Search<G, impl Observer<G>>,
    ) -> Result<(), Error> {
        if self.moves.untried() > 0 {
            let skipped = search.unread.clone();
            self.found.proved = self.found.proved.clone().choice(self.player, skipped);
            search.order.note_refutation(&self.moves, self.depth);
        }
        let end = if self.player == Player::Max {
            End::Beta
        } else {
            End::Alpha
        };
        self.count_cutoff(search, end)
    }

    #[inline(always)]
    pub fn count_cutoff<G: Game<Score = S>>(
        &self,
        search: &mut Search<G, impl Observer<G>>,
        end: End,
    ) -> Result<(), Error> {
        let skipped = self.moves.untried();
        search.ledger.counts.cutoffs += u64::from(skipped > 0);
        search.ledger.counts.skipped += skipped as u64;
        search.observer.observe(Event::Cutoff { end, skipped })
    }

    /// Reports that the node returns `value`, and gives that back.
    #[inline(always)]
    pub fn leave<G: Game<Score = S>>(
        mut self,
        search: &mut Search<G, impl Observer<G>>,
        state: &G::State,
        value: S,
    ) -> Result<S, Error> {
        self.found.value = self.side.signed(value.clone());
        self.found.has_line &= self.found.proved.is_point();
        if self.found.has_line {
            let best_move = search.order.all(&self.moves)[self.best_move];
            search
                .ledger
                .extend_line(self.ply, best_move, self.has_adopted_line);
        }
        if let Some(table) = &mut search.table
            && let Some(key) = search.game.key(state)
        {
            let best_move = search.order.all(&self.moves)[self.best_move];
            table.store(key, self.depth, &self.found, best_move, self.serial);
        }
        search.order.forget(&self.moves);
        search.exit(self.found)?;
        Ok(value)
    }
}
