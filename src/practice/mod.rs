//! Practice: marking, the quiz and worksheets. Each reads the one recorded search, so none can
//! disagree.

mod answer;
mod claim;
mod class;
mod draft;
mod exercise;
mod feedback;
mod files;
mod flawed;
mod generate;
mod handout;
mod latex;
mod line;
mod marking;
mod mention;
mod misconception;
mod mistaken;
#[cfg(feature = "render")]
mod pages;
mod paper;
mod problem;
mod pruned_tree;
mod quiz;
mod quiz_key;
mod score;
mod short_key;
mod trees;
mod verdict;

pub use answer::Answer;
pub(crate) use answer::Written;
pub(crate) use class::{AnswerSheet, Chosen, Marks, ProblemSet, SiteExport, read_roster};
pub use exercise::{Exercises, Requirement};
pub(crate) use line::Line;
pub use marking::{Marking, Mistake, MistakeKind};
pub use misconception::Misconception;
pub use paper::{Paper, SheetFormat};
pub use problem::Problem;
pub(crate) use quiz::quiz;
pub(crate) use score::read_points;
