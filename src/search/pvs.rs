//! Principal variation search.

use super::frame::enter;
use super::{Event, Observer, Purpose, Search, Searched, Window};
use crate::game::{Game, Player};

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Keeps alpha-beta's contract. Each move after the first is only tested for "better than the
    /// best so far?", and searched in full when the answer is yes.
    pub(super) fn pvs(&mut self, state: &G::State, ply: u32, given: Window<G::Score>) -> Searched<G> {
        let mut node = enter!(self, state, ply, &given);
        let mut window = given.clone();
        while let Some(child) = self.next_child(&mut node, state)? {
            let null = self.null_window(node.player, &window);
            let reply = if node.is_at_first_move() || null == window {
                self.recurse(Self::pvs, &child, ply + 1, window.clone())?
            } else {
                self.observer.observe(Event::Intend(Purpose::Probe))?;
                let probe = self.recurse(Self::pvs, &child, ply + 1, null)?;
                let better =
                    if node.player == Player::Max { probe.value > window.alpha } else { probe.value < window.beta };
                if better && !window.cuts(node.player, &probe.value, self.rules.ties) {
                    self.observer.observe(Event::Intend(Purpose::Research))?;
                    self.recurse(Self::pvs, &child, ply + 1, window.clone())?
                } else {
                    probe
                }
            };
            self.keep_best(&mut node, reply);
            if self.narrow(&node, &mut window)? {
                break;
            }
        }
        self.exit(node, state, &given)
    }

    /// The narrowest window at `player`'s own end of `window`.
    #[inline]
    fn null_window(&self, player: Player, window: &Window<G::Score>) -> Window<G::Score> {
        let Window { alpha, beta } = window.clone();
        match player {
            Player::Max => Window { beta: self.game.above(&alpha).min(beta), alpha },
            Player::Min => Window { alpha: self.game.below(&beta).max(alpha), beta },
        }
    }
}
