//! A tree that someone wrote out, as a game.

use std::ops::Range;
use std::sync::OnceLock;

use super::about::{About, FoundIn};
use super::game::Game;
use super::player::Turn;
use super::tree_names::{at_path, path, word_for};
use super::tree_node::TreeNode;
use super::win_count::WinCount;
use crate::base::error::{Error, error};
use crate::base::number::Number;

/// Exact sums of fractions can grow without end; this is where they are refused.
const MAX_DENOMINATOR_DIGITS: u64 = 300;

/// A whole tree in breadth-first order: the root is node 0, and siblings are adjacent.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub nodes: Vec<TreeNode>,
    pub about: About,
    pub has_estimates: bool,
    /// Each node's wins and visits, if those are what was typed. Its leaves then have no values.
    pub counts: Option<Vec<WinCount>>,
    values: OnceLock<Result<Vec<Number>, Error>>,
    /// The distinct finite scores in order, and whether they are all integers.
    scale: OnceLock<(Vec<Number>, bool)>,
}

impl Tree {
    pub fn new(nodes: Vec<TreeNode>, about: About) -> Result<Self, Error> {
        let mut tree = Self {
            has_estimates: nodes.iter().any(TreeNode::is_estimated),
            nodes,
            about,
            counts: None,
            values: OnceLock::new(),
            scale: OnceLock::new(),
        };
        if tree.nodes.iter().any(|node| node.turn == Turn::Chance) {
            tree.values()?;
            let finite = tree.scores().filter(|value| value.is_finite());
            tree.about.chance_bounds = Some(extremes(finite));
            tree.about.found_bounds = match tree.has_estimates {
                _ if tree.first_unknown(None).is_some() => None,
                true => Some(FoundIn::LeavesAndEstimates),
                false => Some(FoundIn::Leaves),
            };
        } else if tree.scores().next().is_some() {
            tree.about.extremes = Some(extremes(tree.scores()));
        } else {
            // No leaf has a value yet, so any bounds hold them all.
            tree.about.extremes = Some((Number::INFINITY, Number::NEG_INFINITY));
        }
        Ok(tree)
    }

    /// Whether `other` has the same nodes, however it was written.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_same = |(ours, theirs): (&TreeNode, &TreeNode)| {
            ours.name == theirs.name
                && ours.turn == theirs.turn
                && ours.value == theirs.value
                && ours.children == theirs.children
                && ours.odds == theirs.odds
        };
        self.nodes.len() == other.nodes.len() && self.nodes.iter().zip(&other.nodes).all(is_same)
    }

    /// The leaves' values and the estimates.
    pub fn scores(&self) -> impl Iterator<Item = &Number> + Clone {
        self.nodes.iter().filter_map(|node| node.value.as_ref())
    }

    /// The nodes of each ply, from the root down.
    pub fn levels(&self) -> impl Iterator<Item = Range<u32>> {
        let below = |level: &Range<u32>| {
            let end = self.nodes[level.end as usize - 1].children.end;
            (end > level.end).then_some(level.end..end)
        };
        std::iter::successors(Some(0..1), below)
    }

    /// The number of plies down to the deepest leaf.
    pub fn height(&self) -> u32 {
        self.levels().count() as u32 - 1
    }

    /// The nodes that a search to `depth` can reach.
    pub fn within(&self, depth: Option<u32>) -> &[TreeNode] {
        let level = depth.and_then(|depth| self.levels().nth(depth as usize));
        &self.nodes[..level.map_or(self.nodes.len(), |level| level.end as usize)]
    }

    /// The tree as a search to `depth` sees it, with estimates for leaves. Nodes keep their indexes.
    pub fn down_to(&self, depth: u32) -> Result<Self, Error> {
        let mut nodes = self.within(Some(depth)).to_vec();
        let end = nodes.len() as u32;
        for node in nodes.iter_mut().filter(|node| node.children.start >= end) {
            node.turn = Turn::Terminal;
            node.children = end..end;
        }
        for node in nodes.iter_mut().filter(|node| node.turn != Turn::Terminal) {
            node.value = None;
        }
        Self::new(nodes, self.about.clone())
    }

    /// The first leaf with no value that a search to `depth` can reach.
    pub fn first_unknown(&self, depth: Option<u32>) -> Option<u32> {
        let index = self.within(depth).iter().position(TreeNode::is_unknown)?;
        Some(index as u32)
    }

    /// What an option calls `node`: its name if that leads back to it, or else its path.
    pub fn word_for(&self, node: u32) -> String {
        word_for(&self.nodes, node)
    }

    pub fn node_at(&self, path: &str) -> Option<&TreeNode> {
        self.nodes.get(at_path(&self.nodes, path)? as usize)
    }

    /// The true value of every node. It is of no use above an unknown leaf, which counts as 0.
    pub fn values(&self) -> Result<&[Number], Error> {
        self.values
            .get_or_init(|| self.values_if_unknown_is(&Number::ZERO))
            .as_deref()
            .map_err(Error::clone)
    }

    /// The value of every node, from the leaves up.
    pub fn values_if_unknown_is(&self, unknown: &Number) -> Result<Vec<Number>, Error> {
        let mut values = vec![Number::ZERO; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let mut children = node
                .children
                .clone()
                .map(|child| (&self.nodes[child as usize], &values[child as usize]));
            let value = match node.turn {
                Turn::Terminal => Some(node.value.as_ref().unwrap_or(unknown).clone()),
                Turn::Max => children.map(|(_, value)| value).max().cloned(),
                Turn::Min => children.map(|(_, value)| value).min().cloned(),
                Turn::Chance => children.try_fold(Number::ZERO, |sum, (child, value)| {
                    Some(sum.plus(&value.weighted(&child.probability()))).filter(is_manageable)
                }),
            };
            values[index] = value.ok_or_else(too_fine)?;
        }
        Ok(values)
    }

    fn scale(&self) -> &(Vec<Number>, bool) {
        self.scale.get_or_init(|| {
            let mut values: Vec<_> = self
                .scores()
                .filter(|value| value.is_finite())
                .cloned()
                .collect();
            values.sort_unstable();
            values.dedup();
            let integers = values.iter().all(Number::is_integer);
            (values, integers)
        })
    }
}

