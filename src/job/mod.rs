//! What a front end asks for, and the doing of it.
//!
//! The command, the web app and Python each turn what the user gave into a [`Job`], and call [`Job::run`].
//! Files, text and warnings come back through [`Results`]. Only `play` and `serve`, which
//! keep talking to the user, are run by the front end itself.

mod checks;
mod commands;
pub(crate) mod file;
mod input;
mod job;
mod kept;
pub(crate) mod limits;
#[cfg(any(feature = "app", feature = "cli"))]
pub(crate) mod play;
mod recorded;
mod results;
mod task;
pub(crate) mod words;

pub use checks::Target;
pub use commands::Completion;
pub use file::InputFile;
pub use input::{Input, MadeGame};
pub use job::{Job, definitions};
pub use results::{Collected, Results};
#[cfg(feature = "cli")]
pub(crate) use {recorded::Recorded, task::First};
