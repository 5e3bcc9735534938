//! x
pub mod base; pub mod game; pub mod notation; pub mod search; pub mod trace; pub mod narrate; pub mod figure;
pub use base::error::Error;
