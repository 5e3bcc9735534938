//! Trees from a seed.
//!
//! A seed is stored data: any change to what is drawn here, or in what order, changes people's exams.
//! So this file uses the generator's raw words alone, and has a small search of its own.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashSet;

use super::{Exercises, Requirement};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::game::Player;
use crate::search::{Fail, Ties};

/// The nodes to look at for one tree before giving up. A count, unlike a time, is the same everywhere.
const PATIENCE: usize = 3_000_000;

/// Each node's children by index, in written order. The root is 0, and a leaf has a value instead.
#[derive(Default)]
struct Draft {
    children: Vec<Vec<usize>>,
    values: Vec<i64>,
}

impl Draft {
    fn written(&self, node: usize) -> String {
        match &self.children[node][..] {
            [] => self.values[node].to_string(),
            children => format!("[{}]", children.iter().map(|it| self.written(*it)).collect::<Vec<_>>().join(", ")),
        }
    }

    fn minimax(&self, node: usize, is_max: bool) -> i64 {
        let values = self.children[node].iter().map(|child| self.minimax(*child, !is_max));
        if is_max { values.max() } else { values.min() }.unwrap_or(self.values[node])
    }
}

pub(super) struct Generator<'s> {
    set: &'s Exercises,
    random: ChaCha8Rng,
    made: FxHashSet<String>,
}

impl<'s> Generator<'s> {
    pub fn new(set: &'s Exercises) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&set.seed.to_le_bytes());
        Self { set, random: ChaCha8Rng::from_seed(key), made: FxHashSet::default() }
    }

    /// The next tree that meets the requirements and differs from those before it, in the notation.
    pub fn next_tree(&mut self) -> Result<String, Error> {
        let mut spent = 0;
        while spent < PATIENCE {
            let mut draft = Draft::default();
            self.grow(&mut draft, 0, true);
            let size = draft.values.len();
            let leaves: Vec<_> = (0..size).filter(|node| draft.children[*node].is_empty()).collect();
            spent += size;
            if self.set.ragged && leaves.len() == self.set.branching.pow(self.set.depth) as usize {
                continue;
            }
            // A large tree seldom meets everything by luck, so leaves are redrawn while that does no harm.
            let mut faults = self.faults(&draft);
            for _ in 0..8 * leaves.len() {
                if faults == 0 {
                    break;
                }
                let leaf = leaves[self.below(leaves.len() as u64) as usize];
                let old = std::mem::replace(&mut draft.values[leaf], self.leaf());
                match self.faults(&draft) {
                    now if now <= faults => faults = now,
                    _ => draft.values[leaf] = old,
                }
                spent += size;
            }
            if faults == 0 && self.made.insert(draft.written(0)) {
                return Ok(draft.written(0));
            }
        }
        let needs = Requirement::ALL.iter().filter(|it| self.set.needs(**it)).map(|it| it.name().to_owned());
        let needs = needs.chain(self.set.cutoffs.map(|(fewest, most)| format!("--cutoffs {fewest},{most}")));
        let (needs, (low, high)) = (needs.collect::<Vec<_>>().join(", "), self.set.leaf_range());
        Err(match self.made.len() {
            0 => error!("exercise.none", needs = needs, low = low, high = high),
            found => {
                error!("exercise.few", found = found, count = self.set.count, needs = needs, low = low, high = high)
            }
        })
    }

    /// The bias of a remainder is below one part in 2^43 here.
    fn below(&mut self, limit: u64) -> u64 {
        self.random.next_u64() % limit
    }

    fn leaf(&mut self) -> i64 {
        let (low, high) = self.set.leaf_range();
        low + self.below(high.abs_diff(low) + 1) as i64
    }

