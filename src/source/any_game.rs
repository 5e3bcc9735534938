//! A game whose type is not known until the program runs.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use crate::base::error::{Error, ErrorKind};
use crate::game::{About, Game};
use crate::search::{self, Budget, Conventions, Options, Solution, monte_carlo};
use crate::trace::{Trace, plies_that_fit, record_game};

/// What can be done with any game. Behind this, each has its own compiled search.
pub(crate) trait AnyGame: Debug + Send + Sync + RefUnwindSafe {
    fn about(&self) -> About;

    fn conventions(&self, options: &Options) -> Result<Conventions, Error>;

    fn solve(&self, options: &Options) -> Result<Solution, Error>;

    fn solve_within(
        &self,
        rules: &Conventions,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Solution, Error>;

    fn record(&self, options: &Options) -> Result<Trace, Error>;

    /// The record of the whole search if it fits the limit on nodes, and else of its top levels.
    fn record_what_fits(&self, options: &Options) -> Result<Trace, Error>;
    fn search_mcts(&self, options: &Options) -> Result<monte_carlo::Answer, Error>;
    /// With `positions`, it goes on until it has looked at so many.
    fn record_mcts(
        &self,
        options: &Options,
        positions: Option<u64>,
    ) -> Result<monte_carlo::Record, Error>;
}

impl<G: Game + Clone + Debug + Send + Sync + RefUnwindSafe + 'static> AnyGame for G {
    fn about(&self) -> About {
        Game::about(self)
    }

    fn conventions(&self, options: &Options) -> Result<Conventions, Error> {
        Conventions::new(self, options)
    }

    fn solve(&self, options: &Options) -> Result<Solution, Error> {
        search::solve(self, options)
    }

    fn solve_within(
        &self,
        rules: &Conventions,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Solution, Error> {
        search::run(self, rules, options, budget)
    }

    fn record(&self, options: &Options) -> Result<Trace, Error> {
        record_game(self, options)
    }

    fn record_what_fits(&self, options: &Options) -> Result<Trace, Error> {
        match self.record(options) {
            Err(error) if error.kind() == ErrorKind::TooManyNodes => self.record(&Options {
                recorded_plies: Some(plies_that_fit(self, options)?),
                ..options.clone()
            }),
            recorded => recorded,
        }
    }

    fn search_mcts(&self, options: &Options) -> Result<monte_carlo::Answer, Error> {
        monte_carlo::search(self, options)
    }

    fn record_mcts(
        &self,
        options: &Options,
        positions: Option<u64>,
    ) -> Result<monte_carlo::Record, Error> {
        match positions {
            Some(positions) => monte_carlo::record_within(self, options, positions),
            None => monte_carlo::record(self, options),
        }
    }
}
