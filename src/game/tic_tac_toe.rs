//! Tic-tac-toe.

use super::about::About;
use super::descriptor::Descriptor;
use super::grid::{Grid, Piece};
use super::player::Turn;
use super::position::{self, Builtin, Playable};
use super::rules::Game;
use crate::base::chars::folded;
use crate::base::error::{Error, error};

const FULL: u16 = 0x1ff;

/// Whether each set of cells holds three in a row. A cell is a bit, in reading order.
static WINS: [bool; 512] = {
    const LINES: [usize; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let mut wins = [false; 512];
    let mut at = 0;
    while at < 512 * 8 {
        wins[at / 8] |= (at / 8) & LINES[at % 8] == LINES[at % 8];
        at += 1;
    }
    wins
};

/// Tic-tac-toe. A win is +10, a loss −10, and anything else 0.
#[derive(Clone, Debug, Default)]
pub struct TicTacToe {
    start: Marks,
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
        match marks.mover == self.start.mover {
            _ if marks.has_won(marks.mover ^ 1) || marks.taken() == FULL => Turn::Terminal,
            true => Turn::Max,
            false => Turn::Min,
        }
    }

    #[inline]
    fn moves(&self, marks: &Marks, moves: &mut Vec<u8>) {
        moves.extend((0..9).filter(|cell| marks.taken() >> cell & 1 == 0));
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
        10 * (i32::from(marks.has_won(self.start.mover))
            - i32::from(marks.has_won(self.start.mover ^ 1)))
    }

    fn move_name(&self, cell: u8) -> String {
        position::cell_name(cell % 3, 3 - cell / 3)
    }

    fn about(&self) -> About {
        Self::DESCRIPTOR.about(self.start.mover.into(), grid())
    }

    #[inline]
    fn piece(&self, marks: &Marks, row: usize, column: usize) -> Piece {
        let holds = |side: usize| usize::from(marks.cells[side] >> (row * 3 + column) & 1);
        [Piece::Empty, Piece::Cross, Piece::Nought, Piece::Nought][holds(0) | holds(1) << 1]
    }

    /// The centre, then the corners: they lie on the most lines.
    fn order(&self, _: &Marks, moves: &mut [u8]) {
        moves.sort_by_key(|&cell| (cell != 4, cell % 2));
    }

    fn key(&self, marks: &Marks) -> Option<u64> {
        Some(u64::from(marks.cells[0]) << 9 | u64::from(marks.cells[1]))
    }

    fn is_decisive(&self, score: &i32) -> bool {
        *score != 0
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

    /// Also reads a board, as rows from the top: `..O/.X./.X.`
    fn with_position(self, text: &str) -> Result<Self, Error> {
        let plain = folded(text).to_lowercase();
        let cells: Vec<_> = plain
            .chars()
            .filter(|c| !c.is_whitespace() && !"/|,;".contains(*c))
            .collect();
        if cells.is_empty() || !(plain.contains('/') || cells.iter().all(|c| "xo0.-_".contains(*c)))
        {
            return position::play_all(self, text, 0);
        }
        let rows = plain
            .split('/')
            .map(|row| row.chars().filter(|c| !c.is_whitespace()).count())
            .filter(|length| *length > 0);
        if cells.len() != 9
            || cells.iter().any(|c| !"xo0.-_".contains(*c))
            || (plain.contains('/') && rows.ne([3; 3]))
        {
            return Err(error!("board.rows", found = text));
        }
        let set = |marks: &str| {
            (0..9)
                .filter(|cell| marks.contains(cells[*cell]))
                .map(|cell| 1 << cell)
                .sum::<u16>()
        };
        let x = set("x");
        let o = set("o0");
        let start = Marks {
            cells: [x, o],
            mover: u8::from(x.count_ones() > o.count_ones()),
        };
        if x.count_ones() != o.count_ones() + u32::from(start.mover) {
            return Err(error!(
                "board.counts",
                x = x.count_ones(),
                o = o.count_ones()
            ));
        }
        if start.has_won(start.mover) {
            return Err(error!(
                "board.late",
                side = if start.mover == 0 { "X" } else { "O" }
            ));
        }
        Ok(Self { start })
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
        Self {
            start: self.result(&self.start, cell),
        }
    }
}
