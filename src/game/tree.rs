//! A tree that someone wrote out, as a game.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::about::About;
use super::player::Turn;
use super::rules::Game;
use crate::base::error::{Error, error};
use crate::base::number::Number;

/// Exact sums of fractions can grow without end; this is where they are refused.
const MAX_DENOMINATOR_DIGITS: u64 = 300;

/// One node. A definition that is used twice appears twice.
#[derive(Clone, Debug)]
pub(crate) struct TreeNode {
    pub name: Option<Arc<str>>,
    pub turn: Turn,
    /// A leaf's value.
    pub value: Number,
    pub children: Range<u32>,
    /// The probability of the move that leads here, and how it was written.
    pub odds: Option<Arc<(Number, String)>>,
    /// The same for every use of one definition with one side to move.
    pub identity: u64,
}

impl TreeNode {
    pub fn probability(&self) -> Number {
        self.odds
            .as_ref()
            .map_or(Number::ONE, |odds| odds.0.clone())
    }
}

/// A whole tree in breadth-first order: the root is node 0, and siblings are adjacent.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub nodes: Vec<TreeNode>,
    pub about: About,
    values: OnceLock<Result<Vec<Number>, Error>>,
    /// The distinct finite leaf values in order, and whether they are all integers.
    scale: OnceLock<(Vec<Number>, bool)>,
}

impl Tree {
    pub fn new(nodes: Vec<TreeNode>, about: About) -> Result<Self, Error> {
        let mut tree = Self {
            nodes,
            about,
            values: OnceLock::new(),
            scale: OnceLock::new(),
        };
        if tree.nodes.iter().any(|node| node.turn == Turn::Chance) {
            tree.values()?;
            let finite = || tree.leaves().filter(|value| value.is_finite()).cloned();
            tree.about.chance_bounds = finite().min().zip(finite().max());
            tree.about.bounds_found = true;
        }
        Ok(tree)
    }

    pub fn leaves(&self) -> impl Iterator<Item = &Number> {
        self.nodes
            .iter()
            .filter(|node| node.turn == Turn::Terminal)
            .map(|node| &node.value)
    }

    /// The number of plies down to the deepest leaf.
    pub fn height(&self) -> u32 {
        let below = |level: &Range<u32>| {
            let end = level
                .clone()
                .map(|node| self.nodes[node as usize].children.end)
                .max()?;
            (end > level.end).then_some(level.end..end)
        };
        std::iter::successors(Some(0..1), below).count() as u32 - 1
    }

    /// The true value of every node, from the leaves up.
    pub fn values(&self) -> Result<&[Number], Error> {
        let compute = || {
            let mut values = vec![Number::ZERO; self.nodes.len()];
            for (index, node) in self.nodes.iter().enumerate().rev() {
                let mut children = node
                    .children
                    .clone()
                    .map(|child| (&self.nodes[child as usize], &values[child as usize]));
                let value = match node.turn {
                    Turn::Terminal => Some(node.value.clone()),
                    Turn::Max => children.map(|(_, value)| value).max().cloned(),
                    Turn::Min => children.map(|(_, value)| value).min().cloned(),
                    Turn::Chance => children.try_fold(Number::ZERO, |sum, (child, value)| {
                        Some(sum.plus(&value.weighted(&child.probability()))).filter(is_manageable)
                    }),
                };
                values[index] = value.ok_or_else(too_fine)?;
            }
            Ok(values)
        };
        self.values
            .get_or_init(compute)
            .as_deref()
            .map_err(Error::clone)
    }

    fn scale(&self) -> &(Vec<Number>, bool) {
        self.scale.get_or_init(|| {
            let mut values: Vec<_> = self
                .leaves()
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

    fn score(&self, &node: &u32) -> Number {
        self.nodes[node as usize].value.clone()
    }

    /// The child's path, such as `3.2`.
    fn move_name(&self, child: u32) -> String {
        let parent = self
            .nodes
            .partition_point(|node| node.children.end <= child);
        let place = child - self.nodes[parent].children.start + 1;
        if parent == 0 {
            place.to_string()
        } else {
            format!("{}.{place}", self.move_name(parent as u32))
        }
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

    fn known_value(&self, &node: &u32) -> Option<Number> {
        Some(self.values().ok()?[node as usize].clone())
    }
}
