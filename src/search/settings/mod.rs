//! What a user may ask of a search, and the conventions that come of it.

mod checks;
mod conventions;
mod merging;
mod options;
mod typed_tree;

pub use conventions::Conventions;
pub use options::{Depth, Options};
