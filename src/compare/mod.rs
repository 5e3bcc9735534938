//! One tree or position, searched in several ways.

mod chart;
mod comparison;
mod data;
mod duel;
mod duel_picture;
mod page;
mod pictures;
mod repeat;
mod report;
mod variants;

pub use comparison::{Comparison, Row};
pub(crate) use duel::Duel;
pub use pictures::Exhibit;
pub use variants::Rows;
