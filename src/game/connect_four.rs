//! Connect Four, on bitboards.

use super::about::About;
use super::descriptor::{Descriptor, tally};
use super::game::Game;
use super::grid::{Grid, Surface};
use super::piece::Piece;
use super::player::{Player, Turn};
use super::position::{self, Builtin, Playable};
use super::rows::{self, Rows};
use crate::base::error::{Error, error};

/// A win, less the plies that it takes. Every estimate is far smaller.
const WIN: i32 = 10_000;

/// Connect Four. Each disc is worth the number of lines of four that pass through its cell, and the
/// estimate is MAX's total less MIN's.
///
/// Bits run up each column in turn. A spare bit on top of each keeps lines from wrapping around.
#[derive(Clone, Debug)]
pub struct ConnectFour {
    rows: u8,
    columns: u8,
    /// The bottom cell of each column, and all of its cells.
    bottoms: [u64; 8],
    shafts: [u64; 8],
    floor: u64,
    cells: u64,
    /// The columns from the centre outwards.
    centre_first: [u8; 8],
    worth: [u8; 64],
    start: Discs,
    /// What the side to move at the start is called.
    root: Player,
}

/// A position, with its score kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discs {
    /// The discs of the side to move, and of both sides.
    own: u64,
    all: u64,
    score: i32,
    /// Plies since the start of the search.
    ply: u8,
    turn: Turn,
}

impl ConnectFour {
    /// How far apart in bits the neighbours are: across, and along the two diagonals.
    #[inline]
    fn strides(&self) -> [u8; 3] {
        [self.rows + 1, self.rows, self.rows + 2]
    }

    #[inline]
    fn has_four(&self, discs: u64) -> bool {
        let four = |stride: u8| {
            let pairs = discs & discs >> stride;
            pairs & pairs >> (2 * stride)
        };
        self.strides()
            .into_iter()
            .fold(four(1), |found, stride| found | four(stride))
            != 0
    }

    /// The cells that would complete a four for `discs`.
    #[inline]
    fn threats(&self, discs: u64) -> u64 {
        self.strides()
            .into_iter()
            .fold(discs << 1 & discs << 2 & discs << 3, |found, s| {
                let before = discs << s & discs << (2 * s);
                let after = discs >> s & discs >> (2 * s);
                found
                    | before & (discs << (3 * s) | discs >> s)
                    | after & (discs >> (3 * s) | discs << s)
            })
    }

    fn bit(&self, row_from_top: usize, column: usize) -> u64 {
        self.bottoms[column] << (usize::from(self.rows) - 1 - row_from_top)
    }

    fn grid(&self) -> Grid {
        Grid {
            columns: (0..self.columns)
                .map(|column| self.move_name(column))
                .collect(),
            surface: Surface::Holes,
            winning_length: Some(4),
            ..Grid::new(self.rows, self.columns).upward()
        }
    }

    fn discs_of(&self, rows: &Rows) -> Result<Discs, Error> {
        let width = usize::from(self.columns);
        let bits = |side: usize| {
            rows.cells[side]
                .iter()
                .map(|cell| self.bit(cell / width, cell % width))
        };
        let worth = |bit: u64| i32::from(self.worth[bit.trailing_zeros() as usize]);
        let total = |side| bits(side).map(worth).sum::<i32>();
        let all: u64 = bits(0).chain(bits(1)).sum();
        let floating = all & !(all << 1 | self.floor);
        if let Some(column) = self.shafts.iter().position(|shaft| shaft & floating != 0) {
            return Err(error!("board.floating", column = column + 1));
        }
        let (score, turn) = if rows.is_won {
            (-WIN, Turn::Terminal)
        } else if all == self.cells {
            (0, Turn::Terminal)
        } else {
            (total(rows.mover) - total(1 - rows.mover), Turn::Max)
        };
        Ok(Discs {
            own: bits(rows.mover).sum(),
            all,
            score,
            ply: 0,
            turn,
        })
    }
}

/// A move is a column, from 0.
impl Game for ConnectFour {
    type State = Discs;
    type Move = u8;
    type Score = i32;

    fn start(&self) -> Discs {
        self.start
    }

    #[inline]
    fn turn(&self, discs: &Discs) -> Turn {
        discs.turn
    }

    #[inline(always)]
    fn moves(&self, discs: &Discs, moves: &mut Vec<u8>) {
        let open = self.cells & !discs.all;
        let first = moves.len();
        if discs.all & self.floor << (self.rows - 1) == 0 {
            moves.extend_from_slice(&[0, 1, 2, 3, 4, 5, 6, 7]);
            moves.truncate(first + usize::from(self.columns));
        } else {
            moves.extend(
                (0..self.columns).filter(|column| open & self.shafts[usize::from(column & 7)] != 0),
            );
        }
    }

    #[inline]
    fn result(&self, discs: &Discs, column: u8) -> Discs {
        let column = usize::from(column & 7);
        let bit = (discs.all + self.bottoms[column]) & self.shafts[column];
        let own = discs.own | bit;
        let all = discs.all | bit;
        let ply = discs.ply + 1;
        let (sign, next) = if discs.turn == Turn::Max {
            (1, Turn::Min)
        } else {
            (-1, Turn::Max)
        };
        let (score, turn) = if self.has_four(own) {
            (sign * (WIN - i32::from(ply)), Turn::Terminal)
        } else if all == self.cells {
            (0, Turn::Terminal)
        } else {
            (
                discs.score + sign * i32::from(self.worth[bit.trailing_zeros() as usize & 63]),
                next,
            )
        };
        Discs {
            own: own ^ all,
            all,
            score,
            ply,
            turn,
        }
    }

