//! A finding in words: where, what the program did, what it should have done, and the usual cause.

use super::phrase::{Phrase, phrase};
use super::script::Script;
use crate::base::chars::grouped;
use crate::base::number::Number;
use crate::game::Player;
use crate::log::{Fault, Finding, Level, Log};
use crate::search::End;
use crate::trace::Logged;

/// What `end` is called from this `side`.
fn symbol(end: End, side: Player) -> Phrase {
    match (end, side) {
        (End::Alpha, Player::Max) | (End::Beta, Player::Min) => phrase!("log.alpha"),
        _ => phrase!("log.beta"),
    }
}

/// A move whose name is a number must not be taken for a value.
pub(super) fn move_called(name: &str) -> Phrase {
    match name.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
        true => phrase!("log.move", name = name.to_owned()),
        false => name.to_owned().into(),
    }
}

/// What the program did, and what it should have done. Numbers are as the program has them.
pub(super) fn what(script: &Script<'_>, logged: &Logged, finding: &Finding) -> Phrase {
    let Script { trace, names, .. } = script;
    let log = &logged.judged.log;
    let node = logged.node(finding.call);
    let parent = trace.parent(node).unwrap_or(node);
    // A missed cutoff shows at the first needless call, but the numbers are its parent's.
    let side = script.side(if finding.fault == Fault::MissedCutoff {
        parent
    } else {
        node
    });
    let other = finding.other.map(|call| move_called(log.name(call)));
    let is_from_a_sibling = other.is_some() && !log.header.is_negamax;
    let variant = match finding.fault {
        Fault::RootWindowNotNarrowed | Fault::WindowNotNarrowed if is_from_a_sibling => ".after",
        Fault::StoppedEarly if !finding.expected.is_finite() => ".unbounded",
        _ => "",
    };
    let chosen = move_called(log.chosen.as_deref().unwrap_or_default());
    phrase!(
        format!("fault.{}{variant}", finding.fault),
        node = names.node(node),
        Node = names.capital(node),
        move = move_called(log.name(finding.call)),
        parent = names.node(parent),
        end = symbol(finding.end, side),
        found = side.signed(finding.found.clone()),
        expected = side.signed(finding.expected.clone()),
        other = other.unwrap_or("".into()),
        chosen = chosen,
        skipped = names.choices(trace.children(node).skip(log.children(finding.call).count())),
    )
}

/// The usual cause in code, or for a doubt what to add to the log.
fn cause(log: &Log, finding: &Finding) -> Phrase {
    let variant = match finding.fault {
        Fault::WrongValue => value_mistake(log, finding),
        Fault::WorseMove if worst_value(log, 0).as_ref() == Some(&finding.found) => ".swapped",
        Fault::WindowNotSwapped if log.header.is_negamax => ".negamax",
        Fault::RootWindowNotNarrowed | Fault::WindowNotNarrowed | Fault::BoundLoosened
            if finding.end == End::Beta && !log.header.is_negamax =>
        {
            ".beta"
        }
        _ => "",
    };
    let cause = phrase!(format!("cause.{}{variant}", finding.fault));
    let is_about_alpha =
        finding.fault.level() == Level::Waste && finding.fault != Fault::MissedCutoff;
    match is_about_alpha && log.header.is_negamax {
        true => Phrase::paragraph(vec![cause, phrase!("log.negated")]),
        false => cause,
    }
}

/// What the opponent would have chosen at `call`.
fn worst_value(log: &Log, call: u32) -> Option<Number> {
    let opponent = log.call(call).player.opponent();
    let values = log
        .children(call)
        .filter_map(|child| log.call(child).value.clone());
    values.reduce(|one, other| opponent.better(one, other))
}

/// Which well-known slip would return this value.
fn value_mistake(log: &Log, Finding { call, found, .. }: &Finding) -> &'static str {
    let worst = worst_value(log, *call);
    let last = log.children(*call).last();
    let is_worst = worst.as_ref() == Some(found);
    let is_last = last.is_some_and(|last| log.call(last).value.as_ref() == Some(found));
    if log.header.is_negamax && worst.map(|worst| -worst).as_ref() == Some(found) {
        ".unnegated"
    } else if is_worst && is_last {
        ".last-or-swapped"
    } else if is_worst {
        ".swapped"
    } else if is_last {
        ".last"
    } else if *found == Number::ZERO || !found.is_finite() {
        ".start"
    } else {
        ""
    }
}

/// A finding with its cause.
pub(crate) fn finding(script: &Script<'_>, logged: &Logged, finding: &Finding) -> Phrase {
    let log = &logged.judged.log;
    let mut out = vec![what(script, logged, finding), cause(log, finding)];
    let has_guessed = !log.names_a_player && !log.header.is_negamax;
    if has_guessed && finding.fault.level() == Level::Wrong {
        out.push(phrase!("log.no-player"));
    }
    Phrase::paragraph(out)
}

/// What follows that: how often `fault` occurs, what it costs, and what else could look like it.
pub(crate) fn extent(fault: Fault, count: u64, cost: u64) -> Phrase {
    let mut out = Vec::new();
    out.extend((count > 1).then(|| phrase!("log.repeats", count = grouped(count))));
    out.extend(match (fault.level(), cost) {
        (Level::Waste, 0) => Some(phrase!("log.cost.none")),
        (Level::Waste, _) => Some(Phrase::counted("log.cost", cost)),
        _ => None,
    });
    out.extend((!fault.is_about_the_log()).then(|| phrase!("log.caveat")));
    Phrase::paragraph(out)
}

/// Each fault of a search once, in full, the gravest first. A search with none gets one line too.
pub(crate) fn report(script: &Script<'_>, logged: &Logged) -> Vec<Phrase> {
    let told = logged.judged.listed().into_iter().map(|it| {
        let heading = heading(script, logged, it.first);
        let text = finding(script, logged, it.first);
        Phrase::paragraph(vec![
            heading,
            text,
            extent(it.first.fault, it.count, it.cost),
        ])
    });
    let mut report: Vec<_> = told.collect();
    report.extend(report.is_empty().then(|| phrase!("log.consistent")));
    report.extend((!logged.lists_moves).then(|| phrase!("log.no-moves")));
    report
}

/// `Wrong, at step 7 (line 12 of the log):`
fn heading(script: &Script<'_>, logged: &Logged, finding: &Finding) -> Phrase {
    phrase!(
        "log.heading",
        level = phrase!(format!("level.{}", finding.fault.level())),
        step = script.trace.step_of(finding, logged.node(finding.call)),
        line = logged.judged.line_of(finding),
    )
}

/// The gravest finding in brief, for a caption.
pub(crate) fn gravest(script: &Script<'_>) -> Option<Phrase> {
    let logged = script.trace.logged()?;
    let first = logged.gravest()?;
    Some(Phrase::paragraph(vec![
        heading(script, logged, first),
        what(script, logged, first),
    ]))
}
