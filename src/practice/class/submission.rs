//! One student's answer to one problem, as a sheet gives it.

use std::sync::Arc;

use super::cells::{filled, is_blank, student_in, unguarded};
use super::grid::Row;
use super::headings::{Column, Columns};
use super::time;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::game::{Asks, Part, Student};
use crate::practice::marking::{AnswerLine, Written};
use crate::practice::problem::Problem;

/// The columns that hold a part of an answer.
pub(super) const PARTS: [Column; 8] = [
    Column::Pruned,
    Column::Read,
    Column::Answer,
    Column::Value,
    Column::Values,
    Column::Move,
    Column::Selected,
    Column::Counts,
];

/// Which row of a file something is on.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct RowNumber {
    /// The tab's name, if several have answers.
    pub tab: Option<Arc<str>>,
    pub line: u64,
}

impl RowNumber {
    /// `line 3`.
    pub fn said(&self, language: Language) -> String {
        match &self.tab {
            Some(tab) => say!(language, "class.row.tab", line = self.line, tab = tab),
            None => say!(language, "class.row", line = self.line),
        }
    }
}

#[derive(Clone)]
pub(super) struct Submission {
    pub row: RowNumber,
    /// Who the sheet says that it is from.
    pub from: Student,
    /// When it was handed in, as the sheet writes that.
    pub time: String,
    /// The cell that names the problem.
    pub problem: String,
    /// The answer line, if it came as one.
    pub line: Option<AnswerLine>,
    pub written: Written,
    /// The cells that only a question on Monte Carlo tree search has.
    selected: String,
    counts: String,
    /// Whether its list of nodes was a cell of its own, which a spreadsheet may have changed.
    pub is_bare: bool,
    /// Whether the list's heading leaves open if it has the pruned nodes or those read.
    pub is_any_list: bool,
    /// Whether the sheet has a column for the value, and one for the move.
    has_value_column: bool,
    has_move_column: bool,
    /// The cells to its right that stand under no heading.
    pub strays: Vec<String>,
    /// Whether the row has no answer at all.
    pub is_empty: bool,
    /// Why it cannot be marked.
    pub fault: Option<Error>,
    pub doubt: Option<Error>,
}

impl Submission {
    /// Who it is from, and no answer yet.
    pub fn of(row: &Row, columns: &Columns) -> Self {
        let problem = columns.cell(row, Column::Problem);
        Self {
            row: RowNumber {
                tab: None,
                line: row.line,
            },
            from: student_in(row, columns),
            time: time_in(row, columns),
            has_value_column: columns.has(Column::Value),
            has_move_column: columns.has(Column::Move),
            problem: if AnswerLine::is_in(problem) {
                ""
            } else {
                problem
            }
            .into(),
            line: None,
            written: Written::default(),
            selected: String::new(),
            counts: String::new(),
            is_bare: false,
            is_any_list: false,
            strays: Vec::new(),
            is_empty: false,
            fault: None,
            doubt: None,
        }
    }

    /// What the student was asked, as far as the problem and this row tell.
    pub fn asks(&self, problem: &Problem) -> Asks {
        if problem.asks.is_some() || self.line.is_some() {
            return problem.asked_to_hand_in();
        }
        let value = self.has_value_column || !self.written.value.is_empty();
        // A sheet may have a column for the move though only some problems ask for one.
        let best_move = !self.written.best_move.is_empty()
            || (self.has_move_column && problem.is_from_exercise());
        let parts = [
            (true, Part::Cuts),
            (value, Part::Value),
            (best_move, Part::Move),
        ];
        Asks::of(
            parts
                .into_iter()
                .filter_map(|(is, part)| is.then_some(part)),
        )
    }

    /// Its answer on Monte Carlo tree search. That may also stand under `move` and `values`, as an
    /// answer line has it, but not in two places.
    pub fn selection(&self) -> Result<Written, Error> {
        let mut written = self.written.clone();
        let parts = [
            (&self.selected, &mut written.best_move),
            (&self.counts, &mut written.values),
        ];
        for (cell, part) in parts.into_iter().filter(|(cell, _)| !cell.is_empty()) {
            if !part.is_empty() && part != cell {
                return Err(error!("selection.two", one = part, other = cell));
            }
            part.clone_from(cell);
        }
        Ok(written)
    }

