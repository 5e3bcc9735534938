//! Gomoku, with an evaluation that each move updates by four table look-ups.

use std::sync::LazyLock;

use super::about::About;
use super::descriptor::{Descriptor, tally};
use super::game::Game;
use super::grid::{Grid, Surface};
use super::piece::Piece;
use super::player::{Player, Turn};
use super::position::{self, Builtin, Playable};
use super::rows::{self, Rows};
use crate::base::error::{Error, error};

/// A win, less the plies that it takes. Estimates are held below half of it.
const WIN: i32 = 100_000;
/// What a row of five cells is worth to the only side with stones in it, by their number.
const WORTH: [i16; 5] = [0, 1, 8, 60, 450];
/// The gain of a move that makes five.
const FIVE: i16 = 16_000;
/// Only the most promising moves are put in order: a node either cuts off among them, or reads all.
const SORTED: usize = 8;
/// More than the moves of any position.
const PLACES: i32 = 512;

const SIDE: usize = 19;
/// Rows, columns, and the two kinds of diagonal.
const LINES: usize = 2 * SIDE + 2 * (2 * SIDE - 1);

/// What a stone on an empty cell gains for Black and for White along one line, for every content of
/// the four cells on each side. A cell is two bits: empty, black, white, or off the board. Black
/// has the low half and White the high. Four times `FIVE` fits in a half, so both are added at
/// once.
static GAINS: LazyLock<Box<[u32; 1 << 16]>> = LazyLock::new(|| {
    let gain = |around: usize, side: usize| {
        // Each row of five through the cell is four adjacent neighbours and the cell itself.
        let rows = (0..5).map(|first| around >> (2 * first) & 0xff);
        let counts = rows.map(|row| {
            (
                (row >> side & 0x55).count_ones() as usize,
                (row >> (1 - side) & 0x55).count_ones() as usize,
            )
        });
        let gains = counts.map(|counts| match counts {
            (4, 0) => FIVE,
            (own, 0) => WORTH[own + 1] - WORTH[own],
            (0, other) => WORTH[other],
            _ => 0,
        });
        gains.fold(0, i16::saturating_add).min(FIVE)
    };
    let mut gains = Box::new([0; 1 << 16]);
    gains
        .iter_mut()
        .enumerate()
        .for_each(|(around, both)| *both = gain(around, 0) as u32 | (gain(around, 1) as u32) << 16);
    gains
});

/// Gomoku: five or more in a row wins. The search tries the empty cells within two of a stone.
///
/// The estimate adds up, over every row of five cells that only one side has stones in, 1, 8, 60
/// or 450 for one to four stones: MAX's rows less MIN's.
#[derive(Clone, Debug)]
pub struct Gomoku {
    rows: u8,
    columns: u8,
    gains: &'static [u32; 1 << 16],
    start: Stones,
    /// What the side to move at the start is called.
    root: Player,
}

/// A position, with its score kept up to date.
#[derive(Clone, Debug)]
pub struct Stones {
    /// Every line of the board at two bits a cell, with four cells of wall at each end.
    lines: [u64; LINES],
    /// For each row, a bit for each cell that has a stone.
    taken: [u32; SIDE],
    hash: u64,
    score: i32,
    count: u16,
    turn: Turn,
}

/// The four lines through a cell, and how far along each it lies.
#[inline(always)]
fn lines_through((row, column): (u8, u8)) -> [(usize, u8); 4] {
    let r = usize::from(row).min(SIDE - 1);
    let c = usize::from(column).min(SIDE - 1);
    [
        (r, column),
        (SIDE + c, row),
        (2 * SIDE + r + c, column),
        (5 * SIDE - 2 + r - c, column),
    ]
}

impl Gomoku {
    /// What a stone on `cell` would gain for Black and for White.
    #[inline(always)]
    fn gains(&self, stones: &Stones, cell: (u8, u8)) -> [i32; 2] {
        let both = lines_through(cell)
            .into_iter()
            .fold(0, |both, (line, along)| {
                let nine = stones.lines[line] >> (2 * along);
                both + self.gains[(nine & 0xff | nine >> 2 & 0xff00) as usize]
            });
        [(both & 0xffff) as i32, (both >> 16) as i32]
    }

