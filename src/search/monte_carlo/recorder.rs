//! Makes the record while the search runs.

use std::sync::Arc;

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::answer::Answer;
use super::boards::{BoardId, Boards};
use super::mcts::{Finding, Search};
use super::record::{Iteration, Position, Record};
use super::search_tree::root;
use crate::game::tree::Tree;
use crate::game::{About, Board, Game, Turn};

/// A sentence names no more of a playout's moves than this.
const NAMED_MOVES: usize = 4;

pub(super) struct Recorder<'g, G: Game> {
    game: &'g G,
    about: About,
    typed: Option<Arc<Tree>>,
    iterations: Vec<Iteration>,
    positions: Vec<Position>,
    boards: Option<Boards>,
    /// The first is empty, for the root.
    move_names: Vec<String>,
    places_of_names: FxHashMap<G::Move, u32>,
}

impl<'g, G: Game> Recorder<'g, G> {
    pub fn new(game: &'g G, typed: Option<&Arc<Tree>>) -> Self {
        let mut about = game.about();
        // A playout is won, lost or drawn, whatever the game's scores are.
        about.intro = about.unscored_intro.take().unwrap_or(about.intro);
        let start = game.start();
        let first_board = about.grid.as_ref().map(|it| Board::of(game, it, &start));
        let turns = match typed {
            // The game goes on below the leaves of a tree of counts.
            Some(tree) if tree.counts.is_some() => {
                Vec::from_iter(tree.nodes.iter().map(|node| node.side.into()))
            }
            Some(tree) => Vec::from_iter(tree.nodes.iter().map(|node| node.turn)),
            None => vec![game.turn(&start)],
        };
        let position = |turn: Turn| Position {
            turn,
            ..Position::default()
        };
        Self {
            game,
            about,
            typed: typed.cloned(),
            iterations: Vec::new(),
            positions: turns.into_iter().map(position).collect(),
            boards: first_board.map(Boards::new),
            move_names: vec![String::new()],
            places_of_names: FxHashMap::default(),
        }
    }

    /// Adds the iteration that `search` has just finished.
    pub fn add(&mut self, search: &Search<'_, G>, found: &Finding<G::State>) {
        let leaf = search.path[search.path.len() - 1];
        if search.tree[leaf].count.visits == 1 {
            self.add_position(search, leaf, &found.leaf);
        }
        let mut last_node = leaf;
        for action in search.playout.iter().filter(|_| self.typed.is_some()) {
            let mut children = search.tree[last_node].children();
            let next = children.find(|child| search.tree.move_to(*child) == *action);
            last_node = next.unwrap_or(last_node);
        }
        let named = search.playout.iter().take(NAMED_MOVES);
        let iteration = Iteration {
            leaf,
            playout_length: search.playout.len() as u32,
            rewards: found.rewards,
            opening: named.map(|action| self.name(*action)).collect(),
            last_node,
            last_board: self.board(&found.end),
        };
        self.iterations.push(iteration);
    }

    fn add_position(&mut self, search: &Search<'_, G>, node: NodeIndex, state: &G::State) {
        let count = search.tree.graph.node_count();
        self.positions.resize(count, Position::default());
        if node != root() {
            self.positions[node.index()] = Position {
                turn: self.game.turn(state),
                move_name: self.name(search.tree.move_to(node)),
                board: self.board(state),
            };
        }
    }

    fn name(&mut self, action: G::Move) -> u32 {
        *self.places_of_names.entry(action).or_insert_with(|| {
            self.move_names.push(self.game.move_name(action));
            self.move_names.len() as u32 - 1
        })
    }

    fn board(&mut self, state: &G::State) -> BoardId {
        match self.boards.as_mut().zip(self.about.grid.as_ref()) {
            Some((boards, grid)) => boards.add(&Board::of(self.game, grid, state)),
            None => BoardId::default(),
        }
    }

    pub fn finish(mut self, mut search: Search<'_, G>, answer: Answer) -> Record {
        let mut pending = None;
        if self.iterations.is_empty() {
            let selected = search.select();
            let state = search.expand(selected);
            let leaf = search.path[search.path.len() - 1];
            self.add_position(&search, leaf, &state);
            pending = Some(leaf);
        }
        let graph = search.tree.graph;
        self.positions
            .resize(graph.node_count(), Position::default());
        Record {
            graph,
            iterations: self.iterations,
            answer,
            positions: self.positions,
            move_names: self.move_names,
            boards: self.boards,
            about: self.about,
            typed: self.typed,
            pending,
        }
    }
}
