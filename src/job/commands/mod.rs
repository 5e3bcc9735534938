//! What each command does.

mod blocks;
mod check;
mod draw;
mod examples;
mod lesson;
mod mark;
mod run;
mod solve;

pub use run::Completion;
