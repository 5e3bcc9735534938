//! Alpha-beta. α is the most that MAX is sure of so far, and β the least that MIN can hold MAX to.
//! Once they meet, one of the two will never let the game come here, and the other moves are
//! skipped.
//!
//! Some books test for the cutoff before they update α or β. That makes the same cuts, so it needs
//! no search of its own: the record leaves out the last update.

use std::cmp::{max, min};

use super::descriptor::{Descriptor, Revisits};
use super::pseudocode::{Listing, Tag};
use crate::base::error::Error;
use crate::game::{Game, Player, Score, Turn};
use crate::search::bookkeeping::{Node, Observer, Search};
use crate::search::rules::{Fail, Rules};
use crate::search::window::Window;

/// Returns a value v that is related to the true value of `state` in one of three ways:
///
/// - if α < v < β, it is the true value;
/// - if v ≤ α, the true value is at most v;
/// - if v ≥ β, the true value is at least v.
#[inline(always)]
pub(super) fn alpha_beta<G: Game>(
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
        let reply = alpha_beta(search, &child, depth - 1, alpha.clone(), beta.clone())?;
        value = max(value, reply);
        alpha = max(alpha, value.clone());
        node.report(search, &value, Window::new(&alpha, &beta))?;
        // Most books cut when α = β. Some courses go on, and cut only when α > β.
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
        let reply = alpha_beta(search, &child, depth - 1, alpha.clone(), beta.clone())?;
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
    alpha_beta(search, state, depth, window.alpha, window.beta)
}

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    prunes: true,
    handles_chance: false,
    takes_fail_hard: true,
    is_from_movers_side: false,
    revisits: Revisits::Never,
    is_elementary: true,
    introduction: Some("window.meaning"),
    pseudocode,
};

fn pseudocode(rules: &Rules) -> Listing {
    let mut code = Listing::default();
    code.add_opening("n, α, β", "value(n)", rules);
    code.add_loop();
    code.add(Tag::Call, "    w ← search(c, α, β)");
    code.add_both_players(rules);
    code.add_closing(rules);
    code
}
