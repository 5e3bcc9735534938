//! The algorithms, and the bookkeeping that they report to.
//!
//! Start with `algorithms/alpha_beta.rs`. An algorithm decides what to search and what to return.
//! Its calls on `search` and `node` hand it moves and tell the bookkeeping what it did.

mod algorithms;
mod bookkeeping;
mod driver;
mod families;
mod interval;
pub(crate) mod max_n;
pub(crate) mod monte_carlo;
mod rules;
mod settings;
mod solution;
mod window;

pub use algorithms::Algorithm;
pub(crate) use algorithms::{Revisits, Tag};
pub(crate) use bookkeeping::{Budget, Event, Observer};
pub use bookkeeping::{Purpose, Watch};
pub use driver::solve;
pub(crate) use driver::{run, solve_tree};
pub use families::{Choose, Draws, Players, Playout, Wins};
pub use interval::{Bound, Interval};
pub use rules::{Fail, Order, Scores, Ties};
pub use settings::{Conventions, Depth, Options};
pub use solution::{Candidate, Counts, Outcome, Solution};
pub(crate) use window::End;
pub use window::Window;
