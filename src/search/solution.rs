//! The answer of a search.

use serde::Serialize;

use super::frame::{LIMITED, Reply};
use super::negamax::flip;
use super::{Algorithm, Bound, Conventions, Observer, Options, Search, Tried};
use crate::base::choice::choice;
use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::{Game, Player, Score};

/// How many root moves a solution describes.
pub(super) const LISTED: usize = 1000;

choice! {
    /// How the game ends for the side to move, with best play.
    Outcome {
        /// A forced win.
        Win = "win",
        /// A forced loss.
        Loss = "loss",
        /// Neither side can force a win.
        Draw = "draw",
    }
}

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// Visits, the root's included.
    pub visits: u64,
    /// Leaf evaluations.
    pub leaves: u64,
    /// Cutoffs that skipped at least one move.
    pub cutoffs: u64,
    /// The moves that those cutoffs skipped.
    pub skipped: u64,
    /// Visits that the table answered.
    pub hits: u64,
    /// Calls on the root.
    pub passes: u64,
}

/// What the search found out about one root move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move: a path in a typed tree, a move's name in a game.
    pub name: String,
    /// The value that it returned.
    pub value: Number,
    /// Whether that is its true value.
    pub bound: Bound,
    /// The work that its last search took.
    pub counts: Counts,
}

/// The value, the best moves and the counts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The number returned, from MAX's side.
    pub value: Number,
    /// Whether that is the true value. It is, unless the root's window excluded it.
    pub bound: Bound,
    /// The root moves proved to reach the value, in search order. The first is the one chosen.
    pub best_moves: Vec<String>,
    /// Best play from the root, as far as the search proved it.
    pub line: Vec<String>,
    /// The root moves that were searched, in search order, up to the first thousand.
    #[doc(hidden)]
    pub candidates: Vec<Candidate>,
    /// The work done.
    pub counts: Counts,
    /// The result for the side to move, unless the depth limit leaves it open. A typed tree has none.
    pub outcome: Option<Outcome>,
    /// The depth limit that the answer comes from.
    pub depth: Option<u32>,
    /// Whether deepening was stopped early, so that `depth` is the last one that it finished.
    pub stopped: bool,
    /// Whether the depth limit cut any line short.
    pub(crate) estimated: bool,
    /// Whether deepening ended before its limit, because it had proved a win or a loss.
    pub(crate) decided_early: bool,
}

impl Solution {
    /// The depth limit, if it left the outcome open, so that the value is only an estimate.
    pub fn estimated_at(&self) -> Option<u32> {
        self.depth.filter(|_| self.estimated && self.outcome.is_none())
    }
}

/// Searches `game` at full speed, without recording anything.
///
/// # Errors
/// If the options do not suit each other or the game, or the search is stopped before it has an answer.
pub fn solve<G: Game>(game: &G, options: &Options) -> Result<Solution, Error> {
    options.check_unshaped()?;
    Search::new(game, options, Conventions::new(game, options)?, ()).run()
}

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    /// The answer at the depth just searched, and its best line as moves.
    pub(super) fn solution(&self, root: &G::State, reply: &Reply<G::Score>) -> (Solution, Vec<G::Move>) {
        let player = self.game.turn(root).player().unwrap_or_default();
        let candidates = &self.candidates;
        let proved = candidates.iter().filter(|(_, found, _)| found.proved.reaches(player, &reply.value));
        let best: Vec<_> = proved.map(|(action, ..)| *action).collect();
        let line: Vec<_> = match self.lines[0].last() {
            Some(first) if reply.has_line && best.first() == Some(first) => {
                self.lines[0].iter().rev().copied().collect()
            }
            _ => best.first().copied().into_iter().collect(),
        };
        let names = |moves: &[G::Move]| moves.iter().map(|action| self.game.move_name(*action)).collect();
        let candidate = |(action, found, counts): &Tried<G>| Candidate {
            counts: *counts,
            name: self.game.move_name(*action),
            value: found.value.to_number(),
            bound: found.proved.bound(&found.value),
        };
        let solution = Solution {
            value: reply.value.to_number(),
            bound: reply.proved.bound(&reply.value),
            best_moves: names(&best),
            line: names(&line),
            candidates: candidates.iter().take(LISTED).map(candidate).collect(),
            counts: self.counts,
            outcome: self.outcome(player, reply).filter(|_| self.rules.bounds.is_none()),
            depth: self.depth(),
            stopped: false,
            estimated: reply.height == LIMITED,
            decided_early: false,
        };
        (solution, line)
    }

    #[cold]
    pub(super) fn note_candidate(&mut self, action: G::Move, reply: Option<Reply<G::Score>>) {
        let (now, before) = (self.counts, std::mem::replace(&mut self.counted, self.counts));
        let since = |count: fn(Counts) -> u64| count(now) - count(before);
        let (visits, leaves, cutoffs) = (since(|c| c.visits), since(|c| c.leaves), since(|c| c.cutoffs));
        let counts =
            Counts { visits, leaves, cutoffs, skipped: since(|c| c.skipped), hits: since(|c| c.hits), passes: 0 };
        let Some(reply) = reply else { return };
        let mut place = self.candidates.len();
        if self.rules.algorithm == Algorithm::Mtdf {
            place = *self.candidate_places.entry(action).or_insert(place);
        }
        match self.candidates.get_mut(place) {
            // MTD(f) tries a root move in several passes, and what they prove adds up.
            Some((_, known, work)) => {
                *work = counts;
                known.proved = known.proved.clone().intersection(reply.proved);
                known.value = known.proved.nearest(reply.value);
            }
            None => self.candidates.push((action, reply, counts)),
        }
    }

    fn outcome(&self, player: Player, reply: &Reply<G::Score>) -> Option<Outcome> {
        let proved = flip(player, reply.proved.clone());
        let certain = |end: &G::Score| reply.height != LIMITED || self.game.is_decisive(end);
        match (proved.low.to_number().cmp(&Number::ZERO), proved.high.to_number().cmp(&Number::ZERO)) {
            (low, _) if low.is_gt() && certain(&proved.low) => Some(Outcome::Win),
            (_, high) if high.is_lt() && certain(&proved.high) => Some(Outcome::Loss),
            (low, high) if low.is_eq() && high.is_eq() && reply.height != LIMITED => Some(Outcome::Draw),
            _ => None,
        }
    }
}
