//! Moves and positions as people type them.

use std::ops::Range;

use super::{About, Game, Grid, Heuristic, Turn};
use crate::base::chars::{fold, folded};
use crate::base::error::{Error, error};
use crate::base::message::Text;

/// A built-in game: one whose moves can be typed.
pub trait Playable: Game<Score = i32> + Clone {
    /// Whether a move is a single digit, so that `4453` is four moves.
    const DIGITS: bool = false;

    /// The game on an empty board of `size`, or of the usual size.
    fn new(size: Option<(u32, u32)>) -> Result<Self, Error>;

    /// The legal move called `word`, which is in lower case. `number` is its place in the game, for errors.
    fn read_move(&self, word: &str, number: usize) -> Result<Self::Move, Error>;

    /// The game that starts after `action`. MAX is again the side to move.
    #[must_use]
    fn after(&self, action: Self::Move) -> Self;

    /// The game that starts after the moves in `text`.
    fn with_position(self, text: &str) -> Result<Self, Error> {
        play_all(self, text, 0)
    }
}

/// Plays the moves of `text`, when `played` moves have gone before.
pub(super) fn play_all<G: Playable>(game: G, text: &str, played: usize) -> Result<G, Error> {
    words(text, G::DIGITS).zip(played + 1..).try_fold(game, |game, (span, number)| {
        let word = folded(&text[span.clone()]).to_lowercase();
        let action = match game.turn(&game.start()) {
            Turn::Terminal => Err(error!("move.over", number = number, word = word)),
            _ => game.read_move(&word, number),
        };
        Ok(game.after(action.map_err(|error| error.at(text, span))?))
    })
}

/// Where each move stands in `text`. A letter after a digit starts a new one.
pub(super) fn words(text: &str, digits: bool) -> impl Iterator<Item = Range<usize>> {
    let separates = |c: char| c.is_whitespace() || ",;".contains(c);
    let mut chars = text.char_indices().map(|(at, c)| (at..at + c.len_utf8(), fold(c))).peekable();
    std::iter::from_fn(move || {
        let (mut word, mut last) = chars.find(|(_, c)| !separates(*c))?;
        while let Some((span, c)) =
            chars.next_if(|(_, c)| !(digits || separates(*c) || (last.is_ascii_digit() && c.is_alphabetic())))
        {
            (word.end, last) = (span.end, c);
        }
        Some(word)
    })
}

/// The row and column of the cell called `word`.
pub(super) fn read_cell(grid: &Grid, word: &str, number: usize) -> Result<(usize, usize), Error> {
    let (column, row) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
    if column.len() != 1
        || !column.starts_with(|c: char| c.is_ascii_lowercase())
        || row.is_empty()
        || !row.bytes().all(|b| b.is_ascii_digit())
    {
        return Err(error!("move.cell", number = number, word = word));
    }
    let find = |names: &[String], name: &str| names.iter().position(|known| known == name);
    find(&grid.rows, row).zip(find(&grid.columns, column)).ok_or_else(|| {
        let last = grid.columns.last().map_or("", String::as_str);
        error!("move.outside", number = number, word = word, columns = last, rows = grid.rows.len())
    })
}

/// A cell's name: its column's letter and its row's number.
pub(super) fn cell_name(column: u8, row_number: u8) -> String {
    format!("{}{row_number}", char::from(b'a' + column))
}

pub(super) fn checked_size(size: Option<(u32, u32)>, usual: (u8, u8), most: (u8, u8)) -> Result<(u8, u8), Error> {
    let within = |length: u32, most: u8| u8::try_from(length).ok().filter(|length| (1..=most).contains(length));
    size.map_or(Ok(usual), |(rows, columns)| {
        let error =
            || error!("limit.board", found = format!("{rows}x{columns}"), most = format!("{}x{}", most.0, most.1));
        within(rows, most.0).zip(within(columns, most.1)).ok_or_else(error)
    })
}

/// The texts of the built-in game `name`, whose sides are called `sides` in the catalogue.
pub(super) fn about(name: &str, sides: [&str; 2], mover: usize, grid: Grid, depth: Option<u32>) -> About {
    let text = |key: String| Text::message(&key, &[]);
    About {
        title: text(format!("game.{name}")),
        intro: text(format!("game.{name}.rules")),
        max: text(format!("side.{}", sides[mover])),
        min: text(format!("side.{}", sides[1 - mover])),
        grid: Some(grid),
        depth,
        heuristic: if depth.is_some() { Heuristic::Preferred } else { Heuristic::Offered },
        ..About::default()
    }
}
