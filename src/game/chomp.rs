//! Chomp.

use super::about::About;
use super::descriptor::Descriptor;
use super::game::Game;
use super::grid::Grid;
use super::piece::Piece;
use super::player::{Player, Turn};
use super::position::{self, Builtin, Playable};
use super::variant::Variant;
use crate::base::error::{Error, error};

/// Chomp. A bite takes a cookie and all that is right of and below it. Whoever has only the
/// poisoned a1 left loses: ±10, unless options say otherwise. An unfinished position is 0.
#[derive(Clone, Debug)]
pub struct Chomp {
    rows: u8,
    columns: u8,
    start: Bar,
    /// Which side MAX is: 0 for the one that opens the game.
    max: u8,
    variant: Variant,
}

/// How many cookies each row has left, and who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    lengths: [u8; 16],
    mover: u8,
}

impl Bar {
    fn is_eaten(&self) -> bool {
        self.lengths[0] == 1 && self.lengths[1] == 0
    }
}

/// A move is the row and the column of the cookie bitten.
impl Game for Chomp {
    type State = Bar;
    type Move = (u8, u8);
    type Score = i32;

    fn start(&self) -> Bar {
        self.start
    }

    #[inline]
    fn turn(&self, bar: &Bar) -> Turn {
        match bar.mover == self.max {
            _ if bar.is_eaten() => Turn::Terminal,
            true => Turn::Max,
            false => Turn::Min,
        }
    }

    #[inline]
    fn moves(&self, bar: &Bar, moves: &mut Vec<(u8, u8)>) {
        for (row, &length) in (0..self.rows).zip(&bar.lengths) {
            moves.extend((u8::from(row == 0)..length).map(|column| (row, column)));
        }
    }

    #[inline]
    fn result(&self, bar: &Bar, (row, column): (u8, u8)) -> Bar {
        let lengths = std::array::from_fn(|at| {
            bar.lengths[at].min(if at as u8 >= row { column } else { u8::MAX })
        });
        Bar {
            lengths,
            mover: bar.mover ^ 1,
        }
    }

    #[inline]
    fn score(&self, bar: &Bar) -> i32 {
        let win = i32::from(bar.is_eaten()) * self.variant.win_score();
        if bar.mover == self.max { -win } else { win }
    }

    fn move_name(&self, (row, column): (u8, u8)) -> String {
        position::cell_name(column, row + 1)
    }

    fn about(&self) -> About {
        let root = if self.start.mover == self.max {
            Player::Max
        } else {
            Player::Min
        };
        let grid = Grid::new(self.rows, self.columns);
        About {
            variant: self.variant,
            ..Self::DESCRIPTOR.about(
                self.start.mover.into(),
                root,
                self.variant.win_score(),
                grid,
            )
        }
    }

    fn piece(&self, bar: &Bar, row: usize, column: usize) -> Piece {
        match (row, column) {
            (0, 0) => Piece::Poison,
            _ if column < bar.lengths[row].into() => Piece::Token,
            _ => Piece::Empty,
        }
    }

    /// Large bites first: they leave the smallest games to search.
    fn order(&self, bar: &Bar, moves: &mut [(u8, u8)]) {
        moves.sort_by_cached_key(|&bite| {
            self.result(bar, bite)
                .lengths
                .iter()
                .map(|&length| u32::from(length))
                .sum::<u32>()
        });
    }

    /// The bar's outline is a staircase, and each row's end is one of its 32 steps.
    #[inline]
    fn key(&self, bar: &Bar) -> Option<u64> {
        let outline = (0..self.rows)
            .zip(bar.lengths)
            .fold(0, |bits, (row, length)| bits | 1 << (length + 15 - row));
        Some(outline << 1 | u64::from(bar.mover))
    }

    fn is_decisive(&self, score: &i32) -> bool {
        *score != 0
    }
}

impl Playable for Chomp {
    fn new(size: Option<(u32, u32)>) -> Result<Self, Error> {
        let (rows, columns) = Self::DESCRIPTOR.checked_size(size)?;
        let lengths = std::array::from_fn(|row| if row < rows.into() { columns } else { 0 });
        Ok(Self {
            rows,
            columns,
            start: Bar { lengths, mover: 0 },
            max: 0,
            variant: Variant::default(),
        })
    }
}

impl Builtin for Chomp {
    const DESCRIPTOR: Descriptor = Descriptor {
        name: "chomp",
        sides: ["first", "second"],
        has_stones: false,
        moves_are_columns: false,
        sizes: &[(3, 4), (2, 3), (4, 4), (4, 5), (4, 7)],
        largest: (16, 16),
        depths: &[None, Some(1), Some(2), Some(3), Some(4), Some(6), Some(8)],
    };

    fn read_move(&self, word: &str, number: usize) -> Result<(u8, u8), Error> {
        let (row, column) = position::read_cell(&Grid::new(self.rows, self.columns), word, number)?;
        match self.piece(&self.start, row, column) {
            Piece::Token => Ok((row as u8, column as u8)),
            Piece::Poison => Err(error!("move.poison", number = number)),
            _ => Err(error!("move.eaten", number = number, word = word)),
        }
    }

    fn after(&self, bite: (u8, u8)) -> Self {
        let start = self.result(&self.start, bite);
        Self {
            start,
            max: start.mover,
            ..*self
        }
    }

    fn with_min_to_move(self) -> Self {
        Self {
            max: self.start.mover ^ 1,
            ..self
        }
    }

    fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        variant.check_not_tic_tac_toe()?;
        variant.check_win(|| 0)?;
        Ok(Self { variant, ..self })
    }
}
