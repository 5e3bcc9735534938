//! A class, from its roster to its gradebook.
//!
//! A file becomes a `grid` of cells, its `headings` tell the columns, and the rows become
//! submissions. Each gets its student from `people` and its problem from the `problem_set`, and then
//! its mark.

mod answer_sheet;
mod cells;
mod grid;
mod headings;
mod marks;
mod numbering;
mod people;
mod problem_set;
mod reading;
mod reports;
mod roster;
mod submission;
mod unheeded;
mod workbook;

pub(crate) use answer_sheet::AnswerSheet;
pub(crate) use headings::Chosen;
pub(crate) use marks::Marks;
pub(crate) use problem_set::ProblemSet;
pub(crate) use roster::read_roster;
