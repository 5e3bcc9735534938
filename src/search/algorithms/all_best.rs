//! The root's loop under `--all-best`.

use super::algorithm::Algorithm;
use crate::base::error::Error;
use crate::game::{Game, Score};
use crate::search::bookkeeping::{Node, Observer, Search};
use crate::search::window::Window;

/// Gives each root move a `fresh` window that holds every score, so each comes back with its true value.
pub(crate) fn search<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    algorithm: Algorithm,
    root: &G::State,
    depth: u32,
    fresh: &Window<G::Score>,
) -> Result<G::Score, Error> {
    search.enter(&Window::FULL)?;
    let turn = search.game.turn(root);
    let Some(player) = turn.player() else {
        return search.read_leaf(root, turn);
    };
    let mut node = Node::expand(search, root, depth, player, Window::FULL)?;
    let mut value = player.signed(G::Score::NEG_INFINITY);
    while let Some(child) = node.next_child(search, root)? {
        let reply = algorithm.search(search, &child, depth - 1, fresh.clone())?;
        value = player.better(value, reply);
        node.report(search, &value, Window::FULL)?;
    }
    node.leave(search, root, value)
}
