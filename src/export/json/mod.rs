//! JSON.

mod exact;
mod trace;

pub(crate) use exact::{Exact, Streamed, Valued, write};
pub(crate) use trace::{AnswerJson, ConventionsJson, VERSION, answer, solution, trace};
