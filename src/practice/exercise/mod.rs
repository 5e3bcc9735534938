//! Seeded exercises, and the files that a set of them makes.

mod candidate;
mod exercises;
mod files;
mod generate;
mod handout;
mod short_key;

pub use exercises::{Exercises, Requirement};
pub(crate) use files::file_stem;
