//! Negamax: alpha-beta in which every player maximizes their own score. What is good for one is as
//! bad for the other, so values and windows are negated whenever the turn passes.

use std::cmp::max;

use super::descriptor::{Descriptor, Revisits};
use super::pseudocode::{Listing, Tag};
use crate::base::error::Error;
use crate::game::{Game, Player, Score, Turn};
use crate::search::bookkeeping::{Node, Observer, Search};
use crate::search::rules::{Fail, Rules, Scores};
use crate::search::window::Window;

/// Keeps alpha-beta's contract, with the window and the value as `side`, who is to move, sees them.
/// Games score their leaves for MAX, and the record and the table are kept for MAX too.
fn negamax<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    mut alpha: G::Score,
    beta: G::Score,
    side: Player,
) -> Result<G::Score, Error> {
    let window_for_max = side.signed(Window::new(&alpha, &beta));
    search.enter(&window_for_max)?;
    let turn = search.game.turn(state);
    if turn == Turn::Terminal || depth == 0 {
        return Ok(side.signed(search.read_leaf(state, turn)?));
    }
    if let Some(value) = search.look_up(state, depth, &window_for_max)? {
        return Ok(side.signed(value));
    }

    let mut node = Node::expand(search, state, depth, side, window_for_max)?.seen_by_mover();
    let mut value = G::Score::NEG_INFINITY;
    while let Some(child) = node.next_child(search, state)? {
        let moves_again = search.game.turn(&child) == turn;
        let reply = if moves_again {
            negamax(search, &child, depth - 1, alpha.clone(), beta.clone(), side)?
        } else {
            -negamax(
                search,
                &child,
                depth - 1,
                -beta.clone(),
                -alpha.clone(),
                side.opponent(),
            )?
        };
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

pub(super) fn search<G: Game>(
    search: &mut Search<G, impl Observer<G>>,
    state: &G::State,
    depth: u32,
    window: Window<G::Score>,
) -> Result<G::Score, Error> {
    let side = search.game.turn(state).player().unwrap_or_default();
    let Window { alpha, beta } = side.signed(window);
    Ok(side.signed(negamax(search, state, depth, alpha, beta, side)?))
}

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    prunes: true,
    handles_chance: false,
    takes_fail_hard: true,
    is_from_movers_side: true,
    revisits: Revisits::Never,
    is_elementary: false,
    introduction: Some("window.meaning.negamax"),
    pseudocode,
};

fn pseudocode(rules: &Rules) -> Listing {
    let mut code = Listing::default();
    let leaf = match rules.scores {
        Scores::Max => "sign(n) · value(n)",
        Scores::Mover => "value(n)",
    };
    code.add_opening("n, α, β", leaf, rules);
    code.add(Tag::Plain, "  v ← −∞");
    code.add(Tag::Plain, "  for c in children(n):");
    code.add(Tag::Call, "    w ← −search(c, −β, −α)");
    code.add(
        Tag::SameMover,
        "    (if c has n’s mover: w ← search(c, α, β))",
    );
    code.add_max_player("    ", rules);
    code.add_closing(rules);
    code
}
