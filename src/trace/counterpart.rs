//! The search that a page sets beside the recorded one: the same without pruning, or with it.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Trace;
use crate::game::Game;
use crate::search::{Algorithm, Budget, Conventions, Counts, Options, Order, Search};

/// What pruning saves, or would have saved.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Counterpart {
    pub algorithm: Algorithm,
    /// `None` if it would make more visits than `budget`.
    pub counts: Option<Counts>,
    pub budget: u64,
}

type Count = dyn Fn(&Trace) -> Option<Counterpart> + Send + Sync + RefUnwindSafe;

/// How a trace gets its counterpart. That may take a second search, so it waits until a page asks.
#[derive(Clone)]
pub(super) enum Counter {
    /// The game is out of reach.
    Absent,
    /// Unpruned search visits every node of a typed tree, and the record has them all.
    WholeTree,
    Counted(Counterpart),
    Later(Arc<Count>),
}

impl Counter {
    pub fn now<G: Game>(game: &G, trace: &Trace, options: &Options) -> Self {
        count(game, trace, options).map_or(Self::Absent, Self::Counted)
    }

    pub fn later<G: Game + Send + Sync + RefUnwindSafe + 'static>(game: Arc<G>, options: &Options) -> Self {
        let options = options.clone();
        Self::Later(Arc::new(move |trace| count(&*game, trace, &options)))
    }
}

impl std::fmt::Debug for Counter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Counter").finish_non_exhaustive()
    }
}

impl Trace {
    /// The counterpart's work, unless its game is out of reach or it was stopped.
    pub(crate) fn counterpart(&self) -> Option<Counterpart> {
        match &self.counter {
            Counter::Absent => None,
            Counter::Counted(counterpart) => Some(*counterpart),
            Counter::Later(count) => count(self),
            Counter::WholeTree => {
                let (_, leaves) = self.leaves_read()?;
                let visits = self.graph().node_count() as u64;
                let counts = Counts { visits, leaves, passes: 1, ..Counts::default() };
                Some(Counterpart { algorithm: opposite(self.conventions()), counts: Some(counts), budget: visits })
            }
        }
    }
}

fn opposite(rules: &Conventions) -> Algorithm {
    match (rules.algorithm.prunes(), rules.bounds.is_some()) {
        (true, false) => Algorithm::Minimax,
        (true, true) => Algorithm::Expectiminimax,
        (false, false) => Algorithm::AlphaBeta,
        (false, true) => Algorithm::Star1,
    }
}

fn count<G: Game>(game: &G, trace: &Trace, options: &Options) -> Option<Counterpart> {
    let (rules, solution) = (trace.conventions(), trace.solution());
    let algorithm = opposite(rules);
    // Counting must not cost much more than the recording did.
    let budget = (40 * solution.counts.visits).clamp(100_000, 1_000_000).max(trace.graph().node_count() as u64);
    let plain = Conventions {
        algorithm,
        order: if algorithm.prunes() { rules.order } else { Order::Given },
        depth: solution.depth,
        deepen: false,
        table: false,
        all_best: false,
        ..rules.clone()
    };
    let mut search = Search::new(game, options, plain, Budget(budget));
    let counts = search.run().ok().map(|found| found.counts);
    let is_over_budget = search.into_observer().0 == 0;
    (counts.is_some() || is_over_budget).then_some(Counterpart { algorithm, counts, budget })
}
