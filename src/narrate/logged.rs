//! The sentences of a step of another program's search. They tell what it did, and give a reason
//! only while nothing has gone wrong.

use petgraph::graph::NodeIndex;

use super::cutoff::{self, Reason};
use super::phrase::{Phrase, phrase};
use super::script::Script;
use super::{effect, findings};
use crate::base::number::Number;
use crate::game::Player;
use crate::log::{Fault, Habit, Judged, Stop};
use crate::search::{Bound, Window};
use crate::trace::{Action, Cutoff, Ending, Logged, Origin, Step};

pub(super) fn sentence(script: &Script<'_>, logged: &Logged, step: Step<'_>) -> Phrase {
    let trace = script.trace;
    if let Some(cutoff) = trace.cutoff_at(step.number) {
        return why(script, logged, cutoff);
    }
    let mut out = Vec::new();
    let findings = logged.findings_at(step.number).iter();
    // The sentences on an unfinished call say as much as these two would.
    let findings = findings.filter(|it| !matches!(it.fault, Fault::NoValue | Fault::EndsEarly));
    let (at_entry, at_exit): (Vec<_>, Vec<_>) = findings.partition(|it| it.fault.is_at_entry());
    out.extend(at_entry.iter().map(|it| findings::what(script, logged, it)));
    if step.action == Action::Enter {
        out.splice(0..0, enter(script, logged, step));
        return Phrase::paragraph(out);
    }
    out.extend(exit(script, logged, step));
    out.extend(at_exit.iter().map(|it| findings::what(script, logged, it)));
    if step.visit.ending != Ending::Unfinished {
        effect::on_logged_parent(script, step, logged.has_even_odds, &mut out);
    }
    Phrase::paragraph(out)
}

fn enter(script: &Script<'_>, logged: &Logged, Step { node, visit, .. }: Step<'_>) -> Vec<Phrase> {
    let call = logged.call(node);
    let key = if call.is_chance {
        "go.chance"
    } else if node == script.trace.root() {
        "go.root"
    } else {
        "go.down"
    };
    let role = script.terms.role(call.player);
    let mut out = vec![phrase!(key, node = script.names.node(node), role = role)];
    let Window { alpha, beta } = script.seen_window(node, visit.window);
    let given = [&call.window.alpha, &call.window.beta].map(Option::is_some);
    let [has_alpha, has_beta] = match script.side(node) {
        Player::Max => given,
        Player::Min => [given[1], given[0]],
    };
    out.extend(match (has_alpha, has_beta) {
        (true, true) => Some(phrase!("log.given", alpha = alpha, beta = beta)),
        (true, false) => Some(phrase!("log.given.alpha", alpha = alpha)),
        (false, true) => Some(phrase!("log.given.beta", beta = beta)),
        (false, false) => None,
    });
    out
}

fn exit(script: &Script<'_>, logged: &Logged, step: Step<'_>) -> Vec<Phrase> {
    let Step { node, visit, .. } = step;
    let Script { trace, names, .. } = script;
    let tell = |key: &'static str| {
        let value = script.seen(node, visit.value);
        phrase!(
            key,
            node = names.node(node),
            Node = names.capital(node),
            value = value
        )
    };
    let call = logged.call(node);
    if visit.ending == Ending::Unfinished {
        let is_cut_short = logged.judged.log.is_cut_short && !call.has_returned;
        return vec![tell(if is_cut_short {
            "log.ended"
        } else {
            "log.no-value"
        })];
    }
    let mut out = Vec::new();
    if let (Ending::Spent, Stop::Cutoff(_)) = (visit.ending, &logged.verdict(node).stop) {
        let player = call.player;
        let limit = if player == Player::Max {
            visit.window.beta
        } else {
            visit.window.alpha
        };
        let best = trace
            .progress(node, visit, step.number)
            .best
            .unwrap_or(visit.value);
        let reason = Reason::new(script, node, player == Player::Min, best, limit);
        let key = if call.skipped.is_some() {
            "test.spent"
        } else {
            "log.fires"
        };
        let is_shown = trace.number(limit).is_finite() && !logged.judged.log.header.has_table;
        out.extend(is_shown.then(|| phrase!(key, inequality = reason.inequality())));
    }
    out.push(tell(match (&call.value, visit.is_expanded()) {
        (None, _) => "log.root-value",
        (_, true) if call.is_chance => "log.returns.average",
        (Some(value), true) if is_discounted(logged, node, value) => "log.returns.discounted",
        (_, true) => "log.returns",
        (_, false) => "log.leaf",
    }));
    match script.seen_bound(node, trace.bound(visit)) {
        _ if !logged.is_sound_at(step.number) => {}
        Bound::Exact => {}
        Bound::Upper => out.push(tell("log.upper")),
        Bound::Lower => out.push(tell("log.lower")),
    }
    let mut findings = logged.findings_at(step.number).iter();
    if step.action == Action::Result && !findings.any(|it| it.fault.is_about_the_move()) {
        let chosen = logged
            .judged
            .log
            .chosen
            .as_deref()
            .map(findings::move_called);
        out.extend(chosen.map(|name| phrase!("log.chooses", move = name)));
    }
    out
}

/// Why the program has left moves untried, as far as it had a reason.
fn why(script: &Script<'_>, logged: &Logged, cutoff: &Cutoff) -> Phrase {
    let Script { trace, names, .. } = script;
    let node = cutoff.node;
    let tell = |key: &'static str| {
        phrase!(
            key,
            Node = names.capital(node),
            skipped = names.choices(trace.skipped(cutoff)),
            value = script.seen(node, cutoff.value),
            inequality = Reason::of(script, cutoff).inequality(),
        )
    };
    let verdict = logged.verdict(node);
    let is_sound = logged.is_sound_at(cutoff.step) && verdict.is_judged;
    let has_source = matches!(cutoff.origin, Origin::Ancestor { .. });
    match (&verdict.stop, logged.findings_at(cutoff.step).first()) {
        (_, Some(finding)) => findings::what(script, logged, finding),
        (Stop::Cutoff(_), _) if is_sound && has_source => cutoff::justified(script, cutoff),
        (Stop::Cutoff(_), _) => tell("log.cuts"),
        (Stop::Uncalled, _) => tell("log.stops.uncalled"),
        (Stop::Win, _) if is_sound => tell("log.stops.win"),
        _ => tell("log.stops"),
    }
}

fn is_discounted(logged: &Logged, node: NodeIndex, value: &Number) -> bool {
    let Judged { log, reading, .. } = &*logged.judged;
    let best = log.best_below(logged.index(node), logged.call(node).player);
    reading.habit == Habit::Discount && best != Some(value)
}
