//! MTD(f).

use super::frame::Reply;
use super::{Event, Interval, Observer, Purpose, Search, Searched, Window};
use crate::game::Game;

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Returns the true value of `root`. Each pass asks "at least β?" with a null window, and the
    /// answer moves one of two bounds, until they meet.
    pub(super) fn mtdf(&mut self, root: &G::State, mut guess: G::Score) -> Searched<G> {
        let mut known = Interval::UNKNOWN;
        let mut height = 0;
        while known.low < known.high {
            let window = if guess == known.low {
                Window { beta: self.game.above(&guess), alpha: guess }
            } else {
                Window { alpha: self.game.below(&guess), beta: guess }
            };
            self.begin_pass()?;
            self.observer.observe(Event::Intend(Purpose::Probe))?;
            let reply = self.alpha_beta(root, 0, window.clone())?;
            (guess, height) = (reply.value, height.max(reply.height));
            if guess < window.beta {
                known.high = guess.clone();
            }
            if guess > window.alpha {
                known.low = guess.clone();
            }
        }
        Ok(Reply { value: guess, proved: known, height, has_line: false })
    }
}
