//! Shows why game-tree search prunes what it prunes.
//!
//! A search is recorded once, as a [`Trace`], and every figure, sentence and page is drawn from
//! that.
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
//! `examples/nim.rs` does that in about fifty lines. [`AnyRecord`] also takes Monte Carlo tree search
//! and max^n. The modules below do the rest of what the command does.

#[cfg(feature = "app")]
mod app;
mod base;
#[cfg(feature = "cli")]
mod cli;
mod compare;
mod draw;
mod export;
mod figure;
mod game;
mod job;
mod lesson;
mod log;
mod narrate;
mod notation;
mod option;
mod page;
mod practice;
mod search;
#[cfg(feature = "serve")]
mod serve;
mod source;
mod trace;
mod vary;
mod walkthrough;

pub use base::error::{Error, ErrorKind};
pub use base::format::Format;
pub use base::message::{Language, Text};
pub use base::number::Number;
pub use base::place::Place;
#[cfg(feature = "cli")]
pub use cli::run as run_command;
pub use draw::{Drawn, draw, slides};
pub use export::{ExplainFormat, explain};
pub use figure::{Direction, Labels, Shapes, Steps, Style, Theme, View};
pub use game::{
    About, Evaluation, Game, Grid, Heuristic, Ids, Label, Piece, Player, Score, Surface, Turn,
};
pub use petgraph;
pub use search::{
    Algorithm, Bound, Candidate, Conventions, Counts, Depth, Fail, Interval, Options, Order,
    Outcome, Purpose, Scores, Solution, Ties, Watch, Window, solve,
};
pub use source::Source;
pub use trace::{Cutoff, Edge, Ending, Node, NumberId, Origin, Trace, Visit, record};
pub use walkthrough::AnyRecord;

/// A recorded search, step by step.
///
/// ```
/// use prunetree::replay::{Action, State};
/// use prunetree::{Options, Source};
///
/// let trace = Source::builtin("bags", &Options::default())?.record()?;
/// let cutoff = trace.steps().find(|step| step.action == Action::Cutoff).unwrap();
/// let twelve = trace.find("3.2").unwrap();
/// assert!(matches!(trace.at(cutoff.number - 1).state(twelve), State::Waiting));
/// assert!(matches!(trace.at(cutoff.number).state(twelve), State::Cut(_)));
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod replay {
    pub use crate::trace::{Action, Moment, Reading, State, Step};
}

/// The built-in games. Each is a [`Game`].
///
/// ```
/// use prunetree::Options;
/// use prunetree::games::{Playable, TicTacToe};
///
/// let game = TicTacToe::new(None)?.with_position("a1 b2 b1")?;
/// assert_eq!(prunetree::solve(&game, &Options::default())?.best_moves, ["c1"]);
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod games {
    pub use crate::game::{
        Bar, Chomp, ConnectFour, Discs, Gomoku, Marks, Playable, Stones, TicTacToe,
    };
}

/// Marking one answer.
///
/// ```
/// use prunetree::marking::{Answer, Marking, Misconception, Problem};
/// use prunetree::{Options, Source};
///
/// let problem = Problem::new(&Source::builtin("bags", &Options::default())?)?;
/// let right = Answer::pruning(&problem, "3.2")?.with_value("6")?.with_move("B")?;
/// assert!(Marking::new(&right).is_right());
///
/// let wrong = Answer::pruning(&problem, "none")?;
/// assert!(Marking::new(&wrong).misconceptions().contains(&Misconception::NoPruning));
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod marking {
    pub use crate::practice::{Answer, Marking, Misconception, Mistake, MistakeKind, Problem};
}

/// Seeded exercises, with their worksheet and key.
///
/// ```
/// use prunetree::exercises::Exercises;
///
/// let mut set = Exercises::new(3, 2, 7);
/// set.count = 2;
/// assert!(set.trees()?[1].ends_with("[[6, 4, 16], [7, 10, 15], [1, 20, 2]]\n"));
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod exercises {
    pub use crate::practice::{Exercises, Paper, Requirement, SheetFormat};
}

/// One tree or position, searched in several ways.
///
/// ```
/// use prunetree::comparison::Comparison;
/// use prunetree::{Options, Source};
///
/// let options = Options::default();
/// let source = Source::builtin("bags", &options)?;
/// let comparison = Comparison::new(&source, &options, Comparison::MAX_VISITS)?;
/// let leaves = |row: usize| comparison.rows()[row].solution().unwrap().counts.leaves;
/// assert_eq!((leaves(0), leaves(1)), (6, 5));
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod comparison {
    pub use crate::compare::{Comparison, Exhibit, Row, Rows};
}

/// One leaf given every value.
///
/// ```
/// use prunetree::variation::Variation;
/// use prunetree::{Format, Options, Source, Style};
///
/// let source = Source::parse("[[3, 5], [x: ?, 4]]", &Options::default())?;
/// let mut table = Vec::new();
/// Variation::new(&source, "x")?.draw(Format::Text, &Style::default(), &mut table)?;
/// assert!(String::from_utf8_lossy(&table).contains("3 < x ≤ 4"));
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod variation {
    pub use crate::vary::Variation;
}

/// Monte Carlo tree search.
///
/// ```
/// use prunetree::games::{Playable, TicTacToe};
/// use prunetree::{AnyRecord, Format, Options, Style, mcts};
///
/// let game = TicTacToe::new(None)?.with_position("a1 b2 b1")?;
/// let record = mcts::record(&game, &Options::default())?;
/// assert_eq!(record.answer().line[0], "c1");
///
/// let mut page = Vec::new();
/// AnyRecord::from(record).draw(Format::Html, &Style::default(), &mut page)?;
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod mcts {
    pub use crate::game::WinCount;
    pub use crate::search::monte_carlo::{
        Answer, Iteration, Node, Record, RootMove, Rules, record, search,
    };
    pub use crate::search::{Choose, Draws, Playout, Wins};
}

/// Max^n, for more than two players.
///
/// ```
/// use prunetree::{Options, Source};
///
/// let text = "@players 3\n[[(1, 2, 6), (4, 3, 3)], [(6, 1, 2), (7, 4, 1)]]";
/// let record = Source::parse(text, &Options::default())?.record_maxn()?;
/// assert_eq!(record.value(), [7.into(), 4.into(), 1.into()]);
/// # Ok::<(), prunetree::Error>(())
/// ```
pub mod maxn {
    pub use crate::search::Players;
    pub use crate::search::max_n::{Node, Record};
}

/// What a front end calls. It is no part of the stable interface.
#[doc(hidden)]
pub mod front_end {
    pub use crate::base::choice::Choice;
    pub use crate::base::setting::{SetTo, Setting, Spelling};
    pub use crate::export::table::Spreadsheet;
    pub use crate::job::{
        Collected, Completion, Input, InputFile, Job, MadeGame, Results, Target, definitions,
    };
    pub use crate::option::{Command, Definition, Kind};
    #[cfg(feature = "notebook")]
    pub use crate::{
        cli::{run_on, save},
        lesson::Cell,
        practice::{ProgramScores, examine},
    };
}

/// What the one-file app's WebAssembly shell calls. It is no part of the stable interface.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod web {
    pub use crate::app::{Reply, answer_in_browser as answer, one_file, supply_font};
}
