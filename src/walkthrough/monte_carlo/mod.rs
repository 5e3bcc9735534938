//! Monte Carlo tree search as a walkthrough. Each iteration is four steps.

mod answer;
mod chart;
mod diagram;
pub(crate) mod json;
mod legend;
mod map;
mod moment;
mod monte_carlo;
mod replay_data;
mod sentences;
mod slots;
mod stages;
mod steps;
mod table;

pub(crate) use answer::answer_rows;
pub(crate) use moment::decimal;
pub(crate) use monte_carlo::MonteCarlo;
pub(super) use replay_data::{Columns, columns};
