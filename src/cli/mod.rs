//! The command line: words to a job, and its results to files and the terminal. This is the only
//! code that prints.

mod command;
mod exercise;
mod help;
mod interrupt;
mod language;
mod output;
mod play;
#[cfg(feature = "serve")]
mod serve;
mod stderr;
mod terminal;
mod tracer;

pub use command::run;
#[cfg(feature = "notebook")]
pub use {command::run_on, output::save};
