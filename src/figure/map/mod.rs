//! The map of a whole search.

mod cells;
mod map;

pub(crate) use map::{Map, key};
