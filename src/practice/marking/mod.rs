//! One answer: reading it, marking it, and saying what went wrong.

mod answer;
mod answer_line;
mod claim;
mod feedback;
mod marking;
mod node_list;
mod pruned_tree;
mod report;
mod score;

pub use answer::Answer;
pub(crate) use answer::Written;
pub(crate) use answer_line::{AnswerLine, fingerprint, opening, opening_of, rule_words};
pub(crate) use feedback::Tutor;
pub use marking::{Marking, Mistake, MistakeKind};
pub(crate) use node_list::NOT_APPLICABLE;
pub(crate) use score::{read_points, score};
