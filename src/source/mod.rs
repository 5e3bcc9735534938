//! What is searched, chosen at run time: a typed tree, a built-in game or another program's log.

mod builtin;
mod examples;
mod source;

#[cfg(feature = "app")]
pub(crate) use builtin::GAMES;
#[cfg(any(feature = "app", feature = "cli"))]
pub(crate) use builtin::{BoardGame, GameKind, record_what_fits};
pub(crate) use examples::{EXAMPLES, example, topic};
#[cfg(feature = "app")]
pub(crate) use source::FaultAt;
pub use source::Source;
pub(crate) use source::Subject;
