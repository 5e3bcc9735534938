//! A class's answers, read as a form or a spreadsheet saves them.

use super::cells::{is_blank, is_summary, looks_like_an_id};
use super::grid::{Grid, MAX_ROWS, Row, TITLE_ROWS, first_fittest, grids, too_many_rows};
use super::headings::{Chosen, Column, Columns, letter};
use super::problem_set::ProblemSet;
use super::submission::{PARTS, Submission};
use super::suspect_columns::{
    asks_for_an_answer, check_no_id_is_lost, check_none_is_lost, first_answer, serial_column,
};
use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::practice::marking::AnswerLine;

const LISTS: [Column; 3] = [Column::Pruned, Column::Read, Column::Answer];

/// The answers of a class.
pub struct AnswerSheet {
    pub(super) submissions: Vec<Submission>,
    /// The headings that mean nothing to the marking.
    pub(super) ignored: Vec<String>,
    /// The tabs of a workbook that have cells, but no answers.
    pub(super) skipped_tabs: Vec<String>,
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
        let grids = grids(bytes, headings)?.into_iter().map(Grid::trimmed);
        let grids: Vec<_> = grids.filter(|grid| !grid.rows.is_empty()).collect();
        let mut sheets = Vec::new();
        let mut skipped_tabs = Vec::new();
        let mut refusal: Option<Error> = None;
        let mut first_header = None;
        for grid in &grids {
            // A column's letter means nothing on a tab that has other columns.
            let is_alike = first_header.is_none_or(|header| grid.has_row_like(header));
            let suited = chosen
                .iter()
                .filter(|it| is_alike || it.is_heading_in(&grid.rows));
            let layout = Layout::of(grid, &Vec::from_iter(suited.cloned()), problems);
            match layout.and_then(|it| Ok((it.sheet(problems)?, it.header))) {
                Ok((sheet, header)) => {
                    first_header = first_header.or(Some(header));
                    sheets.push((grid.name.clone(), sheet));
                }
                // To go on without this tab would lose its students.
                Err(error)
                    if grids.len() > 1 && error != no_answers() && has_answers(grid, problems) =>
                {
                    return Err(error.in_tab(&grid.name));
                }
                Err(error) => {
                    skipped_tabs.push(grid.name.clone());
                    // A tab of notes has no header at all, and says least about what is wrong.
                    refusal = refusal.or(Some(error).filter(|it| *it != no_header()));
                }
            }
        }
        if sheets.is_empty() {
            return Err(refusal.unwrap_or_else(no_header));
        }
        Self::of_tabs(sheets, skipped_tabs)
    }

    fn of_tabs(tabs: Vec<(String, Self)>, skipped_tabs: Vec<String>) -> Result<Self, Error> {
        let are_several = tabs.len() > 1;
        let mut submissions = Vec::new();
        let mut ignored = Vec::new();
        for (name, mut tab) in tabs {
            let name = are_several.then(|| printable(&name).into());
            for submission in &mut tab.submissions {
                submission.row.tab.clone_from(&name);
            }
            submissions.extend(tab.submissions);
            tab.ignored.retain(|heading| !ignored.contains(heading));
            ignored.extend(tab.ignored);
        }
        if submissions.len() > MAX_ROWS {
            return Err(too_many_rows());
        }
        Ok(Self {
            submissions,
            ignored,
            skipped_tabs,
        })
    }
}

/// Whether a tab holds students' answers, and is no roster, key or page of notes.
fn has_answers(grid: &Grid, problems: &ProblemSet) -> bool {
    let is_header = |row: &Row| {
        let columns = Columns::of(row);
        columns.name_anyone() && has_answer_column(&columns, problems)
    };
    grid.rows.iter().any(has_line) || grid.rows.iter().take(TITLE_ROWS).any(is_header)
}

fn no_answers() -> Error {
    error!("class.empty")
}

fn no_header() -> Error {
    error!("class.header")
}

fn has_line(row: &Row) -> bool {
    row.cells.iter().any(|cell| AnswerLine::is_in(cell))
}

/// A grid, once it is known what stands where.
struct Layout<'g> {
    delimiter: Option<char>,
    /// It has no cells if the sheet has no header.
    header: &'g Row,
    rows: &'g [Row],
    columns: Columns,
    /// For each column, whether any of its cells holds an answer line.
    has_lines: Vec<bool>,
    /// The columns whose headings ask for an answer.
    questions: Vec<usize>,
    /// Whether an answer can be spread over cells, and not only be a line.
    takes_cells: bool,
}

