//! A board typed as its rows, from the top: `..O/.X./.X.`

use super::grid::Grid;
use crate::base::chars::folded;
use crate::base::error::{Error, error};

/// What stands for an empty cell.
const EMPTY: &str = ".-_·+";

/// A board that could have come about by taking turns.
pub(super) struct Rows {
    /// The cells of the side that opens the game, and of the other, in reading order.
    pub cells: [Vec<usize>; 2],
    /// Which of the two is to move.
    pub mover: usize,
    /// Whether the other has just won.
    pub is_won: bool,
}

/// `None` if the text is not a board, and so may be moves. `marks` has each side's characters, in
/// lower case.
pub(super) fn read(text: &str, grid: &Grid, marks: [&str; 2]) -> Option<Result<Rows, Error>> {
    let plain = folded(text).to_lowercase();
    let cells: Vec<_> = plain.chars().filter(|c| !is_separator(*c)).collect();
    let is_cell = |c: &char| {
        [EMPTY, marks[0], marks[1]]
            .iter()
            .any(|set| set.contains(*c))
    };
    let stranger = cells.iter().find(|c| !is_cell(c));
    if cells.is_empty() || (stranger.is_some() && !plain.contains('/')) {
        return None;
    }
    if let Some(found) = stranger {
        return Some(Err(error!("board.mark", found = found)));
    }
    let holding = |marks: &str| {
        (0..cells.len())
            .filter(|at| marks.contains(cells[*at]))
            .collect()
    };
    Some(
        check_shape(&folded(text), cells.len(), grid)
            .and_then(|()| reached(marks.map(holding), grid)),
    )
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || "/|,;".contains(c)
}

fn check_shape(text: &str, count: usize, grid: &Grid) -> Result<(), Error> {
    let height = grid.rows.len();
    let width = grid.columns.len();
    let text = text.trim();
    let row_end = ['/', '\n', ';', '|', ',', ' ']
        .into_iter()
        .find(|c| text.contains(*c));
    let lengths: Vec<_> = text
        .split(row_end.unwrap_or('/'))
        .map(|row| row.chars().filter(|c| !is_separator(*c)).count())
        .filter(|length| *length > 0)
        .collect();
    // Any other separator may part cells as well as rows. That matters where a board could have been
    // typed on its side.
    let must_match = row_end == Some('/') || (row_end.is_some() && height != width);
    if count == height * width && (!must_match || lengths == vec![width; height]) {
        return Ok(());
    }
    let size = format!("{height}x{width}");
    match lengths[..] {
        [first, _, ..] if lengths.iter().all(|length| *length == first) && size != "3x3" => {
            let found = format!("{}x{first}", lengths.len());
            Err(error!("board.size", found = found, size = size))
        }
        _ => Err(error!(
            "board.rows",
            found = text,
            rows = height,
            columns = width
        )),
    }
}

fn reached(cells: [Vec<usize>; 2], grid: &Grid) -> Result<Rows, Error> {
    let [x, o] = [cells[0].len(), cells[1].len()];
    let Some(mover @ (0 | 1)) = x.checked_sub(o) else {
        return Err(error!("board.counts", x = x, o = o));
    };
    let has_won = |side: usize| {
        grid.lines()
            .any(|mut line| line.all(|cell| cells[side].binary_search(&cell).is_ok()))
    };
    if has_won(mover) {
        return Err(error!("board.late", side = ["X", "O"][mover]));
    }
    Ok(Rows {
        is_won: has_won(1 - mover),
        cells,
        mover,
    })
}
