//! Monte Carlo tree search. Start with `mcts.rs`.

mod answer;
mod boards;
mod driver;
mod mcts;
mod record;
mod recorder;
mod replay;
mod rules;
mod search_tree;
mod unfolding;

pub use answer::{Answer, RootMove};
pub use driver::{record, search};
pub(crate) use driver::{record_tree, record_within};
pub use record::{Iteration, Record};
pub(crate) use replay::{Replay, Selection};
pub use rules::Rules;
pub(crate) use rules::Terms;
pub use search_tree::Node;
pub(crate) use search_tree::root;
