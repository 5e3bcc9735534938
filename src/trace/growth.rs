//! How the recorded tree gets its nodes: all at once from a typed tree, or move by move from a
//! game.

use std::sync::Arc;

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::tables::{Tables, push};
use crate::base::error::{Error, error};
use crate::game::tree::Tree;
use crate::game::{Board, Game, Grid, Piece, Turn};

pub(super) trait Growth<G: Game> {
    /// Makes sure that `node` has a child for each of `moves`.
    fn expand(&mut self, tables: &mut Tables, node: NodeIndex, state: &G::State, moves: &[G::Move]);

    /// The child of `node` that `action` leads to. `left` is the node that the search left last.
    fn descend(
        &mut self,
        tables: &mut Tables,
        node: NodeIndex,
        left: NodeIndex,
        action: G::Move,
        states: [&G::State; 2],
    ) -> NodeIndex;

    /// Refuses a visit to `node`, at this `step`, that would read a value which is not there.
    fn check_visit(&self, _node: NodeIndex, _step: usize) -> Result<(), Error> {
        Ok(())
    }
}

/// A typed tree and its record number their nodes alike.
pub(super) struct Whole<'t>(pub &'t Tree);

impl Whole<'_> {
    pub fn tables(tree: &Tree) -> Tables {
        let mut tables = Tables {
            typed: true,
            level_ends: tree.levels().map(|level| level.end).collect(),
            ..Tables::default()
        };
        tables.graph.reserve_exact_nodes(tree.nodes.len());
        tables.graph.reserve_exact_edges(tree.nodes.len());
        let mut parent = 0;
        for (index, written) in tree.nodes.iter().enumerate() {
            while index > 0 && tree.nodes[parent].children.end as usize <= index {
                parent += 1;
            }
            let label = written
                .name
                .clone()
                .map_or(0, |name| push(&mut tables.labels, name));
            let value = written.value.as_ref().map(|it| tables.numbers.id(it));
            let node = tables.add_node(NodeIndex::new(parent), label, written.odds.clone());
            let node = &mut tables.graph[node];
            node.turn = Some(written.turn);
            node.value = value;
            node.children = written.children.clone();
        }
        tables
    }
}

impl Growth<Tree> for Whole<'_> {
    fn expand(&mut self, _: &mut Tables, _: NodeIndex, _: &u32, _: &[u32]) {}

    fn descend(
        &mut self,
        _: &mut Tables,
        _: NodeIndex,
        _: NodeIndex,
        child: u32,
        _: [&u32; 2],
    ) -> NodeIndex {
        child.into()
    }

    fn check_visit(&self, node: NodeIndex, step: usize) -> Result<(), Error> {
        if self.0.nodes[node.index()].is_unknown() {
            let leaf = self.0.word_for(node.index() as u32);
            return Err(error!("unknown.read", step = step, leaf = leaf));
        }
        Ok(())
    }
}

/// A game's node gets its children when it is first searched. One that is never visited stays a
/// stub.
pub(super) struct Gradual<'a, G: Game> {
    game: &'a G,
    grid: Option<Grid>,
    /// Children stand in the order first tried, unless the user asked to go through them backwards.
    backwards: bool,
    labels: FxHashMap<G::Move, u32>,
    changes: FxHashMap<Box<[(u16, Piece)]>, u32>,
    change: Vec<(u16, Piece)>,
}

impl<'a, G: Game> Gradual<'a, G> {
    pub fn new(game: &'a G, grid: Option<Grid>, backwards: bool) -> (Self, Tables) {
        let start = game.start();
        let mut tables = Tables {
            start: grid.as_ref().map(|grid| Board::of(game, grid, &start)),
            ..Tables::default()
        };
        let root = tables.add_node(NodeIndex::new(0), 0, None);
        tables.graph[root].turn = Some(game.turn(&start));
        let (labels, changes) = Default::default();
        (
            Self {
                game,
                grid,
                backwards,
                labels,
                changes,
                change: Vec::new(),
            },
            tables,
        )
    }

    #[inline]
    fn label(&mut self, tables: &mut Tables, action: G::Move) -> u32 {
        match self.labels.get(&action) {
            Some(label) => *label,
            None => *self
                .labels
                .entry(action)
                .or_insert(push(&mut tables.labels, self.game.move_name(action).into())),
        }
    }

    #[inline]
    fn change(&mut self, tables: &mut Tables, [from, to]: [&G::State; 2]) -> u32 {
        let Some(grid) = &self.grid else { return 0 };
        self.change.clear();
        for row in 0..grid.rows.len() {
            for column in 0..grid.columns.len() {
                let piece = self.game.piece(to, row, column);
                if piece != self.game.piece(from, row, column) {
                    self.change
                        .push(((row * grid.columns.len() + column) as u16, piece));
                }
            }
        }
        // Pictures mark the first cell as the move's. That is where a piece has come to stand.
        if self.change.len() > 1 {
            let width = grid.columns.len();
            self.change.sort_by_key(|&(cell, piece)| {
                let cell = usize::from(cell);
                let before = self.game.piece(from, cell / width, cell % width);
                (piece == Piece::Empty, before != Piece::Empty)
            });
        }
        match self.changes.get(&self.change[..]) {
            Some(id) => *id,
            None => *self
                .changes
                .entry(self.change[..].into())
                .or_insert(push(&mut tables.changes, self.change[..].into())),
        }
    }
}

impl<G: Game> Growth<G> for Gradual<'_, G> {
    #[inline]
    fn expand(
        &mut self,
        tables: &mut Tables,
        node: NodeIndex,
        state: &G::State,
        moves: &[G::Move],
    ) {
        if !tables.graph[node].children.is_empty() {
            return;
        }
        let first = tables.graph.node_count() as u32;
        let chance = tables.graph[node].turn == Some(Turn::Chance);
        tables.graph[node].children = first..first + moves.len() as u32;
        for nth in 0..moves.len() {
            let action = moves[if self.backwards && !chance {
                moves.len() - 1 - nth
            } else {
                nth
            }];
            let odds = chance
                .then(|| self.game.probability(state, action))
                .map(|odds| Arc::new((odds.clone(), odds.to_string())));
            let label = self.label(tables, action);
            tables.add_node(node, label, odds);
        }
    }

    #[inline]
    fn descend(
        &mut self,
        tables: &mut Tables,
        node: NodeIndex,
        left: NodeIndex,
        action: G::Move,
        states: [&G::State; 2],
    ) -> NodeIndex {
        let label = self.label(tables, action);
        let children = tables.graph[node].children.clone();
        // Moves are mostly tried in the order in which they stand, so look first just after
        // the child that was left last.
        let after_left = left.index() as u32 + 1;
        let likely = if children.contains(&after_left) {
            after_left
        } else {
            children.start
        };
        let mut candidates = (likely..children.end)
            .chain(children.start..likely)
            .map(NodeIndex::from);
        let child = candidates
            .find(|child| tables.graph[*child].label == label)
            .unwrap_or(likely.into());
        if tables.graph[child].turn.is_none() {
            let change = self.change(tables, states);
            let child = &mut tables.graph[child];
            child.turn = Some(self.game.turn(states[1]));
            child.change = change;
        }
        child
    }
}
