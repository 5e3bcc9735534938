//! Columns that seem to be one thing and are another.

use super::cells::{filled, is_blank};
use super::grid::Row;
use super::headings::{Column, Columns, letter, plain};
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::number::Number;

const VALUE_WORDS: [&str; 4] = ["value", "utility", "worth", "值"];
const MOVE_WORDS: [&str; 6] = ["move", "action", "走法", "着法", "哪一步", "走哪"];
/// The headings that Microsoft Forms sets after its `ID`.
const FORMS_HEADINGS: [&str; 2] = ["starttime", "开始时间"];

/// The place of a column `ID` that only numbers the rows.
pub(super) fn serial_column(header: &Row, rows: &[Row], columns: &Columns) -> Option<usize> {
    let place = header.cells.iter().position(|cell| plain(cell) == "id")?;
    let is_from_forms = FORMS_HEADINGS.contains(&plain(header.cell(place + 1)).as_str());
    let names_students = columns.places(Column::Id).count() > 1
        || columns.has_any(&[Column::Student, Column::Email, Column::Last]);
    let counts_up = (1u32..)
        .zip(rows)
        .all(|(nth, row)| row.cell(place) == nth.to_string());
    (is_from_forms || (names_students && counts_up && rows.len() > 1)).then_some(place)
}

/// Refuses a sheet with no column for the value or the move, if one of its `unused` columns looks
/// like that. To leave it out would make wrong answers right.
pub(super) fn check_none_is_lost(
    header: &Row,
    rows: &[Row],
    columns: &Columns,
    unused: &[usize],
) -> Result<(), Error> {
    for &place in unused {
        let cells = rows.iter().map(|row| row.cell(place));
        let cells: Vec<_> = cells.filter(|cell| !is_blank(cell)).collect();
        let heading = header.cell(place);
        let looks_like = match heading.is_empty() {
            // What stands left of the answer is likelier to number the rows.
            true if place < first_answer(columns) => None,
            true => by_cells(&cells, columns),
            false => by_heading(heading),
        };
        let Some(column) = looks_like.filter(|it| !cells.is_empty() && !columns.has(*it)) else {
            continue;
        };
        return Err(match heading.is_empty() {
            true => error!("column.unheaded", column = column, letter = letter(place)),
            false => error!("column.likely", column = column, heading = heading),
        });
    }
    Ok(())
}

/// The place of the leftmost column that holds a part of an answer.
pub(super) fn first_answer(columns: &Columns) -> usize {
    let parts = [Column::Pruned, Column::Read, Column::Answer, Column::Value];
    let places = parts.into_iter().flat_map(|part| columns.places(part));
    places.min().unwrap_or(0)
}

fn by_heading(heading: &str) -> Option<Column> {
    let heading = folded(heading).to_lowercase();
    let has = |word: &&str| match word.is_ascii() {
        true => heading
            .split(|c: char| !c.is_ascii_alphabetic())
            .any(|it| it == *word),
        false => heading.contains(word),
    };
    if MOVE_WORDS.iter().any(has) {
        Some(Column::Move)
    } else {
        VALUE_WORDS.iter().any(has).then_some(Column::Value)
    }
}

/// Numbers are values, and a letter or two is a move. So is a number, where there are values already.
fn by_cells(cells: &[&str], columns: &Columns) -> Option<Column> {
    let mostly = |fits: fn(&str) -> bool| {
        2 * cells.iter().filter(|cell| fits(&filled(cell))).count() > cells.len()
    };
    if !columns.has(Column::Value) && mostly(|cell| cell.parse::<Number>().is_ok()) {
        Some(Column::Value)
    } else {
        mostly(|cell| cell.len() <= 2).then_some(Column::Move)
    }
}
