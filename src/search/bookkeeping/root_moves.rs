//! What each of the root's moves returned at one depth, and the work that it took.

use rustc_hash::FxHashMap;

use super::proof::Proof;
use crate::game::Game;
use crate::search::solution::Counts;

/// How many root moves a solution describes.
pub(crate) const LISTED: usize = 1000;

pub(crate) struct RootMove<G: Game> {
    pub action: G::Move,
    pub proof: Proof<G::Score>,
    pub counts: Counts,
}

pub(crate) struct RootMoves<G: Game> {
    /// In the order of first trial.
    pub tried: Vec<RootMove<G>>,
    places: FxHashMap<G::Move, usize>,
    /// The search's counts when the current root move began.
    pub counts_before: Counts,
}

impl<G: Game> RootMoves<G> {
    pub fn new() -> Self {
        Self {
            tried: Vec::new(),
            places: FxHashMap::default(),
            counts_before: Counts::default(),
        }
    }

    /// Notes what `action` returned. `counts` are the whole search's.
    #[cold]
    pub fn note(
        &mut self,
        action: G::Move,
        proof: Proof<G::Score>,
        counts: Counts,
        may_be_best: bool,
    ) {
        let work = counts.since(self.counts_before);
        self.counts_before = counts;
        if let Some(place) = self.places.get(&action) {
            // The move was tried in an earlier pass too, and what the passes prove adds up.
            let known = &mut self.tried[*place];
            known.counts = work;
            known.proof.proved = known.proof.proved.clone().intersection(proof.proved);
            known.proof.value = known.proof.proved.nearest(proof.value);
        } else if may_be_best || self.tried.len() < LISTED {
            // Of a root's thousands of moves, only those that may be best are worth their memory.
            self.places.insert(action, self.tried.len());
            self.tried.push(RootMove {
                action,
                proof,
                counts: work,
            });
        }
    }
}
