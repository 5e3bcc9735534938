//! The shape of a board.

use serde::Serialize;

use crate::base::choice::choice;

choice! {
    /// How a board is drawn.
    #[non_exhaustive]
    Surface {
        /// Pieces stand on squares.
        Squares = "squares",
        /// They stand where lines cross, as in Go.
        Crossings = "crossings",
        /// They fill round holes, as in Connect Four. Dark pieces are red, and light ones yellow.
        Holes = "holes",
        /// They stand on light and dark squares, as in chess.
        Chequers = "chequers",
    }
}

impl Surface {
    pub(crate) fn has_squares(self) -> bool {
        matches!(self, Self::Squares | Self::Chequers)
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
    /// How it is drawn.
    pub surface: Surface,
    /// How many like pieces in a row win, if that is how the game is won. Pictures mark the row.
    pub winning_length: Option<u8>,
}

impl Grid {
    /// A board whose rows are numbered from the top and whose columns are lettered.
    pub fn new(rows: u8, columns: u8) -> Self {
        let letter = |column: u8| char::from(b'a' + column % 26).to_string();
        let rows = (1..=rows).map(|row| row.to_string()).collect();
        Self {
            rows,
            columns: (0..columns).map(letter).collect(),
            crop: false,
            surface: Surface::Squares,
            winning_length: None,
        }
    }

    /// The cells of each row, column or diagonal run that is as long as a win takes.
    pub(super) fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let length = usize::from(self.winning_length.unwrap_or(0));
        let height = self.rows.len();
        let width = self.columns.len();
        // The rows and the columns in which a line can start, and how far apart its cells are.
        let upper = 0..(height + 1).saturating_sub(length);
        let left = 0..(width + 1).saturating_sub(length);
        let right = length.saturating_sub(1)..width;
        let directions = [
            (0..height, left.clone(), 1),            // →
            (upper.clone(), 0..width, width),        // ↓
            (upper.clone(), left, width + 1),        // ↘
            (upper, right, width.saturating_sub(1)), // ↙
        ];
        let directions = directions.into_iter().filter(move |_| length > 0);
        directions.flat_map(move |(rows, columns, stride)| {
            let firsts = rows.flat_map(move |row| columns.clone().map(move |at| row * width + at));
            firsts.map(move |first| (0..length).map(move |nth| first + nth * stride))
        })
    }

    /// The same board with row 1 at the bottom.
    #[must_use]
    pub fn upward(mut self) -> Self {
        self.rows.reverse();
        self
    }
}
