//! A class's answers, read as a form or a spreadsheet saves them.

use super::cells::{is_blank, is_summary, looks_like_an_id};
use super::grid::{Grid, MAX_ROWS, Row, TITLE_ROWS, first_fittest, grids, too_many_rows};
use super::headings::{Chosen, Column, Columns, letter};
use super::problem_set::ProblemSet;
use super::submission::Submission;
use super::unheeded::{check_no_id_is_lost, check_none_is_lost, first_answer, serial_column};
use crate::base::error::{Error, error};
use crate::practice::line::Line;

const WHO: [Column; 5] = [
    Column::Student,
    Column::Id,
    Column::Email,
    Column::First,
    Column::Last,
];
const LISTS: [Column; 3] = [Column::Pruned, Column::Read, Column::Answer];
const OTHER_PARTS: [Column; 3] = [Column::Value, Column::Values, Column::Move];

/// The answers of a class.
pub struct AnswerSheet {
    pub(super) submissions: Vec<Submission>,
    /// The headings that mean nothing to the marking.
    pub(super) ignored: Vec<String>,
    /// The tabs of a workbook that have answers too, after the one that is read.
    pub(super) other_tabs: Vec<String>,
}

impl AnswerSheet {
    /// Reads CSV or a workbook. `problems` decide which columns it must have.
    pub fn read(bytes: &[u8], chosen: &[Chosen], problems: &ProblemSet) -> Result<Self, Error> {
        let headings = |row: &Row| {
            if has_line(row) {
                0
            } else {
                Columns::known_in(row, chosen)
            }
        };
        let mut sheets = Vec::new();
        let mut refusal: Option<Error> = None;
        for grid in grids(bytes, headings)? {
            match Layout::of(&grid, chosen, problems).and_then(|layout| layout.sheet(problems)) {
                Ok(sheet) => sheets.push((grid.name, sheet)),
                // A tab of notes has no header at all, and says least about what is wrong.
                Err(error) if error == no_header() => {}
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        let mut sheets = sheets.into_iter();
        let (_, first) = sheets.next().ok_or(refusal.unwrap_or_else(no_header))?;
        Ok(Self {
            other_tabs: sheets.map(|(name, _)| name).collect(),
            ..first
        })
    }
}

fn no_header() -> Error {
    error!("class.header")
}

fn has_line(row: &Row) -> bool {
    row.cells.iter().any(|cell| Line::is_in(cell))
}

/// A grid, once it is known what stands where.
struct Layout<'g> {
    delimiter: Option<char>,
    /// It has no cells if the sheet has no header.
    header: &'g Row,
    rows: &'g [Row],
    columns: Columns,
    /// How many cells of each column hold answer lines.
    line_counts: Vec<usize>,
    /// Whether an answer can be spread over cells, and not only be a line.
    takes_cells: bool,
}

impl<'g> Layout<'g> {
    fn of(grid: &'g Grid, chosen: &[Chosen], problems: &ProblemSet) -> Result<Self, Error> {
        static NO_HEADER: Row = Row {
            line: 0,
            cells: Vec::new(),
        };
        let top = grid
            .rows
            .iter()
            .take(TITLE_ROWS)
            .take_while(|row| !has_line(row));
        let fitness = |(_, row): &(usize, &Row)| match Columns::known_in(row, chosen) {
            0 => (0, row.width()),
            known => (known, 0),
        };
        // A row that begins with an id is a student's, even if it has no answer.
        let may_head = |(_, row): &(usize, &Row)| {
            Columns::known_in(row, chosen) > 0 || !looks_like_an_id(row.cell(0))
        };
        let (header, rows) = match first_fittest(top.enumerate().filter(may_head), fitness) {
            Some((at, header)) => (header, &grid.rows[at + 1..]),
            None => (&NO_HEADER, &grid.rows[..]),
        };
        let mut columns = Columns::with_chosen(header, chosen)?;
        if !Columns::is_chosen(Column::Id, chosen)
            && let Some(place) = serial_column(header, rows, &columns)
        {
            columns.forget(place);
        }
        let width = rows.iter().map(Row::width).max().unwrap_or(0);
        let mut line_counts = vec![0; width.max(header.width())];
        for (place, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            if Line::is_in(cell) && !columns.places(Column::Ignore).any(|it| it == place) {
                line_counts[place] += 1;
            }
        }
        let missing = missing_column(&columns, problems);
        if let Some(column) = missing.filter(|_| line_counts.iter().all(|count| *count == 0)) {
            return Err(match columns == Columns::default() {
                true => no_header(),
                false => error!("column.missing", column = column),
            });
        }
        Ok(Self {
            delimiter: grid.delimiter,
            header,
            rows,
            columns,
            line_counts,
            takes_cells: missing.is_none(),
        })
    }

