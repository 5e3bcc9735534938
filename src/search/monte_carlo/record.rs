//! The record of a search: its tree, and for each iteration where it went and what it found. The
//! counts at any earlier moment follow from those.

use std::sync::Arc;

use petgraph::Graph;
use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use super::answer::Answer;
use super::boards::{BoardId, Boards};
use super::rules::{Rewards, Rules};
use super::search_tree::{Node, parent, root};
use crate::game::tree::Tree;
use crate::game::{About, Board, Player, Turn, WinCount};

/// One round of selection, expansion, simulation and backing up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Iteration {
    /// The node that the playout starts from. It is new, unless the game is over there.
    pub leaf: NodeIndex,
    /// How many random moves the playout has made.
    pub playout_length: u32,
    pub(crate) rewards: Rewards,
    /// The names of the first few of those moves, by their places in the record's list.
    pub(crate) opening: SmallVec<[u32; 4]>,
    /// In a typed tree, the node at which the playout ends. In a game that is `leaf`.
    pub(crate) last_node: NodeIndex,
    pub(crate) last_board: BoardId,
}

impl Iteration {
    /// What the playout is worth to `player`, from 0 to 1.
    pub fn reward(&self, player: Player) -> f64 {
        self.rewards.of(player)
    }
}

/// What is known of a node's position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Position {
    pub turn: Turn,
    /// The name of the move that leads there, by its place in the record's list.
    pub move_name: u32,
    pub board: BoardId,
}

/// A Monte Carlo tree search that can be stepped through.
#[derive(Debug)]
pub struct Record {
    pub(super) graph: Graph<Node, ()>,
    pub(super) iterations: Vec<Iteration>,
    pub(super) answer: Answer,
    pub(crate) positions: Vec<Position>,
    pub(crate) move_names: Vec<String>,
    pub(crate) boards: Option<Boards>,
    pub(crate) about: About,
    /// A typed tree, whose nodes have the same indices here.
    pub(crate) typed: Option<Arc<Tree>>,
    /// Where a question gives no playout, the node at which the next would start.
    pub(crate) pending: Option<NodeIndex>,
}

impl Record {
    /// The tree, with its final counts. Its root is node 0.
    pub fn graph(&self) -> &Graph<Node, ()> {
        &self.graph
    }

    /// The iterations, in order.
    pub fn iterations(&self) -> &[Iteration] {
        &self.iterations
    }

    /// The chosen move.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Four for each iteration, and the result.
    pub(crate) fn step_count(&self) -> u32 {
        4 * self.iterations.len() as u32 + 1
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.answer.rules
    }

    pub(crate) fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        parent(&self.graph, node)
    }

    /// The nodes from the root down to `node`.
    pub fn lineage(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let mut nodes = Vec::from_iter(self.ancestors(node));
        nodes.reverse();
        nodes
    }

    /// `node`, its parent, and so on.
    pub(crate) fn ancestors(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        std::iter::successors(Some(node), |node| self.parent(*node))
    }

    /// The way to `node`: `3.2` in a typed tree, and `b2 a1` in a game. The root's is empty.
    pub fn path(&self, node: NodeIndex) -> String {
        let lineage = self.lineage(node);
        let word = |pair: &[NodeIndex]| match self.typed {
            Some(_) => self.place(pair[0], pair[1]).to_string(),
            None => self.move_name(pair[1]).to_owned(),
        };
        let joint = if self.typed.is_some() { "." } else { " " };
        Vec::from_iter(lineage.windows(2).map(word)).join(joint)
    }

    /// Which of the children of `parent` `child` is, from 1.
    pub(crate) fn place(&self, parent: NodeIndex, child: NodeIndex) -> usize {
        let first = self.graph[parent].children().next().unwrap_or(child);
        child.index() - first.index() + 1
    }

    pub(crate) fn move_name(&self, node: NodeIndex) -> &str {
        &self.move_names[self.positions[node.index()].move_name as usize]
    }

    /// Who moves at a node that has been visited or typed.
    pub(crate) fn turn(&self, node: NodeIndex) -> Turn {
        self.positions[node.index()].turn
    }

    pub(crate) fn board(&self, node: NodeIndex) -> Option<Board> {
        let boards = self.boards.as_ref()?;
        let board_of = |node: NodeIndex| boards.get(&self.positions[node.index()].board);
        let before = board_of(self.parent(node).unwrap_or(root()));
        let board = board_of(node);
        let last = board
            .cells
            .iter()
            .zip(&before.cells)
            .position(|(a, b)| a != b);
        Some(Board { last, ..board })
    }

    /// The counts that the search starts from, if they were typed.
    pub(crate) fn typed_counts(&self) -> Option<&[WinCount]> {
        self.typed.as_ref()?.counts.as_deref()
    }

    /// Whether `node` was typed, and not added by the search.
    pub(crate) fn is_typed(&self, node: NodeIndex) -> bool {
        let typed = self.typed.as_ref();
        typed.is_some_and(|tree| node.index() < tree.nodes.len())
    }

    /// What an exam calls the selected leaf, when the playout starts at `leaf`. Below any leaf that
    /// has been visited, the search first adds a node.
    pub(crate) fn selected_leaf(&self, leaf: NodeIndex) -> NodeIndex {
        let parent = self.parent(leaf).filter(|_| !self.is_typed(leaf));
        parent.unwrap_or(leaf)
    }

    /// The node at which the playout of iteration `nth`, from 0, starts.
    pub(crate) fn leaf(&self, nth: usize) -> NodeIndex {
        let made = self.iterations.get(nth).map(|it| it.leaf);
        made.or(self.pending).unwrap_or(root())
    }
}
