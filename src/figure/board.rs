//! Small boards.

use std::ops::Range;

use serde::Serialize;

use super::scene::{Anchor, Form, Point, Rect, Role, Shape};
use super::select::Selection;
use crate::game::{Board, Grid, Piece, Surface};
use crate::trace::Trace;

/// The part of the board that every picture in a figure shows.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Crop {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Crop {
    pub fn whole(grid: &Grid) -> Self {
        Self {
            rows: 0..grid.rows.len(),
            columns: 0..grid.columns.len(),
        }
    }

    /// The cells in play on the selected boards, and one more on each side if there is room.
    pub(super) fn of(trace: &Trace, selection: &Selection) -> Option<Self> {
        let grid = trace.about().grid.as_ref()?;
        let mut used = Vec::new();
        let made = selection
            .nodes()
            .filter(|node| !trace.is_stub(*node, selection.stage));
        for board in made
            .filter(|_| grid.crop)
            .filter_map(|node| trace.board(node))
        {
            used.extend((0..board.cells.len()).filter(|cell| board.cells[*cell] != Piece::Empty));
        }
        Some(Self::around(used, grid, selection.is_excerpt()))
    }

    /// The `used` cells, and one more on each side unless they are many and room `is_short`.
    pub fn around(mut used: Vec<usize>, grid: &Grid, is_short: bool) -> Self {
        let width = grid.columns.len();
        if !grid.crop {
            return Self::whole(grid);
        }
        if used.is_empty() {
            used.push(grid.rows.len() / 2 * width + width / 2);
        }
        let around = |places: Vec<usize>, size: usize| {
            let low = places.iter().copied().min().unwrap_or(0);
            let high = places.iter().copied().max().unwrap_or(0);
            let margin = usize::from(!is_short || high - low < 5);
            low.saturating_sub(margin)..(high + 1 + margin).min(size)
        };
        Self {
            rows: around(
                used.iter().map(|cell| cell / width).collect(),
                grid.rows.len(),
            ),
            columns: around(used.iter().map(|cell| cell % width).collect(), width),
        }
    }
}

/// Where the cells of a cropped board are.
pub(crate) struct Cells<'a> {
    pub grid: &'a Grid,
    pub crop: &'a Crop,
    /// It holds the cells and nothing else.
    pub rect: Rect,
}

impl Cells<'_> {
    fn size(&self) -> f64 {
        self.rect.size[1] / self.crop.rows.len() as f64
    }

    /// The point so many cells from the whole board's top left corner, or the nearest in view.
    fn point(&self, column: f64, row: f64) -> Point {
        let along = |axis, cells: f64, shown: &Range<usize>| {
            let cells = cells.clamp(shown.start as f64, shown.end as f64) - shown.start as f64;
            self.rect.start(axis) + cells * self.size()
        };
        [
            along(0, column, &self.crop.columns),
            along(1, row, &self.crop.rows),
        ]
    }

    fn centre(&self, cell: usize) -> Point {
        let width = self.grid.columns.len();
        self.point((cell % width) as f64 + 0.5, (cell / width) as f64 + 0.5)
    }

    fn square(&self, cell: usize) -> Rect {
        Rect {
            centre: self.centre(cell),
            size: [self.size(); 2],
        }
    }

    fn shown(&self) -> impl Iterator<Item = usize> {
        let width = self.grid.columns.len();
        let row = move |row| {
            self.crop
                .columns
                .clone()
                .map(move |column| row * width + column)
        };
        self.crop.rows.clone().flat_map(row)
    }

    /// The board without its pieces.
    pub fn background(&self) -> Vec<Shape> {
        let Crop { rows, columns } = self.crop;
        // Squares have lines between them. Crossings have them through their middles.
        let (first, inset, role) = match self.grid.surface {
            Surface::Holes => return vec![Shape::outline(Form::Box, self.rect, Role::Rack)],
            Surface::Chequers => return self.chequers(),
            Surface::Squares => (1, 0.0, Role::Grid),
            Surface::Crossings => (0, 0.5, Role::Crossing),
        };
        let right = self.grid.columns.len() as f64 - inset;
        let bottom = self.grid.rows.len() as f64 - inset;
        let mut shapes = vec![Shape::outline(Form::Box, self.rect, Role::Board)];
        for y in rows.clone().skip(first).map(|row| row as f64 + inset) {
            shapes.push(Shape::segment(
                self.point(inset, y),
                self.point(right, y),
                role,
            ));
        }
        for x in columns
            .clone()
            .skip(first)
            .map(|column| column as f64 + inset)
        {
            shapes.push(Shape::segment(
                self.point(x, inset),
                self.point(x, bottom),
                role,
            ));
        }
        shapes
    }

    /// The square at the bottom left is dark.
    fn chequers(&self) -> Vec<Shape> {
        let (height, width) = (self.grid.rows.len(), self.grid.columns.len());
        let is_dark = |cell: &usize| (height - cell / width + cell % width) % 2 == 1;
        let dark = |cell| Shape::outline(Form::Box, self.square(cell), Role::Token);
        let mut shapes = vec![Shape::outline(Form::Box, self.rect, Role::Board)];
        shapes.extend(self.shown().filter(is_dark).map(dark));
        shapes
    }

    /// The board with its pieces, its last move and its winning row.
    pub fn shapes(&self, board: &Board) -> Vec<Shape> {
        let mut shapes = self.background();
        for cell in self.shown() {
            let draw = if board.last == Some(cell) {
                last_piece
            } else {
                piece
            };
            shapes.extend(draw(
                board.cells[cell],
                self.grid.surface,
                self.square(cell),
            ));
        }
        if let Some([first, last]) = board.winning_row(self.grid) {
            let ends = [first, last].map(|cell| self.centre(cell));
            shapes.extend([Role::Casing, Role::Won].map(|role| Shape::path(&ends, role)));
        }
        shapes
    }

    /// The names of the rows to its left, and of the columns above it.
    pub fn coordinates(&self) -> Vec<Shape> {
        let size = self.size();
        // A small cell's coordinate takes more of it, so that it can still be read.
        let font = (0.62 * size).max((0.8 * size).min(16.0));
        let label = |at, name: &str| Shape::text(at, Anchor::Middle, font, name, Role::Faint);
        let rows = self.crop.rows.clone().map(|row| {
            let [x, y] = self.point(0.0, row as f64 + 0.5);
            label([x - 0.55 * size, y], &self.grid.rows[row])
        });
        let columns = self.crop.columns.clone().map(|column| {
            let [x, y] = self.point(column as f64 + 0.5, 0.0);
            label([x, y - 0.55 * size], &self.grid.columns[column])
        });
        let is_named = |it: &Shape| !matches!(it, Shape::Text { line, .. } if line.text.is_empty());
        rows.chain(columns).filter(is_named).collect()
    }
}

