//! Ballard's Star1: alpha-beta through chance nodes.

use super::frame::{Frame, enter};
use super::{Expectation, Observer, Search, Searched, Window};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::{Game, Player, Score, Turn, as_score};

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Keeps alpha-beta's contract, given that every leaf under a chance node lies within the bounds.
    pub(super) fn star1(&mut self, state: &G::State, ply: u32, given: Window<G::Score>) -> Searched<G> {
        let mut node = enter!(self, state, ply, &given);
        if self.game.turn(state) == Turn::Chance {
            return self.average(node, state, &given);
        }
        let mut window = given.clone();
        while let Some(child) = self.next_child(&mut node, state)? {
            let reply = self.star1(&child, ply + 1, window.clone())?;
            self.keep_best(&mut node, reply);
            if self.narrow(&node, &mut window)? {
                break;
            }
        }
        self.exit(node, state, &given)
    }

    /// Stops as soon as the average must lie outside `window`, whatever the unread outcomes hold.
    fn average(&mut self, mut node: Frame<G::Score>, state: &G::State, window: &Window<G::Score>) -> Searched<G> {
        let mut sum = Expectation::new(self.rules.bounds.as_ref());
        while let Some(child) = self.next_child(&mut node, state)? {
            let probability = self.game.probability(state, self.current_move(&node));
            let reply = self.star1(&child, node.ply + 1, outcome_window(window, &sum, &probability)?)?;
            self.add_outcome(&mut node, state, &mut sum, reply)?;
            self.update(&node, window)?;
            let by_alpha = window.cuts(Player::Min, &node.best.proved.high, self.rules.ties);
            if by_alpha || window.cuts(Player::Max, &node.best.proved.low, self.rules.ties) {
                node.best.value =
                    if by_alpha { node.best.proved.high.clone() } else { node.best.proved.low.clone() };
                self.cut(&node, by_alpha)?;
                break;
            }
        }
        self.leave(node, state)
    }
}

/// The values of the next outcome between which the average can still fall inside `window`.
fn outcome_window<S: Score>(
    window: &Window<S>,
    sum: &Expectation,
    probability: &Number,
) -> Result<Window<S>, Error> {
    let (rest, bounds) = (sum.unread.minus(probability), &sum.bounds);
    let needed = |end: &S, read: &Number, others: &Number| {
        let value = end.to_number().minus(read).minus(&others.weighted(&rest)).over(probability);
        as_score(&value.max(bounds.low.clone()).min(bounds.high.clone()))
    };
    Ok(Window {
        alpha: needed(&window.alpha, &sum.read.high, &bounds.high)?,
        beta: needed(&window.beta, &sum.read.low, &bounds.low)?,
    })
}
