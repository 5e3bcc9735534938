//! What cells mean, as forms and spreadsheets write them.

use super::grid::Row;
use super::headings::{Column, Columns};
use crate::base::chars::{folded, is_han};
use crate::game::Student;
use crate::practice::mention::NOT_APPLICABLE;

/// Rows of Moodle's and Canvas's exports that are about no student.
const SUMMARIES: [&str; 3] = ["Overall average", "总平均", "Points Possible"];

/// Without what keeps a spreadsheet from taking it for a number or a formula: `'-3`, `="007"`.
pub(super) fn unguarded(cell: &str) -> &str {
    let formula = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    let marked = cell.strip_prefix('\'').filter(|rest| !rest.contains('\''));
    formula.or(marked).unwrap_or(cell)
}

/// Whether `cell` is what an export writes where nothing was answered.
pub(super) fn is_blank(cell: &str) -> bool {
    let cell = folded(unguarded(cell));
    ["", "-", "(空)", NOT_APPLICABLE]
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
    let mut emails = columns.places(Column::Email).map(|place| row.cell(place));
    Student {
        id: cell(Column::Id),
        name,
        // Microsoft Forms writes "anonymous" here.
        email: emails
            .find(|it| it.contains('@'))
            .unwrap_or_default()
            .into(),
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
    student.id.is_empty() && SUMMARIES.contains(&student.name.as_str())
}

/// Whether a spreadsheet has rounded a long id to the likes of `2.02E+11`.
pub(super) fn is_rounded(id: &str) -> bool {
    id.to_lowercase().contains("e+") && id.replace(',', ".").parse::<f64>().is_ok()
}

/// The numbers of a date and time, the largest unit first. Only where the year comes first is their
/// order sure.
pub(super) fn moment(cell: &str) -> Option<Vec<u32>> {
    let runs = cell.split(|c: char| !c.is_ascii_digit());
    let mut numbers: Vec<u32> = runs.filter_map(|run| run.parse().ok()).take(6).collect();
    let [year, _, _, hour, ..] = &mut numbers[..] else {
        return None;
    };
    let has = |words: [&str; 2]| words.iter().any(|word| cell.to_uppercase().contains(word));
    if has(["PM", "下午"]) {
        *hour = *hour % 12 + 12;
    } else if has(["AM", "上午"]) {
        *hour %= 12;
    }
    (*year > 1900).then_some(numbers)
}
