//! An estimate worked out the long way, so that a sentence can show its sum. The games themselves
//! keep theirs up to date move by move.

use super::grid::Grid;
use super::piece::Piece;

/// What a line of cells that could win the game is worth to a side, by how many pieces that side
/// has in it, and how many the other has.
pub(super) type Worth = fn(usize, usize) -> i32;

/// An estimate that is MAX's total less MIN's, each summed over the lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    pub(super) worth: Worth,
    /// MAX's piece, and MIN's.
    pub(super) pieces: [Piece; 2],
}

impl Tally {
    /// MAX's total and MIN's, on a `grid` with these `cells`.
    pub fn totals(self, grid: &Grid, cells: &[Piece]) -> [i32; 2] {
        let [of_max, of_min] = self.pieces;
        grid.lines().fold([0; 2], |[max_total, min_total], line| {
            let mut max = 0;
            let mut min = 0;
            for cell in line {
                max += usize::from(cells[cell] == of_max);
                min += usize::from(cells[cell] == of_min);
            }
            [
                max_total + (self.worth)(max, min),
                min_total + (self.worth)(min, max),
            ]
        })
    }
}
