//! A search in progress: the game, and the helpers that an algorithm calls on its way into a node.

use super::event::{Event, Observer, Purpose};
use super::ledger::Ledger;
use super::order::MoveOrder;
use super::proof::{Proof, Reach};
use super::table::Table;
use super::watch::Clock;
use crate::base::error::Error;
use crate::game::{Game, Score, Turn};
use crate::search::interval::Interval;
use crate::search::rules::{Fail, Rules};
use crate::search::window::Window;

/// The depth of a search that has no limit.
pub(crate) const UNLIMITED: u32 = u32::MAX;

pub(crate) struct Search<'a, G: Game, O> {
    pub game: &'a G,
    pub rules: Rules,
    /// The depth that the root is searched to.
    pub horizon: u32,
    /// What is known of a move that is skipped.
    pub unread: Interval<G::Score>,
    pub order: MoveOrder<'a, G>,
    pub table: Option<Table<G>>,
    pub clock: Clock,
    pub ledger: Ledger<G>,
    pub observer: O,
}

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// The depth limit, if there is one.
    pub fn depth_limit(&self) -> Option<u32> {
        Some(self.horizon).filter(|horizon| *horizon != UNLIMITED)
    }

    /// Reports that a call on the root is next.
    pub fn begin_pass(&mut self) -> Result<(), Error> {
        self.ledger.begin_pass();
        self.observer.observe(Event::Pass {
            depth: self.depth_limit(),
        })
    }

    /// Reports that a visit begins.
    #[inline(always)]
    pub fn enter(&mut self, window: &Window<G::Score>) -> Result<(), Error> {
        self.ledger.counts.visits += 1;
        self.observer.observe(Event::Enter { window })
    }

    /// Reports that the next visit is a probe or a re-search.
    #[inline(always)]
    pub fn announce(&mut self, purpose: Purpose) -> Result<(), Error> {
        self.observer.observe(Event::Announce(purpose))
    }

    /// The score of a finished game, or the estimate at the depth limit. It ends the visit.
    #[inline(always)]
    pub fn read_leaf(&mut self, state: &G::State, turn: Turn) -> Result<G::Score, Error> {
        // `i32::MIN` has no negative, so it counts as −∞.
        let value = self.game.score(state).max(G::Score::NEG_INFINITY);
        let reach = if turn == Turn::Terminal {
            Reach::LEAF
        } else {
            Reach::HORIZON
        };
        self.ledger.counts.leaves += 1;
        self.exit(Proof::of_leaf(value, reach))
    }

    /// The table's answer, if it has one that will do for `window`. That ends the visit.
    #[inline(always)]
    pub fn look_up(
        &mut self,
        state: &G::State,
        depth: u32,
        window: &Window<G::Score>,
    ) -> Result<Option<G::Score>, Error> {
        // The root is always searched, since its moves are wanted.
        let table = self.table.as_ref().filter(|_| depth != self.horizon);
        let Some(entry) = table.and_then(|table| table.get(self.game.key(state)?)) else {
            return Ok(None);
        };
        let Some(mut value) = entry.answer(depth, window, self.rules.ties) else {
            self.order.suggest(entry.best_move);
            return Ok(None);
        };
        if self.rules.fail == Fail::Hard {
            value = window.clamp(value);
        }
        let proof = Proof {
            value,
            proved: entry.proved.clone(),
            reach: entry.reach,
            has_line: false,
        };
        self.ledger.counts.hits += 1;
        self.observer.observe(Event::Hit {
            stored_by: entry.stored_by.get(),
        })?;
        self.exit(proof).map(Some)
    }

    /// Reports that a visit ends, and gives back its value.
    #[inline(always)]
    pub fn exit(&mut self, proof: Proof<G::Score>) -> Result<G::Score, Error> {
        self.observer.observe(Event::Exit {
            value: &proof.value,
            proved: &proof.proved,
        })?;
        let value = proof.value.clone();
        self.ledger.last = proof;
        Ok(value)
    }

    /// What the last depth found, or 0 at first.
    pub fn last_value(&self) -> G::Score {
        self.ledger.last.value.clone()
    }

    /// Reports what the passes at this depth have proved together.
    pub fn report_pass(&mut self, lower: &G::Score, upper: &G::Score) {
        self.ledger.add_pass(Interval {
            low: lower.clone(),
            high: upper.clone(),
        });
    }
}
