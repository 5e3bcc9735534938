//! The record of a search, and its replay. Nothing downstream knows which game was searched.

mod counterpart;
mod growth;
mod node;
mod numbers;
mod record;
mod recorder;
mod replay;
mod step;
mod top_levels;

use std::sync::Arc;

use counterpart::Counter;
pub(crate) use counterpart::Counterpart;
pub(crate) use node::Pass;
pub use node::{Cutoff, Edge, Ending, Node, Origin, Visit};
pub use numbers::NumberId;
use petgraph::graph::{EdgeIndex, Graph, NodeIndex};
pub use record::record;
pub(crate) use record::{check_horizon, record_game, record_tree};
pub use replay::{Moment, Reading, State};
pub(crate) use step::{Action, Step};
pub(crate) use top_levels::plies_that_fit;

use rustc_hash::FxHashMap;

use crate::base::number::Number;
use crate::game::{About, Board, Piece, Turn};
use crate::search::{Bound, Conventions, Interval, Solution, Window};

/// A recorded search: a petgraph tree whose nodes hold their visits.
#[derive(Clone, Debug)]
pub struct Trace {
    record: Record,
    about: About,
    conventions: Conventions,
    solution: Solution,
    /// The nodes of the best line, from the root's child down.
    line: Vec<NodeIndex>,
    counter: Counter,
    /// How many plies were recorded, if the search went deeper.
    recorded_plies: Option<u32>,
}

/// What the recorder writes.
#[derive(Clone, Debug, Default)]
struct Record {
    graph: Graph<Node, Edge>,
    /// A typed tree is recorded whole. A game's tree grows as it is searched.
    typed: bool,
    /// The node of each step.
    steps: Vec<u32>,
    cutoffs: Vec<Cutoff>,
    passes: Vec<Pass>,
    /// At each step that ends an outcome, the range in which its chance node's average lies.
    averages: FxHashMap<u32, Interval<NumberId>>,
    numbers: numbers::Numbers,
    /// Names and moves, the cells that moves changed, and probabilities. Index 0 means none, so each is one off.
    labels: Vec<Arc<str>>,
    changes: Vec<Box<[(u16, Piece)]>>,
    odds: Vec<Arc<(Number, String)>>,
    start: Option<Board>,
}

impl Trace {
    /// The tree. petgraph lists neighbours newest first, so prefer [`children`](Self::children).
    pub fn graph(&self) -> &Graph<Node, Edge> {
        &self.record.graph
    }

    /// The root.
    pub fn root(&self) -> NodeIndex {
        NodeIndex::new(0)
    }

    /// A node's children, in written order.
    pub fn children(
        &self,
        node: NodeIndex,
    ) -> impl DoubleEndedIterator<Item = NodeIndex> + ExactSizeIterator + Clone + use<> {
        self.graph().node_weight(node).map_or(0..0, |node| node.children.clone()).map(NodeIndex::from)
    }

