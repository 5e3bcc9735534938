//! The counts as they stand after any number of iterations.

use petgraph::graph::NodeIndex;

use super::record::Record;
use super::rules::Terms;
use crate::game::WinCount;

pub(crate) struct Replay<'r> {
    record: &'r Record,
    done: usize,
    counts: Vec<WinCount>,
}

/// One choice by the highest UCB value.
pub(crate) struct Selection {
    pub parent: NodeIndex,
    pub chosen: NodeIndex,
    /// All the children, from the left.
    pub candidates: Vec<(NodeIndex, Terms)>,
}

impl<'r> Replay<'r> {
    /// Before the first iteration.
    pub fn new(record: &'r Record) -> Self {
        let mut counts = record.typed_counts().unwrap_or_default().to_vec();
        counts.resize(record.graph().node_count(), WinCount::default());
        Self {
            record,
            done: 0,
            counts,
        }
    }

    /// Goes to the moment when `done` iterations are over. Going back starts afresh, since taking
    /// a reward away again might leave a rounding error.
    pub fn seek(&mut self, done: usize) {
        let record = self.record;
        if done < self.done {
            *self = Self::new(record);
        }
        for iteration in &record.iterations()[self.done..done] {
            for node in record.ancestors(iteration.leaf) {
                let reward = iteration.reward(record.graph()[node].side);
                self.counts[node.index()] = self.count(node).with(reward);
            }
        }
        self.done = done;
    }

    pub fn count(&self, node: NodeIndex) -> WinCount {
        self.counts[node.index()]
    }

    /// The choices that the next iteration makes, from the root down.
    pub fn selections(&self) -> Vec<Selection> {
        let record = self.record;
        let selection = |pair: &[NodeIndex]| {
            let parent = &record.graph()[pair[0]];
            let ucb = record.rules().ucb(self.count(pair[0]), parent.mover);
            let candidate = |child| (child, ucb.of(self.count(child)));
            Selection {
                parent: pair[0],
                chosen: pair[1],
                candidates: parent.children().map(candidate).collect(),
            }
        };
        let path = record.lineage(record.leaf(self.done));
        let is_a_choice = |pair: &&[NodeIndex]| self.count(pair[1]).visits > 0;
        path.windows(2).filter(is_a_choice).map(selection).collect()
    }
}

impl Selection {
    pub fn terms(&self, node: NodeIndex) -> Option<Terms> {
        let found = self.candidates.iter().find(|(child, _)| *child == node);
        found.map(|(_, terms)| *terms)
    }

    /// The chosen child's terms.
    pub fn best(&self) -> Terms {
        self.terms(self.chosen).unwrap_or(self.candidates[0].1)
    }

    fn others(&self) -> impl Iterator<Item = (NodeIndex, Terms)> {
        let candidates = self.candidates.iter().copied();
        candidates.filter(|(child, _)| *child != self.chosen)
    }

    /// By how much the chosen value is above the next.
    pub fn lead(&self) -> f64 {
        let leads = self
            .others()
            .map(|(_, it)| self.best().total() - it.total());
        leads.fold(f64::INFINITY, f64::min)
    }

    /// Whether another child has the very same value.
    pub fn is_tied(&self) -> bool {
        self.others()
            .any(|(_, it)| it.total() == self.best().total())
    }

    /// The child with the best average, if that is better than the chosen one's.
    pub fn better_looking(&self) -> Option<(NodeIndex, Terms)> {
        let better = self
            .others()
            .filter(|(_, it)| it.average > self.best().average);
        better.reduce(|best, other| {
            if other.1.average > best.1.average {
                other
            } else {
                best
            }
        })
    }

    /// How many decimals it takes to see that the chosen value is the highest: from 2 to 4.
    pub fn decimals(&self) -> usize {
        let best = self.best().total();
        let tells_apart = |decimals: &usize| {
            let rounded = |value: f64| (value * 10_f64.powi(*decimals as i32)).round();
            let mut lower = self.others().filter(|(_, it)| it.total() != best);
            lower.all(|(_, it)| rounded(it.total()) != rounded(best))
        };
        (2..4).find(tells_apart).unwrap_or(4)
    }

    /// Enough for the rounded terms to add up to the rounded value.
    pub fn decimals_of_sum(&self) -> usize {
        let best = self.best();
        let adds_up = |decimals: &usize| {
            let rounded = |value: f64| (value * 10_f64.powi(*decimals as i32)).round();
            rounded(best.average) + rounded(best.bonus) == rounded(best.total())
        };
        let least = self.decimals();
        (least..least + 4).find(adds_up).unwrap_or(least)
    }
}