    fn grid(&self) -> Grid {
        Grid {
            crop: true,
            surface: Surface::Crossings,
            winning_length: Some(5),
            ..Grid::new(self.rows, self.columns).upward()
        }
    }
}

/// A move is a row from the top and a column.
impl Game for Gomoku {
    type State = Stones;
    type Move = (u8, u8);
    type Score = i32;

    fn start(&self) -> Stones {
        self.start.clone()
    }

    #[inline]
    fn turn(&self, stones: &Stones) -> Turn {
        stones.turn
    }

    fn moves(&self, stones: &Stones, moves: &mut Vec<(u8, u8)>) {
        if stones.count == 0 {
            return moves.push((self.rows / 2, self.columns / 2));
        }
        let mut padded = [0; SIDE + 4];
        padded[2..SIDE + 2].copy_from_slice(&stones.taken);
        for (row, five) in (0..self.rows).zip(padded.windows(5)) {
            let any = five[0] | five[1] | five[2] | five[3] | five[4];
            let mut near = (any | any << 1 | any << 2 | any >> 1 | any >> 2)
                & !five[2]
                & ((1 << self.columns) - 1);
            moves.extend((0..near.count_ones()).map(|_| {
                let column = near.trailing_zeros() as u8;
                near &= near - 1;
                (row, column)
            }));
        }
    }

    #[inline(always)]
    fn result(&self, stones: &Stones, cell: (u8, u8)) -> Stones {
        let side = stones.count & 1;
        let sign = if stones.turn == Turn::Max { 1 } else { -1 };
        let gain = self.gains(stones, cell)[usize::from(side)];
        let mut next = stones.clone();
        for (line, along) in lines_through(cell) {
            next.lines[line] |= 1 << (2 * (u16::from(along) + 4) + side);
        }
        next.taken[usize::from(cell.0)] |= 1 << cell.1;
        next.hash ^= zobrist(cell, side);
        next.count += 1;
        (next.score, next.turn) = if gain >= FIVE.into() {
            (
                sign * (WIN - i32::from(next.count - self.start.count)),
                Turn::Terminal,
            )
        } else if next.count == u16::from(self.rows) * u16::from(self.columns) {
            (0, Turn::Terminal)
        } else {
            (
                stones.score + sign * gain,
                if sign > 0 { Turn::Min } else { Turn::Max },
            )
        };
        next
    }

    #[inline]
    fn score(&self, stones: &Stones) -> i32 {
        if stones.turn == Turn::Terminal {
            stones.score
        } else {
            stones.score.clamp(-WIN / 2, WIN / 2)
        }
    }

    fn move_name(&self, (row, column): (u8, u8)) -> String {
        position::cell_name(column, self.rows - row)
    }

    fn about(&self) -> About {
        let mover = usize::from(self.start.count & 1);
        let worth = |own: usize, others| match WORTH.get(own) {
            Some(worth) if others == 0 => (*worth).into(),
            _ => 0,
        };
        About {
            prefers_quick_wins: true,
            tally: Some(tally(worth, [Piece::Black, Piece::White], mover, self.root)),
            ..Self::DESCRIPTOR.about(mover, self.root, WIN, self.grid())
        }
    }

    fn piece(&self, stones: &Stones, row: usize, column: usize) -> Piece {
        const PIECES: &[Piece] = &[Piece::Empty, Piece::Black, Piece::White, Piece::Empty];
        PIECES[(stones.lines[row] >> (2 * (column + 4)) & 3) as usize]
    }

