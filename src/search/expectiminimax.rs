//! Expectiminimax.

use super::frame::{Frame, Reply, enter};
use super::{Expectation, Observer, Search, Searched, Window};
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::tree::{is_manageable, too_fine};
use crate::game::{Game, Score, Turn, as_score};

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// Returns the true value of `state`, where a chance node is worth the weighted average of its children.
    pub(super) fn expectiminimax(&mut self, state: &G::State, ply: u32) -> Searched<G> {
        let mut node = enter!(self, state, ply, &Window::FULL);
        let mut sum = (self.game.turn(state) == Turn::Chance).then(|| Expectation::new(self.rules.bounds.as_ref()));
        while let Some(child) = self.next_child(&mut node, state)? {
            let reply = self.expectiminimax(&child, ply + 1)?;
            match &mut sum {
                Some(sum) => self.add_outcome(&mut node, state, sum, reply)?,
                None => self.keep_best(&mut node, reply),
            }
            self.update(&node, &Window::FULL)?;
        }
        self.exit(node, state, &Window::FULL)
    }

    /// A game's author may have left out or miscounted the odds of `self.moves[first..]`.
    #[cold]
    pub(super) fn check_odds(&self, state: &G::State, first: usize) -> Result<(), Error> {
        let mut odds = self.moves[first..].iter().map(|action| self.game.probability(state, *action));
        let total = odds.try_fold(Number::ZERO, |total, share| (share > Number::ZERO).then(|| total.plus(&share)));
        if total == Some(Number::ONE) && self.rules.bounds.is_some() { Ok(()) } else { Err(error!("game.odds")) }
    }

    /// sum ← sum + probability × child. The running sum stands in for the node's best value.
    pub(super) fn add_outcome(
        &mut self,
        node: &mut Frame<G::Score>,
        state: &G::State,
        sum: &mut Expectation,
        child: Reply<G::Score>,
    ) -> Result<(), Error> {
        let (probability, value) = (self.game.probability(state, self.current_move(node)), child.value.to_number());
        if value < sum.bounds.low || value > sum.bounds.high {
            return Err(error!("odds.bounds", value = value, low = sum.bounds.low, high = sum.bounds.high));
        }
        sum.add(&probability, child.proved.map(Score::to_number));
        let before = if node.is_at_first_move() { Number::ZERO } else { node.best.value.to_number() };
        let total = before.plus(&value.weighted(&probability));
        if !is_manageable(&total) {
            return Err(too_fine());
        }
        let proved = sum.interval();
        node.best.value = as_score(&total)?;
        (node.best.proved.low, node.best.proved.high) = (as_score(&proved.low)?, as_score(&proved.high)?);
        node.best.height = node.best.height.max(child.height.saturating_add(1));
        Ok(())
    }
}
