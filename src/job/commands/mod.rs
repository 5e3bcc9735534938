//! What each command does.

mod draw;
mod examples;
mod mark;
mod run;
mod solve;

pub use run::Verdict;
