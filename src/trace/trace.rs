//! A recorded search, and the questions that can be put to it.

use std::sync::Arc;

use petgraph::graph::{EdgeIndex, Graph, NodeIndex};

use super::counterpart::{Counter, Counterpart};
use super::logged::Logged;
use super::node::{Cutoff, Edge, Ending, Node, Origin, Pass, Visit};
use super::numbers::NumberId;
use super::step::Step;
use super::tables::Tables;
use crate::base::notation::Notation;
use crate::base::number::Number;
use crate::game::{About, Board, Piece, Player, Turn};
use crate::search::{Bound, Conventions, Interval, Solution, Window};

/// A recorded search: a petgraph tree whose nodes hold their visits.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(super) tables: Tables,
    about: About,
    conventions: Conventions,
    notation: Notation,
    pub(super) solution: Solution,
    /// The nodes of the best line, from the root's child down.
    pub(super) line: Vec<NodeIndex>,
    pub(super) counter: Counter,
    /// How many plies were recorded, if the search went deeper.
    pub(super) recorded_plies: Option<u32>,
    pub(super) logged: Option<Arc<Logged>>,
}

impl Trace {
    pub(super) fn new(
        tables: Tables,
        about: About,
        conventions: Conventions,
        solution: Solution,
    ) -> Self {
        let counter = Counter::Absent;
        Self {
            notation: Notation::of(tables.odds.iter().map(|odds| &odds.0)),
            tables,
            about,
            conventions,
            solution,
            line: Vec::new(),
            counter,
            recorded_plies: None,
            logged: None,
        }
    }

    /// The tree. petgraph lists neighbours newest first, so prefer [`children`](Self::children).
    pub fn graph(&self) -> &Graph<Node, Edge> {
        &self.tables.graph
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
        self.graph()
            .node_weight(node)
            .map_or(0..0, |node| node.children.clone())
            .map(NodeIndex::from)
    }

