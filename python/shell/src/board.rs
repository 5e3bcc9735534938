//! Rows of text as a board.

use prunetree::front_end::Choice;
use prunetree::{Grid, Piece, Surface};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::Error;

const LARGEST_SIDE: usize = 26;

/// How a game's boards are read. The first board settles that for all.
pub struct BoardReader {
    board: Py<PyAny>,
    pub grid: Grid,
    /// Whether spaces part the cells, as in "X . O". If not, each character is a cell.
    is_spaced: bool,
}

impl BoardReader {
    /// `board` gives a state's rows, and `layout` is the package's `Layout`.
    pub fn new(
        board: Bound<'_, PyAny>,
        start: &Bound<'_, PyAny>,
        layout: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let rows = rows(board.call1((start,))?)?;
        let texts = Vec::from_iter(rows.iter().filter_map(|it| it.extract::<String>().ok()));
        let is_spaced = are_spaced(&texts);
        let mut widest = 0;
        for row in &rows {
            widest = widest.max(pieces(row, is_spaced)?.len());
        }
        if widest == 0 || widest.max(rows.len()) > LARGEST_SIDE {
            return Err(Error::new_err(format!(
                "`board` must give from 1 to {LARGEST_SIDE} rows, of up to {LARGEST_SIDE} cells"
            )));
        }
        let mut grid = Grid::new(rows.len() as u8, widest as u8);
        let names = |side: &str, count: usize| -> PyResult<Vec<String>> {
            let mut names: Vec<String> = layout.call_method1(side, (count,))?.extract()?;
            names.resize(count, String::new());
            Ok(names)
        };
        grid.rows = names("rows", rows.len())?;
        grid.columns = names("columns", widest)?;
        let surface = layout.getattr("surface")?.extract::<String>()?;
        grid.surface = Surface::named(&surface).unwrap_or_default();
        grid.crop = layout.getattr("crop")?.extract()?;
        grid.winning_length = layout.getattr("winning_length")?.extract()?;
        let board = board.unbind();
        Ok(Self {
            board,
            grid,
            is_spaced,
        })
    }

    /// The pieces of `state`, in reading order. A short row ends in empty cells.
    pub fn read(&self, state: &Bound<'_, PyAny>) -> PyResult<Vec<Piece>> {
        let (height, width) = (self.grid.rows.len(), self.grid.columns.len());
        let too_large = || {
            Error::new_err(format!(
                "`board` gives more than the {height} rows of {width} cells that it began with\n\
                 hint: Give each row as a list, with an item for each cell."
            ))
        };
        let mut cells = vec![Piece::Empty; height * width];
        let mut places = cells.chunks_mut(width);
        for row in rows(self.board.bind(state.py()).call1((state,))?)? {
            let pieces = pieces(&row, self.is_spaced)?;
            let place = places.next().and_then(|it| it.get_mut(..pieces.len()));
            place.ok_or_else(too_large)?.copy_from_slice(&pieces);
        }
        Ok(cells)
    }
}

/// In "X . O" and "4 0 12" spaces part the cells. In "X O" the space is an empty one.
fn are_spaced(rows: &[String]) -> bool {
    let width = |row: &String| row.split_whitespace().count();
    let mut cells = rows.iter().flat_map(|row| row.split_whitespace());
    let is_telling =
        |cell: &str| Piece::written(cell) == Some(Piece::Empty) || cell.parse::<i64>().is_ok();
    rows.iter()
        .all(|row| width(row) > 1 && width(row) == width(&rows[0]))
        && cells.any(is_telling)
}

fn rows(board: Bound<'_, PyAny>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    if board.is_none() {
        return Err(Error::new_err(
            "`board` must return its rows, and not print them",
        ));
    }
    let rows = match board.is_instance_of::<PyString>() {
        true => board.call_method0("splitlines")?,
        false => board,
    };
    rows.try_iter()?.take(LARGEST_SIDE + 1).collect()
}

fn pieces(row: &Bound<'_, PyAny>, is_spaced: bool) -> PyResult<Vec<Piece>> {
    let piece = |text: &str| {
        Piece::written(text).ok_or_else(|| {
            Error::new_err(format!(
                "`board` has the cell {text:?}, which is too long to draw\n\
                 hint: A cell is one character, or up to four letters or digits."
            ))
        })
    };
    if let Ok(text) = row.cast::<PyString>() {
        let text = text.to_cow()?;
        return match is_spaced {
            true => text.split_whitespace().map(piece).collect(),
            false => text.split_inclusive(|_| true).map(piece).collect(),
        };
    }
    let cell = |cell: PyResult<Bound<'_, PyAny>>| match cell? {
        cell if cell.is_none() => Ok(Piece::Empty),
        cell => piece(&cell.str()?.to_cow()?),
    };
    row.try_iter()?.take(LARGEST_SIDE + 1).map(cell).collect()
}
