//! The four built-in games behind one type, for choosing one at run time.

use super::position::{play_all, words};
use super::{About, Board, Chomp, ConnectFour, Game, Gomoku, Playable, TicTacToe, Turn};
use crate::base::choice::choice;
use crate::base::error::{Error, error};

choice! {
    /// A built-in game.
    #[non_exhaustive]
    GameKind {
        /// Tic-tac-toe.
        TicTacToe = "tictactoe",
        /// Chomp.
        Chomp = "chomp",
        /// Gomoku.
        Gomoku = "gomoku",
        /// Connect Four.
        ConnectFour = "connect4",
    }
}

/// A built-in game at some position. MAX is the side to move.
#[derive(Clone, Debug)]
pub enum BoardGame {
    /// Tic-tac-toe.
    TicTacToe(TicTacToe),
    /// Chomp.
    Chomp(Chomp),
    /// Gomoku.
    Gomoku(Box<Gomoku>),
    /// Connect Four.
    ConnectFour(Box<ConnectFour>),
}

/// Evaluates `$body` with `$game` as the game inside, so that each gets its own compiled search.
macro_rules! with_game {
    ($any:expr, |$game:ident| $body:expr) => {
        match $any {
            $crate::game::BoardGame::TicTacToe($game) => $body,
            $crate::game::BoardGame::Chomp($game) => $body,
            $crate::game::BoardGame::Gomoku(boxed) => {
                let $game = &**boxed;
                $body
            }
            $crate::game::BoardGame::ConnectFour(boxed) => {
                let $game = &**boxed;
                $body
            }
        }
    };
}
pub(crate) use with_game;

impl BoardGame {
    /// The game on a board of `size`, after the moves of `position`.
    pub fn new(kind: GameKind, size: Option<(u32, u32)>, position: &str) -> Result<Self, Error> {
        Ok(match kind {
            GameKind::TicTacToe => Self::TicTacToe(TicTacToe::new(size)?.with_position(position)?),
            GameKind::Chomp => Self::Chomp(Chomp::new(size)?.with_position(position)?),
            GameKind::Gomoku => Self::Gomoku(Gomoku::new(size)?.with_position(position)?.into()),
            GameKind::ConnectFour => Self::ConnectFour(ConnectFour::new(size)?.with_position(position)?.into()),
        })
    }

    /// The game after the one move in `text`, when `played` moves have gone before.
    pub fn play(&self, text: &str, played: usize) -> Result<Self, Error> {
        if words(text, matches!(self, Self::ConnectFour(_))).count() != 1 {
            return Err(error!("move.one", found = text));
        }
        Ok(match self.clone() {
            Self::TicTacToe(game) => Self::TicTacToe(play_all(game, text, played)?),
            Self::Chomp(game) => Self::Chomp(play_all(game, text, played)?),
            Self::Gomoku(game) => Self::Gomoku(play_all(*game, text, played)?.into()),
            Self::ConnectFour(game) => Self::ConnectFour(play_all(*game, text, played)?.into()),
        })
    }

    /// The texts and the grid.
    pub fn about(&self) -> About {
        with_game!(self, |game| game.about())
    }

    /// The position.
    pub fn board(&self) -> Option<Board> {
        with_game!(self, |game| Some(Board::of(game, &game.about().grid?, &game.start())))
    }

    /// The score for the side to move, if the game is over.
    pub fn final_score(&self) -> Option<i32> {
        with_game!(self, |game| (game.turn(&game.start()) == Turn::Terminal).then(|| game.score(&game.start())))
    }
}
