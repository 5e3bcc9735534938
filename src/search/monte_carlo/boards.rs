//! Many boards, each kept as the cells in which it differs from the first.

use std::ops::Range;

use crate::game::{Board, Piece};

/// Where one board's changes are.
pub(crate) type BoardId = Range<u32>;

#[derive(Debug)]
pub(crate) struct Boards {
    pub first: Board,
    changes: Vec<(u16, Piece)>,
}

impl Boards {
    pub(super) fn new(first: Board) -> Self {
        Self {
            first,
            changes: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, board: &Board) -> BoardId {
        let start = self.changes.len() as u32;
        for (cell, (piece, first)) in (0..).zip(board.cells.iter().zip(&self.first.cells)) {
            if piece != first {
                self.changes.push((cell, *piece));
            }
        }
        start..self.changes.len() as u32
    }

    /// Each cell that differs from the first board's, with what stands on it.
    pub fn changes(&self, id: &BoardId) -> &[(u16, Piece)] {
        &self.changes[id.start as usize..id.end as usize]
    }

    pub fn get(&self, id: &BoardId) -> Board {
        let mut board = self.first.clone();
        for (cell, piece) in self.changes(id) {
            board.cells[usize::from(*cell)] = *piece;
        }
        board
    }
}
