//! One leaf given every value: for which of them is what pruned?

mod number_line;
mod output;
mod range;
mod slides;
mod sweep;
mod variation;
mod watcher;
mod words;

pub use variation::Variation;
