//! The quiz page.

mod key;
mod quiz;

pub(crate) use quiz::{Quiz, quiz};
