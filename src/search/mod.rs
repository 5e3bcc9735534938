//! The algorithms, one to a file, and the bookkeeping that they report to.
//!
//! Start with `alpha_beta.rs`. An algorithm decides what to search and what to return. Its calls on
//! `search` and `node` hand it moves and tell the bookkeeping what it did.

mod algorithm;
mod all_best;
mod alpha_beta;
mod answer;
mod chance;
mod context;
mod conventions;
mod descriptor;
mod driver;
mod event;
mod expectiminimax;
mod finding;
mod interval;
mod ledger;
mod minimax;
mod mtdf;
mod negamax;
mod node;
mod null_window;
mod options;
mod order;
mod pseudocode;
mod pvs;
mod root_moves;
mod rules;
mod solution;
mod star1;
mod table;
mod typed;
mod watch;
mod window;

pub use algorithm::Algorithm;
pub use conventions::Conventions;
pub(crate) use descriptor::Revisits;
pub(crate) use driver::run;
pub use driver::solve;
pub use event::Purpose;
pub(crate) use event::{Budget, Event, Observer};
pub use interval::{Bound, Interval};
pub use options::{Depth, Options};
pub(crate) use pseudocode::Tag;
pub use rules::{Fail, Order, Scores, Ties};
pub use solution::{Candidate, Counts, Outcome, Solution};
pub use watch::Watch;
pub(crate) use window::End;
pub use window::Window;
