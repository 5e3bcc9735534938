//! What happens at the root: the choice of algorithm, `--all-best`, and iterative deepening.

use super::frame::{LIMITED, Reply, enter};
use super::negamax::flip;
use super::{Algorithm, Event, Observer, Outcome, Search, Searched, Solution, Window};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::{Game, as_score};

impl<G: Game, O: Observer<G>> Search<'_, G, O> {
    pub fn run(&mut self) -> Result<Solution, Error> {
        let root = self.game.start();
        if self.rules.deepen {
            return self.deepen(&root);
        }
        let reply = self.search_root(&root, as_score(&Number::ZERO)?)?;
        Ok(self.solution(&root, &reply).0)
    }

    /// Searches to depth 1, 2, …, each time trying the last best line first. If the search is
    /// stopped, the last finished depth is the answer.
    fn deepen(&mut self, root: &G::State) -> Result<Solution, Error> {
        let (mut finished, mut guess) = (None, as_score(&Number::ZERO)?);
        self.horizon = 0;
        loop {
            self.horizon += 1;
            let reply = match (self.search_root(root, guess), finished) {
                (Ok(reply), _) => reply,
                (Err(stop), Some(solution)) if ["limit.time", "stopped"].contains(&stop.code()) => {
                    return Ok(Solution { stopped: true, ..solution });
                }
                (Err(error), _) => return Err(error),
            };
            self.observer.observe(Event::Answered)?;
            let (solution, line) = self.solution(root, &reply);
            if reply.height != LIMITED || Some(self.horizon) == self.rules.depth {
                return Ok(solution);
            }
            if self.is_decided(&solution) {
                return Ok(Solution { decided_early: true, ..solution });
            }
            (finished, guess, self.guide.line) = (Some(solution), reply.value, line);
        }
    }

    /// Whether a win or a loss is proved, which no deeper search can undo.
    fn is_decided(&self, solution: &Solution) -> bool {
        match solution.outcome {
            // All the best moves are wanted, and a slower win may be as good as this one.
            Some(Outcome::Win) if self.rules.all_best && !self.game.about().prefers_quick_wins => {
                let is_certain = |reply: &Reply<_>| reply.height != LIMITED || self.game.is_decisive(&reply.value);
                self.candidates.iter().all(|(_, reply, _)| is_certain(reply))
            }
            Some(Outcome::Win | Outcome::Loss) => true,
            _ => false,
        }
    }

    fn search_root(&mut self, root: &G::State, guess: G::Score) -> Searched<G> {
        self.candidates.clear();
        self.candidate_places.clear();
        if self.rules.algorithm == Algorithm::Mtdf {
            return self.mtdf(root, guess);
        }
        self.begin_pass()?;
        if self.rules.all_best {
            return self.all_best(root);
        }
        let Window { alpha, beta } = &self.rules.window;
        self.search(root, 0, Window { alpha: as_score(alpha)?, beta: as_score(beta)? })
    }

    pub(super) fn begin_pass(&mut self) -> Result<(), Error> {
        self.counts.passes += 1;
        // The root's own visit belongs to none of its moves.
        self.counted = super::Counts { visits: self.counts.visits + 1, ..self.counts };
        self.observer.observe(Event::Pass { depth: self.depth() })
    }

    pub(super) fn depth(&self) -> Option<u32> {
        Some(self.horizon).filter(|horizon| *horizon != u32::MAX)
    }

    /// Gives each root move a full window, so each comes back with its true value.
    fn all_best(&mut self, root: &G::State) -> Searched<G> {
        let mut node = enter!(self, root, 0, &Window::FULL);
        while let Some(child) = self.next_child(&mut node, root)? {
            let reply = self.search(&child, 1, Window::FULL)?;
            self.keep_best(&mut node, reply);
            self.update(&node, &Window::FULL)?;
        }
        self.exit(node, root, &Window::FULL)
    }

    pub(super) fn search(
        &mut self,
        state: &G::State,
        ply: u32,
        window: Window<G::Score>,
    ) -> Result<Reply<G::Score>, Error> {
        match self.rules.algorithm {
            Algorithm::AlphaBeta | Algorithm::Mtdf => self.alpha_beta(state, ply, window),
            Algorithm::Minimax => self.minimax(state, ply),
            Algorithm::Pvs => self.pvs(state, ply, window),
            Algorithm::Expectiminimax => self.expectiminimax(state, ply),
            Algorithm::Star1 => self.star1(state, ply, window),
            Algorithm::Negamax => {
                let side = self.game.turn(state).player().unwrap_or_default();
                Ok(flip(side, self.negamax(state, ply, side, flip(side, window))?))
            }
        }
    }
}
