//! The built-in games behind one type, for choosing one at run time.

use std::sync::Arc;

use super::any_game::AnyGame;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::{Chomp, ConnectFour, Descriptor, Gomoku, Playable, Player, TicTacToe};
use crate::option::{Case, OptionTable};
use crate::search::Options;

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
    pub(crate) fn set_up(self, options: &Options) -> Result<BoardGame, Error> {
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
pub(crate) type BoardGame = Arc<dyn AnyPlayable>;

/// What a match needs of a built-in game, beside its search.
pub(crate) trait AnyPlayable: AnyGame {
    #[cfg(any(feature = "app", feature = "cli"))]
    fn descriptor(&self) -> &'static Descriptor;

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
}

impl<G: Playable + AnyGame + 'static> AnyPlayable for G {
    #[cfg(any(feature = "app", feature = "cli"))]
    fn descriptor(&self) -> &'static Descriptor {
        &G::DESCRIPTOR
    }

    #[cfg(any(feature = "app", feature = "cli"))]
    fn board(&self) -> Option<crate::game::Board> {
        let grid = AnyGame::about(self).grid?;
        Some(crate::game::Board::of(self, &grid, &self.start()))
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
}
