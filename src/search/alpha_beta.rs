//! Alpha-beta.

use super::frame::enter;
use super::{Observer, Search, Searched, Window};
use crate::game::Game;

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Returns a value v that is related to the true value of `state` in one of three ways:
    ///
    /// - if α < v < β, it is the true value;
    /// - if v ≤ α, the true value is at most v;
    /// - if v ≥ β, the true value is at least v.
    pub(super) fn alpha_beta(&mut self, state: &G::State, ply: u32, given: Window<G::Score>) -> Searched<G> {
        let mut node = enter!(self, state, ply, &given);
        let mut window = given.clone();
        while let Some(child) = self.next_child(&mut node, state)? {
            let reply = self.recurse(Self::alpha_beta, &child, ply + 1, window.clone())?;
            self.keep_best(&mut node, reply);
            let cutoff = self.narrow(&node, &mut window)?;
            if cutoff {
                break;
            }
        }
        self.exit(node, state, &given)
    }
}
