//! A tree to try a program on.

use std::ops::Range;

use super::brief::{Brief, Expect};
use crate::base::error::Error;
use crate::game::Turn;
use crate::practice::problem::Problem;
use crate::search::{Algorithm, Depth, Fail, Options, Ties};
use crate::source::Source;

/// A tree of small whole numbers. Whose turn it is follows from the depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// A leaf's value, or an inner node's estimate.
    pub value: i64,
    /// A leaf has none.
    pub children: Vec<Sample>,
    /// Its place among the nodes as the program gets them. It keeps that if they are reordered.
    pub(super) id: usize,
}

/// A node as a program gets it.
pub struct SampleNode {
    /// Also that of the move which leads to it.
    pub name: String,
    /// Who decides.
    pub turn: Turn,
    /// A leaf's value, or an inner node's estimate.
    pub value: i64,
    /// The places of its children among the nodes.
    pub children: Range<usize>,
}

/// A, B, … Z, A1, B1, …
pub(super) fn name(id: usize) -> String {
    let letter = char::from(b'A' + (id % 26) as u8);
    match id / 26 {
        0 => letter.into(),
        round => format!("{letter}{round}"),
    }
}

impl Sample {
    pub(super) fn new(value: i64, children: Vec<Self>) -> Self {
        let id = 0;
        Self {
            value,
            children,
            id,
        }
    }

    /// Every node with its ply, level by level, as a typed tree has them.
    pub(super) fn by_level(&self) -> Vec<(&Self, usize)> {
        let mut nodes = vec![(self, 0)];
        let mut next = 0;
        while let Some(&(node, ply)) = nodes.get(next) {
            nodes.extend(node.children.iter().map(|child| (child, ply + 1)));
            next += 1;
        }
        nodes
    }

    /// The same tree with the ids of its present shape.
    pub(super) fn numbered(mut self) -> Self {
        let mut waiting = std::collections::VecDeque::from([&mut self]);
        let mut count = 0;
        while let Some(node) = waiting.pop_front() {
            node.id = count;
            count += 1;
            waiting.extend(&mut node.children);
        }
        self
    }

    pub(super) fn nodes(&self, brief: &Brief) -> Vec<SampleNode> {
        let mut listed = 1;
        let describe = |(node, ply): (&Self, usize)| {
            let first = listed;
            listed += node.children.len();
            SampleNode {
                name: name(node.id),
                turn: if first == listed {
                    Turn::Terminal
                } else {
                    brief.turn_at(ply)
                },
                value: node.value,
                children: first..listed,
            }
        };
        self.by_level().into_iter().map(describe).collect()
    }

    /// The tree with each node's children in the order in which something below them was read.
    /// Those with nothing read come last.
    pub(super) fn in_order_of(&self, reads: &[usize]) -> Self {
        fn sort(node: &mut Sample, reads: &[usize]) -> usize {
            let children = std::mem::take(&mut node.children).into_iter();
            let mut timed = Vec::from_iter(children.map(|mut it| (sort(&mut it, reads), it)));
            timed.sort_by_key(|(time, _)| *time);
            let own = reads.iter().position(|id| *id == node.id);
            let time = own.or(timed.first().map(|(time, _)| *time));
            node.children
                .extend(timed.into_iter().map(|(_, child)| child));
            time.unwrap_or(usize::MAX)
        }
        let mut sorted = self.clone();
        sort(&mut sorted, reads);
        sorted
    }

    /// As nested lists.
    pub(super) fn lists(&self) -> String {
        match &self.children[..] {
            [] => self.value.to_string(),
            children => format!(
                "[{}]",
                Vec::from_iter(children.iter().map(Self::lists)).join(", ")
            ),
        }
    }

    /// In our notation, from `ply` down.
    pub(super) fn notation(&self, brief: &Brief, ply: usize) -> String {
        let name = name(self.id);
        if self.children.is_empty() {
            return format!("{name}: {}", self.value);
        }
        let estimate = match brief.depth == Some(ply) {
            true => format!("~{} ", self.value),
            false => String::new(),
        };
        let children = self.children.iter().map(|it| it.notation(brief, ply + 1));
        let children = Vec::from_iter(children).join(", ");
        format!("{name}: {estimate}{}({children})", brief.turn_at(ply))
    }

    /// The right search of it. The conventions matter only if alpha-beta is asked for.
    pub(super) fn searched(&self, brief: &Brief, ties: Ties, fail: Fail) -> Result<Problem, Error> {
        let prunes = brief.expect == Expect::AlphaBeta;
        let is_cut_short = |depth: &usize| self.by_level().iter().any(|(_, ply)| ply > depth);
        let options = Options {
            algorithm: (brief.expect == Expect::Minimax).then_some(Algorithm::Minimax),
            ties: prunes.then_some(ties),
            fail: prunes.then_some(fail),
            depth: brief
                .depth
                .filter(is_cut_short)
                .map(|it| Depth::Plies(it as u32)),
            ..Options::default()
        };
        Problem::new(&Source::parse(&self.notation(brief, 0), &options)?)
    }
}
