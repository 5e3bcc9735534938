//! Practice: marking, the quiz and worksheets. Each reads the one recorded search, so none can
//! disagree.

mod class;
mod diagnosis;
#[cfg(feature = "notebook")]
pub mod examine;
mod exercise;
mod marking;
mod misconception;
mod problem;
mod quiz;
mod worksheet;

#[cfg(feature = "notebook")]
pub use class::ProgramScores;
pub(crate) use class::{AnswerSheet, Chosen, MarkedClass, ProblemSet, SiteExport, read_roster};
pub use exercise::{Exercises, Requirement};
pub use marking::{Answer, Marking, Mistake, MistakeKind};
pub(crate) use marking::{AnswerLine, Written, read_points};
pub use misconception::Misconception;
pub use problem::Problem;
pub(crate) use quiz::{check_quiz, quiz};
pub use worksheet::{Paper, SheetFormat};
