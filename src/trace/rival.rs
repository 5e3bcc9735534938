//! The counterpart that a page sets beside a search. It is counted while the game is still at hand.

use super::Record;
use crate::game::Game;
use crate::search::{Algorithm, Budget, Conventions, Counts, Options, Order, Search, Solution, Watch};

/// What pruning saves, or would have saved: the work of the plain counterpart of a search.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Rival {
    pub algorithm: Algorithm,
    /// `None` if it would make more visits than `budget`.
    pub counts: Option<Counts>,
    pub budget: u64,
}

impl Rival {
    pub(super) fn new<G: Game>(
        game: &G,
        options: &Options,
        rules: &Conventions,
        solution: &Solution,
        record: &Record,
    ) -> Self {
        let algorithm = match (rules.algorithm.prunes(), rules.bounds.is_some()) {
            (true, false) => Algorithm::Minimax,
            (true, true) => Algorithm::Expectiminimax,
            (false, false) => Algorithm::AlphaBeta,
            (false, true) => Algorithm::Star1,
        };
        // Counting must not cost much more than the recording did.
        let budget = (40 * solution.counts.visits).clamp(100_000, 1_000_000).max(record.graph.node_count() as u64);
        if record.typed && !algorithm.prunes() {
            let leaves = record.graph.node_weights().filter(|node| node.value.is_some()).count() as u64;
            let counts =
                Counts { visits: record.graph.node_count() as u64, leaves, passes: 1, ..Counts::default() };
            return Self { algorithm, counts: Some(counts), budget };
        }
        let order = if algorithm.prunes() { rules.order } else { Order::Given };
        let plain = Conventions {
            algorithm,
            order,
            depth: solution.depth,
            deepen: false,
            table: false,
            all_best: false,
            ..rules.clone()
        };
        let options = Options { time_limit: None, watch: Watch::default(), ..options.clone() };
        Self {
            algorithm,
            counts: Search::new(game, &options, plain, Budget(budget)).run().ok().map(|found| found.counts),
            budget,
        }
    }
}
