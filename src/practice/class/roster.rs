//! The list of a class's students.

use rustc_hash::FxHashMap;

use super::cells::{is_rounded, is_summary, looks_like_an_id, student_in};
use super::grid::{Grid, Row, TITLE_ROWS, first_fittest, grids};
use super::headings::{Chosen, Column, Columns, plain};
use super::suspect_columns::serial_column;
use crate::base::error::{Error, error};
use crate::game::Student;
use crate::practice::exercise::file_stem;

/// The longest id or name, in characters. An id is a part of file names.
const LONGEST: usize = 80;
/// Roles that course sites list beside the students.
const STAFF: [&str; 6] = [
    "instructor",
    "teacher",
    "ta",
    "reader",
    "noneditingteacher",
    "teachingassistant",
];

/// Reads CSV, or the one tab of a workbook that lists students.
pub(crate) fn read_roster(bytes: &[u8], chosen: &[Chosen]) -> Result<Vec<Student>, Error> {
    let grids = grids(bytes, |row| Columns::known_in(row, chosen))?;
    let grids: Vec<_> = grids.into_iter().map(Grid::trimmed).collect();
    let grid = &grids[tab_with_students(&grids, chosen)?];
    let students = Roster::of(grid, chosen)?.students()?;
    Ok(students.into_iter().flatten().collect())
}

/// The index of the one grid that is a roster. If none is, that of one to complain about.
pub(super) fn tab_with_students(grids: &[Grid], chosen: &[Chosen]) -> Result<usize, Error> {
    let filled = (0..grids.len()).filter(|at| !grids[*at].rows.is_empty());
    let (lists, others): (Vec<_>, Vec<_>) =
        filled.partition(|at| Roster::of(&grids[*at], chosen).is_ok());
    if let [one, other, ..] = lists[..] {
        let [one, other] = [one, other].map(|at| &grids[at].name);
        return Err(error!("roster.tabs", one = one, other = other));
    }
    let found = lists.first().or(others.first());
    found.copied().ok_or_else(|| error!("roster.empty"))
}

/// A grid that lists students, once it is known what stands where.
pub(super) struct Roster<'g> {
    pub header: Option<&'g Row>,
    pub columns: Columns,
    /// Those below the header.
    pub rows: &'g [Row],
}

impl<'g> Roster<'g> {
    /// The `grid` has rows.
    pub fn of(grid: &'g Grid, chosen: &[Chosen]) -> Result<Self, Error> {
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
            return Ok(Self {
                header: None,
                columns,
                rows: &grid.rows,
            });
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
        Ok(Self {
            header: Some(header),
            columns,
            rows,
        })
    }

    /// For each row, its student if it has one.
    pub fn students(&self) -> Result<Vec<Option<Student>>, Error> {
        let mut students = Vec::new();
        let mut lines = FxHashMap::default();
        for row in self.rows {
            let mut student = student_in(row, &self.columns);
            if is_summary(&student) || self.is_no_student(row, &student) {
                students.push(None);
                continue;
            }
            if student.id.is_empty() || student.id == student.email {
                student.id = std::mem::take(&mut student.email);
            }
            check(&student, row)?;
            // Files must differ too, even where letter case makes no difference.
            let id = &student.id;
            for key in [Student::key(id), file_stem(id).to_lowercase()] {
                let first = *lines.entry(key).or_insert(row.line);
                if first != row.line {
                    return Err(error!(
                        "roster.twice",
                        line = row.line,
                        id = id,
                        first = first
                    ));
                }
            }
            students.push(Some(student));
        }
        if students.iter().all(Option::is_none) {
            return Err(error!("roster.empty"));
        }
        Ok(students)
    }

    /// The cell of `row` under the heading that [`plain`] makes `heading` of, if there is one.
    fn under<'r>(&self, heading: &str, row: &'r Row) -> Option<&'r str> {
        let place = self
            .header?
            .cells
            .iter()
            .position(|it| plain(it) == heading)?;
        Some(row.cell(place))
    }

    /// Whether it is one of the rows that course sites list among the students.
    fn is_no_student(&self, row: &Row, student: &Student) -> bool {
        let is_posting_rule = |cell: &String| cell.starts_with("Manual Posting") || cell == "Muted";
        let is_canvas_note =
            *student == Student::default() && row.cells.iter().any(is_posting_rule);
        let is_canvas_dummy = ["studenttest", "teststudent"]
            .contains(&plain(&student.name).as_str())
            && self.under("section", row).is_some()
            && self.under("sisuserid", row).is_none_or(str::is_empty);
        let is_blackboard_dummy = self
            .under("username", row)
            .is_some_and(|it| it.ends_with("_previewuser"));
        let is_staff = self
            .under("role", row)
            .is_some_and(|role| STAFF.contains(&plain(role).as_str()));
        is_canvas_note || is_canvas_dummy || is_blackboard_dummy || is_staff
    }
}

fn check(Student { id, name, .. }: &Student, row: &Row) -> Result<(), Error> {
    let line = row.line;
    let is_long = |text: &String| text.chars().count() > LONGEST || text.contains('\n');
    if row.has_open_quote {
        Err(error!("roster.quote", line = line))
    } else if !id.contains(char::is_alphanumeric) {
        Err(error!("roster.no-id", line = line))
    } else if is_rounded(id) {
        Err(error!("roster.rounded", line = line, id = id))
    } else if is_long(id) || is_long(name) {
        Err(error!("roster.long", line = line, most = LONGEST))
    } else {
        Ok(())
    }
}
