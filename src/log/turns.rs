//! A player who moves twice in a row. Some games have that, and so does a common bug.

use std::collections::BTreeMap;

use super::calls::Log;
use crate::game::Player;

impl Log {
    /// The first call whose player has just moved.
    pub(super) fn first_second_move(&self) -> Option<u32> {
        let moves = |index: &u32| !self.is_leaf(*index) && !self.call(*index).is_chance;
        let again = |parent: u32| {
            let mut children = self.children(parent).filter(moves);
            children.find(|child| self.call(*child).player == self.call(parent).player)
        };
        self.inner_calls().filter(moves).filter_map(again).min()
    }

    /// The same, if the turns go as they would where a program fails to pass the turn on.
    pub(super) fn suspect_second_move(&self) -> Option<u32> {
        let first = self
            .first_second_move()
            .filter(|_| !self.header.has_extra_turns)?;
        let is_suspect = match self.players_by_ply() {
            Some(players) => !self.has_several_opponents(&players),
            // A game's extra turns depend on the move, and not on how many moves have been tried.
            None => self.flips_between_siblings(),
        };
        is_suspect.then_some(first)
    }

    /// Who moves at each ply, if that is the same in all of its calls.
    fn players_by_ply(&self) -> Option<Vec<Player>> {
        let mut players = BTreeMap::new();
        for (index, call) in (0..).zip(&self.calls) {
            let is_known = !self.is_leaf(index) || call.stated_player.is_some();
            if is_known && *players.entry(call.ply).or_insert(call.player) != call.player {
                return None;
            }
        }
        Some(players.into_values().collect())
    }

    /// Whether MAX moves once and MIN several times in each round, as Pacman and the ghosts do.
    fn has_several_opponents(&self, players: &[Player]) -> bool {
        let opponents = players[1..]
            .iter()
            .take_while(|it| **it == Player::Min)
            .count();
        let is_max_turn = |ply: usize| ply.is_multiple_of(opponents + 1);
        let keeps_rounds = (0..)
            .zip(players)
            .all(|(ply, it)| (*it == Player::Max) == is_max_turn(ply));
        // A function for MIN that calls itself never comes back to MAX.
        let is_stated = self
            .calls
            .iter()
            .any(|it| it.ply > 1 && it.stated_player.is_some());
        opponents > 1 && keeps_rounds && (players.len() > opponents + 1 || !is_stated)
    }

    /// Whether each call's children have MAX and MIN by turns, as where a flag is flipped in the loop.
    fn flips_between_siblings(&self) -> bool {
        self.inner_calls().all(|parent| {
            let players = self.children(parent).map(|it| self.call(it).stated_player);
            let mut pairs = players.clone().zip(players.skip(1));
            pairs.all(|(one, next)| one.is_some() && one != next)
        })
    }
}
