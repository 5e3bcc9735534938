//! Reading the answer from the ledger, once the root has returned.

use super::ledger::Ledger;
use super::proof::Proof;
use super::root_moves::{LISTED, RootMove};
use crate::base::number::Number;
use crate::game::{Game, Player, Score};
use crate::search::solution::{Candidate, Outcome, Solution};

pub(crate) struct Conclusion<'a, G: Game> {
    pub game: &'a G,
    pub ledger: &'a Ledger<G>,
    /// Who moves at the root.
    pub player: Player,
}

impl<G: Game> Conclusion<'_, G> {
    pub fn solution(&self, depth: Option<u32>, has_chance: bool) -> Solution {
        let root = &self.ledger.last;
        let name = |action| self.game.move_name(action);
        let listed = self.ledger.root_moves.tried.iter().take(LISTED);
        Solution {
            value: root.value.to_number(),
            bound: root.proved.bound(&root.value),
            best_moves: self.best_moves().map(name).collect(),
            line: self.line().into_iter().map(name).collect(),
            candidates: listed.map(|tried| self.candidate(tried)).collect(),
            counts: self.ledger.counts,
            // An average is no promise of a win.
            outcome: self
                .outcome()
                .filter(|_| !has_chance && !self.game.about().counts_points),
            depth,
            stopped: false,
            estimated: root.is_estimate(),
            decided_early: false,
            by_depth: Vec::new(),
        }
    }

    /// The root moves that are proved to reach the value, in the order of first trial.
    fn best_moves(&self) -> impl Iterator<Item = G::Move> {
        let value = &self.ledger.last.value;
        let tried = self.ledger.root_moves.tried.iter();
        tried
            .filter(move |tried| tried.proof.proved.reaches(self.player, value))
            .map(|tried| tried.action)
    }

    /// Best play from the first of the best moves, as far as it is proved.
    pub fn line(&self) -> Vec<G::Move> {
        let line = self.ledger.line();
        let chosen = self.best_moves().next();
        if line.first() == chosen.as_ref() {
            line
        } else {
            Vec::from_iter(chosen)
        }
    }

    fn candidate(
        &self,
        RootMove {
            action,
            proof,
            counts,
        }: &RootMove<G>,
    ) -> Candidate {
        Candidate {
            name: self.game.move_name(*action),
            value: proof.value.to_number(),
            bound: proof.proved.bound(&proof.value),
            counts: *counts,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let root = &self.ledger.last;
        let proved = self.player.signed(root.proved.clone());
        let low = proved.low.to_number();
        let high = proved.high.to_number();
        if low > Number::ZERO && self.is_certain(root, &proved.low) {
            Some(Outcome::Win)
        } else if high < Number::ZERO && self.is_certain(root, &proved.high) {
            Some(Outcome::Loss)
        } else if low == Number::ZERO && high == Number::ZERO && !root.is_estimate() {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// Whether no deeper search could change who wins after any root move.
    pub fn is_every_move_certain(&self) -> bool {
        let mut tried = self.ledger.root_moves.tried.iter();
        tried.all(|tried| self.is_certain(&tried.proof, &tried.proof.value))
    }

    fn is_certain(&self, proof: &Proof<G::Score>, score: &G::Score) -> bool {
        !proof.is_estimate() || self.game.is_decisive(score)
    }
}
