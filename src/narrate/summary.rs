//! The whole search in brief.

use super::phrase::{Joint, Phrase, phrase};
use super::script::Script;
use crate::base::chars::grouped;
use crate::search::Revisits;
use crate::trace::{Ending, Logged, Trace};

/// `value 6 yuan, by B · read 5 of 6 leaves · 1 cutoff`.
pub(crate) fn summary(script: &Script<'_>) -> Phrase {
    let trace = script.trace;
    let solution = trace.solution();
    if let Some(logged) = trace.log() {
        return of_log(script, logged);
    }
    let rules = trace.conventions();
    let counts = solution.counts;
    let value = phrase!(
        "summary.signed",
        sign = solution.bound.sign(),
        value = script.terms.amount(solution.value.clone())
    );
    let mut out = vec![match script.best_moves().next() {
        Some(best) => phrase!("summary.by", value = value, move = script.names.choice(best)),
        None => phrase!("summary.value", value = value),
    }];
    if solution.estimated_at().is_some() {
        out.push(phrase!("summary.estimate"));
    }
    if let Some((read, total)) = trace.leaves_read().filter(|(_, total)| *total > 1) {
        let is_limited = trace.horizon_at(trace.step_count()).is_some();
        out.push(phrase!(
            if is_limited {
                "summary.evaluated"
            } else {
                "summary.read"
            },
            read = grouped(read),
            total = grouped(total)
        ));
        if counts.leaves > read {
            out.push(phrase!("summary.reread", count = grouped(counts.leaves)));
        }
    } else {
        out.push(Phrase::counted("summary.leaves", counts.leaves));
    }
    if rules.algorithm.prunes() {
        out.push(Phrase::counted("summary.cutoffs", counts.cutoffs));
    }
    if rules.table {
        out.push(Phrase::counted("summary.hits", counts.hits));
    }
    if counts.passes > 1 {
        out.push(Phrase::counted("summary.passes", counts.passes));
    }
    Phrase::Joined(Joint::Facts, out)
}

/// `returns 3 · chooses a · 9 calls · 1 cutoff`.
fn of_log(script: &Script<'_>, logged: &Logged) -> Phrase {
    let trace = script.trace;
    let root = trace.step(trace.step_count());
    let counts = trace.solution().counts;
    let mut out = vec![match root.visit.ending {
        Ending::Unfinished => phrase!("log.summary.unfinished"),
        _ => phrase!(
            "summary.value",
            value = script.seen(root.node, root.visit.value)
        ),
    }];
    let chosen = logged.judged.log.chosen.clone();
    out.extend(chosen.map(|name| phrase!("log.summary.move", move = name)));
    out.push(Phrase::counted("log.calls", counts.visits));
    if logged.lists_moves {
        out.push(Phrase::counted("summary.cutoffs", counts.cutoffs));
    }
    Phrase::Joined(Joint::Facts, out)
}

/// How the passes closed in on the value, if there were several.
pub(super) fn convergence(trace: &Trace) -> Option<Phrase> {
    let [_, .., last] = trace.passes() else {
        return None;
    };
    if trace.conventions().algorithm.descriptor().revisits == Revisits::EachPass {
        let passes = trace
            .passes()
            .iter()
            .filter(|pass| pass.depth_began == last.depth_began);
        let bounds = passes.map(|pass| trace.interval(pass.known).pretty());
        return Some(phrase!(
            "caption.passes",
            bounds = sequence(bounds.collect())
        ));
    }
    let visits = trace.graph()[trace.root()].visits().iter();
    let values = visits.map(|visit| {
        format!(
            "{}{}",
            trace.bound(visit).sign(),
            trace.number(visit.value).pretty()
        )
    });
    Some(phrase!(
        "caption.depths",
        values = sequence(values.collect())
    ))
}

/// `a → b → c`, without the middle of a long one.
fn sequence(mut items: Vec<String>) -> String {
    if items.len() > 9 {
        items.splice(4..items.len() - 4, ["…".to_owned()]);
    }
    items.join(" → ")
}
