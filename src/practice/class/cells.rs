//! What cells mean, as forms and spreadsheets write them.

use super::grid::Row;
use super::headings::{Column, Columns};
use crate::base::chars::{folded, is_han};
use crate::game::Student;
use crate::practice::marking::NOT_APPLICABLE;

/// The row in which Canvas gives each assignment's full marks.
pub(super) const POINTS_POSSIBLE: &str = "Points Possible";
/// Rows that are about no student, as Moodle, Canvas and people add them.
const SUMMARIES: [&str; 6] = [
    "Overall average",
    POINTS_POSSIBLE,
    "Total",
    "总平均",
    "合计",
    "总计",
];

/// Without what keeps a spreadsheet from taking it for a number or a formula: `'-3`, `="007"`.
pub(super) fn unguarded(cell: &str) -> &str {
    let formula = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    let marked = cell.strip_prefix('\'').filter(|rest| !rest.contains('\''));
    formula.or(marked).unwrap_or(cell)
}

/// Whether `cell` is what an export writes where nothing was answered.
pub(super) fn is_blank(cell: &str) -> bool {
    let cell = folded(unguarded(cell));
    ["", "-", "(空)", "(跳过)", NOT_APPLICABLE]
        .iter()
        .any(|blank| blank.eq_ignore_ascii_case(&cell))
}

/// Empty if it is blank.
pub(super) fn filled(cell: &str) -> String {
    if is_blank(cell) { "" } else { unguarded(cell) }.to_owned()
}

/// Who `row` says that it is from. Any of the fields may be empty.
pub(super) fn student_in(row: &Row, columns: &Columns) -> Student {
    let cell = |column| filled(columns.cell(row, column));
    let first = cell(Column::First);
    let last = cell(Column::Last);
    let whole = cell(Column::Student);
    let name = if whole.is_empty() {
        full_name(&first, &last)
    } else if first.is_empty() && !whole.contains(&last) {
        // Beside a family name, "Name" is the given one.
        full_name(&whole, &last)
    } else {
        whole
    };
    let cells_in = |column| columns.places(column).map(|place| filled(row.cell(place)));
    // Google Forms heads an address "Username", and Microsoft Forms writes "anonymous" for none.
    let is_address = |cell: &String| cell.contains('@');
    let mut ids: Vec<_> = cells_in(Column::Id).filter(|id| !id.is_empty()).collect();
    ids.sort_by_key(is_address);
    let email = cells_in(Column::Email).chain(ids.clone()).find(is_address);
    Student {
        id: ids.into_iter().next().unwrap_or_default(),
        name,
        email: email.unwrap_or_default(),
    }
}

fn full_name(first: &str, last: &str) -> String {
    if first.starts_with(is_han) {
        format!("{last}{first}")
    } else {
        format!("{first} {last}").trim().into()
    }
}

pub(super) fn is_summary(student: &Student) -> bool {
    let is_label = |cell: &String| SUMMARIES.iter().any(|it| it.eq_ignore_ascii_case(cell));
    is_label(&student.id) || (student.id.is_empty() && is_label(&student.name))
}

/// An address, a number, or a word with several digits: no heading is any of those.
pub(super) fn looks_like_an_id(cell: &str) -> bool {
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    let is_word = cell
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "@.-_/".contains(c));
    is_word && (cell.contains('@') || digits > 2 || (digits > 0 && digits == cell.len()))
}

/// Whether a spreadsheet has rounded a long id to the likes of `2.02E+11`.
pub(super) fn is_rounded(id: &str) -> bool {
    id.to_lowercase().contains("e+") && id.replace(',', ".").parse::<f64>().is_ok()
}
