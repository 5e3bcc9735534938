//! What is searched, chosen at run time: a typed tree, a built-in game or another program's log.

mod any_game;
mod builtin;
mod examples;
mod source;

pub(crate) use any_game::AnyGame;
#[cfg(feature = "app")]
pub(crate) use builtin::GAMES;
#[cfg(any(feature = "app", feature = "cli"))]
pub(crate) use builtin::{BoardGame, GameKind};
pub(crate) use examples::{EXAMPLES, example, topic};
#[cfg(feature = "app")]
pub(crate) use source::FaultAt;
pub use source::Source;
pub(crate) use source::Subject;
