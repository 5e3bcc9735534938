//! The vocabulary that every other module shares: exact numbers, messages, errors and closed sets.

pub mod chars;
pub mod choice;
pub mod error;
pub mod format;
pub mod message;
pub mod notation;
pub mod number;
mod numeral;
pub mod place;
pub mod setting;
