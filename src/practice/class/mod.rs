//! A class, from its roster to its gradebook.
//!
//! A file becomes a `grid` of cells, its `headings` tell the columns, and the rows become
//! submissions. Each gets its student from `people` and its problem from the `problem_set`, and then
//! its mark. Where a student has answered twice, `resubmission` decides which answer counts.
//!
//! No row may change another student's score or identity, so nothing here asks what the rest of the
//! class has written.

mod answer_sheet;
mod cell_answer;
mod cells;
mod class_list;
mod gradebook;
mod grid;
mod headings;
mod marked_answer;
mod marked_class;
mod numbering;
mod people;
mod problem_set;
#[cfg(feature = "notebook")]
mod programs;
mod quotes;
mod reports;
mod resubmission;
mod roster;
mod site_export;
mod submission;
mod suspect_columns;
mod time;
#[cfg(feature = "workbooks")]
mod workbook;

pub(crate) use answer_sheet::AnswerSheet;
pub(crate) use headings::Chosen;
pub(crate) use marked_class::MarkedClass;
pub(crate) use problem_set::ProblemSet;
#[cfg(feature = "notebook")]
pub use programs::ProgramScores;
pub(crate) use roster::read_roster;
pub(crate) use site_export::SiteExport;
