//! A search that a person can be asked to do by hand.

use std::sync::{Arc, OnceLock};

use petgraph::graph::NodeIndex;

use super::misconception::Misconception;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::Turn;
use crate::game::tree::Tree;
use crate::narrate::Finder;
use crate::search::{Bound, Revisits};
use crate::source::Source;
use crate::trace::{Cutoff, Trace};

/// What each node returned, by its index. A node that was never visited has nothing.
pub(super) type Run = Vec<Option<(Number, Bound)>>;

/// A typed tree and its search, in which each node is visited once at most.
pub struct Problem {
    pub(super) tree: Arc<Tree>,
    pub(super) trace: Trace,
    pub(super) right: Run,
    /// Each node's minimax value. Where that depends on unknown leaves, it is what the root's player
    /// is sure of.
    pub(super) truth: Vec<Number>,
    /// If there are unknown leaves, the values that the root's player could hope for.
    hoped: Option<Vec<Number>>,
    pub(super) finder: Finder,
    /// What each misconception makes of the tree, once that has been asked.
    pub(super) mistaken: OnceLock<Vec<(Misconception, Run)>>,
}

impl Problem {
    /// Searches `source`.
    ///
    /// # Errors
    /// If it is not a typed tree under alpha-beta or minimax, with no chance nodes, no depth limit and no table.
    pub fn new(source: &Source) -> Result<Self, Error> {
        let tree = source.tree().ok_or_else(|| error!("practice.game"))?;
        let rules = source.conventions()?;
        if tree.nodes.iter().any(|node| node.turn == Turn::Chance) {
            return Err(error!("practice.chance"));
        }
        let descriptor = rules.algorithm.descriptor();
        if descriptor.revisits != Revisits::Never {
            return Err(error!("practice.visits", algorithm = rules.algorithm));
        }
        if !descriptor.is_elementary {
            return Err(error!("practice.algorithm", algorithm = rules.algorithm));
        }
        if rules.table {
            return Err(error!("practice.table"));
        }
        if rules.is_limited() {
            return Err(error!("practice.depth"));
        }
        let trace = source.record()?;
        let player = trace.mover(trace.root()).unwrap_or_default();
        let unread = rules.unread();
        let truth = tree.values_if_unknown_is(unread.secured(player))?;
        let mut hoped = None;
        if let Some(leaf) = tree.first_unknown(None) {
            let values = tree.values_if_unknown_is(unread.secured(player.opponent()))?;
            // Only a narrow window can leave the best move depending on what is never read.
            if values[0] != truth[0] {
                let leaf = tree.word_for(leaf);
                return Err(error!("unknown.needed", option = "--window", leaf = leaf));
            }
            hoped = Some(values);
        }
        let last_visits = trace
            .graph()
            .node_weights()
            .map(|node| node.visits().last());
        let right = last_visits
            .map(|visit| visit.map(|it| (trace.number(it.value), trace.bound(it))))
            .collect();
        Ok(Self {
            tree: tree.clone(),
            trace,
            right,
            truth,
            hoped,
            finder: Finder::default(),
            mistaken: OnceLock::new(),
        })
    }

    /// The right search.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The leaves in written order.
    pub(super) fn leaves(&self) -> impl Iterator<Item = NodeIndex> {
        self.trace
            .preorder(self.trace.root())
            .filter(|node| self.is_leaf(*node))
    }

    pub(super) fn is_leaf(&self, node: NodeIndex) -> bool {
        self.trace.turn(node) == Some(Turn::Terminal)
    }

    pub(super) fn is_visited(&self, node: NodeIndex) -> bool {
        self.right[node.index()].is_some()
    }

    /// Whether the root move to `node` is as good as any, even if the search has not proved that.
    pub(super) fn is_best(&self, node: NodeIndex) -> bool {
        self.truth[node.index()] == self.truth[self.trace.root().index()]
    }

    /// The best that `node` can be for the root's player, if unknown leaves leave its value open.
    pub(super) fn hope(&self, node: NodeIndex) -> Option<&Number> {
        let hoped = &self.hoped.as_ref()?[node.index()];
        (*hoped != self.truth[node.index()]).then_some(hoped)
    }

    pub(super) fn has_unknowns(&self) -> bool {
        self.hoped.is_some()
    }

    /// The move that the search chooses, or else the first that is best.
    pub(super) fn best_move(&self) -> Option<NodeIndex> {
        let chosen = self.trace.line().first().copied();
        chosen
            .into_iter()
            .chain(self.trace.children(self.trace.root()))
            .find(|node| self.is_best(*node))
    }

    /// The step at which the search enters `node`, or skips it.
    pub(super) fn reached(&self, node: NodeIndex) -> u32 {
        match self.cutoff_above(node) {
            Some(cutoff) => cutoff.step,
            None => self.trace.graph()[node]
                .visits()
                .first()
                .map_or(1, |visit| visit.first_step),
        }
    }

    /// The step at which the value of `node` is known, or is known not to be needed.
    pub(super) fn settled(&self, node: NodeIndex) -> u32 {
        self.trace.graph()[node]
            .visits()
            .first()
            .map_or_else(|| self.reached(node), |visit| visit.last_step)
    }

    /// The cutoff that keeps the search from `node`.
    pub(super) fn cutoff_above(&self, node: NodeIndex) -> Option<&Cutoff> {
        let mut above = std::iter::successors(Some(node), |node| self.trace.parent(*node));
        let visit = above.find_map(|node| self.trace.graph()[node].visits().first())?;
        self.trace
            .cutoff_of(visit)
            .filter(|_| !self.is_visited(node))
    }
}
