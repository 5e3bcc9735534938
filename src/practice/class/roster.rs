//! The list of a class's students.

use rustc_hash::FxHashMap;

use super::cells::{is_rounded, is_summary, looks_like_an_id, student_in};
use super::grid::{Grid, Row, TITLE_ROWS, first_fittest, grids};
use super::headings::{Chosen, Column, Columns};
use super::unheeded::serial_column;
use crate::base::error::{Error, error};
use crate::game::Student;
use crate::practice::files::file_stem;

/// The longest id or name, in characters. An id is a part of file names.
const LONGEST: usize = 80;

/// Reads CSV, or the one tab of a workbook that lists students.
pub(crate) fn read_roster(bytes: &[u8], chosen: &[Chosen]) -> Result<Vec<Student>, Error> {
    let grids = grids(bytes, |row| Columns::known_in(row, chosen))?;
    let filled = grids.iter().filter(|grid| !grid.rows.is_empty());
    let (lists, others): (Vec<_>, Vec<_>) = filled.partition(|grid| layout(grid, chosen).is_ok());
    if let [one, other, ..] = lists[..] {
        return Err(error!("roster.tabs", one = one.name, other = other.name));
    }
    let grid = lists.first().or(others.first());
    let (columns, rows) = layout(grid.ok_or_else(|| error!("roster.empty"))?, chosen)?;
    let mut students = Vec::new();
    let mut lines = FxHashMap::default();
    for row in rows {
        let mut student = student_in(row, &columns);
        if is_summary(&student) {
            continue;
        }
        if !columns.has(Column::Id) || student.id == student.email {
            student.id = std::mem::take(&mut student.email);
        }
        let Student { id, name, .. } = &student;
        let line = row.line;
        if !id.contains(char::is_alphanumeric) {
            return Err(error!("roster.no-id", line = line));
        } else if is_rounded(id) {
            return Err(error!("roster.rounded", line = line, id = id));
        } else if [id, name]
            .iter()
            .any(|it| it.chars().count() > LONGEST || it.contains('\n'))
        {
            return Err(error!("roster.long", line = line, most = LONGEST));
        }
        // Files must differ too, even where letter case makes no difference.
        for key in [Student::key(id), file_stem(id).to_lowercase()] {
            let first = *lines.entry(key).or_insert(line);
            if first != line {
                return Err(error!("roster.twice", line = line, id = id, first = first));
            }
        }
        students.push(student);
    }
    Some(students)
        .filter(|it| !it.is_empty())
        .ok_or_else(|| error!("roster.empty"))
}

/// The columns, and the rows below the header.
fn layout<'g>(grid: &'g Grid, chosen: &[Chosen]) -> Result<(Columns, &'g [Row]), Error> {
    let known = |at: &usize| Columns::known_in(&grid.rows[*at], chosen);
    let top = 0..grid.rows.len().min(TITLE_ROWS);
    let at = first_fittest(top, known).unwrap_or(0);
    let header = &grid.rows[at];
    let mut columns = Columns::with_chosen(header, chosen)?;
    if known(&at) == 0 {
        let place = columns.places(Column::Id).next().unwrap_or(0);
        if !looks_like_an_id(header.cell(place)) {
            return Err(error!("roster.header"));
        }
        if chosen.is_empty() {
            columns.add(Column::Id, 0);
            columns.add(Column::Student, 1);
        }
        return Ok((columns, &grid.rows));
    }
    // A lone column is the ids, whatever it calls them.
    if header.width() == 1 && !columns.has(Column::Email) {
        columns.forget(0);
        columns.add(Column::Id, 0);
    }
    let rows = &grid.rows[at + 1..];
    let has_another = columns.places(Column::Id).count() > 1 || columns.has(Column::Email);
    let may_be_serial = has_another && !Columns::is_chosen(Column::Id, chosen);
    if let Some(place) = serial_column(header, rows, &columns).filter(|_| may_be_serial) {
        columns.forget(place);
    }
    if !columns.has_any(&[Column::Id, Column::Email]) {
        return Err(error!("roster.header"));
    }
    Ok((columns, rows))
}
