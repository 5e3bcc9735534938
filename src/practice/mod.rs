//! Practice: marking, the quiz and worksheets. Each reads the one recorded search, so none can disagree.

mod answer;
mod answer_sheet;
mod class;
mod exercise;
mod feedback;
mod generate;
mod handout;
mod marking;
mod misconception;
mod numbering;
mod printing;
mod problem;
mod quiz;

pub use answer::Answer;
pub use answer_sheet::AnswerSheet;
pub use class::mark_class;
pub use exercise::{Exercises, Requirement, exercise_files};
pub use marking::Marking;
pub use printing::{Paper, SheetFormat};
pub use problem::Problem;
pub use quiz::quiz;