    /// A node's parent. The root has none.
    pub fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        self.graph()
            .node_weight(node)
            .filter(|_| node != self.root())
            .map(|node| node.parent.into())
    }

    /// A typed node's name, or the move that leads to a position.
    pub fn name(&self, node: NodeIndex) -> Option<&str> {
        let index = self.graph().node_weight(node)?.label.checked_sub(1)?;
        Some(&self.tables.labels[index as usize])
    }

    /// The way from the root: `3.2` in a typed tree, `b2 a1` in a game. The root's is empty.
    pub fn path(&self, node: NodeIndex) -> String {
        use std::fmt::Write;
        let mut path = String::new();
        for &step in self.lineage(node).iter().skip(1) {
            if !path.is_empty() {
                path.push(if self.has_move_names() { ' ' } else { '.' });
            }
            match self.name(step).filter(|_| self.has_move_names()) {
                Some(name) => path.push_str(name),
                None => _ = write!(path, "{}", self.place(step)),
            }
        }
        path
    }

    /// The node that [`path`](Self::path) gives `path` for.
    pub fn find(&self, path: &str) -> Option<NodeIndex> {
        let child = |node, part: &str| match self.has_move_names() {
            false => self
                .children(node)
                .nth(part.parse::<usize>().ok()?.checked_sub(1)?),
            true => self.children(node).find(|child| {
                self.name(*child)
                    .is_some_and(|name| name.eq_ignore_ascii_case(part))
            }),
        };
        match path.trim() {
            "" => Some(self.root()),
            path if self.logged.is_some() => self.find_by_names(self.root(), path),
            path if !self.has_move_names() => path.split('.').try_fold(self.root(), child),
            path => self.find_by_names(self.root(), path).or_else(|| {
                let mut parts = path.split([' ', ',']).filter(|part| !part.is_empty());
                parts.try_fold(self.root(), child)
            }),
        }
    }

    /// Moves may have spaces and commas in their names, or differ only in letter case.
    fn find_by_names(&self, node: NodeIndex, path: &str) -> Option<NodeIndex> {
        let rest = |child: NodeIndex| {
            let rest = path.strip_prefix(self.name(child)?)?;
            (rest.is_empty() || rest.starts_with(' ')).then(|| (child, rest.trim_start()))
        };
        match self
            .children(node)
            .rev()
            .filter_map(rest)
            .min_by_key(|(child, rest)| (rest.len(), *child))?
        {
            (child, "") => Some(child),
            (child, rest) => self.find_by_names(child, rest),
        }
    }

    /// The value of a typed tree's leaf, whether or not it was read. An unknown leaf has none.
    pub fn leaf_value(&self, node: NodeIndex) -> Option<Number> {
        let node = self.graph().node_weight(node)?;
        let value = node.value.filter(|_| node.children.is_empty());
        value.map(|id| self.number(id))
    }

    /// The estimate that a typed tree gives an inner node, whether or not it was read.
    pub fn estimate(&self, node: NodeIndex) -> Option<Number> {
        let node = self.graph().node_weight(node)?;
        let value = node.value.filter(|_| !node.children.is_empty());
        value.map(|id| self.number(id))
    }

    /// The probability of the move into `node`, if it is an outcome of a chance node.
    pub fn probability(&self, node: NodeIndex) -> Option<&Number> {
        self.odds(node).map(|(probability, _)| probability)
    }

    /// The number that `id` stands for.
    pub fn number(&self, id: NumberId) -> Number {
        self.tables.numbers.get(id)
    }

    /// How its numbers are written for a reader.
    pub(crate) fn notation(&self) -> Notation {
        self.notation
    }

    /// What kind of bound the value of `visit` is.
    pub fn bound(&self, visit: &Visit) -> Bound {
        self.interval(visit.proved).bound(&self.number(visit.value))
    }

    /// The cutoffs that skipped something, in order.
    pub fn cutoffs(&self) -> &[Cutoff] {
        &self.tables.cutoffs
    }

    /// The moves that `cutoff` skipped, in written order.
    pub fn skipped(&self, cutoff: &Cutoff) -> impl Iterator<Item = NodeIndex> + use<'_> {
        let visit_at = move |node, step| {
            self.graph()
                .node_weight(node)?
                .visit_at(step)
                .map(|visit| visit.first_step)
        };
        let step = cutoff.step;
        let entered = visit_at(cutoff.node, cutoff.step);
        self.children(cutoff.node)
            .filter(move |child| visit_at(*child, step) < entered)
    }

    /// The number of steps. The last one is the result.
    pub fn step_count(&self) -> u32 {
        self.tables.steps.len() as u32
    }

    /// Every step, in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_>> {
        (1..=self.step_count()).map(|number| self.step(number))
    }

    /// Step `number`, which must be from 1 to [`step_count`](Self::step_count).
    pub(crate) fn step(&self, number: u32) -> Step<'_> {
        let index = number as usize - 1;
        let node = NodeIndex::from(self.tables.steps[index]);
        let visit = self.graph()[node]
            .visit_at(number)
            .expect("a step belongs to a visit of its node");
        Step {
            number,
            node,
            visit,
            action: self.tables.actions[index],
        }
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
    pub(crate) fn recorded_plies(&self) -> Option<u32> {
        self.recorded_plies
    }

    /// The game's texts and board.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The position at `node` as rows of text, if the game has a board and the search got there.
    pub fn board_rows(&self, node: NodeIndex) -> Option<Vec<String>> {
        Some(self.board(node)?.rows(self.about.grid.as_ref()?))
    }

    /// The position at `node`, if the game has a board and the search got there.
    pub(crate) fn board(&self, node: NodeIndex) -> Option<Board> {
        self.graph().node_weight(node)?.turn?;
        let mut board = self.tables.start.clone()?;
        for step in self.lineage(node) {
            let change = self.change(step);
            change
                .iter()
                .for_each(|&(cell, piece)| board.cells[usize::from(cell)] = piece);
            let moved = change.first().filter(|(_, piece)| !piece.is_count());
            board.last = moved.map(|&(cell, _)| cell.into());
        }
        Some(board)
    }

    /// Each piece that stands on some board, maybe several times.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        let at_start = self.tables.start.iter().flat_map(|board| &board.cells);
        let placed = self.tables.changes.iter().flatten().map(|(_, piece)| piece);
        at_start.chain(placed).copied()
    }

    pub(crate) fn change(&self, node: NodeIndex) -> &[(u16, Piece)] {
        self.graph()[node]
            .change
            .checked_sub(1)
            .map_or(&[], |index| &self.tables.changes[index as usize])
    }

    /// The probability of the move into `node`, and how it is written.
    pub(crate) fn odds(&self, node: NodeIndex) -> Option<&(Number, String)> {
        let edge = self
            .graph()
            .edge_weight(EdgeIndex::new(node.index().checked_sub(1)?))?;
        Some(&self.tables.odds[edge.odds.checked_sub(1)? as usize])
    }

    /// Which of its parent's children `node` is, from 1.
    pub(crate) fn place(&self, node: NodeIndex) -> u32 {
        self.parent(node).map_or(0, |parent| {
            node.index() as u32 - self.graph()[parent].children.start + 1
        })
    }

    /// `node`, and then each node above it.
    pub(crate) fn ancestors(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> + use<'_> {
        std::iter::successors(Some(node), |node| self.parent(*node))
    }

    /// The nodes from the root down to `node`.
    pub(crate) fn lineage(&self, node: NodeIndex) -> smallvec::SmallVec<[NodeIndex; 16]> {
        let mut lineage: smallvec::SmallVec<_> = self.ancestors(node).collect();
        lineage.reverse();
        lineage
    }

    /// `top` and everything below it, each node before its children.
    pub(crate) fn preorder(&self, top: NodeIndex) -> impl Iterator<Item = NodeIndex> + use<'_> {
        let mut stack = vec![top];
        std::iter::from_fn(move || {
            stack
                .pop()
                .inspect(|node| stack.extend(self.children(*node).rev()))
        })
    }

    /// Whether `node` is a typed tree's leaf that has no value.
    pub(crate) fn is_unknown(&self, node: NodeIndex) -> bool {
        let node = &self.graph()[node];
        self.has_whole_tree() && node.children.is_empty() && node.value.is_none()
    }

    pub(crate) fn turn(&self, node: NodeIndex) -> Option<Turn> {
        self.graph()[node].turn
    }

    /// The player to move at `node`, if it is a player's turn.
    pub(crate) fn mover(&self, node: NodeIndex) -> Option<Player> {
        self.turn(node).and_then(Turn::player)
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

    /// The cutoff that happens at step `number`, if one does.
    pub(crate) fn cutoff_at(&self, number: u32) -> Option<&Cutoff> {
        let found = self
            .cutoffs()
            .binary_search_by_key(&number, |cutoff| cutoff.step);
        found.ok().map(|index| &self.cutoffs()[index])
    }

    /// At a cutoff, its node and those that set its bound. Any other step has none.
    pub(crate) fn causes(&self, step: Step<'_>) -> Vec<NodeIndex> {
        let Some(cutoff) = self.cutoff_at(step.number) else {
            return Vec::new();
        };
        match cutoff.origin {
            Origin::Ancestor { node, leaf, .. } => vec![cutoff.node, node, leaf],
            Origin::Chance(node) => vec![cutoff.node, node],
            Origin::Window | Origin::Bounds | Origin::Probe => vec![cutoff.node],
        }
    }

    /// At a table hit, the node whose search stored the entry.
    pub(crate) fn stored_by(&self, step: Step<'_>) -> Option<NodeIndex> {
        step.visit.stored_at().map(|at| self.step(at).node)
    }

    /// The same search without pruning, or with it, unless the game is out of reach or it was
    /// stopped.
    pub(crate) fn counterpart(&self) -> Option<Counterpart> {
        let nodes = self.graph().node_count() as u64;
        match &self.counter {
            Counter::Absent => None,
            Counter::Counted(counterpart) => Some(*counterpart),
            Counter::Later(count) => count(&self.conventions, &self.solution, nodes),
            Counter::WholeTree => {
                let (_, leaves) = self.leaves_read()?;
                let visits = self.first_beyond(self.step_count()).into();
                Some(Counterpart::of_whole_tree(
                    &self.conventions,
                    visits,
                    leaves,
                ))
            }
        }
    }

    /// This trace, with a note that its root is the position after the moves `opening`.
    pub(crate) fn after(mut self, opening: Option<String>) -> Self {
        self.about.opening = opening;
        self
    }

    pub(crate) fn passes(&self) -> &[Pass] {
        &self.tables.passes
    }

    /// The index of the pass that `step` belongs to.
    pub(crate) fn pass_at(&self, step: u32) -> usize {
        self.passes()
            .partition_point(|pass| pass.first_step <= step)
            .saturating_sub(1)
    }

    pub(crate) fn line(&self) -> &[NodeIndex] {
        &self.line
    }
}
