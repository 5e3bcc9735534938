//! A board that belongs to no game in particular, so that figures can draw any of them.

use super::game::Game;
use super::grid::Grid;
use super::piece::Piece;

/// A position on a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// The pieces in reading order.
    pub cells: Vec<Piece>,
    /// The first cell that the last move changed.
    pub last: Option<usize>,
}

impl Board {
    pub(crate) fn of<G: Game>(game: &G, grid: &Grid, state: &G::State) -> Self {
        let width = grid.columns.len();
        let cells =
            (0..grid.rows.len() * width).map(|cell| game.piece(state, cell / width, cell % width));
        Self {
            cells: cells.collect(),
            last: None,
        }
    }

    /// The cells at the two ends of a winning row, if there is one.
    pub fn winning_row(&self, grid: &Grid) -> Option<[usize; 2]> {
        let needed = usize::from(grid.winning_length?);
        let width = grid.columns.len();
        let neighbour = |cell: usize, (down, right): (usize, isize)| {
            let column = (cell % width).checked_add_signed(right)?;
            let next = (cell / width + down) * width + column;
            (column < width && self.cells.get(next) == Some(&self.cells[cell])).then_some(next)
        };
        for first in (0..self.cells.len()).filter(|cell| self.cells[*cell] != Piece::Empty) {
            for direction in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let row = std::iter::successors(Some(first), |cell| neighbour(*cell, direction));
                if let Some(last) = row.skip(needed.saturating_sub(1)).last() {
                    return Some([first, last]);
                }
            }
        }
        None
    }

    /// The rows from the top, a character a cell. If a cell needs more, spaces part the cells.
    pub fn rows(&self, grid: &Grid) -> Vec<String> {
        let is_long = |piece: &Piece| piece.symbol().chars().count() > 1;
        let gap = if self.cells.iter().any(is_long) {
            " "
        } else {
            ""
        };
        let rows = self.cells.chunks(grid.columns.len().max(1));
        rows.map(|row| Vec::from_iter(row.iter().map(Piece::symbol)).join(gap))
            .collect()
    }

    /// The board with its coordinates and the last move in brackets, for a terminal.
    pub fn lines(&self, grid: &Grid) -> Vec<String> {
        let width = grid.columns.len();
        let cell = |at: usize| match self.cells[at].symbol() {
            symbol if self.last == Some(at) => format!("[{symbol}]"),
            symbol => format!(" {symbol:<2}"),
        };
        let row = |(row, name): (usize, &String)| {
            format!(
                "{name:>2} {}",
                (row * width..(row + 1) * width)
                    .map(cell)
                    .collect::<String>()
            )
        };
        let header = format!(
            "   {}",
            grid.columns
                .iter()
                .map(|name| format!("{name:^3}"))
                .collect::<String>()
        );
        let lines = std::iter::once(header).chain(grid.rows.iter().enumerate().map(row));
        lines.map(|line| line.trim_end().to_owned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_winning_row_does_not_wrap_around_the_edge() {
        let mut grid = Grid::new(3, 3);
        grid.winning_length = Some(3);
        let row = |text: &str| {
            let piece = |c| if c == 'X' { Piece::Cross } else { Piece::Empty };
            let cells = text.chars().map(piece).collect();
            Board { cells, last: None }.winning_row(&grid)
        };
        assert_eq!(row("..X.X.X.."), Some([2, 6]));
        assert_eq!(row("...XXX..."), Some([3, 5]));
        assert_eq!(row(".XXX....."), None);
    }
}