    fn sheet(&self, problems: &ProblemSet) -> Result<AnswerSheet, Error> {
        let is_unused = |place: &usize| !self.columns.uses(*place) && self.line_counts[*place] == 0;
        let unused: Vec<_> = (0..self.line_counts.len()).filter(is_unused).collect();
        if self.takes_cells && !self.rows.iter().all(has_line) {
            // Cells beyond a text's header are reported row by row.
            let is_within =
                |place: &&usize| self.delimiter.is_none() || **place < self.header.cells.len();
            let within: Vec<_> = unused.iter().filter(is_within).copied().collect();
            check_none_is_lost(self.header, self.rows, &self.columns, &within)?;
        }
        if !self.columns.has_any(&[Column::Id, Column::Email]) {
            check_no_id_is_lost(self.header, self.rows, &unused, problems)?;
        }
        let mut submissions = Vec::new();
        for row in self.rows.iter().filter(|row| !self.repeats_header(row)) {
            submissions.extend(self.submissions_in(row));
            if submissions.len() > MAX_ROWS {
                return Err(too_many_rows());
            }
        }
        if submissions.is_empty() {
            return Err(error!("class.empty"));
        }
        let is_filled = |place: &&usize| self.rows.iter().any(|row| !row.cell(**place).is_empty());
        let called = |place: &usize| match self.header.cell(*place) {
            "" => letter(*place),
            heading => heading.into(),
        };
        Ok(AnswerSheet {
            submissions,
            ignored: unused.iter().filter(is_filled).map(called).collect(),
            other_tabs: Vec::new(),
        })
    }

    /// As where two exports have been joined.
    fn repeats_header(&self, row: &Row) -> bool {
        let is_same = |place| {
            row.cell(place)
                .eq_ignore_ascii_case(self.header.cell(place))
        };
        (0..row.width()).all(is_same)
    }

    /// A row with no answer at all still gives one, so that nobody is dropped unseen.
    fn submissions_in(&self, row: &Row) -> Vec<Submission> {
        let blank = Submission::of(row, &self.columns);
        if is_summary(&blank.from) {
            return Vec::new();
        }
        if let Some(fault) = self.open_quote(row) {
            return vec![blank.failing(fault)];
        }
        if self.takes_cells && !has_line(row) {
            return vec![self.spread_over_cells(blank, row)];
        }
        let mut found = Vec::new();
        let most = self.line_counts.iter().max().unwrap_or(&0);
        for (cell, count) in row
            .cells
            .iter()
            .zip(&self.line_counts)
            .filter(|(_, count)| **count > 0)
        {
            let mut lines = Line::all_in(cell);
            // One line that has strayed among the comments does not make them answers.
            let is_for_lines = 4 * count >= *most || !has_line(row);
            if lines.is_empty() && !is_blank(cell) && is_for_lines {
                lines.push(Err(error!("line.none", found = cell)));
            }
            found.extend(lines.into_iter().map(|line| blank.clone().with_line(line)));
        }
        match found.len() {
            0 => vec![Submission {
                is_empty: true,
                ..blank.failing(error!("class.unanswered"))
            }],
            1 => vec![found.remove(0).with_other_cells(row, &self.columns)],
            _ => found,
        }
    }

    fn spread_over_cells(&self, blank: Submission, row: &Row) -> Submission {
        let columns = self.header.cells.len();
        let is_stray =
            |place: &usize| self.header.cell(*place).is_empty() && !self.columns.uses(*place);
        let strays = (first_answer(&self.columns)..row.width()).filter(is_stray);
        let strays: Vec<_> = strays.filter(|place| !is_blank(row.cell(*place))).collect();
        if self.delimiter.is_some() && strays.last().is_some_and(|place| *place >= columns) {
            return blank.failing(error!(
                "class.cells",
                found = row.width(),
                columns = columns
            ));
        }
        Submission {
            strays: strays.iter().map(|place| row.cell(*place).into()).collect(),
            ..blank.with_cells(row, &self.columns)
        }
    }

    /// An open quote takes the rows after it into its cell.
    fn open_quote(&self, row: &Row) -> Option<Error> {
        let delimiter = self.delimiter?;
        let is_row = |line: &str| match Line::is_in(line) {
            true => {
                self.header.width() > 1
                    && line.contains(delimiter)
                    && !line.starts_with("prunetree")
            }
            false => self.takes_cells && line.matches(delimiter).count() > 1,
        };
        let cell = row
            .cells
            .iter()
            .find(|cell| cell.lines().skip(1).any(is_row))?;
        Some(error!("class.quote", count = cell.lines().count() - 1))
    }
}

/// The first column that answers in cells would need, and that is not there.
fn missing_column(columns: &Columns, problems: &ProblemSet) -> Option<Column> {
    let has_answers =
        columns.has_any(&LISTS) || (!problems.all_ask_pruning() && columns.has_any(&OTHER_PARTS));
    if !has_answers {
        Some(if problems.all_ask_pruning() {
            Column::Pruned
        } else {
            Column::Value
        })
    } else if !columns.has_any(&WHO) {
        Some(Column::Student)
    } else {
        (problems.slots().len() > 1 && !columns.has(Column::Problem)).then_some(Column::Problem)
    }
}
