//! One tree or position, searched in several ways.

mod chart;
mod comparison;
mod data;
mod page;
mod pictures;
mod repeat;
mod report;
mod variants;

pub use comparison::{Comparison, Row};
pub use pictures::Exhibit;
pub use variants::Rows;
