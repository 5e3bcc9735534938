//! What a search learns on the side: what is proved, the best line, and how much work it took.
//! None of it decides a cut. Only MTD(f) reads it, for its first guess.

use super::proof::{Proof, Reach};
use super::root_moves::RootMoves;
use crate::base::number::Number;
use crate::game::{Game, Score};
use crate::search::interval::Interval;
use crate::search::solution::Counts;

pub(crate) struct Ledger<G: Game> {
    pub counts: Counts,
    /// What the visit that ended last has found.
    pub last: Proof<G::Score>,
    pub root_moves: RootMoves<G>,
    /// For each ply of the current path, the best line found below it, last move first.
    lines: Vec<Vec<G::Move>>,
    /// The furthest that any pass at this depth has reached.
    reach: Reach,
}

impl<G: Game> Ledger<G> {
    pub fn new() -> Self {
        let zero = G::Score::from_number(&Number::ZERO).unwrap_or(G::Score::NEG_INFINITY);
        Self {
            counts: Counts::default(),
            last: Proof::of_leaf(zero, Reach::LEAF),
            root_moves: RootMoves::new(),
            lines: Vec::new(),
            reach: Reach::LEAF,
        }
    }

    pub fn begin_depth(&mut self) {
        self.root_moves = RootMoves::new();
        self.reach = Reach::LEAF;
    }

    pub fn begin_pass(&mut self) {
        self.counts.passes += 1;
        // The root's own visit belongs to none of its moves.
        self.root_moves.counts_before = Counts {
            visits: self.counts.visits + 1,
            ..self.counts
        };
    }

    /// Makes the last proof that of all the passes at this depth, which have `proved` this.
    pub fn add_pass(&mut self, proved: Interval<G::Score>) {
        self.reach = self.reach.max(self.last.reach);
        self.last.proved = proved;
        self.last.reach = self.reach;
        self.last.has_line = false;
    }

    /// The line of the child that has just returned becomes that of the node at `ply`.
    pub fn adopt_line(&mut self, ply: u32) {
        self.lines.swap(ply as usize, ply as usize + 1);
    }

    /// Puts `action` before the line that the node at `ply` has adopted, or else before none.
    pub fn extend_line(&mut self, ply: u32, action: G::Move, has_adopted: bool) {
        let ply = ply as usize;
        if self.lines.len() <= ply {
            self.lines.resize(ply + 1, Vec::new());
        }
        if !has_adopted {
            self.lines[ply].clear();
        }
        self.lines[ply].push(action);
    }

    /// The best line from the root, if the root's last visit has proved one.
    pub fn line(&self) -> Vec<G::Move> {
        let line = self.lines.first().filter(|_| self.last.has_line);
        line.into_iter().flatten().rev().copied().collect()
    }
}
