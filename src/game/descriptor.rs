//! What a built-in game says of itself. The rest of the program asks this, and never for its name.

use super::about::{About, Heuristic};
use super::grid::Grid;
use super::piece::Piece;
use super::player::Player;
use super::tally::{Tally, Worth};
use crate::base::error::{Error, error};
use crate::base::message::{Text, say};

#[derive(Debug)]
pub struct Descriptor {
    /// Its name in commands. The catalogue has its title under `game.NAME`, and its rules under
    /// `game.NAME.rules`.
    pub name: &'static str,
    /// The catalogue's names for the side that opens the game and for the other, under `side.`.
    pub sides: [&'static str; 2],
    /// Whether the sides play stones, which a terminal shows as X and O.
    pub has_stones: bool,
    /// Whether a move is a column, written as one digit, so that `4453` is four moves.
    pub moves_are_columns: bool,
    /// The rows and columns that the web app offers. The first is the usual size.
    pub sizes: &'static [(u8, u8)],
    pub largest: (u8, u8),
    /// The depth limits that the web app offers. The first is the usual one, and `None` is no
    /// limit.
    pub depths: &'static [Option<u32>],
}

impl Descriptor {
    /// The rows and columns asked for, or else the usual ones.
    pub(super) fn checked_size(&self, size: Option<(u32, u32)>) -> Result<(u8, u8), Error> {
        let Some((rows, columns)) = size else {
            return Ok(self.sizes[0]);
        };
        let (most_rows, most_columns) = self.largest;
        let within = |length: u32, most: u8| {
            u8::try_from(length)
                .ok()
                .filter(|length| (1..=most).contains(length))
        };
        within(rows, most_rows)
            .zip(within(columns, most_columns))
            .ok_or_else(|| {
                let found = format!("{rows}x{columns}");
                error!(
                    Limit,
                    "limit.board",
                    found = found,
                    most = format!("{most_rows}x{most_columns}")
                )
            })
    }

    /// The texts and defaults, when side number `mover` is to move and is called `root`.
    pub(super) fn about(&self, mover: usize, root: Player, win: i32, grid: Grid) -> About {
        let text = |key: String| Text::message(&key, &[]);
        let depth = self.depths[0];
        let max = max_side(mover, root);
        let scorer = match root {
            Player::Max => "side.top".to_owned(),
            Player::Min => format!("side.{}", self.sides[max]),
        };
        let rules = format!("game.{}.rules", self.name);
        let scores = format!("game.{}.scores", self.name);
        About {
            title: text(format!("game.{}", self.name)),
            intro: Text::each(|it| {
                let scores = say!(it, &scores, win = win, side = say!(it, &scorer));
                it.paragraph(&[say!(it, &rules), scores])
            }),
            unscored_intro: Some(text(rules)),
            max: text(format!("side.{}", self.sides[max])),
            min: text(format!("side.{}", self.sides[1 - max])),
            root,
            extremes: Some((i64::from(-win).into(), i64::from(win).into())),
            grid: Some(grid),
            depth,
            // A game that is too large to finish needs a good order from the start.
            heuristic: if depth.is_some() {
                Heuristic::Preferred
            } else {
                Heuristic::Offered
            },
            ..About::default()
        }
    }
}

/// Which side MAX is, when side number `mover` is called `root`.
fn max_side(mover: usize, root: Player) -> usize {
    if root == Player::Max {
        mover
    } else {
        1 - mover
    }
}

/// How the estimate adds up. `pieces` has that of the side that opens the game first.
pub(super) fn tally(worth: Worth, mut pieces: [Piece; 2], mover: usize, root: Player) -> Tally {
    pieces.rotate_left(max_side(mover, root));
    Tally { worth, pieces }
}
