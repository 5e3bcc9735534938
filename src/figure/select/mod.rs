//! Which nodes a figure shows, and which it folds away.

mod focus;
mod highlights;
mod levels;
mod moves;
mod selection;

pub(crate) use focus::around as focus_around;
pub(crate) use highlights::Highlights;
pub(crate) use levels::{Extent, Levels};
pub(crate) use moves::Moves;
pub(crate) use selection::{Branch, Budget, Item, Kind, Scope, Selection};
