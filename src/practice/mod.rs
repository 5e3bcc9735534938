//! Practice: marking, the quiz and worksheets. Each reads the one recorded search, so none can disagree.

mod answer;
mod class;
mod feedback;
mod marking;
mod misconception;
mod problem;

pub use answer::Answer;
pub use class::Class;
pub use marking::Marking;
pub use problem::Problem;