/// The least and the greatest of `scores`, or zeros if there are none.
fn extremes<'a>(scores: impl Iterator<Item = &'a Number> + Clone) -> (Number, Number) {
    let [least, most] =
        [scores.clone().min(), scores.max()].map(|it| it.cloned().unwrap_or(Number::ZERO));
    (least, most)
}

pub(crate) fn is_manageable(sum: &Number) -> bool {
    sum.denominator_digits() <= MAX_DENOMINATOR_DIGITS
}

pub(crate) fn too_fine() -> Error {
    error!(Limit, "limit.fraction", most = MAX_DENOMINATOR_DIGITS)
}

/// A position is a node's index, and a move is the index of the child that it leads to.
impl Game for Tree {
    type State = u32;
    type Move = u32;
    type Score = Number;

    fn start(&self) -> u32 {
        0
    }

    fn turn(&self, &node: &u32) -> Turn {
        self.nodes[node as usize].turn
    }

    fn moves(&self, &node: &u32, moves: &mut Vec<u32>) {
        moves.extend(self.nodes[node as usize].children.clone());
    }

    fn result(&self, _: &u32, child: u32) -> u32 {
        child
    }

    /// Whoever runs the search sees to it that no node without a value is read.
    fn score(&self, &node: &u32) -> Number {
        self.nodes[node as usize]
            .value
            .clone()
            .unwrap_or(Number::ZERO)
    }

    /// The child's path, such as `3.2`.
    fn move_name(&self, child: u32) -> String {
        path(&self.nodes, child)
    }

    fn about(&self) -> About {
        self.about.clone()
    }

    fn key(&self, &node: &u32) -> Option<u64> {
        Some(self.nodes[node as usize].identity)
    }

    fn probability(&self, _: &u32, child: u32) -> Number {
        self.nodes[child as usize].probability()
    }

    /// Whole numbers get the textbook's "+ 1". Otherwise the next leaf value serves: nothing lies
    /// between.
    fn above(&self, score: &Number) -> Number {
        match self.scale() {
            (_, true) if score.is_finite() => score.next_integer(),
            (values, _) => values
                .get(values.partition_point(|v| v <= score))
                .cloned()
                .unwrap_or(Number::INFINITY),
        }
    }

    fn below(&self, score: &Number) -> Number {
        match self.scale() {
            (_, true) if score.is_finite() => -(-score.clone()).next_integer(),
            (values, _) => values[..values.partition_point(|v| v < score)]
                .last()
                .cloned()
                .unwrap_or(Number::NEG_INFINITY),
        }
    }

    /// With estimates, the value depends on the depth.
    fn known_value(&self, &node: &u32) -> Option<Number> {
        if self.has_estimates {
            return None;
        }
        Some(self.values().ok()?[node as usize].clone())
    }
}
