//! What is said as a call on the root begins and ends, and at the end of the whole search.

use super::phrase::{Phrase, phrase};
use super::rules::outcome;
use super::script::Script;
use super::visit;
use crate::game::Player;
use crate::search::{Bound, Revisits};
use crate::trace::{Action, Step, Trace};

fn probes_in_passes(trace: &Trace) -> bool {
    trace.conventions().algorithm.descriptor().revisits == Revisits::EachPass
}

pub(super) fn begin(script: &Script<'_>, step: Step<'_>, out: &mut Vec<Phrase>) {
    let trace = script.trace;
    let index = trace.pass_at(step.number);
    let pass = trace.passes()[index];
    if let Some(depth) = pass
        .depth
        .filter(|_| trace.conventions().deepen && pass.depth_began == step.number)
    {
        out.push(phrase!("pass.depth", depth = depth));
        if index > 0 {
            out.push(phrase!("pass.guided"));
        }
    }
    if probes_in_passes(trace) {
        let threshold = script.seen(step.node, step.visit.window.beta);
        out.push(phrase!(
            "pass.probe",
            pass = index as u32 + 1,
            threshold = threshold
        ));
    }
}

pub(super) fn end(script: &Script<'_>, step: Step<'_>, out: &mut Vec<Phrase>) {
    let trace = script.trace;
    let is_plain = trace.passes().len() == 1
        && step.visit.is_expanded()
        && script.side(step.node) == Player::Max;
    // Otherwise the result says all there is to say.
    if !is_plain || trace.bound(step.visit) != Bound::Exact {
        visit::finding(script, step, out);
    }
    if probes_in_passes(trace) {
        let known = trace.interval(trace.passes()[trace.pass_at(step.number)].known);
        let is_yes = trace.number(step.visit.value) >= trace.number(step.visit.window.beta);
        out.push(phrase!(
            if is_yes { "pass.yes" } else { "pass.no" },
            low = known.low,
            high = known.high
        ));
    }
    if step.action == Action::Result {
        result(script, out);
    }
}

fn result(script: &Script<'_>, out: &mut Vec<Phrase>) {
    let Script {
        trace,
        terms,
        names,
        ..
    } = script;
    let solution = trace.solution();
    if script.side(trace.root()) == Player::Min {
        out.push(phrase!(
            "flip",
            player = terms.player(Player::Max),
            value = solution.value.clone()
        ));
    }
    out.push(phrase!(
        format!("result.{}", solution.bound),
        value = terms.amount(solution.value.clone())
    ));
    let player = trace.mover(trace.root()).unwrap_or(trace.about().root);
    let mut moves = script.best_moves();
    if let Some(first) = moves.next() {
        // Moves that reach the same bound need not be equally good.
        let [best, others] = if solution.bound == Bound::Exact {
            ["result.move", "result.ties"]
        } else {
            ["result.reach", "result.reach.also"]
        };
        out.push(phrase!(best, player = terms.player(player), move = names.choice(first)));
        let ties: Vec<_> = moves.collect();
        if !ties.is_empty() && ties.iter().all(|tie| names.is_drawn(*tie)) {
            out.push(phrase!(others, moves = names.choices(ties.into_iter())));
        }
    }
    if let Some(depth) = solution.estimated_at() {
        out.push(phrase!("result.estimate", depth = depth));
    }
    out.extend(outcome(solution, terms, player));
}
