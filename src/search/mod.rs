//! The algorithms, one to a file, and the bookkeeping that they share.

mod alpha_beta;
mod conventions;
mod driver;
mod event;
mod expectiminimax;
mod frame;
mod interval;
mod minimax;
mod mtdf;
mod negamax;
mod options;
mod order;
mod pvs;
mod solution;
mod star1;
mod table;
mod watch;
mod window;

use std::time::Instant;

pub use conventions::Conventions;
pub use event::Purpose;
pub(crate) use event::{Budget, Event, Observer};
pub(crate) use interval::Expectation;
pub use interval::{Bound, Interval};
pub(crate) use options::first_given;
pub use options::{Algorithm, Depth, Fail, Options, Order, Ties};
pub use solution::{Candidate, Counts, Outcome, Solution, solve};
pub use watch::Watch;
pub use window::Window;

use rustc_hash::FxHashMap;

use crate::base::error::Error;
use crate::game::Game;
use frame::Reply;
use order::Guide;
use table::Table;

/// What a visit returns, unless the search is stopped.
type Searched<G> = Result<Reply<<G as Game>::Score>, Error>;

/// A root move, what it returned, and the work that it took.
type Tried<G> = (<G as Game>::Move, Reply<<G as Game>::Score>, Counts);

/// A search in progress.
pub(crate) struct Search<'a, G: Game, O> {
    game: &'a G,
    options: &'a Options,
    rules: Conventions,
    observer: O,
    counts: Counts,
    started: Instant,
    /// The ply at which positions are estimated instead of searched.
    horizon: u32,
    /// The moves of every node on the current path, end to end.
    moves: Vec<G::Move>,
    /// For each ply of the current path, the best line found below it, last move first.
    lines: Vec<Vec<G::Move>>,
    guide: Guide<G::Move>,
    /// Under deepening, the move that last cut off just above the horizon.
    killer: Option<G::Move>,
    /// What each root move returned at the current depth, in the order of first trial.
    candidates: Vec<Tried<G>>,
    /// Where each root move stands among the candidates, if it may be tried again.
    candidate_places: FxHashMap<G::Move, usize>,
    /// The counts when the last root move ended, or the pass began.
    counted: Counts,
    table: Option<Table<G>>,
    /// The visit count at which to look at the clock again.
    next_poll: u64,
}

impl<'a, G: Game, O: Observer<G>> Search<'a, G, O> {
    pub fn new(game: &'a G, options: &'a Options, rules: Conventions, observer: O) -> Self {
        Self {
            game,
            options,
            observer,
            counts: Counts::default(),
            started: Instant::now(),
            horizon: rules.depth.unwrap_or(u32::MAX),
            moves: Vec::new(),
            lines: vec![Vec::new(); frame::MAX_PLY as usize + 2],
            guide: Guide { line: Vec::new(), followed: 0 },
            killer: None,
            candidates: Vec::new(),
            candidate_places: FxHashMap::default(),
            counted: Counts::default(),
            table: rules.table.then(|| Table::new(options.table_size)),
            next_poll: 0,
            rules,
        }
    }

    pub fn into_observer(self) -> O {
        self.observer
    }
}