/// The piece that was played last: on a lit square, or with a dot on it.
pub(crate) fn last_piece(kind: Piece, surface: Surface, square: Rect) -> Vec<Shape> {
    let mut shapes = piece(kind, surface, square);
    if kind.is_count() {
        return shapes;
    }
    if surface.has_squares() {
        shapes.insert(0, Shape::outline(Form::Box, square, Role::LastMove));
    } else {
        let dot = square.grown(-0.3 * square.size[0]);
        shapes.push(Shape::outline(Form::Round, dot, Role::LastMove));
    }
    shapes
}

pub(crate) fn piece(piece: Piece, surface: Surface, square: Rect) -> Vec<Shape> {
    let disc = |share: f64, role| {
        let size = square.size.map(|length| length * share);
        Shape::outline(Form::Round, Rect { size, ..square }, role)
    };
    let cross = |share: f64| {
        let [x, y] = square.centre;
        let arm = square.size[0] * share;
        [arm, -arm]
            .map(|rise| Shape::segment([x - arm, y - rise], [x + arm, y + rise], Role::Stroke))
    };
    match (piece, surface) {
        (Piece::Empty, Surface::Holes) => vec![disc(0.74, Role::Hole)],
        (Piece::Black, Surface::Holes) => vec![disc(0.8, Role::Red)],
        (Piece::White, Surface::Holes) => vec![disc(0.76, Role::Yellow)],
        (Piece::Empty, _) => Vec::new(),
        (Piece::Cross, _) => cross(0.27).into(),
        (Piece::Nought, _) => vec![disc(0.58, Role::Stroke)],
        (Piece::Black, _) => vec![disc(0.86, Role::Black)],
        (Piece::White, _) => vec![disc(0.82, Role::White)],
        (Piece::Token, _) => vec![disc(0.74, Role::Token)],
        (Piece::Poison, _) => [disc(0.78, Role::White)]
            .into_iter()
            .chain(cross(0.18))
            .collect(),
        (Piece::Label(_), _) => label(piece.symbol(), square),
    }
}

fn label(text: &str, square: Rect) -> Vec<Shape> {
    let written = |text: &str, share: f64, role| {
        let size = share * square.size[0];
        Shape::text(square.centre, Anchor::Middle, size, text, role)
    };
    let place_in = |men: &str| men.chars().position(|man| text.chars().eq([man]));
    const BLACK_MEN: &str = "♚♛♜♝♞♟";
    if let Some(place) = place_in("♔♕♖♗♘♙") {
        // A white chessman is only an outline, so the black one's shape fills it.
        let solid = String::from_iter(BLACK_MEN.chars().nth(place));
        return vec![
            written(&solid, 1.1, Role::Hole),
            written(text, 1.1, Role::Black),
        ];
    }
    let share = match place_in(BLACK_MEN) {
        Some(_) => 1.1,
        None => (1.4 / text.chars().count() as f64).min(0.8),
    };
    vec![written(text, share, Role::Black)]
}