    /// A node's parent. The root has none.
    pub fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        self.graph().node_weight(node).filter(|_| node != self.root()).map(|node| node.parent.into())
    }

    /// A typed node's name, or the move that leads to a position.
    pub fn name(&self, node: NodeIndex) -> Option<&str> {
        let index = self.graph().node_weight(node)?.label.checked_sub(1)?;
        Some(&self.record.labels[index as usize])
    }

    /// The way from the root: `3.2` in a typed tree, `b2 a1` in a game. The root's is empty.
    pub fn path(&self, node: NodeIndex) -> String {
        use std::fmt::Write;
        let mut path = String::new();
        for &step in self.lineage(node).iter().skip(1) {
            if !path.is_empty() {
                path.push(if self.is_typed() { '.' } else { ' ' });
            }
            match self.name(step).filter(|_| !self.is_typed()) {
                Some(name) => path.push_str(name),
                None => _ = write!(path, "{}", self.place(step)),
            }
        }
        path
    }

    /// The node that [`path`](Self::path) gives `path` for.
    pub fn find(&self, path: &str) -> Option<NodeIndex> {
        let child = |node, part: &str| match self.is_typed() {
            true => self.children(node).nth(part.parse::<usize>().ok()?.checked_sub(1)?),
            false => self
                .children(node)
                .find(|child| self.name(*child).is_some_and(|name| name.eq_ignore_ascii_case(part))),
        };
        match path.trim() {
            "" => Some(self.root()),
            path if self.is_typed() => path.split('.').try_fold(self.root(), child),
            path => path.split([' ', ',']).filter(|part| !part.is_empty()).try_fold(self.root(), child),
        }
    }

    /// The value of a typed tree's leaf, whether or not it was read.
    pub fn leaf_value(&self, node: NodeIndex) -> Option<Number> {
        self.graph().node_weight(node)?.value.map(|id| self.number(id))
    }

    /// The probability of the move into `node`, if it is an outcome of a chance node.
    pub fn probability(&self, node: NodeIndex) -> Option<&Number> {
        self.odds(node).map(|(probability, _)| probability)
    }

    /// The number that `id` stands for.
    pub fn number(&self, id: NumberId) -> Number {
        self.record.numbers.get(id)
    }

    /// What kind of bound the value of `visit` is.
    pub fn bound(&self, visit: &Visit) -> Bound {
        self.interval(visit.proved).bound(&self.number(visit.value))
    }

    /// The cutoffs that skipped something, in order.
    pub fn cutoffs(&self) -> &[Cutoff] {
        &self.record.cutoffs
    }

    /// The moves that `cutoff` skipped, in written order.
    pub fn skipped(&self, cutoff: &Cutoff) -> impl Iterator<Item = NodeIndex> + use<'_> {
        let visit_at =
            move |node, step| self.graph().node_weight(node)?.visit_at(step).map(|visit| visit.first_step);
        let (step, entered) = (cutoff.step, visit_at(cutoff.node, cutoff.step));
        self.children(cutoff.node).filter(move |child| visit_at(*child, step) < entered)
    }

    /// The number of steps. The last one is the result.
    pub fn step_count(&self) -> u32 {
        self.record.steps.len() as u32
    }

    /// The value, the best moves and the counts.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The rules that the search ran by.
    pub fn conventions(&self) -> &Conventions {
        &self.conventions
    }

    /// How many plies were recorded, if the search went on below them.
    #[doc(hidden)]
    pub fn recorded_plies(&self) -> Option<u32> {
        self.recorded_plies
    }

    /// The game's texts and board.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The position at `node`, if the game has a board and the search got there.
    pub(crate) fn board(&self, node: NodeIndex) -> Option<Board> {
        self.graph().node_weight(node)?.turn?;
        let mut board = self.record.start.clone()?;
        for step in self.lineage(node) {
            let change = self.change(step);
            change.iter().for_each(|&(cell, piece)| board.cells[usize::from(cell)] = piece);
            board.last = change.first().map(|&(cell, _)| cell.into());
        }
        Some(board)
    }

    /// Whether this is a tree that someone wrote out.
    #[doc(hidden)]
    pub fn is_typed(&self) -> bool {
        self.record.typed
    }

    pub(crate) fn change(&self, node: NodeIndex) -> &[(u16, Piece)] {
        self.graph()[node].change.checked_sub(1).map_or(&[], |index| &self.record.changes[index as usize])
    }

    /// The probability of the move into `node`, and how it is written.
    pub(crate) fn odds(&self, node: NodeIndex) -> Option<&(Number, String)> {
        let edge = self.graph().edge_weight(EdgeIndex::new(node.index().checked_sub(1)?))?;
        Some(&self.record.odds[edge.odds.checked_sub(1)? as usize])
    }

    /// Which of its parent's children `node` is, from 1.
    pub(crate) fn place(&self, node: NodeIndex) -> u32 {
        self.parent(node).map_or(0, |parent| node.index() as u32 - self.graph()[parent].children.start + 1)
    }

    /// The nodes from the root down to `node`.
    pub(crate) fn lineage(&self, node: NodeIndex) -> smallvec::SmallVec<[NodeIndex; 16]> {
        let mut lineage: smallvec::SmallVec<_> =
            std::iter::successors(Some(node), |node| self.parent(*node)).collect();
        lineage.reverse();
        lineage
    }

    /// `top` and everything below it, each node before its children.
    pub(crate) fn preorder(&self, top: NodeIndex) -> impl Iterator<Item = NodeIndex> + use<'_> {
        let mut stack = vec![top];
        std::iter::from_fn(move || stack.pop().inspect(|node| stack.extend(self.children(*node).rev())))
    }

    /// How many of a typed tree's leaves were read, and how many it has.
    pub(crate) fn leaves_read(&self) -> Option<(u64, u64)> {
        let leaves = self.graph().node_weights().filter(|node| node.value.is_some());
        self.is_typed()
            .then(|| leaves.fold((0, 0), |(read, all), leaf| (read + u64::from(!leaf.visits.is_empty()), all + 1)))
    }

    pub(crate) fn turn(&self, node: NodeIndex) -> Option<Turn> {
        self.graph()[node].turn
    }

    pub(crate) fn interval(&self, ids: Interval<NumberId>) -> Interval<Number> {
        ids.map(|id| self.number(*id))
    }

    pub(crate) fn window(&self, ids: Window<NumberId>) -> Window<Number> {
        ids.map(|id| self.number(*id))
    }

    pub(crate) fn cutoff_of(&self, visit: &Visit) -> Option<&Cutoff> {
        (visit.ending == Ending::Cutoff).then(|| &self.cutoffs()[visit.link as usize])
    }

    /// The range of a chance node's average, if `step` ends one of its outcomes.
    pub(crate) fn average_after(&self, step: u32) -> Option<Interval<Number>> {
        self.record.averages.get(&step).map(|range| self.interval(*range))
    }

    pub(crate) fn passes(&self) -> &[Pass] {
        &self.record.passes
    }

    /// The index of the pass that `step` belongs to.
    pub(crate) fn pass_at(&self, step: u32) -> usize {
        self.passes().partition_point(|pass| pass.first_step <= step).saturating_sub(1)
    }

    pub(crate) fn line(&self) -> &[NodeIndex] {
        &self.line
    }
}
