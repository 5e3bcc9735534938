//! Minimax.

use super::frame::enter;
use super::{Observer, Search, Searched, Window};
use crate::game::Game;

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Returns the true value of `state`, having read every leaf below it.
    pub(super) fn minimax(&mut self, state: &G::State, ply: u32) -> Searched<G> {
        let mut node = enter!(self, state, ply, &Window::FULL);
        while let Some(child) = self.next_child(&mut node, state)? {
            let reply = self.minimax(&child, ply + 1)?;
            self.keep_best(&mut node, reply);
            self.update(&node, &Window::FULL)?;
        }
        self.exit(node, state, &Window::FULL)
    }
}
