//! Ballard's Star1: alpha-beta through chance nodes, given the lowest and highest possible score.
//!
//! A chance node can hand down a window in which α already equals β. So the players test their
//! value against the window, and not α against β.

use std::cmp::{max, min};

use super::descriptor::{Descriptor, Revisits};
use super::pseudocode::{Listing, Tag};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::{Game, Player, Score, Turn, as_score};
use crate::search::bookkeeping::{ChanceNode, Node, Observer, Search};
use crate::search::rules::Rules;
use crate::search::window::{End, Window};

/// Keeps alpha-beta's contract, given that every leaf under a chance node lies within the bounds.
fn star1<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    alpha: G::Score,
    beta: G::Score,
) -> Result<G::Score, Error> {
    let window = Window::new(&alpha, &beta);
    search.enter(&window)?;
    let turn = search.game.turn(state);
    if turn == Turn::Terminal || depth == 0 {
        return search.read_leaf(state, turn);
    }
    if let Some(value) = search.look_up(state, depth, &window)? {
        return Ok(value);
    }
    match turn {
        Turn::Max => max_value(search, state, depth, alpha, beta),
        Turn::Min => min_value(search, state, depth, alpha, beta),
        _ => chance_value(search, state, depth, alpha, beta),
    }
}

fn max_value<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    mut alpha: G::Score,
    beta: G::Score,
) -> Result<G::Score, Error> {
    let mut node = Node::expand(
        search,
        state,
        depth,
        Player::Max,
        Window::new(&alpha, &beta),
    )?;
    let mut value = G::Score::NEG_INFINITY;
    while let Some(child) = node.next_child(search, state)? {
        let reply = star1(search, &child, depth - 1, alpha.clone(), beta.clone())?;
        value = max(value, reply);
        alpha = max(alpha, value.clone());
        node.report(search, &value, Window::new(&alpha, &beta))?;
        if value >= beta && !search.rules.ties.goes_on_at_tie(&value, &beta) {
            node.report_cutoff(search)?;
            break;
        }
    }
    node.leave(search, state, value)
}

fn min_value<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    alpha: G::Score,
    mut beta: G::Score,
) -> Result<G::Score, Error> {
    let mut node = Node::expand(
        search,
        state,
        depth,
        Player::Min,
        Window::new(&alpha, &beta),
    )?;
    let mut value = G::Score::INFINITY;
    while let Some(child) = node.next_child(search, state)? {
        let reply = star1(search, &child, depth - 1, alpha.clone(), beta.clone())?;
        value = min(value, reply);
        beta = min(beta, value.clone());
        node.report(search, &value, Window::new(&alpha, &beta))?;
        if value <= alpha && !search.rules.ties.goes_on_at_tie(&value, &alpha) {
            node.report_cutoff(search)?;
            break;
        }
    }
    node.leave(search, state, value)
}

/// Stops as soon as the average must lie outside the window, whatever the unread outcomes hold.
fn chance_value<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    alpha: G::Score,
    beta: G::Score,
) -> Result<G::Score, Error> {
    let mut node = ChanceNode::expand(search, state, depth, Window::new(&alpha, &beta))?;
    let alpha = alpha.to_number();
    let beta = beta.to_number();
    let bounds = node.bounds();
    let mut sum = Number::ZERO;
    let mut unread = Number::ONE;
    while let Some((probability, child)) = node.next_outcome(search, state)? {
        unread = unread.minus(&probability);
        let unread_at_most = bounds.high.weighted(&unread);
        let unread_at_least = bounds.low.weighted(&unread);

        // Only between these two can this outcome leave the average inside the window.
        let low = alpha.minus(&sum).minus(&unread_at_most).over(&probability);
        let high = beta.minus(&sum).minus(&unread_at_least).over(&probability);
        let low = as_score(&bounds.nearest(low))?;
        let high = as_score(&bounds.nearest(high))?;

        let reply = star1(search, &child, depth - 1, low, high)?;
        sum = sum.plus(&reply.to_number().weighted(&probability));
        node.report(search, &probability, &sum)?;

        let most = sum.plus(&unread_at_most);
        if most <= alpha && !search.rules.ties.goes_on_at_tie(&most, &alpha) {
            node.report_cutoff(search, End::Alpha)?;
            return node.leave(search, state, &most);
        }
        let least = sum.plus(&unread_at_least);
        if least >= beta && !search.rules.ties.goes_on_at_tie(&least, &beta) {
            node.report_cutoff(search, End::Beta)?;
            return node.leave(search, state, &least);
        }
    }
    node.leave(search, state, &sum)
}

pub(super) fn search<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    window: Window<G::Score>,
) -> Result<G::Score, Error> {
    star1(search, state, depth, window.alpha, window.beta)
}

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    prunes: true,
    handles_chance: true,
    takes_fail_hard: false,
    is_from_movers_side: false,
    revisits: Revisits::Never,
    is_elementary: false,
    introduction: None,
    pseudocode,
};

fn pseudocode(rules: &Rules) -> Listing {
    let [at_least, at_most] = rules.ties.signs();
    let mut code = Listing::default();
    code.add_opening("n, α, β", "value(n)", rules);
    if rules.has_chance {
        code.add(Tag::Plain, "  if chance(n):");
        code.add(Tag::Plain, "    v ← 0;  rest ← 1");
        code.add(Tag::Plain, "    for c in children(n):");
        code.add(Tag::Plain, "      rest ← rest − p(c)");
        code.add(Tag::Scale, "      a ← (α − v − rest·HI) / p(c)");
        code.add(Tag::Scale, "      b ← (β − v − rest·LO) / p(c)");
        code.add(Tag::Scale, "      clamp a and b to [LO, HI]");
        code.add(Tag::Sum, "      v ← v + p(c) · search(c, a, b)");
        code.add(Tag::Plain, "      most ← v + rest·HI");
        code.add(Tag::Plain, "      least ← v + rest·LO");
        code.add(
            Tag::LowAverage,
            format!("      if most {at_most} α: return most"),
        );
        code.add(
            Tag::HighAverage,
            format!("      if least {at_least} β: return least"),
        );
        code.add(Tag::Average, "    return v");
    }
    code.add_loop();
    code.add(Tag::Call, "    w ← search(c, α, β)");
    code.add_both_players(rules);
    code.add_closing(rules);
    code
}
