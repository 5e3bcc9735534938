//! Tic-tac-toe.

use super::about::About;
use super::descriptor::{Descriptor, tally};
use super::game::Game;
use super::grid::Grid;
use super::piece::Piece;
use super::player::{Player, Turn};
use super::position::{self, Builtin, Playable};
use super::rows;
use super::symmetry::canonical;
use super::tally::Worth;
use super::variant::{Evaluation, Variant};
use crate::base::error::{Error, error};

const FULL: u16 = 0x1ff;
/// The rows, the columns and the diagonals. A cell is a bit, in reading order.
const LINES: [usize; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Whether each set of cells holds three in a row.
static WINS: [bool; 512] = {
    let mut wins = [false; 512];
    let mut at = 0;
    while at < 512 * 8 {
        wins[at / 8] |= (at / 8) & LINES[at % 8] == LINES[at % 8];
        at += 1;
    }
    wins
};

/// Tic-tac-toe. Unless options say otherwise, a win is +10, a loss −10, and anything else 0.
#[derive(Clone, Debug, Default)]
pub struct TicTacToe {
    start: Marks,
    /// Which side MAX is: 0 for X, and 1 for O.
    max: u8,
    variant: Variant,
}

/// The cells of X and of O, and which of them is to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    cells: [u16; 2],
    mover: u8,
}

impl Marks {
    fn has_won(self, side: u8) -> bool {
        WINS[usize::from(self.cells[usize::from(side & 1)] & FULL)]
    }

    fn taken(self) -> u16 {
        self.cells[0] | self.cells[1]
    }

    /// X's total over the lines, less O's.
    fn estimate(self, worth: Worth) -> i32 {
        let of_line = |line: usize| {
            let [x, o] = self
                .cells
                .map(|cells| (usize::from(cells) & line).count_ones() as usize);
            worth(x, o) - worth(o, x)
        };
        LINES.into_iter().map(of_line).sum()
    }
}

fn worth(evaluation: Evaluation) -> Worth {
    match evaluation {
        Evaluation::Lines => |_, others| i32::from(others == 0),
        Evaluation::Aima => |own, others| match (own, others) {
            (1, 0) => 1,
            (2, 0) => 3,
            _ => 0,
        },
    }
}

/// The most that either side is ahead by, in any position that can be estimated.
fn highest_estimate(worth: Worth) -> u32 {
    let boards =
        (0..=FULL).flat_map(|x| (0..=FULL).filter(move |o| x & o == 0).map(move |o| [x, o]));
    let is_in_play = |marks: &Marks| {
        let [x, o] = marks.cells.map(u16::count_ones);
        (x == o || x == o + 1) && !marks.has_won(0) && !marks.has_won(1)
    };
    let positions = boards
        .map(|cells| Marks { cells, mover: 0 })
        .filter(is_in_play);
    positions
        .map(|marks| marks.estimate(worth).unsigned_abs())
        .max()
        .unwrap_or(0)
}

fn grid() -> Grid {
    Grid {
        winning_length: Some(3),
        ..Grid::new(3, 3).upward()
    }
}

impl Game for TicTacToe {
    type State = Marks;
    type Move = u8;
    type Score = i32;

    fn start(&self) -> Marks {
        self.start
    }

    #[inline]
    fn turn(&self, marks: &Marks) -> Turn {
        match marks.mover == self.max {
            _ if marks.has_won(marks.mover ^ 1) || marks.taken() == FULL => Turn::Terminal,
            true => Turn::Max,
            false => Turn::Min,
        }
    }

    #[inline]
    fn moves(&self, marks: &Marks, moves: &mut Vec<u8>) {
        let empty = (0..9).filter(|cell| marks.taken() >> cell & 1 == 0);
        if !self.variant.symmetry {
            return moves.extend(empty);
        }
        let mut seen = Vec::new();
        for cell in empty {
            let board = canonical(self.result(marks, cell).cells);
            if !seen.contains(&board) {
                seen.push(board);
                moves.push(cell);
            }
        }
    }