    /// By what the cell gains for the side to move, and next by what it would gain for the
    /// opponent.
    fn order(&self, stones: &Stones, moves: &mut [(u8, u8)]) {
        let weights = if stones.count & 1 == 0 {
            [2, 1]
        } else {
            [1, 2]
        };
        let mut top = [0; SORTED];
        for (at, cell) in (0..PLACES).zip(moves.iter()) {
            let [black, white] = self.gains(stones, *cell);
            // The place rides in the low bits, so ranks differ and of equal moves the earlier is
            // higher.
            let mut rank = (weights[0] * black + weights[1] * white) * PLACES + (PLACES - 1 - at);
            // Passing it down the whole list costs less than the mispredicted branches of stopping
            // early.
            for kept in &mut top {
                let lower = rank.min(*kept);
                *kept = rank.max(*kept);
                rank = lower;
            }
        }
        let mut places = top.map(|rank| (PLACES - 1 - rank % PLACES) as usize);
        for slot in 0..SORTED.min(moves.len()) {
            let from = places[slot];
            moves.swap(slot, from);
            places
                .iter_mut()
                .for_each(|place| *place = if *place == slot { from } else { *place });
        }
    }

    /// A 64-bit Zobrist hash. The number of stones tells who moves.
    #[inline]
    fn key(&self, stones: &Stones) -> Option<u64> {
        Some(stones.hash)
    }

    fn is_decisive(&self, score: &i32) -> bool {
        score.abs() > WIN / 2
    }
}

/// A fixed pseudo-random number for each stone: SplitMix64's finalizer.
#[inline(always)]
fn zobrist((row, column): (u8, u8), side: u16) -> u64 {
    let seed = (u64::from(row) << 9 | u64::from(column) << 2 | u64::from(side) << 1 | 1)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (seed ^ seed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

impl Playable for Gomoku {
    fn new(size: Option<(u32, u32)>) -> Result<Self, Error> {
        let (rows, columns) = Self::DESCRIPTOR.checked_size(size)?;
        let mut lines = [u64::MAX; LINES];
        for cell in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            lines_through(cell)
                .into_iter()
                .for_each(|(line, along)| lines[line] &= !(3 << (2 * (along + 4))));
        }
        let start = Stones {
            lines,
            taken: [0; SIDE],
            hash: 0,
            score: 0,
            count: 0,
            turn: Turn::Max,
        };
        Ok(Self {
            rows,
            columns,
            gains: &GAINS,
            start,
            root: Player::Max,
        })
    }

    fn with_position(self, text: &str) -> Result<Self, Error> {
        let Some(rows) = rows::read(text, &self.grid(), ["xb●", "o0w○"]).transpose()? else {
            return position::play_all(self, text, 0);
        };
        let Rows {
            cells: [black, white],
            is_won,
            ..
        } = rows;
        let width = usize::from(self.columns);
        let mut game = Self::new(Some((self.rows.into(), self.columns.into())))?;
        // The estimate does not depend on the order in which the stones came.
        for (nth, first) in black.iter().enumerate() {
            for cell in std::iter::once(first).chain(white.get(nth)) {
                game = game.after(((cell / width) as u8, (cell % width) as u8));
            }
        }
        if is_won {
            game.start.score = -WIN;
            game.start.turn = Turn::Terminal;
        }
        Ok(game)
    }
}

impl Builtin for Gomoku {
    const DESCRIPTOR: Descriptor = Descriptor {
        name: "gomoku",
        sides: ["black", "white"],
        has_stones: true,
        moves_are_columns: false,
        sizes: &[(15, 15), (9, 9), (11, 11), (19, 19)],
        largest: (SIDE as u8, SIDE as u8),
        depths: &[Some(4), Some(1), Some(2), Some(3), Some(5), Some(6)],
    };

    fn read_move(&self, word: &str, number: usize) -> Result<(u8, u8), Error> {
        let (row, column) = position::read_cell(&self.grid(), word, number)?;
        match self.piece(&self.start, row, column) {
            Piece::Empty => Ok((row as u8, column as u8)),
            _ => Err(error!("move.taken", number = number, word = word)),
        }
    }

    fn after(&self, cell: (u8, u8)) -> Self {
        let next = self.result(&self.start, cell);
        let start = match next.turn {
            Turn::Terminal => Stones {
                score: -WIN * next.score.signum(),
                ..next
            },
            _ => Stones {
                score: -next.score,
                turn: Turn::Max,
                ..next
            },
        };
        Self {
            start,
            root: Player::Max,
            ..*self
        }
    }

    fn with_min_to_move(mut self) -> Self {
        self.root = Player::Min;
        self.start.turn = self.start.turn.swapped();
        self.start.score = -self.start.score;
        self
    }
}
