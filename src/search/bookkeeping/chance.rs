//! A chance node while it is searched. It hands out the outcomes, and takes the algorithm's
//! reports.

use super::context::Search;
use super::event::Observer;
use super::node::Node;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::tree::{is_manageable, too_fine};
use crate::game::{Game, Player, Score, as_score};
use crate::search::interval::Interval;
use crate::search::window::{End, Window};

pub(crate) struct ChanceNode<S> {
    node: Node<S>,
    bounds: Interval<Number>,
    /// What is proved of the weighted sum of the outcomes so far.
    read: Interval<Number>,
    /// The probability of the other outcomes.
    unread: Number,
}

impl<S: Score> ChanceNode<S> {
    pub fn expand<G: Game<Score = S>>(
        search: &mut Search<G, impl Observer<G>>,
        state: &G::State,
        depth: u32,
        given: Window<S>,
    ) -> Result<Self, Error> {
        let moves = search.order.list_outcomes(state)?;
        let odds = search
            .order
            .all(&moves)
            .iter()
            .map(|action| search.game.probability(state, *action));
        // A game's author may have left out or miscounted the odds.
        if !is_distribution(odds) || !search.rules.has_chance {
            return Err(error!("game.odds"));
        }
        Ok(Self {
            // Nobody chooses here, so the node's player is never asked for.
            node: Node::with_moves(search, state, depth, Player::Max, given, moves)?,
            bounds: Interval::of_bounds(&search.rules.bounds),
            read: Interval::point(Number::ZERO),
            unread: Number::ONE,
        })
    }

    /// The lowest and the highest score.
    pub fn bounds(&self) -> Interval<Number> {
        self.bounds.clone()
    }

    /// The next outcome's probability and position, if there is one left.
    pub fn next_outcome<G: Game<Score = S>>(
        &mut self,
        search: &mut Search<G, impl Observer<G>>,
        state: &G::State,
    ) -> Result<Option<(Number, G::State)>, Error> {
        let Some(child) = self.node.next_child(search, state)? else {
            return Ok(None);
        };
        let action = search.order.current(&self.node.moves);
        Ok(Some((search.game.probability(state, action), child)))
    }

    /// Reports the weighted `sum`, now that an outcome with this `probability` has returned.
    pub fn report<G: Game<Score = S>>(
        &mut self,
        search: &mut Search<G, impl Observer<G>>,
        probability: &Number,
        sum: &Number,
    ) -> Result<(), Error> {
        let outcome = &search.ledger.last;
        let value = outcome.value.to_number();
        let Interval { low, high } = &self.bounds;
        if value < *low || value > *high {
            return Err(error!("odds.bounds", value = value, low = low, high = high));
        }
        if !is_manageable(sum) {
            return Err(too_fine());
        }
        let proved = outcome
            .proved
            .map(Score::to_number)
            .intersection(self.bounds());
        self.read = self.read.plus(&proved.weighted(probability));
        self.unread = self.unread.minus(probability);
        let average = self.read.plus(&self.bounds.weighted(&self.unread));

        let found = &mut self.node.found;
        found.value = as_score(sum)?;
        found.proved = average.as_scores()?;
        found.reach = found.reach.max(outcome.reach.one_up());
        self.node.tell_observer(search, &self.node.given_window())
    }

    /// Reports that the average must lie beyond this `end` of the window.
    pub fn report_cutoff<G: Game<Score = S>>(
        &self,
        search: &mut Search<G, impl Observer<G>>,
        end: End,
    ) -> Result<(), Error> {
        self.node.count_cutoff(search, end)
    }

    /// Reports that the node returns `value`, and gives that back.
    pub fn leave<G: Game<Score = S>>(
        self,
        search: &mut Search<G, impl Observer<G>>,
        state: &G::State,
        value: &Number,
    ) -> Result<S, Error> {
        self.node.leave(search, state, as_score(value)?)
    }
}

/// Whether the `odds` are all positive, and sum to 1.
fn is_distribution(odds: impl Iterator<Item = Number>) -> bool {
    let mut total = Number::ZERO;
    for probability in odds {
        if probability <= Number::ZERO {
            return false;
        }
        total = total.plus(&probability);
    }
    total == Number::ONE
}
