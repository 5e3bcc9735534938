//! What an algorithm calls on its way: the moves in order, the table, and the ledger of what has
//! been proved.

mod chance;
mod conclusion;
mod context;
mod event;
mod ledger;
mod node;
mod order;
mod proof;
mod root_moves;
mod table;
mod watch;

pub(crate) use chance::ChanceNode;
pub(crate) use conclusion::Conclusion;
pub(crate) use context::{Search, UNLIMITED};
pub use event::Purpose;
pub(crate) use event::{Budget, Event, Observer};
pub(crate) use ledger::Ledger;
pub(crate) use node::Node;
pub(crate) use order::MoveOrder;
pub(crate) use table::Table;
pub(crate) use watch::Clock;
pub use watch::Watch;
