//! Practice: marking, the quiz and worksheets. Each reads the one recorded search, so none can
//! disagree.

mod answer;
mod answer_sheet;
mod class;
mod draft;
mod exercise;
mod feedback;
mod files;
mod flawed;
mod generate;
mod handout;
mod latex;
mod marking;
mod misconception;
mod mistaken;
mod numbering;
#[cfg(feature = "render")]
mod pages;
mod paper;
mod problem;
mod quiz;
mod quiz_key;
mod trees;

pub use answer::Answer;
pub(crate) use answer_sheet::AnswerSheet;
pub(crate) use class::mark_class;
pub use exercise::{Exercises, Requirement};
pub use marking::{Marking, Mistake, MistakeKind};
pub use misconception::Misconception;
pub use paper::{Paper, SheetFormat};
pub use problem::Problem;
pub(crate) use quiz::quiz;
