//! A log's boards, from rows of text to pieces.

use rustc_hash::FxHashMap;

use crate::game::{Board, Grid, Piece, Surface};

const LARGEST_SIDE: usize = 26;
/// From this size on, a board is drawn as Gomoku's is.
const STONES_FROM: usize = 9;

/// The cells that a move has changed.
pub(crate) type Change = Box<[(u16, Piece)]>;

/// The root's board, and each other call's as the change from its parent's.
#[derive(Clone, Debug)]
pub(crate) struct Boards {
    pub grid: Grid,
    pub start: Board,
    pub changes: Vec<Change>,
    /// For each call, one more than the index of its change. The root's is 0.
    pub change_ids: Vec<u32>,
}

pub(super) struct BoardReader {
    boards: Boards,
    ids: FxHashMap<Change, u32>,
    /// The board of each call that has not returned.
    open: Vec<Vec<Piece>>,
}

/// The characters of a row that are cells, without any bars or spaces between them.
fn cells_of(row: &str) -> Vec<char> {
    let chars: Vec<_> = row.chars().collect();
    let is_between = |c: &char| " |,".contains(*c);
    let is_spaced = chars.len() >= 5 && chars.iter().skip(1).step_by(2).all(is_between);
    // Spaces alone may be empty cells.
    let has_no_blank = chars.iter().step_by(2).all(|c| *c != ' ') || row.contains('|');
    let step = if is_spaced && has_no_blank { 2 } else { 1 };
    chars.into_iter().step_by(step).collect()
}

fn piece(cell: char, surface: Surface) -> Option<Piece> {
    let [first, second] = match surface {
        Surface::Squares => [Piece::Cross, Piece::Nought],
        _ => [Piece::Black, Piece::White],
    };
    match cell.to_ascii_uppercase() {
        '.' | ' ' | '-' | '_' | '+' | '0' | '·' => Some(Piece::Empty),
        'X' | '1' | '×' => Some(first),
        'O' | '2' | '○' => Some(second),
        'B' | 'R' | '●' => Some(Piece::Black),
        'W' | 'Y' => Some(Piece::White),
        '#' | '*' => Some(Piece::Token),
        _ => None,
    }
}

/// Nothing, if `rows` do not fit `grid` or hold an unknown piece.
fn pieces(rows: &[String], grid: &Grid) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    for row in rows {
        let cells = Some(cells_of(row)).filter(|cells| cells.len() == grid.columns.len())?;
        for cell in cells {
            pieces.push(piece(cell, grid.surface)?);
        }
    }
    (rows.len() == grid.rows.len()).then_some(pieces)
}

impl BoardReader {
    /// Nothing, if the root's `rows` are no board that can be drawn.
    pub fn new(rows: &[String]) -> Option<Self> {
        let height = rows.len();
        let width = cells_of(rows.first()?).len();
        if width == 0 || width.max(height) > LARGEST_SIDE {
            return None;
        }
        // A program numbers its rows and columns from 0.
        let numbers = |count: usize| (0..count).map(|number| number.to_string()).collect();
        let has_stones = width.min(height) >= STONES_FROM;
        let grid = Grid {
            rows: numbers(height),
            columns: numbers(width),
            crop: has_stones,
            surface: if has_stones {
                Surface::Crossings
            } else {
                Surface::Squares
            },
            winning_length: None,
        };
        let cells = pieces(rows, &grid)?;
        Some(Self {
            open: vec![cells.clone()],
            ids: FxHashMap::default(),
            boards: Boards {
                grid,
                start: Board { cells, last: None },
                changes: Vec::new(),
                change_ids: vec![0],
            },
        })
    }

    /// Adds the board of the next call. Nothing is left if it cannot be drawn with the others.
    pub fn enter(mut self, rows: &[String]) -> Option<Self> {
        let cells = pieces(rows, &self.boards.grid)?;
        let pairs = (0..).zip(cells.iter().zip(self.open.last()?));
        let changed = pairs.filter(|(_, (now, before))| now != before);
        let change = changed.map(|(cell, (now, _))| (cell, *now)).collect();
        let changes = &mut self.boards.changes;
        let id = self.ids.entry(change).or_insert_with_key(|change| {
            changes.push(change.clone());
            changes.len() as u32
        });
        self.boards.change_ids.push(*id);
        self.open.push(cells);
        Some(self)
    }

    pub fn exit(&mut self) {
        self.open.pop();
    }

    pub fn finish(self) -> Boards {
        self.boards
    }
}
