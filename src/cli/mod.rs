//! The command line: one file a command. This is the only code that prints.

mod check;
mod chinese;
mod command;
mod compare;
mod draw;
mod examples;
mod exercise;
mod explain;
mod input;
mod interrupt;
mod language;
mod mark;
mod output;
mod play;
#[cfg(feature = "serve")]
mod serve;
mod solve;
mod stderr;
mod tracer;
mod vary;

pub use command::run;
