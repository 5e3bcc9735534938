//! Monte Carlo tree search with the UCB1 rule (UCT). It grows a tree by one node an iteration, and
//! judges that node by playing the game out at random.

use petgraph::graph::NodeIndex;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

use super::rules::{Rewards, Rules};
use super::search_tree::{SearchTree, root};
use crate::base::error::{Error, error};
use crate::game::{Game, Score, Turn};

/// No game that ends takes more random moves than this.
const LONGEST_PLAYOUT: usize = 10_000;

pub(super) struct Search<'g, G: Game> {
    pub game: &'g G,
    pub rules: Rules,
    pub tree: SearchTree<G::Move>,
    pub random: ChaCha8Rng,
    /// This iteration's nodes from the root down, and its random moves after those.
    pub path: Vec<NodeIndex>,
    pub playout: Vec<G::Move>,
    /// Room for the moves of one position.
    pub moves: Vec<G::Move>,
}

/// The positions that an iteration has come to, and what it has found.
pub(super) struct Finding<S> {
    pub leaf: S,
    pub end: S,
    pub rewards: Rewards,
}

impl<G: Game> Search<'_, G> {
    pub fn iterate(&mut self) -> Result<Finding<G::State>, Error> {
        let selected = self.select();
        let leaf = self.expand(selected);
        let (end, rewards) = self.simulate(leaf.clone())?;
        self.back_up(rewards);
        Ok(Finding { leaf, end, rewards })
    }

    /// Goes down by the highest UCB value, until a node has an untried move or the game is over.
    pub fn select(&mut self) -> G::State {
        let mut node = root();
        let mut state = self.game.start();
        self.path.clear();
        self.path.push(node);
        while self.tree.is_fully_expanded(node) {
            node = self.child_with_highest_ucb(node);
            state = self.game.result(&state, self.tree.move_to(node));
            self.path.push(node);
        }
        state
    }

    /// Of equal children, the first is taken.
    fn child_with_highest_ucb(&self, parent: NodeIndex) -> NodeIndex {
        let ucb = self
            .rules
            .ucb_from(self.tree.ln_visits(parent), self.tree[parent].mover);
        let mut best = (parent, f64::NEG_INFINITY);
        for child in self.tree[parent].children() {
            let value = ucb.of(self.tree[child].count).total();
            if value > best.1 {
                best = (child, value);
            }
        }
        best.0
    }

    /// Adds the first untried move of the selected node to the tree, and gives its position.
    pub fn expand(&mut self, state: G::State) -> G::State {
        let node = self.path[self.path.len() - 1];
        let Some(mover) = self.game.turn(&state).player() else {
            return state;
        };
        if !self.tree.has_moves(node) {
            self.list_moves(&state);
            self.tree.add_moves(node, mover, &self.moves);
        }
        let Some(child) = self.tree.first_untried(node) else {
            return state;
        };
        self.path.push(child);
        self.game.result(&state, self.tree.move_to(child))
    }

    /// Plays random moves to the end of the game, unless a question has said how that ends.
    fn simulate(&mut self, mut state: G::State) -> Result<(G::State, Rewards), Error> {
        self.playout.clear();
        if let Some(rewards) = self.rules.given_rewards(self.tree.iterations()) {
            return Ok((state, rewards));
        }
        while self.game.turn(&state) != Turn::Terminal {
            let action = self.random_move(&state)?;
            state = self.game.result(&state, action);
            self.playout.push(action);
        }
        let score = self.game.score(&state).to_number();
        self.rules.check_score(&score)?;
        Ok((state, self.rules.rewards(&score)))
    }

    /// Each node on the path gains a visit, and the reward of the player whose wins it counts.
    fn back_up(&mut self, rewards: Rewards) {
        for &node in &self.path {
            let side = self.tree[node].side;
            self.tree.count_playout(node, rewards.of(side));
        }
    }

    fn random_move(&mut self, state: &G::State) -> Result<G::Move, Error> {
        if self.playout.len() >= LONGEST_PLAYOUT {
            return Err(error!(Limit, "mcts.endless", most = LONGEST_PLAYOUT));
        }
        self.list_moves(state);
        // Scales a random 32-bit fraction, which gives the same choice on every platform.
        let nth = (u64::from(self.random.next_u32()) * self.moves.len() as u64) >> 32;
        let action = self.moves.get(nth as usize).copied();
        action.ok_or_else(|| error!("game.stuck"))
    }

    fn list_moves(&mut self, state: &G::State) {
        self.moves.clear();
        self.game.moves(state, &mut self.moves);
    }
}
