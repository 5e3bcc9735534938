//! What each command does.

mod blocks;
#[cfg(feature = "notebook")]
mod cell;
mod check;
mod draw;
mod examples;
mod lesson;
mod mark;
mod run;
mod solve;
mod solve_otherwise;

pub use run::Completion;
