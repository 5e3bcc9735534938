//! Trees from a seed.
//!
//! A seed is stored data: any change to what is drawn here, or in what order, changes people's
//! exams. So this file uses the generator's raw words alone.

use std::hash::Hasher;

use fnv::FnvHasher;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashSet;

use super::candidate::{Candidate, CandidateNode};
use super::exercises::{Exercises, Requirement};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::game::{Player, Student};
use crate::practice::selection::{Shape, tree_of_counts};
use crate::search::{Conventions, Fail, Options, Ties};

/// The nodes to look at for one tree before giving up. A count, unlike a time, is the same
/// everywhere.
const PATIENCE: usize = 3_000_000;
/// And how many trees of counts, if each has been set already.
const NEW_TREE_TRIES: usize = 100;

pub(super) struct Generator<'s> {
    set: &'s Exercises,
    /// The set's conventions, the same with the other tie rule, and a search that finds every best
    /// move.
    own_rules: Conventions,
    other_ties: Conventions,
    all_best: Conventions,
    random: ChaCha8Rng,
    made: FxHashSet<String>,
}

impl<'s> Generator<'s> {
    /// A student's trees depend on the seed and their own id, and so on nobody else.
    pub fn new(set: &'s Exercises, student: Option<&Student>) -> Result<Self, Error> {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&set.seed.to_le_bytes());
        if let Some(student) = student {
            let mut hasher = FnvHasher::default();
            hasher.write(Student::key(&student.id).as_bytes());
            key[8..16].copy_from_slice(&hasher.finish().to_le_bytes());
        }
        let options = Options {
            ties: Some(set.ties),
            fail: Some(set.fail),
            order: Some(set.order()),
            ..Options::default()
        };
        let own_rules = Conventions::new(&Candidate::default(), &options)?;
        Ok(Self {
            set,
            other_ties: Conventions {
                ties: set.ties.other(),
                ..own_rules.clone()
            },
            all_best: Conventions {
                all_best: true,
                ties: Ties::Prune,
                fail: Fail::Soft,
                ..own_rules.clone()
            },
            own_rules,
            random: ChaCha8Rng::from_seed(key),
            made: FxHashSet::default(),
        })
    }

    /// The next tree that meets the requirements and differs from those before it, in the notation.
    pub fn next_tree(&mut self) -> Result<String, Error> {
        if self.set.mcts {
            let Exercises {
                branching,
                depth,
                ragged,
                ..
            } = *self.set;
            let shape = Shape {
                branching,
                depth,
                is_ragged: ragged,
            };
            let mut trees = (0..NEW_TREE_TRIES)
                .map(|_| tree_of_counts(&shape, &self.set.conventions(), &mut self.random));
            let is_new = |tree: &Result<String, Error>| {
                tree.as_ref()
                    .map_or(true, |it| self.made.insert(it.clone()))
            };
            return trees
                .find(is_new)
                .unwrap_or_else(|| Err(error!("selection.none")));
        }
        let mut looked_at = 0;
        while looked_at < PATIENCE {
            let mut candidate = Candidate::default();
            self.grow(&mut candidate, self.set.root, 0, true);
            let size = candidate.nodes.len();
            let leaves: Vec<_> = (0..size).filter(|node| candidate.is_leaf(*node)).collect();
            looked_at += size;
            if self.set.ragged && leaves.len() == self.set.branching.pow(self.set.depth) as usize {
                continue;
            }
            // A large tree seldom meets everything by luck, so leaves are redrawn while that does
            // no harm.
            let mut faults = self.faults(&candidate)?;
            for _ in 0..8 * leaves.len() {
                if faults == 0 {
                    break;
                }
                let leaf = leaves[self.below(leaves.len() as u64) as usize];
                let old = std::mem::replace(&mut candidate.nodes[leaf].value, self.leaf());
                match self.faults(&candidate)? {
                    now if now <= faults => faults = now,
                    _ => candidate.nodes[leaf].value = old,
                }
                looked_at += size;
            }
            if faults == 0 && self.made.insert(candidate.written(0)) {
                return Ok(candidate.written(0));
            }
        }
        let needs = Requirement::ALL
            .iter()
            .filter(|it| self.set.needs(**it))
            .map(|it| it.name().to_owned());
        let needs = needs.chain(
            self.set
                .cutoffs
                .map(|(fewest, most)| format!("cutoffs {fewest},{most}")),
        );
        let needs = needs.collect::<Vec<_>>().join(", ");
        let (low, high) = self.set.leaf_range();
        Err(match self.made.len() {
            0 => error!("exercise.none", needs = needs, low = low, high = high),
            found => {
                error!(
                    "exercise.few",
                    found = found,
                    count = self.set.count,
                    needs = needs,
                    low = low,
                    high = high
                )
            }
        })
    }

    /// The bias of a remainder is below one part in 2^43 here.
    fn below(&mut self, limit: u64) -> u64 {
        self.random.next_u64() % limit
    }

    fn leaf(&mut self) -> i32 {
        let (low, high) = self.set.leaf_range();
        low as i32 + self.below(high.abs_diff(low) + 1) as i32
    }

    /// Adds a subtree. One line of a ragged tree, the spine, always reaches the full depth.
    fn grow(
        &mut self,
        candidate: &mut Candidate,
        player: Player,
        level: u32,
        is_on_spine: bool,
    ) -> usize {
        let node = candidate.nodes.len();
        candidate.nodes.push(CandidateNode {
            player,
            children: Vec::new(),
            value: 0,
        });
        if level == self.set.depth || (self.set.ragged && !is_on_spine && self.below(4) == 0) {
            candidate.nodes[node].value = self.leaf();
            return node;
        }
        let mut count = u64::from(self.set.branching);
        let mut spine = 0;
        if self.set.ragged {
            count = 2 + self.below(count - 1);
            spine = self.below(1 << 32) % count;
        }
        for place in 0..count {
            let child = self.grow(
                candidate,
                player.opponent(),
                level + 1,
                is_on_spine && place == spine,
            );
            candidate.nodes[node].children.push(child);
        }
        node
    }

    /// How far `candidate` is from meeting the requirements: 0 if it does.
    fn faults(&self, candidate: &Candidate) -> Result<usize, Error> {
        use Requirement::*;
        let set = self.set;
        let own = candidate.survey(&self.own_rules)?;
        let other = candidate.survey(&self.other_ties)?;
        let differing = own
            .read
            .iter()
            .zip(&other.read)
            .filter(|(a, b)| a != b)
            .count();
        let of_ties = if set.needs(TieProof) {
            differing
        } else {
            usize::from(differing == 0)
        };
        let kinds = [Cutoff, AlphaCutoff, BetaCutoff, DeepCutoff, Subtree];
        let lacking = kinds
            .into_iter()
            .filter(|kind| set.needs(*kind) && !own.shown.contains(kind))
            .count();
        let tied_moves = candidate.best_moves(&self.all_best)? - 1;
        let of_count = set.cutoffs.map_or(0, |(fewest, most)| {
            own.cutoffs.abs_diff(own.cutoffs.clamp(fewest, most))
        });
        Ok(lacking + tied_moves + of_count as usize + of_ties)
    }
}