impl<'g> Layout<'g> {
    fn of(grid: &'g Grid, chosen: &[Chosen], problems: &ProblemSet) -> Result<Self, Error> {
        static NO_HEADER: Row = Row::new(0, Vec::new());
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
        let mut has_lines = vec![false; width.max(header.width())];
        for (place, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            if AnswerLine::is_in(cell) && !columns.places(Column::Ignore).any(|it| it == place) {
                has_lines[place] = true;
            }
        }
        let missing = missing_column(&columns, problems);
        if let Some(column) = missing.filter(|_| !has_lines.contains(&true)) {
            return Err(match columns == Columns::default() {
                true => no_header(),
                false => error!("column.missing", column = column),
            });
        }
        let is_question = |place: &usize| {
            let mut lists = LISTS.into_iter().flat_map(|list| columns.places(list));
            lists.any(|it| it == *place)
                || (!columns.uses(*place) && asks_for_an_answer(header.cell(*place)))
        };
        Ok(Self {
            questions: (0..header.width()).filter(is_question).collect(),
            delimiter: grid.delimiter,
            header,
            rows,
            columns,
            has_lines,
            takes_cells: missing.is_none(),
        })
    }

    fn sheet(&self, problems: &ProblemSet) -> Result<AnswerSheet, Error> {
        let is_unused = |place: &usize| !self.columns.uses(*place) && !self.has_lines[*place];
        let unused: Vec<_> = (0..self.has_lines.len()).filter(is_unused).collect();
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
            return Err(no_answers());
        }
        let is_filled = |place: &&usize| self.rows.iter().any(|row| !row.cell(**place).is_empty());
        let called = |place: &usize| match self.header.cell(*place) {
            "" => letter(*place),
            heading => heading.into(),
        };
        Ok(AnswerSheet {
            submissions,
            ignored: unused.iter().filter(is_filled).map(called).collect(),
            skipped_tabs: Vec::new(),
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
        if self.takes_cells && !has_line(row) {
            if row.has_open_quote {
                return vec![blank.failing(error!("class.quote"))];
            }
            return vec![self.spread_over_cells(blank, row)];
        }
        let mut found = Vec::new();
        for (place, cell) in row.cells.iter().enumerate() {
            if self.columns.places(Column::Ignore).any(|it| it == place) {
                continue;
            }
            let mut lines = AnswerLine::all_in(cell);
            if lines.is_empty() && !is_blank(cell) && self.is_meant_as_answer(row, place) {
                lines.push(Err(error!("line.none", found = cell)));
            }
            found.extend(lines.into_iter().map(|line| blank.clone().with_line(line)));
        }
        match found.len() {
            0 => vec![blank.unanswered()],
            1 => vec![found.remove(0).with_other_cells(row, &self.columns)],
            _ => found,
        }
    }

    /// Whether a cell that holds no answer line is still an answer, and not a comment or a grade.
    fn is_meant_as_answer(&self, row: &Row, place: usize) -> bool {
        // With no heading to go by, the last thing in a row with no line is taken for the answer.
        let is_only_hope = self.questions.is_empty()
            && !self.columns.uses(place)
            && (1..self.header.width()).contains(&place)
            && place + 1 == row.width()
            && !has_line(row);
        self.questions.contains(&place) || AnswerLine::has_piece(row.cell(place)) || is_only_hope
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
        let mut submission = blank.with_cells(row, &self.columns);
        submission.strays = strays.iter().map(|place| row.cell(*place).into()).collect();
        submission
    }
}

fn has_answer_column(columns: &Columns, problems: &ProblemSet) -> bool {
    columns.has_any(if problems.all_ask_pruning() {
        &LISTS
    } else {
        &PARTS
    })
}

/// The first column that answers in cells would need, and that is not there.
fn missing_column(columns: &Columns, problems: &ProblemSet) -> Option<Column> {
    if !has_answer_column(columns, problems) {
        Some(if problems.all_ask_pruning() {
            Column::Pruned
        } else if problems.has_searches() {
            Column::Value
        } else {
            Column::Selected
        })
    } else if !columns.name_anyone() {
        Some(Column::Student)
    } else {
        (problems.slots().len() > 1 && !columns.has(Column::Problem)).then_some(Column::Problem)
    }
}
