//! The tables that a trace is made of.

use std::sync::Arc;

use petgraph::graph::{Graph, NodeIndex};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::node::{Cutoff, Edge, Node, Pass};
use super::numbers::{NumberId, Numbers};
use super::step::Action;
use crate::base::number::Number;
use crate::game::{Board, Piece};
use crate::search::Interval;

#[derive(Clone, Debug, Default)]
pub(super) struct Tables {
    pub graph: Graph<Node, Edge>,
    /// A typed tree is recorded whole. A game's tree grows as it is searched.
    pub typed: bool,
    /// A typed tree's nodes are numbered level by level, and here each level ends.
    pub level_ends: Vec<u32>,
    /// The node of each step, and what happens there.
    pub steps: Vec<u32>,
    pub actions: Vec<Action>,
    pub cutoffs: Vec<Cutoff>,
    pub passes: Vec<Pass>,
    /// At each step that ends an outcome, the range in which its chance node's average lies.
    pub averages: FxHashMap<u32, Interval<NumberId>>,
    pub numbers: Numbers,
    /// Names and moves, the cells that moves changed, and probabilities. Their ids count from 1,
    /// and 0 means none.
    pub labels: Vec<Arc<str>>,
    pub changes: Vec<Box<[(u16, Piece)]>>,
    pub odds: Vec<Arc<(Number, String)>>,
    pub start: Option<Board>,
}

/// Appends to a table, and returns the entry's id.
pub(super) fn push<T>(table: &mut Vec<T>, entry: T) -> u32 {
    table.push(entry);
    table.len() as u32
}

impl Tables {
    /// Adds a node under `parent`. The first node is its own parent.
    #[inline]
    pub fn add_node(
        &mut self,
        parent: NodeIndex,
        label: u32,
        odds: Option<Arc<(Number, String)>>,
    ) -> NodeIndex {
        let node = self.graph.add_node(Node {
            turn: None,
            label,
            value: None,
            change: 0,
            parent: parent.index() as u32,
            children: 0..0,
            visits: SmallVec::new(),
        });
        if node != parent {
            let odds = odds.map_or(0, |odds| push(&mut self.odds, odds));
            self.graph.add_edge(parent, node, Edge { odds });
        }
        node
    }

    /// Adds a step, and returns its number.
    #[inline]
    pub fn add_step(&mut self, node: NodeIndex, action: Action) -> u32 {
        self.actions.push(action);
        push(&mut self.steps, node.index() as u32)
    }

    /// Forgets a depth that was not finished.
    pub fn truncate(&mut self, steps: u32, nodes: usize) {
        self.steps.truncate(steps as usize);
        self.actions.truncate(steps as usize);
        self.cutoffs.retain(|cutoff| cutoff.step <= steps);
        self.passes.retain(|pass| pass.first_step <= steps);
        for index in (nodes..self.graph.node_count()).rev() {
            self.graph.remove_node(NodeIndex::new(index));
        }
        for node in self.graph.node_weights_mut() {
            node.visits.retain(|visit| visit.last_step <= steps);
            if node.children.end as usize > nodes {
                node.children = 0..0;
            }
            if node.visits.is_empty() && !self.typed {
                node.turn = None;
            }
        }
    }
}
