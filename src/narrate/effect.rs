//! What a child's value changes in its parent.

use petgraph::graph::NodeIndex;

use super::cutoff::Reason;
use super::phrase::{Phrase, phrase};
use super::script::Script;
use crate::game::Player;
use crate::search::Ties;
use crate::trace::{Action, Ending, NumberId, Progress, Step, Visit};

/// A child that has just returned, and what its parent makes of it.
struct Return<'t> {
    step: Step<'t>,
    /// The step after this one.
    next: Step<'t>,
    parent: NodeIndex,
    parents_visit: &'t Visit,
    /// The parent before the child, and its best value now.
    before: Progress,
    best: NumberId,
}

pub(super) fn on_parent(
    script: &Script<'_>,
    step: Step<'_>,
    parent: NodeIndex,
    out: &mut Vec<Phrase>,
) {
    let trace = script.trace;
    let next = trace.step(step.number + 1);
    let parents_visit = trace.graph()[parent].visit_at(step.number);
    let is_searched_again = next.node == step.node;
    let Some((parents_visit, best)) = parents_visit
        .zip(step.visit.after.best)
        .filter(|_| !is_searched_again)
    else {
        return out.push(phrase!("probe.better"));
    };
    let before = trace.progress(parent, parents_visit, step.visit.first_step - 1);
    let returned = Return {
        step,
        next,
        parent,
        parents_visit,
        before,
        best,
    };
    let Some(player) = trace.mover(parent) else {
        return on_average(script, &returned, out);
    };
    on_best(script, step, parent, before, best, out);
    let rules = trace.conventions();
    if rules.algorithm.prunes() && !(rules.all_best && parent == trace.root()) {
        on_window(script, &returned, player, out);
    }
}

/// The same for another program, whose log does not show what it has made of the value.
pub(super) fn on_logged_parent(
    script: &Script<'_>,
    step: Step<'_>,
    has_even_odds: bool,
    out: &mut Vec<Phrase>,
) {
    let trace = script.trace;
    let Some(((parent, before), best)) = trace.parent_before(step).zip(step.visit.after.best)
    else {
        return;
    };
    let Some(player) = trace.mover(parent) else {
        let key = if has_even_odds {
            "log.outcome.even"
        } else {
            "log.outcome"
        };
        return out.push(phrase!(key, parent = script.names.node(parent)));
    };
    on_best(script, step, parent, before, best, out);
    let window = script.seen_window(parent, step.visit.after.window);
    if before.window != step.visit.after.window && trace.has_windows() {
        out.push(match player == script.side(parent) {
            true => phrase!("log.alpha.rises", value = window.alpha),
            false => phrase!("log.beta.falls", value = window.beta),
        });
    }
}

fn on_average(
    script: &Script<'_>,
    &Return {
        step,
        next,
        parent,
        best,
        ..
    }: &Return<'_>,
    out: &mut Vec<Phrase>,
) {
    let trace = script.trace;
    let odds = trace
        .odds(step.node)
        .map(|(_, written)| written.clone())
        .unwrap_or_default();
    out.push(phrase!(
        "best.sum",
        odds = odds,
        parent = script.names.node(parent),
        best = script.seen(parent, best)
    ));
    let is_last = matches!(next.action, Action::Return | Action::Result);
    if trace.conventions().algorithm.prunes()
        && !is_last
        && let Some(range) = trace.average_after(step.number)
    {
        out.push(phrase!("best.range", low = range.low, high = range.high));
    }
}

fn on_best(
    script: &Script<'_>,
    step: Step<'_>,
    parent: NodeIndex,
    before: Progress,
    best: NumberId,
    out: &mut Vec<Phrase>,
) {
    let player = script.trace.mover(parent).unwrap_or_default();
    let who = script.terms.player(player);
    let side = script.side(parent);
    let told_from = if step.visit.is_leaf() {
        script.score_side(step.node)
    } else {
        script.side(step.node)
    };
    if side != told_from {
        out.push(phrase!(
            "flip",
            player = who.clone(),
            value = script.seen(parent, step.visit.value)
        ));
    }
    let name = script.names.node(parent);
    let now = script.seen(parent, best);
    out.push(match before.best {
        None => phrase!("best.first", player = who, parent = name),
        Some(old) if old == best => phrase!("best.kept", player = who, parent = name, best = now),
        Some(old) => phrase!(
            "best.changed",
            player = who,
            parent = name,
            before = script.seen(parent, old),
            best = now
        ),
    });
}

fn on_window(script: &Script<'_>, returned: &Return<'_>, player: Player, out: &mut Vec<Phrase>) {
    let Return {
        step,
        next,
        parent,
        parents_visit,
        before,
        best,
    } = *returned;
    let window = script.seen_window(parent, step.visit.after.window);
    let has_moved = before.window != step.visit.after.window;
    let is_shut = window.alpha == window.beta;
    let fires_on_last = parents_visit.ending == Ending::Spent && next.node == parent;
    let fires = fires_on_last || next.action == Action::Cutoff;
    let owns_alpha = player == script.side(parent);
    if has_moved {
        out.push(if owns_alpha {
            phrase!("alpha.rises", value = window.alpha)
        } else {
            phrase!("beta.falls", value = window.beta)
        });
    } else if before.best != Some(best) && !fires {
        out.push(if owns_alpha {
            phrase!("alpha.stays", value = window.alpha)
        } else {
            phrase!("beta.stays", value = window.beta)
        });
    }
    if fires_on_last {
        let by_alpha = player == Player::Min;
        let limit = if by_alpha {
            parents_visit.window.alpha
        } else {
            parents_visit.window.beta
        };
        let reason = Reason::new(script, parent, by_alpha, best, limit);
        out.push(phrase!("test.spent", inequality = reason.inequality()));
    } else if script.trace.conventions().ties == Ties::Keep
        && has_moved
        && is_shut
        && next.node != parent
    {
        out.push(phrase!("test.tie"));
    }
    if script.first_return == Some(step.number) {
        out.push(phrase!("return.alone"));
    }
}
