//! The whole search in brief.

use super::phrase::{Joint, Phrase, phrase};
use super::script::Script;
use crate::base::chars::{grouped, printable};
use crate::search::{Revisits, Solution};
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
    out.push(leaves_read(trace));
    let is_reread = |(read, total): (u64, u64)| total > 1 && counts.leaves > read;
    if trace.leaves_read().is_some_and(is_reread) {
        out.push(phrase!("summary.reread", count = grouped(counts.leaves)));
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

/// `read 5 of 6 leaves`.
pub(crate) fn leaves_read(trace: &Trace) -> Phrase {
    let Some((read, total)) = trace.leaves_read().filter(|(_, total)| *total > 1) else {
        return Phrase::counted("summary.leaves", trace.solution().counts.leaves);
    };
    let key = match trace.horizon_at(trace.step_count()) {
        Some(_) => "summary.evaluated",
        None => "summary.read",
    };
    phrase!(key, read = grouped(read), total = grouped(total))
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
        let bounds = passes.map(|pass| trace.interval(pass.known).pretty_in(trace.notation()));
        return Some(phrase!(
            "caption.passes",
            bounds = sequence(bounds.collect())
        ));
    }
    let values = by_depth(trace.solution(), |name| move_name(trace, name));
    Some(phrase!("caption.depths", values = values))
}

/// A typed tree's move is a path, but its node may have a name.
pub(crate) fn move_name(trace: &Trace, name: &str) -> String {
    let node = trace.find(name).filter(|_| !trace.has_move_names());
    printable(node.and_then(|node| trace.name(node)).unwrap_or(name)).into_owned()
}

/// The move and the value at each depth of a deepening search.
pub(crate) fn by_depth(solution: &Solution, name: impl Fn(&str) -> String) -> String {
    let told = solution.by_depth.iter().map(|it| {
        let value = format!("{}{}", it.bound.sign(), it.value.pretty());
        match &it.best_move {
            Some(best) => format!("{} ({value})", name(best)),
            None => format!("({value})"),
        }
    });
    sequence(told.collect())
}

/// `a → b → c`, without the middle of a long one.
fn sequence(mut items: Vec<String>) -> String {
    if items.len() > 9 {
        items.splice(4..items.len() - 4, ["…".to_owned()]);
    }
    items.join(" → ")
}
