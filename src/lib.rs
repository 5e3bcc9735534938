//! Shows why game-tree search prunes what it prunes.
//!
//! A search is recorded once, as a [`Trace`], and every figure, sentence and page is drawn from that.
//!
//! ```
//! use prunetree::{Format, Options, Source, Style};
//!
//! let trace = Source::parse("A: [3, 6]  B: [6, 8]  C: [4, 12]", &Options::default())?.record()?;
//! assert_eq!(trace.solution().value, 6.into());
//!
//! // The one cutoff is at C, and it skips the 12.
//! let cutoff = &trace.cutoffs()[0];
//! assert_eq!(trace.name(cutoff.node), Some("C"));
//! assert_eq!(trace.skipped(cutoff).map(|node| trace.path(node)).collect::<Vec<_>>(), ["3.2"]);
//!
//! let mut svg = Vec::new();
//! prunetree::draw(&trace, Format::Svg, &Style::default(), &mut svg)?;
//! assert!(String::from_utf8_lossy(&svg).contains("α-cutoff: 4 ≤ 6"));
//! # Ok::<(), prunetree::Error>(())
//! ```
//!
//! To search a game of your own, implement [`Game`] and pass it to [`record`] or [`solve`].
//! `examples/nim.rs` does that in about fifty lines.

mod base;
mod compare;
mod export;
mod figure;
mod game;
#[doc(hidden)]
pub mod internal;
mod narrate;
mod notation;
mod play;
mod practice;
mod search;
mod source;
mod trace;

pub use base::error::{Error, Place};
pub use base::message::{Language, Text};
pub use base::number::Number;
pub use export::{Drawn, ExplainFormat, Format, Steps, draw, explain, slides};
pub use figure::{Direction, Labels, Shapes, Style, Theme};
pub use game::{About, Game, Grid, Heuristic, Ids, Piece, Player, Score, Turn};
pub use petgraph;
pub use search::{
    Algorithm, Bound, Conventions, Counts, Depth, Fail, Interval, Options, Order, Outcome, Purpose, Solution, Ties,
    Watch, Window, solve,
};
pub use source::Source;
pub use trace::{Cutoff, Edge, Ending, Node, NumberId, Origin, Trace, Visit, record};