    #[inline]
    fn result(&self, marks: &Marks, cell: u8) -> Marks {
        let [x, o] = marks.cells;
        let bit = 1 << cell;
        Marks {
            cells: if marks.mover == 0 {
                [x | bit, o]
            } else {
                [x, o | bit]
            },
            mover: marks.mover ^ 1,
        }
    }

    #[inline]
    fn score(&self, marks: &Marks) -> i32 {
        let winner = i32::from(marks.has_won(0)) - i32::from(marks.has_won(1));
        let for_x = match self.variant.evaluation {
            Some(evaluation) if winner == 0 => marks.estimate(worth(evaluation)),
            _ => winner * self.variant.win_score(),
        };
        if self.max == 0 { for_x } else { -for_x }
    }

    fn move_name(&self, cell: u8) -> String {
        position::cell_name(cell % 3, 3 - cell / 3)
    }

    fn about(&self) -> About {
        let mover = self.start.mover.into();
        let root = if self.start.mover == self.max {
            Player::Max
        } else {
            Player::Min
        };
        let pieces = [Piece::Cross, Piece::Nought];
        let evaluation = self.variant.evaluation;
        About {
            variant: self.variant,
            tally: evaluation.map(|it| tally(worth(it), pieces, mover, root)),
            ..Self::DESCRIPTOR.about(mover, root, self.variant.win_score(), grid())
        }
    }

    #[inline]
    fn piece(&self, marks: &Marks, row: usize, column: usize) -> Piece {
        const PIECES: &[Piece] = &[Piece::Empty, Piece::Cross, Piece::Nought, Piece::Nought];
        let holds = |side: usize| usize::from(marks.cells[side] >> (row * 3 + column) & 1);
        PIECES[holds(0) | holds(1) << 1]
    }

    /// The centre, then the corners: they lie on the most lines.
    fn order(&self, _: &Marks, moves: &mut [u8]) {
        moves.sort_by_key(|&cell| (cell != 4, cell % 2));
    }

    fn key(&self, marks: &Marks) -> Option<u64> {
        Some(u64::from(marks.cells[0]) << 9 | u64::from(marks.cells[1]))
    }

    fn is_decisive(&self, score: &i32) -> bool {
        score.abs() == self.variant.win_score()
    }
}

impl Playable for TicTacToe {
    fn new(size: Option<(u32, u32)>) -> Result<Self, Error> {
        if size.is_some_and(|size| size != (3, 3)) {
            Err(error!("board.fixed"))
        } else {
            Ok(Self::default())
        }
    }

    fn with_position(self, text: &str) -> Result<Self, Error> {
        let Some(rows) = rows::read(text, &grid(), ["x", "o0"]).transpose()? else {
            return position::play_all(self, text, 0);
        };
        Ok(self.starting_at(Marks {
            cells: rows
                .cells
                .map(|cells| cells.iter().map(|cell| 1 << cell).sum()),
            mover: rows.mover as u8,
        }))
    }
}

impl TicTacToe {
    fn starting_at(&self, start: Marks) -> Self {
        Self {
            start,
            max: start.mover,
            ..*self
        }
    }
}

impl Builtin for TicTacToe {
    const DESCRIPTOR: Descriptor = Descriptor {
        name: "tictactoe",
        sides: ["x", "o"],
        has_stones: false,
        moves_are_columns: false,
        sizes: &[(3, 3)],
        largest: (3, 3),
        depths: &[None, Some(1), Some(2), Some(3), Some(4), Some(6)],
    };

    fn read_move(&self, word: &str, number: usize) -> Result<u8, Error> {
        let (row, column) = position::read_cell(&grid(), word, number)?;
        match self.piece(&self.start, row, column) {
            Piece::Empty => Ok((row * 3 + column) as u8),
            _ => Err(error!("move.taken", number = number, word = word)),
        }
    }

    fn after(&self, cell: u8) -> Self {
        self.starting_at(self.result(&self.start, cell))
    }

    fn with_min_to_move(self) -> Self {
        Self {
            max: self.start.mover ^ 1,
            ..self
        }
    }

    fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        variant.check_win(|| variant.evaluation.map(worth).map_or(0, highest_estimate))?;
        Ok(Self { variant, ..self })
    }
}
