//! Moves and positions as people type them.

use std::ops::Range;

use super::descriptor::Descriptor;
use super::game::Game;
use super::grid::Grid;
use super::player::Turn;
use super::variant::Variant;
use crate::base::chars::{fold, folded};
use crate::base::error::{Error, error};

/// A built-in game, which can be set up on any board and from any position.
pub trait Playable: Builtin {
    /// The game on an empty board with these rows and columns, or else of its usual size.
    ///
    /// # Errors
    /// If the game cannot have that size.
    fn new(size: Option<(u32, u32)>) -> Result<Self, Error>;

    /// The game after the moves in `text`, such as `b2 a1`. MAX is the side that is then to move.
    /// Any game but Chomp also reads a board, as rows from the top: `..O/.X./.X.`
    ///
    /// # Errors
    /// With its place in the text, if a move cannot be played.
    fn with_position(self, text: &str) -> Result<Self, Error> {
        play_all(self, text, 0)
    }
}

/// What this crate needs of a built-in game. It is not exported, which seals [`Playable`].
pub trait Builtin: Game<Score = i32> + Clone {
    const DESCRIPTOR: Descriptor;

    /// The legal move called `word`, which is in lower case. `number` is its place in the game, for
    /// errors.
    fn read_move(&self, word: &str, number: usize) -> Result<Self::Move, Error>;

    /// The game that starts after `action`. MAX is again the side to move.
    #[must_use]
    fn after(&self, action: Self::Move) -> Self;

    /// The same position, with the side to move called MIN.
    #[must_use]
    fn with_min_to_move(self) -> Self;

    fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        variant.check_not_tic_tac_toe()?;
        match variant.win {
            Some(_) => Err(error!("option.win-fixed")),
            None => Ok(self),
        }
    }
}

/// Plays the one move in `text`, when `played` moves have gone before.
#[cfg(any(feature = "app", feature = "cli"))]
pub(crate) fn play_one<G: Builtin>(game: G, text: &str, played: usize) -> Result<G, Error> {
    if words(text, G::DESCRIPTOR.moves_are_columns).count() != 1 {
        return Err(error!("move.one", found = text));
    }
    play_all(game, text, played)
}

/// Plays the moves of `text`, when `played` moves have gone before.
pub(super) fn play_all<G: Builtin>(game: G, text: &str, played: usize) -> Result<G, Error> {
    words(text, G::DESCRIPTOR.moves_are_columns)
        .zip(played + 1..)
        .try_fold(game, |game, (span, number)| {
            let word = folded(&text[span.clone()]).to_lowercase();
            let action = match game.turn(&game.start()) {
                Turn::Terminal => Err(error!("move.over", number = number, word = word)),
                _ => game.read_move(&word, number),
            };
            Ok(game.after(action.map_err(|error| error.at(text, span))?))
        })
}

/// Where each move stands in `text`. A letter after a digit starts a new one.
fn words(text: &str, digits: bool) -> impl Iterator<Item = Range<usize>> {
    let separates = |c: char| c.is_whitespace() || ",;".contains(c);
    let mut chars = text
        .char_indices()
        .map(|(at, c)| (at..at + c.len_utf8(), fold(c)))
        .peekable();
    std::iter::from_fn(move || {
        let (mut word, mut last) = chars.find(|(_, c)| !separates(*c))?;
        while let Some((span, c)) = chars.next_if(|(_, c)| {
            !(digits || separates(*c) || (last.is_ascii_digit() && c.is_alphabetic()))
        }) {
            word.end = span.end;
            last = c;
        }
        Some(word)
    })
}

/// The row and column of the cell called `word`.
pub(super) fn read_cell(grid: &Grid, word: &str, number: usize) -> Result<(usize, usize), Error> {
    let (column, row) = word.split_at(
        word.find(|c: char| c.is_ascii_digit())
            .unwrap_or(word.len()),
    );
    if column.len() != 1
        || !column.starts_with(|c: char| c.is_ascii_lowercase())
        || row.is_empty()
        || !row.bytes().all(|b| b.is_ascii_digit())
    {
        return Err(error!("move.cell", number = number, word = word));
    }
    let find = |names: &[String], name: &str| names.iter().position(|known| known == name);
    find(&grid.rows, row)
        .zip(find(&grid.columns, column))
        .ok_or_else(|| {
            let last = grid.columns.last().map_or("", String::as_str);
            error!(
                "move.outside",
                number = number,
                word = word,
                columns = last,
                rows = grid.rows.len()
            )
        })
}

/// A cell's name: its column's letter and its row's number.
pub(super) fn cell_name(column: u8, row_number: u8) -> String {
    format!("{}{row_number}", char::from(b'a' + column))
}

#[cfg(test)]
mod tests {
    fn words(text: &str, digits: bool) -> Vec<&str> {
        super::words(text, digits).map(|span| &text[span]).collect()
    }

    #[test]
    fn moves_need_no_separators() {
        assert_eq!(words("h8i10, a1；b2", false), ["h8", "i10", "a1", "b2"]);
        assert_eq!(words("44 5", true), ["4", "4", "5"]);
    }
}
