//! Max^n, for any number of players. A value has a score for each of them, and the player to move
//! takes the child in which their own is highest.

use std::collections::VecDeque;
use std::sync::Arc;

use petgraph::Graph;
use petgraph::graph::NodeIndex;

use super::bookkeeping::Clock;
use super::families::Players;
use super::rules::Order;
use super::settings::Options;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::base::setting::Setting;
use crate::game::Turn;
use crate::game::tree::Tree;
use crate::option::Family;

/// A position, with its value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    /// Its name, if it was given one.
    pub name: Option<Arc<str>>,
    /// Who moves there, from 0, unless it is a leaf.
    pub player: Option<usize>,
    /// A score for each player.
    pub value: Vec<Number>,
    /// The child that the value comes from.
    pub choice: Option<NodeIndex>,
    /// Which of its parent's children it is, from 1.
    place: u32,
}

/// A max^n search.
#[derive(Debug)]
pub struct Record {
    graph: Graph<Node, ()>,
    /// The inner nodes, in the order in which they get their values.
    pub(crate) decisions: Vec<NodeIndex>,
    pub(crate) players: Players,
    pub(crate) order: Order,
    pub(crate) tree: Arc<Tree>,
}

impl Record {
    /// Gives `node` its value, and each node below it.
    fn max_n(&mut self, node: NodeIndex, clock: &mut Clock) -> Result<(), Error> {
        let Some(player) = self.graph[node].player else {
            return Ok(());
        };
        clock.check(self.decisions.len() as u64, 0)?;
        for child in self.in_order(node) {
            self.max_n(child, clock)?;
        }
        if let Some(best) = self.best_child(node, player, |child| &self.graph[child].value) {
            self.graph[node].value = self.graph[best].value.clone();
            self.graph[node].choice = Some(best);
        }
        self.decisions.push(node);
        Ok(())
    }

    /// Of children that are equally good for `player`, it is the one that is searched first.
    fn best_child<'v>(
        &self,
        node: NodeIndex,
        player: usize,
        value: impl Fn(NodeIndex) -> &'v Vec<Number>,
    ) -> Option<NodeIndex> {
        let better = |best, child| match value(child)[player] > value(best)[player] {
            true => child,
            false => best,
        };
        self.in_order(node).into_iter().reduce(better)
    }

    fn in_order(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let mut children = self.children(node);
        if self.order == Order::Reversed {
            children.reverse();
        }
        children
    }

    /// The other children that the player at `node` could take as well, and that have other values.
    pub fn ties(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let Node { player, value, .. } = &self.graph[node];
        let is_tied = |child: &NodeIndex| {
            let other = &self.graph[*child].value;
            player.is_some_and(|player| other[player] == value[player]) && other != value
        };
        self.in_order(node).into_iter().filter(is_tied).collect()
    }

    /// The root's value if `child` were taken at its parent, and all other ties went as they do.
    pub fn value_if_taken(&self, child: NodeIndex) -> &[Number] {
        let mut value = &self.graph[child].value;
        for pair in self.lineage(child).windows(2).rev().skip(1) {
            let changed = value;
            let value_of = |it: NodeIndex| {
                if it == pair[1] {
                    changed
                } else {
                    &self.graph[it].value
                }
            };
            let player = self.graph[pair[0]].player.unwrap_or_default();
            value = self
                .best_child(pair[0], player, value_of)
                .map_or(changed, value_of);
        }
        value
    }

    /// The tree. Its root is node 0, and the others follow level by level.
    pub fn graph(&self) -> &Graph<Node, ()> {
        &self.graph
    }

    /// One for each choice, and the result.
    pub(crate) fn step_count(&self) -> u32 {
        self.decisions.len() as u32 + 1
    }

    /// The root's value.
    pub fn value(&self) -> &[Number] {
        &self.graph[NodeIndex::new(0)].value
    }

    /// The children of `node`, from the left.
    pub fn children(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let mut children = Vec::from_iter(self.graph.neighbors(node));
        children.reverse();
        children
    }

    /// The nodes below the root that the players choose.
    pub fn line(&self) -> Vec<NodeIndex> {
        let choice = |node: &NodeIndex| self.graph[*node].choice;
        std::iter::successors(choice(&NodeIndex::new(0)), choice).collect()
    }

    pub(crate) fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        self.graph
            .neighbors_directed(node, petgraph::Incoming)
            .next()
    }

    /// The nodes from the root down to `node`.
    pub(crate) fn lineage(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let mut nodes = Vec::from_iter(std::iter::successors(Some(node), |it| self.parent(*it)));
        nodes.reverse();
        nodes
    }

    /// The way to `node`, such as `2.1`. The root's is empty.
    pub fn path(&self, node: NodeIndex) -> String {
        let place = |node: &NodeIndex| self.graph[*node].place.to_string();
        Vec::from_iter(self.lineage(node)[1..].iter().map(place)).join(".")
    }

    /// Searches `tree`, whose lowest lists the notation has found to be a score for each player.
    pub(crate) fn of_tree(tree: &Arc<Tree>, options: &Options) -> Result<Self, Error> {
        options.check_family(Family::MaxN)?;
        let order = options.order.unwrap_or_default();
        if !matches!(order, Order::Given | Order::Reversed) {
            let [option, other] = [
                Setting::new("order", order),
                Setting::new("algorithm", "maxn"),
            ];
            return Err(error!("option.clash", option = option, other = other));
        }
        let players = options
            .players
            .clone()
            .ok_or_else(|| error!("maxn.typed"))?;
        let mut record = Self {
            graph: graph_of(tree, players.count()),
            decisions: Vec::new(),
            players,
            order,
            tree: tree.clone(),
        };
        let mut clock = Clock::start(&options.watch, options.time_limit);
        record.max_n(NodeIndex::new(0), &mut clock)?;
        Ok(record)
    }
}

/// The players take turns, a level each.
fn graph_of(tree: &Tree, players: usize) -> Graph<Node, ()> {
    let mut graph = Graph::new();
    let mut waiting = VecDeque::from([(&tree.nodes[0], None, 0, 0)]);
    while let Some((typed, parent, ply, place)) = waiting.pop_front() {
        let children = &tree.nodes[typed.children.start as usize..typed.children.end as usize];
        let is_leaf = children.iter().all(|child| child.turn == Turn::Terminal);
        let scores = children.iter().filter_map(|child| child.value.clone());
        let node = graph.add_node(Node {
            name: typed.name.clone(),
            player: (!is_leaf).then_some(ply % players),
            value: scores.collect(),
            choice: None,
            place,
        });
        if let Some(parent) = parent {
            graph.add_edge(parent, node, ());
        }
        if !is_leaf {
            waiting.extend(
                children
                    .iter()
                    .zip(1..)
                    .map(|(child, place)| (child, Some(node), ply + 1, place)),
            );
        }
    }
    graph
}
