//! Practice: marking, the quiz and worksheets. Each reads the one recorded search, so none can
//! disagree.

mod any_problem;
mod class;
mod diagnosis;
#[cfg(feature = "notebook")]
pub mod examine;
mod exercise;
mod marking;
mod misconception;
mod problem;
mod quiz;
mod selection;
mod worksheet;

pub(crate) use any_problem::AnyProblem;
#[cfg(feature = "notebook")]
pub use class::ProgramScores;
pub(crate) use class::{AnswerSheet, Chosen, MarkedClass, ProblemSet, SiteExport, read_roster};
pub use exercise::{Exercises, Requirement};
pub use marking::{Answer, Marking, Mistake, MistakeKind};
pub(crate) use marking::{AnswerLine, Written, read_points};
pub use misconception::Misconception;
pub use problem::Problem;
pub(crate) use selection::{Examiner, SelectionAnswer};
#[cfg(feature = "app")]
pub(crate) use selection::{Shape, tree_of_counts};
pub use worksheet::{Paper, SheetFormat};
