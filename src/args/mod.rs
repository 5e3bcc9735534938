//! The options that the command line and the web app share. Both read them as command-line words.

mod common;
pub mod draw;
pub mod exercise;
pub mod file;
pub mod search;
pub mod style;
pub mod usage;
pub mod vary;
pub mod words;

pub use common::{HELP, asks, choice};
