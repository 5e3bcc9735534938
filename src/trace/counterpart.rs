//! The search that a page sets beside the recorded one: the same without pruning, or with it.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::game::Game;
use crate::search::{self, Algorithm, Budget, Conventions, Counts, Options, Order, Solution};

/// What pruning saves, or would have saved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Counterpart {
    pub algorithm: Algorithm,
    /// `None` if it would make more visits than `budget`.
    pub counts: Option<Counts>,
    pub budget: u64,
}

impl Counterpart {
    pub(super) fn of_whole_tree(rules: &Conventions, visits: u64, leaves: u64) -> Self {
        let counts = Counts {
            visits,
            leaves,
            passes: 1,
            ..Counts::default()
        };
        Self {
            algorithm: opposite(rules),
            counts: Some(counts),
            budget: visits,
        }
    }
}

/// [`count`], with its game and options.
type Count =
    dyn Fn(&Conventions, &Solution, u64) -> Option<Counterpart> + Send + Sync + RefUnwindSafe;

/// How a trace gets its counterpart. That may take a second search, so it waits until a page asks.
#[derive(Clone)]
pub(super) enum Counter {
    /// The trace does not keep its game, so there can be no second search.
    Absent,
    /// Unpruned search visits every node of a typed tree, and the record has them all.
    WholeTree,
    Counted(Counterpart),
    Later(Arc<Count>),
}

impl Counter {
    pub fn later<G: Game + Send + Sync + RefUnwindSafe + 'static>(
        game: Arc<G>,
        options: &Options,
    ) -> Self {
        let options = options.clone();
        Self::Later(Arc::new(move |rules, solution, nodes| {
            count(&*game, &options, rules, solution, nodes)
        }))
    }
}

impl std::fmt::Debug for Counter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Counter").finish_non_exhaustive()
    }
}

fn opposite(rules: &Conventions) -> Algorithm {
    let has_chance = rules.has_chance;
    if rules.algorithm.prunes() {
        Algorithm::unpruned(has_chance)
    } else {
        Algorithm::pruning(has_chance)
    }
}

/// The counterpart of the search that found `solution` by `rules`, and recorded so many `nodes`.
pub(super) fn count<G: Game>(
    game: &G,
    options: &Options,
    rules: &Conventions,
    solution: &Solution,
    nodes: u64,
) -> Option<Counterpart> {
    let algorithm = opposite(rules);
    // Counting must not cost much more than the recording did.
    let budget = (40 * solution.counts.visits)
        .clamp(100_000, 1_000_000)
        .max(nodes);
    let plain = Conventions {
        algorithm,
        order: if algorithm.prunes() {
            rules.order
        } else {
            Order::Given
        },
        depth: solution.depth,
        deepen: false,
        table: false,
        all_best: false,
        ..rules.clone()
    };
    let mut left = Budget(budget);
    let counts = search::run(game, &plain, options, &mut left)
        .ok()
        .map(|found| found.counts);
    (counts.is_some() || left.is_spent()).then_some(Counterpart {
        algorithm,
        counts,
        budget,
    })
}
