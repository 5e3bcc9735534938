//! The order in which a node's moves are tried.

use super::{Algorithm, Conventions, Fail, Observer, Order, Search, Ties, Window};
use crate::base::error::Error;
use crate::game::{Game, Player};

/// Sorting this many moves costs less than a wrong guess at the first.
const FEW_MOVES: usize = 16;

/// The best line of the previous depth, which a deepening search tries first.
pub(super) struct Guide<M> {
    pub line: Vec<M>,
    /// For how many plies the current path has kept to it.
    pub followed: u32,
}

impl<M: Copy + Eq> Guide<M> {
    /// The line's move at `ply`, if the path has kept to it so far.
    #[inline(always)]
    fn next(&self, ply: u32) -> Option<M> {
        self.line.get(ply as usize).copied().filter(|_| self.followed >= ply)
    }

    /// Notes that the path goes on by `action` at `ply`.
    #[inline(always)]
    pub fn follow(&mut self, ply: u32, action: M) {
        if self.followed >= ply {
            self.followed = ply + u32::from(self.next(ply) == Some(action));
        }
    }
}

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Sorts `self.moves[first..]`. The last depth's best line goes to the front, or else the table's best move.
    ///
    /// A deepening search trusts that favourite to cut off, and puts off the game's own sort until it
    /// has not. The answer is whether [`sort_rest`](Self::sort_rest) is still owed.
    #[inline(always)]
    pub(super) fn sort_moves(
        &mut self,
        state: &G::State,
        ply: u32,
        player: Player,
        first: usize,
        remembered: Option<G::Move>,
    ) -> Result<bool, Error> {
        let heuristic = self.rules.order == Order::Heuristic;
        // An order that the user fixed stays as it is, unless they also asked for deepening.
        let mut favourite = remembered.filter(|_| heuristic);
        if ply == 0
            && let Some(name) = &self.rules.first_move
        {
            favourite = self.moves[first..].iter().copied().find(|action| self.game.move_name(*action) == *name);
        } else if self.rules.deepen {
            favourite = self.guide.next(ply).or(remembered);
            // The last depth knows nothing about the last ply, but what refuted one move often refutes the next.
            let killer = self.killer.filter(|_| ply + 1 == self.horizon && self.moves.len() - first > FEW_MOVES);
            if heuristic && self.promote(first, favourite.or(killer)) {
                return Ok(true);
            }
        }
        match self.rules.order {
            Order::Given => {}
            Order::Reversed => self.moves[first..].reverse(),
            Order::Heuristic => self.game.order(state, &mut self.moves[first..]),
            Order::Best | Order::Worst => self.sort_by_value(state, ply, player, first)?,
        }
        self.promote(first, favourite);
        Ok(false)
    }

    /// Sorts the moves after the favourite, which has been tried.
    #[inline(never)]
    pub(super) fn sort_rest(&mut self, state: &G::State, first: usize) {
        let tried = self.moves[first];
        self.game.order(state, &mut self.moves[first..]);
        self.promote(first, Some(tried));
    }

    /// Brings `favourite` to the front of `self.moves[first..]`, if it is there.
    #[inline(always)]
    fn promote(&mut self, first: usize, favourite: Option<G::Move>) -> bool {
        let Some(mut carried) = favourite else { return false };
        let moves = &mut self.moves[first..];
        let Some(at) = moves.iter().position(|action| *action == carried) else { return false };
        moves[..=at].iter_mut().for_each(|slot| std::mem::swap(slot, &mut carried));
        true
    }

    /// Equal moves keep their given order. Finding the true values is neither counted nor recorded.
    #[inline(never)]
    fn sort_by_value(&mut self, state: &G::State, ply: u32, player: Player, first: usize) -> Result<(), Error> {
        let mut oracle = None;
        let mut valued = Vec::new();
        for &action in &self.moves[first..] {
            let child = self.game.result(state, action);
            let value = match self.game.known_value(&child) {
                Some(value) => value,
                None => oracle.get_or_insert_with(|| self.oracle()).search(&child, ply + 1, Window::FULL)?.value,
            };
            valued.push((value, action));
        }
        let descending = (player == Player::Max) == (self.rules.order == Order::Best);
        valued.sort_by(|a, b| if descending { b.0.cmp(&a.0) } else { a.0.cmp(&b.0) });
        self.moves.splice(first.., valued.into_iter().map(|(_, action)| action));
        Ok(())
    }

    fn oracle(&self) -> Search<'_, G, ()> {
        let algorithm = if self.rules.bounds.is_some() { Algorithm::Star1 } else { Algorithm::AlphaBeta };
        let (ties, fail, order) = (Ties::Prune, Fail::Soft, Order::Heuristic);
        let rules = Conventions { algorithm, ties, fail, order, table: false, ..self.rules.clone() };
        Search {
            horizon: self.horizon,
            started: self.started,
            next_poll: 2,
            ..Search::new(self.game, self.options, rules, ())
        }
    }
}
