//! What is said as a visit begins, and of what it has found.

use super::phrase::{Phrase, phrase};
use super::script::Script;
use crate::base::number::Number;
use crate::game::Player;
use crate::search::{Bound, Interval, Purpose, Window};
use crate::trace::{Ending, Step};

pub(super) fn enter(script: &Script<'_>, step: Step<'_>, out: &mut Vec<Phrase>) {
    let Script {
        trace,
        terms,
        names,
        ..
    } = script;
    let node = names.node(step.node);
    out.push(match trace.mover(step.node) {
        Some(player) if step.node == trace.root() => {
            phrase!("go.root", node = node, role = terms.role(player))
        }
        Some(player) => phrase!("go.down", node = node, role = terms.role(player)),
        None => phrase!("go.chance", node = node),
    });
    let descriptor = trace.conventions().algorithm.descriptor();
    if descriptor.prunes {
        out.push(window(script, step));
    }
    let Interval { low, high } = script.side(step.node).signed(trace.conventions().unread());
    if descriptor.prunes && step.number == 1 && (low.is_finite() || high.is_finite()) {
        out.push(phrase!("window.bounds", low = low, high = high));
    }
    if let Some(key) = descriptor.introduction.filter(|_| step.number == 1) {
        out.push(phrase!(
            key,
            max = terms.player(Player::Max),
            min = terms.player(Player::Min)
        ));
    }
}

/// Where the visit's window comes from.
fn window(script: &Script<'_>, Step { node, visit, .. }: Step<'_>) -> Phrase {
    let trace = script.trace;
    let Window { alpha, beta } = script.seen_window(node, visit.window);
    let Some(parent) = trace.parent(node) else {
        return phrase!("window.root", alpha = alpha, beta = beta);
    };
    let key = match (visit.purpose, trace.mover(parent)) {
        (Purpose::Probe, Some(Player::Max)) => "window.probe.max",
        (Purpose::Probe, _) => "window.probe.min",
        (Purpose::Research, _) => "window.research",
        (_, None) if alpha == beta => "window.shut",
        (_, None) => "window.scaled",
        _ if parent == trace.root() && trace.conventions().all_best => "window.fresh",
        _ if script.side(parent) != script.side(node) => "window.flip",
        _ => "window.inherit",
    };
    phrase!(key, alpha = alpha, beta = beta)
}

/// What the visit found.
pub(super) fn finding(script: &Script<'_>, step: Step<'_>, out: &mut Vec<Phrase>) {
    let Step { node, visit, .. } = step;
    let trace = script.trace;
    if visit.ending == Ending::Unrecorded {
        enter(script, step, out);
        out.push(phrase!("go.unrecorded"));
    } else if !visit.is_expanded() && visit.purpose != Purpose::Ordinary && node != trace.root() {
        out.push(window(script, step));
    }
    let leaf = |key: &'static str| {
        phrase!(
            key,
            node = script.names.node(node),
            value = score(script, step)
        )
    };
    if let Some(stored_at) = visit.stored_at() {
        return hit(script, step, stored_at, out);
    }
    match visit.ending {
        Ending::Leaf if trace.has_whole_tree() => out.push(leaf("leaf.read")),
        Ending::Leaf => out.push(leaf("leaf.over")),
        Ending::Estimate => out.push(leaf("leaf.estimate")),
        _ => returned(script, step, out),
    }
}

/// A leaf's value, or an estimate with its sum if the game has one: `6 − 5 = 1`.
fn score(script: &Script<'_>, Step { node, visit, .. }: Step<'_>) -> Phrase {
    let trace = script.trace;
    let value = script.score_side(node).signed(trace.number(visit.value));
    let about = trace.about();
    let tally = about.tally.filter(|_| visit.ending == Ending::Estimate);
    let totals =
        tally.and_then(|it| Some(it.totals(about.grid.as_ref()?, &trace.board(node)?.cells)));
    match totals.map(|totals| totals.map(i64::from)) {
        // A game may hold a huge sum back, so that it cannot pass for a win.
        Some([max, min]) if value == (max - min).into() => {
            phrase!(
                "leaf.sum",
                max = Number::from(max),
                min = Number::from(min),
                value = value
            )
        }
        _ => value.into(),
    }
}

fn returned(
    script: &Script<'_>,
    Step {
        node,
        visit,
        number,
        ..
    }: Step<'_>,
    out: &mut Vec<Phrase>,
) {
    let Script { trace, names, .. } = script;
    let best = trace.progress(node, visit, number).best;
    if let Some(best) = best.filter(|best| *best != visit.value && trace.mover(node).is_some()) {
        out.push(phrase!("return.clamped", best = script.seen(node, best)));
    }
    let is_limited = trace.conventions().is_limited();
    let key = match (script.seen_bound(node, trace.bound(visit)), is_limited) {
        (Bound::Exact, false) => "return.exact",
        (Bound::Upper, false) => "return.upper",
        (Bound::Lower, false) => "return.lower",
        (Bound::Exact, true) => "return.exact.limited",
        (Bound::Upper, true) => "return.upper.limited",
        (Bound::Lower, true) => "return.lower.limited",
    };
    out.push(phrase!(
        key,
        node = names.node(node),
        Node = names.capital(node),
        value = script.seen(node, visit.value)
    ));
}

/// Where the table's entry came from, and what it held. Fail-hard may have returned another number.
fn hit(script: &Script<'_>, step: Step<'_>, stored_at: u32, out: &mut Vec<Phrase>) {
    let Step { node, visit, .. } = step;
    let Script { trace, names, .. } = script;
    let source = trace.step(stored_at).node;
    out.push(phrase!(
        if source == node || !names.is_drawn(source) {
            "hit.again"
        } else {
            "hit"
        },
        node = names.node(node),
        Node = names.capital(node),
        source = names.node(source),
        step = stored_at,
    ));
    let (bound, stored) = match trace.bound(visit) {
        _ if visit.proved.low == visit.proved.high => (Bound::Exact, visit.proved.low),
        Bound::Upper => (Bound::Upper, visit.proved.high),
        _ => (Bound::Lower, visit.proved.low),
    };
    out.push(phrase!(
        format!("hit.{}", script.seen_bound(node, bound)),
        value = script.seen(node, stored)
    ));
    if stored != visit.value {
        out.push(phrase!(
            "hit.clamped",
            value = script.seen(node, visit.value)
        ));
    }
}
