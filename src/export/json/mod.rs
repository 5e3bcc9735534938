//! JSON.

mod exact;
mod trace;

pub(crate) use exact::{Exact, Streamed, Valued, write};
pub(crate) use trace::{ConventionsJson, answer, solution, trace};
