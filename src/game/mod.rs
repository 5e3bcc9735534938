//! What can be searched. A typed tree is one [`Game`] among the others.

mod about;
mod board;
mod chomp;
mod connect_four;
mod descriptor;
mod gomoku;
mod grid;
mod player;
mod position;
mod rules;
mod score;
mod tic_tac_toe;
pub(crate) mod tree;

pub use about::{About, Heuristic, Ids};
pub(crate) use board::Board;
pub use chomp::{Bar, Chomp};
pub use connect_four::{ConnectFour, Discs};
pub(crate) use descriptor::Descriptor;
pub use gomoku::{Gomoku, Stones};
pub use grid::{Grid, Piece, Surface};
pub use player::{Player, Turn};
pub use position::Playable;
pub(crate) use position::play_one;
pub use rules::Game;
pub use score::Score;
pub(crate) use score::as_score;
pub use tic_tac_toe::{Marks, TicTacToe};
