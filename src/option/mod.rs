//! What an option is. Each is defined once, in a table beside the struct that holds its value.
//!
//! The flag, the `@` line, the app's control and the printed command all come from that definition.
//! Its help is in `templates/messages/options.json`. A label there gives it a control in the app.

mod command;
mod definition;
mod table;
mod value;

pub use command::Command;
pub use definition::{Case, Definition, Family, Group};
pub(crate) use table::{Entry, OptionTable, option};
pub use value::Kind;
pub(crate) use value::Value;
