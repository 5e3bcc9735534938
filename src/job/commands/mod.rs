//! What each command does.

mod check;
mod draw;
mod examples;
mod mark;
mod run;
mod solve;

pub use run::Completion;
