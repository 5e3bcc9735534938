//! Negamax: alpha-beta in which every player maximizes their own score.

use std::ops::Neg;

use super::frame::Entered;
use super::{Observer, Search, Searched, Window};
use crate::game::{Game, Player};

/// Converts between MAX's view and `side`'s. The record is always from MAX's.
pub(super) fn flip<T: Neg<Output = T>>(side: Player, seen: T) -> T {
    if side == Player::Max { seen } else { -seen }
}

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Keeps alpha-beta's contract, with the window and the result as `side`, who is to move, sees them.
    pub(super) fn negamax(
        &mut self,
        state: &G::State,
        ply: u32,
        side: Player,
        given: Window<G::Score>,
    ) -> Searched<G> {
        let mut node = match self.enter(state, ply, &flip(side, given.clone()))? {
            Entered::Settled(reply) => return Ok(flip(side, reply)),
            Entered::Open(node) => node,
        };
        let mut window = given.clone();
        while let Some(child) = self.next_child(&mut node, state)? {
            let reply = if self.game.turn(&child).player() == Some(side) {
                self.negamax(&child, ply + 1, side, window.clone())?
            } else {
                -self.negamax(&child, ply + 1, side.opponent(), -window.clone())?
            };
            self.keep_best(&mut node, flip(side, reply));
            let mut recorded = flip(side, window);
            if self.narrow(&node, &mut recorded)? {
                break;
            }
            window = flip(side, recorded);
        }
        Ok(flip(side, self.exit(node, state, &flip(side, given))?))
    }
}
