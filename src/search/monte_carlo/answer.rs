//! The move that a search chooses.

use petgraph::Graph;
use petgraph::graph::NodeIndex;
use serde::Serialize;

use super::rules::Rules;
use super::search_tree::{Node, root};
use crate::game::{Player, WinCount};
use crate::search::families::Choose;

/// What the search has found of one move at the root.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RootMove {
    /// A path in a typed tree, a move's name in a game.
    pub name: String,
    /// Its wins and visits.
    #[serde(flatten)]
    pub count: WinCount,
}

/// The chosen move, and the counts that it rests on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The chosen move, then the reply that the same rule chooses, and so on.
    pub line: Vec<String>,
    /// The chosen move's average for the player who makes it, from 0 to 1.
    pub average: Option<f64>,
    /// Every move at the root, from the left.
    pub moves: Vec<RootMove>,
    /// The root, each iteration's leaf, and each position of its playout.
    pub positions: u64,
    /// Whether the search was stopped early. Its rules then have the iterations that it made.
    pub stopped: bool,
    /// The rules that it ran by.
    pub rules: Rules,
}

impl Rules {
    /// The average of a child with this `count`, for the `mover` who may choose it.
    pub(crate) fn average_for(&self, mover: Player, count: WinCount) -> f64 {
        self.ucb(count, mover).of(count).average
    }

    /// The children of `parent` that are best to play by their `counts`, from the left.
    pub(crate) fn best_children(
        &self,
        parent: &Node,
        count: impl Fn(NodeIndex) -> WinCount,
    ) -> Vec<NodeIndex> {
        let merit = |child: NodeIndex| match self.choose {
            Choose::Visits => f64::from(count(child).visits),
            Choose::Average => self.average_for(parent.mover, count(child)),
        };
        let tried = || parent.children().filter(|child| count(*child).visits > 0);
        let highest = tried().map(merit).reduce(f64::max);
        tried().filter(|it| Some(merit(*it)) == highest).collect()
    }

    /// The chosen nodes below the root.
    pub(crate) fn chosen_line(&self, graph: &Graph<Node, ()>) -> Vec<NodeIndex> {
        let chosen = |node: &NodeIndex| {
            let best = self.best_children(&graph[*node], |child| graph[child].count);
            best.first().copied()
        };
        std::iter::successors(chosen(&root()), chosen).collect()
    }
}

impl Answer {
    pub(super) fn new(
        graph: &Graph<Node, ()>,
        rules: Rules,
        positions: u64,
        name: impl Fn(NodeIndex) -> String,
    ) -> Self {
        let line = rules.chosen_line(graph);
        let of_move = |child| RootMove {
            name: name(child),
            count: graph[child].count,
        };
        let average = |node: &NodeIndex| rules.average_for(rules.root, graph[*node].count);
        Self {
            average: line.first().map(average),
            line: line.into_iter().map(&name).collect(),
            moves: graph[root()].children().map(of_move).collect(),
            positions,
            stopped: false,
            rules,
        }
    }
}
