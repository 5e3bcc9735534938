//! A board that belongs to no game in particular, so that figures can draw any of them.

use serde::Serialize;

use super::Game;
use crate::base::choice::choice;

choice! {
    /// What stands on a cell.
    #[non_exhaustive]
    Piece {
        /// Nothing.
        Empty = "empty",
        /// An X.
        Cross = "cross",
        /// An O.
        Nought = "nought",
        /// A dark stone or disc.
        Black = "black",
        /// A light stone or disc.
        White = "white",
        /// A counter that belongs to neither player.
        Token = "token",
        /// A counter that loses the game.
        Poison = "poison",
    }
}

impl Piece {
    /// The piece as one character.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Cross | Self::Black => 'X',
            Self::Nought | Self::White => 'O',
            Self::Token => 'o',
            Self::Poison => '!',
        }
    }
}

/// The shape of a board, and its coordinates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Grid {
    /// The name of each row, from the top.
    pub rows: Vec<String>,
    /// The name of each column, from the left.
    pub columns: Vec<String>,
    /// Whether small pictures show only the part of the board that is in play.
    pub crop: bool,
}

impl Grid {
    /// A board whose rows are numbered from the top and whose columns are lettered.
    pub fn new(rows: u8, columns: u8) -> Self {
        let letter = |column: u8| char::from(b'a' + column % 26).to_string();
        let rows = (1..=rows).map(|row| row.to_string()).collect();
        Self { rows, columns: (0..columns).map(letter).collect(), crop: false }
    }

    /// The same board with row 1 at the bottom.
    #[must_use]
    pub fn upward(mut self) -> Self {
        self.rows.reverse();
        self
    }
}

/// A position on a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The pieces in reading order.
    pub cells: Vec<Piece>,
    /// The first cell that the last move changed.
    pub last: Option<usize>,
}

impl Board {
    pub(crate) fn of<G: Game>(game: &G, grid: &Grid, state: &G::State) -> Self {
        let width = grid.columns.len();
        let cells = (0..grid.rows.len() * width).map(|cell| game.piece(state, cell / width, cell % width));
        Self { cells: cells.collect(), last: None }
    }

    /// The rows from the top, a character a cell.
    pub fn rows(&self, grid: &Grid) -> Vec<String> {
        self.cells.chunks(grid.columns.len().max(1)).map(|row| row.iter().map(|p| p.symbol()).collect()).collect()
    }

    /// The board with its coordinates and the last move in brackets, for a terminal.
    pub fn lines(&self, grid: &Grid) -> Vec<String> {
        let width = grid.columns.len();
        let cell = |at: usize| match self.cells[at].symbol() {
            symbol if self.last == Some(at) => format!("[{symbol}]"),
            symbol => format!(" {symbol} "),
        };
        let row = |(row, name): (usize, &String)| {
            format!("{name:>2} {}", (row * width..(row + 1) * width).map(cell).collect::<String>())
        };
        let header = format!("   {}", grid.columns.iter().map(|name| format!("{name:^3}")).collect::<String>());
        let lines = std::iter::once(header).chain(grid.rows.iter().enumerate().map(row));
        lines.map(|line| line.trim_end().to_owned()).collect()
    }
}