    /// Refuses what cannot be an answer to a search, since it stands in a column for the other kind.
    pub fn check_no_selection(&self) -> Result<(), Error> {
        let mut cells = [&self.selected, &self.counts].into_iter();
        match cells.find(|cell| !cell.is_empty()) {
            Some(found) => Err(error!("selection.misplaced", found = found)),
            None => Ok(()),
        }
    }

    pub fn failing(self, fault: Error) -> Self {
        Self {
            fault: Some(fault),
            ..self
        }
    }

    pub fn unanswered(self) -> Self {
        Self {
            is_empty: true,
            ..self.failing(error!("class.unanswered"))
        }
    }

    pub fn with_line(self, line: Result<AnswerLine, Error>) -> Self {
        match line {
            Ok(line) => Self {
                written: line.written.clone(),
                line: Some(line),
                ..self
            },
            Err(fault) => self.failing(fault),
        }
    }

    /// With the answer in the cells of `row`.
    pub fn with_cells(mut self, row: &Row, columns: &Columns) -> Self {
        let cell = |column| unguarded(columns.cell(row, column));
        self.is_empty = PARTS.into_iter().all(|part| is_blank(cell(part)));
        self.is_any_list = !columns.has_any(&[Column::Pruned, Column::Read]);
        let list = cell(if self.is_any_list {
            Column::Answer
        } else {
            Column::Pruned
        });
        if list.contains("--pruned") || list.contains("--read") {
            self.is_any_list = false;
            match pasted_options(list) {
                Ok(written) => self.written = written,
                Err(fault) => return self.failing(fault),
            }
        } else {
            self.is_bare = true;
            self.written.pruned = list.into();
            self.written.read = cell(Column::Read).into();
            // Of two lists, one may be left blank.
            if is_blank(&self.written.read) && !self.written.pruned.is_empty() {
                self.written.read.clear();
            } else if is_blank(list) && !self.written.read.is_empty() {
                self.written.pruned.clear();
            }
        }
        self.with_other_cells(row, columns)
    }

    /// A cell of its own for the value or the move stands in for what was pasted, with a doubt if
    /// the two differ.
    pub fn with_other_cells(mut self, row: &Row, columns: &Columns) -> Self {
        let parts = [
            (Column::Value, &mut self.written.value),
            (Column::Values, &mut self.written.values),
            (Column::Move, &mut self.written.best_move),
            (Column::Selected, &mut self.selected),
            (Column::Counts, &mut self.counts),
        ];
        for (column, part) in parts {
            let cell = filled(columns.cell(row, column));
            if !cell.is_empty() && !AnswerLine::is_in(&cell) {
                if !part.is_empty() && *part != cell {
                    self.doubt = Some(error!("class.overridden", pasted = part, cell = cell));
                }
                *part = cell;
            }
        }
        self
    }
}

/// When the row was handed in. The date and the clock may have a column each.
fn time_in(row: &Row, columns: &Columns) -> String {
    if !columns.has(Column::Time) {
        // Forms head it in many ways and languages, and put the end after the start.
        let unused = (0..row.width()).filter(|place| !columns.uses(*place));
        let mut cells = unused.map(|place| row.cell(place));
        return cells
            .rfind(|cell| time::is_one(cell))
            .unwrap_or_default()
            .into();
    }
    let cells = columns.places(Column::Time).map(|it| filled(row.cell(it)));
    let is_clock = |cell: &String| cell.find(':').is_some_and(|colon| colon <= 2);
    let (clocks, dates): (Vec<_>, Vec<_>) = cells.partition(is_clock);
    match (dates.first(), clocks.first()) {
        (Some(date), Some(clock)) if !date.contains(':') => format!("{date} {clock}"),
        (date, clock) => date.or(clock).cloned().unwrap_or_default(),
    }
}

/// An answer as `mark` takes it, pasted into one cell: `--pruned 2.2 --value 3`.
fn pasted_options(cell: &str) -> Result<Written, Error> {
    let mut written = Written::default();
    for option in cell.split("--").skip(1) {
        let (name, text) = option.split_once([' ', '=']).unwrap_or((option, ""));
        let part = match name {
            "pruned" => Some(&mut written.pruned),
            "read" => Some(&mut written.read),
            "value" => Some(&mut written.value),
            "values" => Some(&mut written.values),
            "move" => Some(&mut written.best_move),
            _ => None,
        };
        let Some(part) = part.filter(|part| part.is_empty()) else {
            return Err(error!("class.option", name = name));
        };
        *part = text.trim().trim_matches(['"', '\'']).into();
    }
    Ok(written)
}
