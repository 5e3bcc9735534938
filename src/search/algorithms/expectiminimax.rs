//! Expectiminimax: minimax in which a chance node is worth the weighted average of its outcomes.

use std::cmp::{max, min};

use super::descriptor::{Descriptor, Revisits};
use super::minimax;
use super::pseudocode::{Listing, Tag};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::{Game, Player, Score, Turn};
use crate::search::bookkeeping::{ChanceNode, Node, Observer, Search};
use crate::search::rules::Rules;
use crate::search::window::Window;

/// Returns the true value of `state`, having read every leaf below it.
fn expectiminimax<G: Game>(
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
    match turn {
        Turn::Max => max_value(search, state, depth),
        Turn::Min => min_value(search, state, depth),
        _ => chance_value(search, state, depth),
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
        value = max(value, expectiminimax(search, &child, depth - 1)?);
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
        value = min(value, expectiminimax(search, &child, depth - 1)?);
        node.report(search, &value, Window::FULL)?;
    }
    node.leave(search, state, value)
}

fn chance_value<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
) -> Result<G::Score, Error> {
    let mut node = ChanceNode::expand(search, state, depth, Window::FULL)?;
    let mut sum = Number::ZERO;
    while let Some((probability, child)) = node.next_outcome(search, state)? {
        let reply = expectiminimax(search, &child, depth - 1)?;
        sum = sum.plus(&reply.to_number().weighted(&probability));
        node.report(search, &probability, &sum)?;
    }
    node.leave(search, state, &sum)
}

pub(super) fn search<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    _: Window<G::Score>,
) -> Result<G::Score, Error> {
    expectiminimax(search, state, depth)
}

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    prunes: false,
    handles_chance: true,
    takes_fail_hard: false,
    is_from_movers_side: false,
    revisits: Revisits::Never,
    is_elementary: false,
    introduction: None,
    pseudocode,
};

fn pseudocode(rules: &Rules) -> Listing {
    let mut code = Listing::default();
    code.add_opening("n", "value(n)", rules);
    if rules.has_chance {
        code.add(Tag::Plain, "  if chance(n):");
        code.add(Tag::Sum, "    v ← Σ p(c) · search(c)");
        code.add(Tag::Average, "    return v");
    }
    minimax::add_players(&mut code);
    code.add_closing(rules);
    code
}
