//! Monte Carlo tree search and max^n, shown step by step.
//!
//! Each has a folder here that turns its record into a [`Walkthrough`](walkthrough::Walkthrough):
//! a diagram and a sentence for each step. The files beside those turn any walkthrough into
//! pictures, slides, text or a page.

mod any_record;
mod json;
mod max_n;
pub(crate) mod monte_carlo;
mod output;
mod page;
mod pictures;
mod tags;
mod walkthrough;

pub use any_record::AnyRecord;
pub(crate) use output::explanation;
pub(crate) use pictures::{Deck, poster};
pub(crate) use walkthrough::Walkthrough;
