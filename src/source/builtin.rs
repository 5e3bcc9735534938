//! The built-in games behind one type, for choosing one at run time.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::base::chars::folded;
use crate::base::error::{Error, ErrorKind, error};
use crate::game::{About, Chomp, ConnectFour, Descriptor, Gomoku, Playable, Player, TicTacToe};
use crate::option::{Case, OptionTable};
use crate::search::{self, Budget, Conventions, Options, Solution};
use crate::trace::{Trace, plies_that_fit, record_game};

/// Every built-in game.
pub const GAMES: &[GameKind] = &[
    GameKind::of::<TicTacToe>(),
    GameKind::of::<Chomp>(),
    GameKind::of::<Gomoku>(),
    GameKind::of::<ConnectFour>(),
];

#[derive(Clone, Copy)]
pub struct GameKind {
    pub descriptor: &'static Descriptor,
    set_up: fn(&Options) -> Result<BoardGame, Error>,
}

impl GameKind {
    const fn of<G: Playable + AnyGame + 'static>() -> Self {
        Self {
            descriptor: &G::DESCRIPTOR,
            set_up: |options| Ok(Arc::new(set_up::<G>(options)?)),
        }
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        GAMES.iter().map(|kind| kind.descriptor.name)
    }

    /// The game called `name`, in any letter case.
    pub fn named(name: &str) -> Result<Self, Error> {
        let wanted = folded(name);
        let found = GAMES
            .iter()
            .find(|kind| kind.descriptor.name.eq_ignore_ascii_case(wanted.trim()));
        let choices = || Self::names().collect::<Vec<_>>().join(", ");
        found
            .copied()
            .ok_or_else(|| error!("choice", found = name, choices = choices()))
    }

    /// The game with the board, the position and the scores that `options` give.
    pub fn set_up(self, options: &Options) -> Result<BoardGame, Error> {
        (self.set_up)(options)
    }
}

fn set_up<G: Playable>(options: &Options) -> Result<G, Error> {
    options.check_not_for_a_log()?;
    if let Some(option) = options.refused_in(Case::BoardGame) {
        return Err(error!("option.board", option = option));
    }
    let game = G::new(options.size)?
        .with_variant(options.variant())?
        .with_position(options.position.as_deref().unwrap_or_default())?;
    Ok(match options.root {
        Some(Player::Min) => game.with_min_to_move(),
        _ => game,
    })
}

/// A built-in game at some position. MAX is the side to move, unless it was set up otherwise.
pub type BoardGame = Arc<dyn AnyGame>;

/// What can be done with a game whose type is not known. Behind this, each has its own compiled
/// search.
pub trait AnyGame: Debug + Send + Sync + RefUnwindSafe {
    #[cfg(any(feature = "app", feature = "cli"))]
    fn descriptor(&self) -> &'static Descriptor;

    fn about(&self) -> About;

    #[cfg(any(feature = "app", feature = "cli"))]
    fn board(&self) -> Option<crate::game::Board>;

    /// The score for MAX, if the game is over.
    #[cfg(any(feature = "app", feature = "cli"))]
    fn final_score(&self) -> Option<i32>;

    /// Whether `score` tells of a game that is won or lost.
    #[cfg(feature = "app")]
    fn is_decisive(&self, score: i32) -> bool;

    /// The game after the one move in `text`, when `played` moves have gone before.
    #[cfg(any(feature = "app", feature = "cli"))]
    fn play(&self, text: &str, played: usize) -> Result<BoardGame, Error>;

    fn conventions(&self, options: &Options) -> Result<Conventions, Error>;

    fn solve(&self, options: &Options) -> Result<Solution, Error>;

    fn solve_within(
        &self,
        rules: &Conventions,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Solution, Error>;

    fn record(&self, options: &Options) -> Result<Trace, Error>;

    fn plies_that_fit(&self, options: &Options) -> Result<u32, Error>;
}

impl<G: Playable + Debug + Send + Sync + RefUnwindSafe + 'static> AnyGame for G {
    #[cfg(any(feature = "app", feature = "cli"))]
    fn descriptor(&self) -> &'static Descriptor {
        &G::DESCRIPTOR
    }

    fn about(&self) -> About {
        <G as crate::game::Game>::about(self)
    }

    #[cfg(any(feature = "app", feature = "cli"))]
    fn board(&self) -> Option<crate::game::Board> {
        Some(crate::game::Board::of(
            self,
            &AnyGame::about(self).grid?,
            &self.start(),
        ))
    }

    #[cfg(any(feature = "app", feature = "cli"))]
    fn final_score(&self) -> Option<i32> {
        let start = self.start();
        (self.turn(&start) == crate::game::Turn::Terminal).then(|| self.score(&start))
    }

    #[cfg(feature = "app")]
    fn is_decisive(&self, score: i32) -> bool {
        <G as crate::game::Game>::is_decisive(self, &score)
    }

    #[cfg(any(feature = "app", feature = "cli"))]
    fn play(&self, text: &str, played: usize) -> Result<BoardGame, Error> {
        Ok(Arc::new(crate::game::play_one(self.clone(), text, played)?))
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

    fn plies_that_fit(&self, options: &Options) -> Result<u32, Error> {
        plies_that_fit(self, options)
    }
}

/// The record of the whole search if it fits the limit on nodes, and else of its top levels.
pub(crate) fn record_what_fits(game: &BoardGame, options: &Options) -> Result<Trace, Error> {
    match game.record(options) {
        Err(error) if error.kind() == ErrorKind::TooManyNodes => game.record(&Options {
            recorded_plies: Some(game.plies_that_fit(options)?),
            ..options.clone()
        }),
        recorded => recorded,
    }
}
