//! The tree that the search grows.

use std::ops::{Index, Range};

use petgraph::Direction::Incoming;
use petgraph::Graph;
use petgraph::graph::NodeIndex;

use super::rules::ln;
use crate::game::{Player, WinCount};
use crate::search::families::Wins;

const MOST_LOGARITHMS: u32 = 1 << 20;

pub(crate) fn root() -> NodeIndex {
    NodeIndex::new(0)
}

/// A position. One with no visits is a move that has not been tried.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    /// Its wins and visits.
    pub count: WinCount,
    /// Whose wins those are.
    pub side: Player,
    /// Who chooses among its children.
    pub(crate) mover: Player,
    children: Range<u32>,
    /// How many of those have no visits.
    untried: u32,
}

impl Node {
    /// The nodes that its moves lead to, from the left.
    pub fn children(
        &self,
    ) -> impl DoubleEndedIterator<Item = NodeIndex> + ExactSizeIterator + use<> {
        self.children.clone().map(NodeIndex::from)
    }
}

pub(super) fn parent(graph: &Graph<Node, ()>, node: NodeIndex) -> Option<NodeIndex> {
    graph.neighbors_directed(node, Incoming).next()
}

/// A node's moves are all added when the first of them is needed, so siblings lie side by side.
pub(super) struct SearchTree<M> {
    pub graph: Graph<Node, ()>,
    /// The move that leads to each node but the root.
    moves: Vec<M>,
    wins: Wins,
    /// The visits that the root had before the search.
    earlier_visits: u32,
    /// ln 0, ln 1 and so on. Working one out at each level would take a third of the time.
    logarithms: Vec<f64>,
}

impl<M: Copy> SearchTree<M> {
    pub fn new(mover: Player, wins: Wins) -> Self {
        let mut tree = Self {
            graph: Graph::new(),
            moves: Vec::new(),
            wins,
            earlier_visits: 0,
            logarithms: vec![ln(0)],
        };
        tree.add_node(mover.opponent());
        tree
    }

    fn add_node(&mut self, moved: Player) -> NodeIndex {
        self.graph.add_node(Node {
            count: WinCount::default(),
            side: self.wins.side_after(moved),
            mover: moved.opponent(),
            children: 0..0,
            untried: 0,
        })
    }

    pub fn add_moves(&mut self, node: NodeIndex, mover: Player, moves: &[M]) {
        let first = self.graph.node_count() as u32;
        for _ in moves {
            let child = self.add_node(mover);
            self.graph.add_edge(node, child, ());
        }
        self.moves.extend(moves);
        let node = &mut self.graph[node];
        node.mover = mover;
        node.untried = moves.len() as u32;
        node.children = first..first + node.untried;
    }

    /// Starts from the `counts` of an earlier search, which has one for each node.
    pub fn resume(&mut self, counts: &[WinCount]) {
        for (node, count) in self.graph.node_weights_mut().zip(counts) {
            let is_untried = |child: &NodeIndex| counts[child.index()].visits == 0;
            node.untried = node.children().filter(is_untried).count() as u32;
            node.count = *count;
        }
        self.earlier_visits = self[root()].count.visits;
    }

    pub fn has_moves(&self, node: NodeIndex) -> bool {
        !self[node].children.is_empty()
    }

    pub fn is_fully_expanded(&self, node: NodeIndex) -> bool {
        self.has_moves(node) && self[node].untried == 0
    }

    pub fn first_untried(&self, node: NodeIndex) -> Option<NodeIndex> {
        let mut children = self[node].children();
        children.find(|child| self[*child].count.visits == 0)
    }

    pub fn move_to(&self, node: NodeIndex) -> M {
        self.moves[node.index() - 1]
    }

    pub fn count_playout(&mut self, node: NodeIndex, reward: f64) {
        let count = self[node].count;
        if count.visits == 0
            && let Some(parent) = parent(&self.graph, node)
        {
            self.graph[parent].untried -= 1;
        }
        self.graph[node].count = count.with(reward);
        let visits = count.visits + 1;
        if visits as usize == self.logarithms.len() && visits < MOST_LOGARITHMS {
            self.logarithms.push(ln(visits));
        }
    }

    pub fn ln_visits(&self, node: NodeIndex) -> f64 {
        let visits = self[node].count.visits;
        let known = self.logarithms.get(visits as usize);
        known.copied().unwrap_or_else(|| ln(visits))
    }

    /// How many have been finished.
    pub fn iterations(&self) -> u32 {
        self[root()].count.visits - self.earlier_visits
    }
}

impl<M> Index<NodeIndex> for SearchTree<M> {
    type Output = Node;

    fn index(&self, node: NodeIndex) -> &Node {
        &self.graph[node]
    }
}
