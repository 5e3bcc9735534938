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
        let mut totals = [0; 2];
        for line in grid.lines() {
            let count = |piece| line.clone().filter(|cell| cells[*cell] == piece).count();
            let [max, min] = self.pieces.map(count);
            totals[0] += (self.worth)(max, min);
            totals[1] += (self.worth)(min, max);
        }
        totals
    }
}
