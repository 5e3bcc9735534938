//! A finding in words: where, what the program did, what it should have done, and the usual cause.

use super::phrase::{Phrase, phrase};
use super::script::Script;
use super::terms::turn;
use crate::game::Player;
use crate::log::{Fault, Finding, Level, Log, Slip, worst_value};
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
    let is_from_a_sibling = other.is_some() && !log.is_negamax;
    let call = log.call(finding.call);
    let variant = match finding.fault {
        Fault::WrongValue if call.is_chance => ".average",
        Fault::RootWindowNotNarrowed | Fault::WindowNotNarrowed if is_from_a_sibling => ".after",
        Fault::StoppedEarly if !finding.expected.is_finite() => ".unbounded",
        _ => "",
    };
    let chosen = move_called(log.chosen.as_deref().unwrap_or_default());
    phrase!(
        format!("fault.{}{variant}", finding.fault),
        player = turn(call.player.into()),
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
    let call = log.call(finding.call);
    let slip =
        (finding.fault == Fault::WrongValue).then(|| format!(".{}", Slip::of(log, finding.call)));
    let variant = match finding.fault {
        Fault::WrongValue if call.is_chance => ".average",
        Fault::WrongValue => slip.as_deref().unwrap_or_default(),
        Fault::WorseMove if worst_value(log, 0) == Some(&finding.found) => ".swapped",
        Fault::RootNotLogged if call.stated_player.is_some() => ".stated",
        Fault::WindowNotSwapped if log.is_negamax => ".negamax",
        Fault::RootWindowNotNarrowed | Fault::WindowNotNarrowed | Fault::BoundLoosened
            if finding.end == End::Beta && !log.is_negamax =>
        {
            ".beta"
        }
        _ => "",
    };
    let cause = phrase!(
        format!("cause.{}{variant}", finding.fault),
        player = turn(call.player.into()),
        opponent = turn(call.player.opponent().into()),
    );
    let is_about_alpha = finding.level() == Level::Waste && finding.fault != Fault::MissedCutoff;
    match is_about_alpha && log.is_negamax {
        true => Phrase::paragraph(vec![cause, phrase!("log.negated")]),
        false => cause,
    }
}

/// A finding with its cause, and for a doubt what else it may be.
pub(super) fn in_full(script: &Script<'_>, logged: &Logged, finding: &Finding) -> Phrase {
    let mut out = vec![
        what(script, logged, finding),
        cause(&logged.judged.log, finding),
    ];
    out.extend(
        finding
            .excuse
            .map(|excuse| phrase!(format!("excuse.{excuse}"))),
    );
    Phrase::paragraph(out)
}

/// `Wrong, at step 7 (line 12 of the log):`
pub(super) fn heading(script: &Script<'_>, logged: &Logged, finding: &Finding) -> Phrase {
    let log = &logged.judged.log;
    let has_several = logged.survey.searches_in_log > 1;
    phrase!(
        if has_several {
            "log.heading.search"
        } else {
            "log.heading"
        },
        level = phrase!(format!("level.{}", finding.level())),
        search = log.number,
        step = script.trace.step_of(finding, logged.node(finding.call)),
        line = log.line_of(finding),
    )
}

/// The gravest finding in brief, for a caption.
pub(crate) fn gravest(script: &Script<'_>) -> Option<Phrase> {
    let logged = script.trace.log()?;
    let first = logged.gravest()?;
    Some(Phrase::paragraph(vec![
        heading(script, logged, first),
        what(script, logged, first),
    ]))
}
