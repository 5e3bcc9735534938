//! The exam question on Monte Carlo tree search: in a tree of wins and visits, which leaf is
//! selected, and what do the counts become after a given playout?

mod answer;
mod generate;
mod marking;
mod question;
mod quiz;
mod sheet;
mod slip;

pub(crate) use answer::SelectionAnswer;
pub(crate) use generate::{Shape, tree_of_counts};
pub(crate) use question::{Examiner, Question};
pub(crate) use quiz::{check_selection_quiz, selection_quiz};
pub(crate) use slip::Slip;
