//! One tree or position, searched in several ways.

mod chart;
mod comparison;
mod data;
mod flags;
mod page;
mod pictures;
mod report;
mod variants;

pub use comparison::{Comparison, Row};
pub use pictures::Exhibit;
