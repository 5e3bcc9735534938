//! What can stand on a cell of a board.

use std::fmt;

use serde::{Serialize, Serializer};

/// What stands on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Nothing.
    #[default]
    Empty,
    /// An X.
    Cross,
    /// An O.
    Nought,
    /// A dark stone or disc.
    Black,
    /// A light stone or disc.
    White,
    /// A counter that belongs to neither player.
    Token,
    /// A counter that loses the game.
    Poison,
    /// A character or a small number, which is drawn as it is.
    Label(Label),
}

/// A text of at most four bytes, so that a piece can be copied. [`Piece::written`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label([u8; 4]);

impl Label {
    fn text(&self) -> &str {
        let text = std::str::from_utf8(&self.0).unwrap_or_default();
        text.trim_end_matches('\0')
    }
}

impl Piece {
    /// Those that have a picture of their own.
    pub(crate) const PICTURED: [Self; 7] = [
        Self::Empty,
        Self::Cross,
        Self::Nought,
        Self::Black,
        Self::White,
        Self::Token,
        Self::Poison,
    ];

    /// The piece that people write as `text`, such as `.`, `X`, `●`, `♞` or `12`. There is none for
    /// a text of over four bytes, or one that cannot be shown.
    pub fn written(text: &str) -> Option<Self> {
        Some(match text.trim() {
            "" | "." | "·" | "-" | "_" => Self::Empty,
            "X" | "x" | "×" => Self::Cross,
            "O" | "o" => Self::Nought,
            "●" => Self::Black,
            "○" => Self::White,
            text if text.contains(char::is_control) => return None,
            text => {
                let mut bytes = [0; 4];
                bytes
                    .get_mut(..text.len())?
                    .copy_from_slice(text.as_bytes());
                Self::Label(Label(bytes))
            }
        })
    }

    /// Whether it is a number. A move changes many of those, so no one of them is the move's cell.
    pub(crate) fn is_count(&self) -> bool {
        self.symbol().parse::<u16>().is_ok()
    }

    /// The piece as a terminal shows it.
    pub(crate) fn symbol(&self) -> &str {
        match self {
            Self::Empty => ".",
            Self::Cross | Self::Black => "X",
            Self::Nought | Self::White => "O",
            Self::Token => "o",
            Self::Poison => "!",
            Self::Label(label) => label.text(),
        }
    }
}

/// Its name. A label is quoted, so that it cannot be taken for one.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Empty => "empty",
            Self::Cross => "cross",
            Self::Nought => "nought",
            Self::Black => "black",
            Self::White => "white",
            Self::Token => "token",
            Self::Poison => "poison",
            Self::Label(label) => return write!(f, "'{}'", label.text()),
        })
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