    #[inline]
    fn score(&self, discs: &Discs) -> i32 {
        discs.score
    }

    fn move_name(&self, column: u8) -> String {
        (column + 1).to_string()
    }

    fn about(&self) -> About {
        let mover = self.start.all.count_ones() as usize % 2;
        let pieces = [Piece::Black, Piece::White];
        About {
            prefers_quick_wins: true,
            tally: Some(tally(|own, _| own as i32, pieces, mover, self.root)),
            ..Self::DESCRIPTOR.about(mover, self.root, WIN, self.grid())
        }
    }

    fn piece(&self, discs: &Discs, row: usize, column: usize) -> Piece {
        let bit = self.bit(row, column);
        match (discs.own & bit != 0) == discs.all.count_ones().is_multiple_of(2) {
            _ if discs.all & bit == 0 => Piece::Empty,
            true => Piece::Black,
            false => Piece::White,
        }
    }

    /// A winning move first, or else a block; then from the centre outwards; last, the moves that
    /// let the opponent win on top of them.
    #[inline]
    fn order(&self, discs: &Discs, moves: &mut [u8]) {
        let playable = (discs.all + self.floor) & self.cells;
        let wins = self.threats(discs.own) & playable;
        let dangers = self.threats(discs.own ^ discs.all) & self.cells;
        let urgent = if wins != 0 { wins } else { dangers & playable };
        let reckless = dangers >> 1 & playable & !urgent;
        let centre_first = &self.centre_first;
        if urgent | reckless == 0 && moves.len() == usize::from(self.columns) {
            let packed = u64::from_le_bytes(*centre_first);
            return moves
                .iter_mut()
                .zip(0..8)
                .for_each(|(slot, nth)| *slot = (packed >> (8 * nth)) as u8);
        }
        // A column outside the class is written too, and then overwritten: that leaves no branch to
        // mispredict.
        let mut count = 0;
        for class in [urgent, playable & !urgent & !reckless, reckless] {
            if class != 0 {
                for &column in centre_first {
                    let Some(slot) = moves.get_mut(count) else {
                        return;
                    };
                    *slot = column;
                    count += usize::from(class & self.shafts[usize::from(column & 7)] != 0);
                }
            }
        }
    }

    /// Adding the two boards gives each column a number of its own, and the disc count tells who
    /// moves.
    #[inline]
    fn key(&self, discs: &Discs) -> Option<u64> {
        Some(discs.own + discs.all)
    }

    fn is_decisive(&self, score: &i32) -> bool {
        score.abs() > WIN / 2
    }
}

impl Playable for ConnectFour {
    fn new(size: Option<(u32, u32)>) -> Result<Self, Error> {
        let (rows, columns) = Self::DESCRIPTOR.checked_size(size)?;
        let bottoms: [u64; 8] = std::array::from_fn(|column| {
            u64::from(column < columns.into()) << (column * usize::from(rows + 1))
        });
        let shafts = bottoms.map(|bottom| bottom * ((1 << rows) - 1));
        let mut centre_first: [u8; 8] = std::array::from_fn(|column| column as u8);
        centre_first.sort_by_key(|column| (2 * column).abs_diff(columns - 1));
        let start = Discs {
            own: 0,
            all: 0,
            score: 0,
            ply: 0,
            turn: Turn::Max,
        };
        let floor = bottoms.iter().sum();
        let cells = shafts.iter().sum::<u64>();
        let mut game = Self {
            rows,
            columns,
            bottoms,
            shafts,
            floor,
            cells,
            centre_first,
            worth: [0; 64],
            start,
            root: Player::Max,
        };
        for stride in game.strides().into_iter().chain([1]).map(usize::from) {
            let lines = (0..64).map(|first| [0, 1, 2, 3].map(|nth| first + nth * stride));
            for line in
                lines.filter(|line| line.iter().all(|&cell| cell < 64 && cells >> cell & 1 == 1))
            {
                line.into_iter().for_each(|cell| game.worth[cell] += 1);
            }
        }
        Ok(game)
    }

    fn with_position(self, text: &str) -> Result<Self, Error> {
        let Some(rows) = rows::read(text, &self.grid(), ["xr🔴", "o0y🟡"]).transpose()? else {
            return position::play_all(self, text, 0);
        };
        let start = self.discs_of(&rows)?;
        Ok(Self { start, ..self })
    }
}

impl Builtin for ConnectFour {
    const DESCRIPTOR: Descriptor = Descriptor {
        name: "connect4",
        sides: ["red", "yellow"],
        has_stones: true,
        moves_are_columns: true,
        sizes: &[(6, 7), (4, 5), (5, 6), (7, 8)],
        largest: (7, 8),
        depths: &[
            Some(8),
            Some(1),
            Some(2),
            Some(4),
            Some(6),
            Some(10),
            Some(12),
        ],
    };

    fn read_move(&self, word: &str, number: usize) -> Result<u8, Error> {
        match word
            .parse::<u8>()
            .ok()
            .filter(|column| (1..=self.columns).contains(column))
        {
            None => Err(error!(
                "move.column",
                number = number,
                word = word,
                columns = self.columns
            )),
            Some(column) if self.start.all & self.bit(0, usize::from(column - 1)) != 0 => {
                Err(error!("move.full", number = number, word = word))
            }
            Some(column) => Ok(column - 1),
        }
    }

    fn after(&self, column: u8) -> Self {
        let next = self.result(&self.start, column);
        let start = match next.turn {
            Turn::Terminal => Discs {
                score: -WIN * next.score.signum(),
                ply: 0,
                ..next
            },
            _ => Discs {
                score: -next.score,
                ply: 0,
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
