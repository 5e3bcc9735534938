//! One student's answer to one problem, as a sheet gives it.

use super::cells::{filled, is_blank, moment, student_in, unguarded};
use super::grid::Row;
use super::headings::{Column, Columns};
use crate::base::error::{Error, error};
use crate::game::Student;
use crate::practice::answer::Written;
use crate::practice::line::Line;

#[derive(Clone)]
pub(super) struct Submission {
    /// The sheet's line or row.
    pub row: u64,
    /// Who the sheet says that it is from.
    pub from: Student,
    pub moment: Option<Vec<u32>>,
    /// The cell that names the problem.
    pub problem: String,
    /// The answer line, if it came as one.
    pub line: Option<Line>,
    pub written: Written,
    /// Whether its list of nodes was a cell of its own, which a spreadsheet may have changed.
    pub is_bare: bool,
    /// Whether the list's heading leaves open if it has the pruned nodes or those read.
    pub is_any_list: bool,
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
            row: row.line,
            from: student_in(row, columns),
            moment: moment(columns.cell(row, Column::Time)),
            problem: if Line::is_in(problem) { "" } else { problem }.into(),
            line: None,
            written: Written::default(),
            is_bare: false,
            is_any_list: false,
            strays: Vec::new(),
            is_empty: false,
            fault: None,
            doubt: None,
        }
    }

    pub fn failing(self, fault: Error) -> Self {
        Self {
            fault: Some(fault),
            ..self
        }
    }

    pub fn with_line(self, line: Result<Line, Error>) -> Self {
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
        ];
        for (column, part) in parts {
            let cell = filled(columns.cell(row, column));
            if !cell.is_empty() && !Line::is_in(&cell) {
                if !part.is_empty() && *part != cell {
                    self.doubt = Some(error!("class.overridden", pasted = part, cell = cell));
                }
                *part = cell;
            }
        }
        self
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
