//! Checks for columns that their headings would mislead us about: an `ID` that only numbers the
//! rows, and ids or answers under a heading that we do not know.

use super::cells::{filled, is_blank};
use super::grid::Row;
use super::headings::{Column, Columns, letter, plain};
use super::problem_set::ProblemSet;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::Student;

const VALUE_WORDS: [&str; 7] = [
    "value", "utility", "worth", "return", "returns", "值", "返回",
];
const MOVE_WORDS: [&str; 8] = [
    "move",
    "action",
    "choose",
    "child",
    "走法",
    "着法",
    "哪一步",
    "走哪",
];
/// The headings that Microsoft Forms sets after its `ID`.
const FORMS_HEADINGS: [&str; 2] = ["starttime", "开始时间"];

/// The place of a column `ID` that only numbers the rows.
pub(super) fn serial_column(header: &Row, rows: &[Row], columns: &Columns) -> Option<usize> {
    let place = header.cells.iter().position(|cell| plain(cell) == "id")?;
    let is_from_forms = FORMS_HEADINGS.contains(&plain(header.cell(place + 1)).as_str());
    let names_students = columns.places(Column::Id).count() > 1
        || columns.has_any(&[Column::Student, Column::Email, Column::Last]);
    let is_serial = is_from_forms || (names_students && counts_rows(rows, place));
    is_serial.then_some(place)
}

/// Whether the column goes up from 1, with a few gaps at most where rows have been deleted.
fn counts_rows(rows: &[Row], place: usize) -> bool {
    let cells = rows.iter().map(|row| row.cell(place));
    let numbers = cells.filter(|cell| !cell.starts_with('0'));
    // Rows that were added by hand, with any number or none, do not change what the column is.
    let numbers = numbers.filter_map(|cell| cell.parse::<usize>().ok());
    let counted: Vec<_> = numbers.filter(|number| *number <= 2 * rows.len()).collect();
    let rises = counted.windows(2).filter(|pair| pair[0] < pair[1]).count();
    counted.first() == Some(&1) && rises > 0 && 2 * (rises + 1) > rows.len()
}

/// Refuses a sheet with no column for the id, if one of its `unused` columns has the roster's ids.
/// Without it, an answer that was passed on would count for the student who passed it on.
pub(super) fn check_no_id_is_lost(
    header: &Row,
    rows: &[Row],
    unused: &[usize],
    problems: &ProblemSet,
) -> Result<(), Error> {
    let is_listed = |cell: &str| problems.roster.contains_key(&Student::key(cell));
    let has_ids = |place: &&usize| {
        let cells = rows.iter().map(|row| row.cell(**place));
        // A number of one or two digits may be a score or a count.
        let ids = cells.filter(|cell| cell.len() > 2 && is_listed(cell));
        2 * ids.count() > rows.len()
    };
    match unused.iter().find(has_ids) {
        Some(place) => Err(lost(header, *place, Column::Id)),
        None => Ok(()),
    }
}

fn lost(header: &Row, place: usize, column: Column) -> Error {
    match header.cell(place) {
        "" => error!("column.unheaded", column = column, letter = letter(place)),
        heading => error!("column.likely", column = column, heading = heading),
    }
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
            false => by_heading(heading)
                .or_else(|| by_cells(&cells, columns).filter(|_| is_a_question(heading))),
        };
        let Some(column) = looks_like.filter(|it| !cells.is_empty() && !columns.has(*it)) else {
            continue;
        };
        return Err(lost(header, place, column));
    }
    Ok(())
}

/// The place of the leftmost column that holds a part of an answer.
pub(super) fn first_answer(columns: &Columns) -> usize {
    let parts = [
        Column::Pruned,
        Column::Read,
        Column::Answer,
        Column::Value,
        Column::Selected,
    ];
    let places = parts.into_iter().flat_map(|part| columns.places(part));
    places.min().unwrap_or(0)
}

/// `What does it give?`, or Moodle's `Response 2`.
fn is_a_question(heading: &str) -> bool {
    folded(heading).ends_with('?') || is_numbered_response(heading)
}

fn is_numbered_response(heading: &str) -> bool {
    let stem = plain(heading);
    let stem = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    // Moodle heads the grade of a question `Q. 1 /5.00`.
    ["response", "answer", "q", "作答", "回答"].contains(&stem) && !heading.contains('/')
}

/// `Response 2`, `Problem 1` or `Paste your answer here`.
pub(super) fn asks_for_an_answer(heading: &str) -> bool {
    const OPENINGS: [&str; 5] = ["problem", "exercise", "paste", "粘贴", "请粘贴"];
    let plain = plain(heading);
    is_numbered_response(heading)
        || OPENINGS.iter().any(|word| plain.starts_with(word))
        || plain == "题"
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
