//! Principal variation search. It trusts the first move to be the best. Each later one is only
//! probed, with a window that holds no value, and is searched in full if the probe shows that it is
//! better.

use std::cmp::{max, min};

use super::descriptor::{Descriptor, Revisits};
use super::null_window;
use super::pseudocode::{Listing, Tag};
use crate::base::error::Error;
use crate::game::{Game, Player, Score, Turn};
use crate::search::bookkeeping::{Node, Observer, Purpose, Search};
use crate::search::rules::{Fail, Rules, Ties};
use crate::search::window::Window;

/// Keeps alpha-beta's contract.
#[inline(always)]
fn pvs<G: Game>(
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
    if turn == Turn::Max {
        max_value(search, state, depth, alpha, beta)
    } else {
        min_value(search, state, depth, alpha, beta)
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
        let just_above = min(null_window::above(search.game, &alpha), beta.clone());
        let mut reply;
        if node.is_at_first_move() || just_above == beta {
            reply = pvs(search, &child, depth - 1, alpha.clone(), beta.clone())?;
        } else {
            search.announce(Purpose::Probe)?;
            reply = pvs(search, &child, depth - 1, alpha.clone(), just_above)?;
            if alpha < reply && (reply < beta || search.rules.ties.goes_on_at_tie(&reply, &beta)) {
                search.announce(Purpose::Research)?;
                reply = pvs(search, &child, depth - 1, alpha.clone(), beta.clone())?;
            }
        }
        value = max(value, reply);
        alpha = max(alpha, value.clone());
        node.report(search, &value, Window::new(&alpha, &beta))?;
        if alpha >= beta && !search.rules.ties.goes_on_at_tie(&alpha, &beta) {
            node.report_cutoff(search)?;
            break;
        }
    }
    if search.rules.fail == Fail::Hard {
        value = node.given_window().clamp(value);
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
        let just_below = max(null_window::below(search.game, &beta), alpha.clone());
        let mut reply;
        if node.is_at_first_move() || just_below == alpha {
            reply = pvs(search, &child, depth - 1, alpha.clone(), beta.clone())?;
        } else {
            search.announce(Purpose::Probe)?;
            reply = pvs(search, &child, depth - 1, just_below, beta.clone())?;
            if reply < beta && (alpha < reply || search.rules.ties.goes_on_at_tie(&alpha, &reply)) {
                search.announce(Purpose::Research)?;
                reply = pvs(search, &child, depth - 1, alpha.clone(), beta.clone())?;
            }
        }
        value = min(value, reply);
        beta = min(beta, value.clone());
        node.report(search, &value, Window::new(&alpha, &beta))?;
        if alpha >= beta && !search.rules.ties.goes_on_at_tie(&alpha, &beta) {
            node.report_cutoff(search)?;
            break;
        }
    }
    if search.rules.fail == Fail::Hard {
        value = node.given_window().clamp(value);
    }
    node.leave(search, state, value)
}

pub(super) fn search<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    window: Window<G::Score>,
) -> Result<G::Score, Error> {
    pvs(search, state, depth, window.alpha, window.beta)
}

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    prunes: true,
    handles_chance: false,
    takes_fail_hard: true,
    is_from_movers_side: false,
    revisits: Revisits::AfterProbe,
    is_elementary: false,
    introduction: None,
    pseudocode,
};

fn pseudocode(rules: &Rules) -> Listing {
    let mut code = Listing::default();
    code.add_opening("n, α, β", "value(n)", rules);
    code.add_loop();
    code.add(Tag::Call, "    if first(c) or the window is null:");
    code.add(Tag::Call, "      w ← search(c, α, β)");
    code.add(Tag::Plain, "    else:");
    code.add(Tag::MaxProbe, "      if MAX(n): w ← search(c, α, next(α))");
    code.add(Tag::MinProbe, "      else: w ← search(c, prev(β), β)");
    if rules.ties == Ties::Keep {
        code.add(Tag::Research, "      if α < w ≤ β (for MIN, α ≤ w < β):");
        code.add(Tag::Research, "        w ← search(c, α, β)");
    } else {
        code.add(Tag::Research, "      if α < w < β: w ← search(c, α, β)");
    }
    code.add_both_players(rules);
    code.add_closing(rules);
    code
}
