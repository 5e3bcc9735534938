//! What can be searched. A typed tree is one [`Game`] among the others.

mod about;
mod assignment;
mod board;
mod chomp;
mod connect_four;
mod descriptor;
mod game;
mod gomoku;
mod grid;
mod piece;
mod player;
mod position;
mod rows;
mod score;
mod symmetry;
mod tally;
mod tic_tac_toe;
pub(crate) mod tree;
mod tree_names;
mod tree_node;
mod variant;
mod win_count;

pub(crate) use about::FoundIn;
pub use about::{About, Heuristic, Ids};
pub(crate) use assignment::{Asks, Part, Student};
pub(crate) use board::Board;
pub use chomp::{Bar, Chomp};
pub use connect_four::{ConnectFour, Discs};
pub(crate) use descriptor::Descriptor;
pub use game::Game;
pub use gomoku::{Gomoku, Stones};
pub use grid::{Grid, Surface};
pub use piece::{Label, Piece};
pub use player::{Player, Turn};
pub use position::Playable;
#[cfg(any(feature = "app", feature = "cli"))]
pub(crate) use position::play_one;
pub use score::Score;
pub(crate) use score::as_score;
pub use tic_tac_toe::{Marks, TicTacToe};
pub(crate) use tree_names::{leaves_called, letter_ordinals, node_called, spell};
pub(crate) use tree_node::TreeNode;
pub use variant::Evaluation;
pub(crate) use variant::Variant;
pub use win_count::WinCount;
