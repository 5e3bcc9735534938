//! One tree or position, searched in several ways.

mod chart;
mod comparison;
mod page;
mod report;
mod variants;

pub use comparison::{Comparison, Row};
