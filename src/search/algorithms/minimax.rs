//! Minimax. MAX takes the largest of its children's values, and MIN the smallest.

use std::cmp::{max, min};

use super::descriptor::{Descriptor, Revisits};
use super::pseudocode::{Listing, Tag};
use crate::base::error::Error;
use crate::game::{Game, Player, Score, Turn};
use crate::search::bookkeeping::{Node, Observer, Search};
use crate::search::rules::Rules;
use crate::search::window::Window;

/// Returns the true value of `state`, having read every leaf below it.
#[inline(always)]
fn minimax<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
) -> Result<G::Score, Error> {
    search.enter(&Window::FULL)?;
    let turn = search.game.turn(state);
    if turn == Turn::Terminal || depth == 0 {
        return search.read_leaf(state, turn);
    }
    if let Some(value) = search.look_up(state, depth, &Window::FULL)? {
        return Ok(value);
    }
    if turn == Turn::Max {
        max_value(search, state, depth)
    } else {
        min_value(search, state, depth)
    }
}

fn max_value<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
) -> Result<G::Score, Error> {
    let mut node = Node::expand(search, state, depth, Player::Max, Window::FULL)?;
    let mut value = G::Score::NEG_INFINITY;
    while let Some(child) = node.next_child(search, state)? {
        value = max(value, minimax(search, &child, depth - 1)?);
        node.report(search, &value, Window::FULL)?;
    }
    node.leave(search, state, value)
}

fn min_value<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
) -> Result<G::Score, Error> {
    let mut node = Node::expand(search, state, depth, Player::Min, Window::FULL)?;
    let mut value = G::Score::INFINITY;
    while let Some(child) = node.next_child(search, state)? {
        value = min(value, minimax(search, &child, depth - 1)?);
        node.report(search, &value, Window::FULL)?;
    }
    node.leave(search, state, value)
}

pub(super) fn search<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    _: Window<G::Score>,
) -> Result<G::Score, Error> {
    minimax(search, state, depth)
}

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    prunes: false,
    handles_chance: false,
    takes_fail_hard: false,
    is_from_movers_side: false,
    revisits: Revisits::Never,
    is_elementary: true,
    introduction: None,
    pseudocode,
};

fn pseudocode(rules: &Rules) -> Listing {
    let mut code = Listing::default();
    code.add_opening("n", "value(n)", rules);
    add_players(&mut code);
    code.add_closing(rules);
    code
}

pub(super) fn add_players(code: &mut Listing) {
    code.add_loop();
    code.add(Tag::Call, "    w ← search(c)");
    code.add(Tag::Plain, "    if MAX(n):");
    code.add(Tag::Maximize, "      v ← max(v, w)");
    code.add(Tag::Plain, "    else:");
    code.add(Tag::Minimize, "      v ← min(v, w)");
}
