//! The record of a search, and its replay. Nothing downstream knows which game was searched.

mod abilities;
mod best_line;
mod builder;
mod counterpart;
mod from_log;
mod growth;
mod horizon;
mod logged;
mod node;
mod numbers;
mod progress;
mod recorder;
mod replay;
mod run;
mod search_order;
mod segment_tree;
mod stage;
mod step;
mod tables;
mod top_levels;
mod trace;

pub(crate) use best_line::best_child;
pub(crate) use counterpart::Counterpart;
pub(crate) use from_log::record_log;
pub(crate) use logged::Logged;
pub(crate) use node::Progress;
pub use node::{Cutoff, Edge, Ending, Node, Origin, Visit};
pub use numbers::NumberId;
pub use replay::{Moment, Reading, State};
pub use run::record;
pub(crate) use run::{record_bare_tree, record_game, record_tree};
pub(crate) use search_order::SearchOrder;
pub(crate) use stage::Stage;
pub use step::{Action, Step};
pub(crate) use top_levels::plies_that_fit;
pub use trace::Trace;
