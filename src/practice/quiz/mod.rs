//! The quiz page.

mod key;
mod quiz;

pub(crate) use quiz::{Quiz, check_quiz, quiz};
