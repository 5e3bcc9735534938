//! The algorithms, one to a file, as in a textbook. Start with `alpha_beta.rs`.

mod algorithm;
mod all_best;
mod alpha_beta;
mod descriptor;
mod expectiminimax;
mod minimax;
mod mtdf;
mod negamax;
mod null_window;
mod pseudocode;
mod pvs;
mod star1;

pub use algorithm::Algorithm;
pub(crate) use all_best::search as search_all_best;
pub(crate) use descriptor::Revisits;
pub(crate) use pseudocode::{Listing, Tag};