    /// Adds a subtree. One line of a ragged tree, the `spine`, always reaches the full depth.
    fn grow(&mut self, draft: &mut Draft, level: u32, spine: bool) -> usize {
        let (node, most) = (draft.values.len(), u64::from(self.set.branching));
        draft.children.push(Vec::new());
        if level == self.set.depth || (self.set.ragged && !spine && self.below(4) == 0) {
            draft.values.push(self.leaf());
            return node;
        }
        draft.values.push(0);
        let (count, deepest) =
            if self.set.ragged { (2 + self.below(most - 1), self.below(1 << 32)) } else { (most, 0) };
        for place in 0..count {
            let child = self.grow(draft, level + 1, spine && place == deepest % count);
            draft.children[node].push(child);
        }
        node
    }

    /// How far `draft` is from meeting the requirements: 0 if it does.
    fn faults(&self, draft: &Draft) -> usize {
        use Requirement::*;
        let (set, is_max) = (self.set, self.set.root == Player::Max);
        let [own, other] = [set.ties == Ties::Prune, set.ties != Ties::Prune].map(|cuts_ties| {
            let mut survey = Survey {
                set,
                draft,
                cuts_ties,
                read: vec![false; draft.values.len()],
                shown: [false; 7],
                cutoffs: 0,
            };
            survey.search(0, is_max, [i64::MIN, i64::MAX], None);
            survey
        });
        let differing = own.read.iter().zip(&other.read).filter(|(a, b)| a != b).count();
        let kinds = [Cutoff, AlphaCutoff, BetaCutoff, DeepCutoff, Subtree];
        let lacking = kinds.into_iter().filter(|kind| set.needs(*kind) && !own.shown[*kind as usize]).count();
        let moves: Vec<_> = draft.children[0].iter().map(|child| draft.minimax(*child, !is_max)).collect();
        let best = if is_max { moves.iter().max() } else { moves.iter().min() };
        let rivals = moves.iter().filter(|value| Some(*value) == best).count() - 1;
        let off =
            set.cutoffs.map_or(0, |(fewest, most)| own.cutoffs.abs_diff(own.cutoffs.clamp(fewest, most)) as usize);
        lacking + rivals + off + if set.needs(TieProof) { differing } else { usize::from(differing == 0) }
    }
}

/// Alpha-beta that notes which kinds of cutoff it makes.
struct Survey<'a> {
    set: &'a Exercises,
    draft: &'a Draft,
    cuts_ties: bool,
    read: Vec<bool>,
    /// By [`Requirement`].
    shown: [bool; 7],
    cutoffs: i64,
}

impl Survey<'_> {
    fn search(&mut self, node: usize, is_max: bool, given: [i64; 2], parents_best: Option<i64>) -> i64 {
        self.read[node] = true;
        let (children, reversed, cuts_ties) = (&self.draft.children[node], self.set.reversed, self.cuts_ties);
        let nth = |nth: usize| children[if reversed { children.len() - 1 - nth } else { nth }];
        let passes = |value: i64, bound: i64| if value == bound { cuts_ties } else { (value > bound) == is_max };
        let better = |a: i64, b: i64| if is_max { a.max(b) } else { a.min(b) };
        let (own, limit) = if is_max { (0, given[1]) } else { (1, given[0]) };
        let (mut window, mut best) = (given, None);
        for tried in 0..children.len() {
            let reply = self.search(nth(tried), !is_max, window, best);
            let value = *best.insert(best.map_or(reply, |best| better(best, reply)));
            if tried + 1 < children.len() && passes(value, limit) {
                self.cutoffs += 1;
                let mut show = |kind: Requirement, holds: bool| self.shown[kind as usize] |= holds;
                show(Requirement::Cutoff, true);
                show(if is_max { Requirement::BetaCutoff } else { Requirement::AlphaCutoff }, true);
                show(Requirement::DeepCutoff, !parents_best.is_some_and(|bound| passes(value, bound)));
                show(
                    Requirement::Subtree,
                    (tried + 1..children.len()).any(|it| !self.draft.children[nth(it)].is_empty()),
                );
                break;
            }
            window[own] = better(window[own], value);
        }
        match best {
            Some(best) if self.set.fail == Fail::Hard => best.max(given[0]).min(given[1]),
            best => best.unwrap_or(self.draft.values[node]),
        }
    }
}
