//! Which lines of pseudocode a step lights, and the live values that stand beside them.

use petgraph::graph::NodeIndex;

use super::script::Script;
use crate::game::Player;
use crate::search::{Purpose, Revisits, Tag};
use crate::trace::{Action, Cutoff, Ending, Step, Trace};

/// Each lit line's tag, and its values.
pub(crate) type Lit = Vec<(Tag, String)>;

/// The search's pseudocode. The line for a player who moves twice is left out if nobody does.
pub(crate) fn listing(trace: &Trace) -> Vec<(Tag, String)> {
    // Ours is not what another program ran.
    if !trace.has_pseudocode() {
        return Vec::new();
    }
    let mut nodes = trace.graph().node_indices();
    let mut lines = trace.conventions().pseudocode();
    lines.retain(|(tag, _)| *tag != Tag::SameMover || nodes.any(|node| moves_again(trace, node)));
    lines
}

/// Whether the player who moved to `node` moves there too.
fn moves_again(trace: &Trace, node: NodeIndex) -> bool {
    let mover_before = trace.parent(node).and_then(|parent| trace.mover(parent));
    mover_before.is_some() && mover_before == trace.mover(node)
}

pub(crate) fn lit_lines(script: &Script<'_>, step: Step<'_>) -> Lit {
    let trace = script.trace;
    if !trace.has_pseudocode() {
        return Lit::new();
    }
    if let Some(cutoff) = trace.cutoff_at(step.number) {
        return vec![cutoff_test(script, step, cutoff)];
    }
    let mut lit = Lit::new();
    if step.begins_visit() {
        call(script, step, &mut lit);
    }
    if step.action == Action::Enter {
        lit.push((Tag::Enter, window(script, step)));
    } else {
        exit(script, step, &mut lit);
    }
    lit
}

/// Whether `node` runs the lines that maximize. From the mover's side, every player does.
fn maximizes(script: &Script<'_>, node: NodeIndex) -> bool {
    script.trace.mover(node) == Some(script.side(node))
}

fn window(
    script: &Script<'_>,
    Step {
        node,
        visit,
        number,
        ..
    }: Step<'_>,
) -> String {
    if !script.trace.conventions().algorithm.prunes() {
        return String::new();
    }
    let window = script.seen_window(node, script.trace.progress(node, visit, number).window);
    format!(
        "α = {}, β = {}",
        window.alpha.pretty_in(script.trace.notation()),
        window.beta.pretty_in(script.trace.notation())
    )
}

fn cutoff_test(script: &Script<'_>, step: Step<'_>, cutoff: &Cutoff) -> (Tag, String) {
    let trace = script.trace;
    let window = window(script, step);
    if trace.mover(step.node).is_none() {
        return (
            if cutoff.by_alpha {
                Tag::LowAverage
            } else {
                Tag::HighAverage
            },
            window,
        );
    }
    let tag = if maximizes(script, step.node) {
        Tag::MaxCutoff
    } else {
        Tag::MinCutoff
    };
    if trace.conventions().rules().tests_value() {
        (
            tag,
            format!(
                "v = {}, {window}",
                script
                    .seen(step.node, cutoff.value)
                    .pretty_in(script.trace.notation())
            ),
        )
    } else {
        (tag, window)
    }
}

/// The line that has made this visit.
fn call(script: &Script<'_>, step: Step<'_>, lit: &mut Lit) {
    let trace = script.trace;
    let rules = trace.conventions();
    let is_entered = step.action == Action::Enter;
    let Some(parent) = trace.parent(step.node) else {
        if let Some(depth) = trace.passes()[trace.pass_at(step.number)]
            .depth
            .filter(|_| rules.deepen)
        {
            lit.push((Tag::Deepen, format!("depth = {depth}")));
        }
        if rules.algorithm.descriptor().revisits == Revisits::EachPass {
            lit.push((Tag::Pass, String::new()));
        }
        return;
    };
    let tag = match (step.visit.purpose, trace.mover(parent)) {
        (Purpose::Probe, Some(Player::Max)) => Tag::MaxProbe,
        (Purpose::Probe, _) => Tag::MinProbe,
        (Purpose::Research, _) => Tag::Research,
        // A leaf's step lights what comes of it, and not the ordinary call.
        _ if !is_entered => return,
        (_, None) => Tag::Scale,
        _ if rules.all_best && parent == trace.root() => Tag::FreshCall,
        _ if rules.algorithm.descriptor().is_from_movers_side && moves_again(trace, step.node) => {
            Tag::SameMover
        }
        _ => Tag::Call,
    };
    lit.push((tag, String::new()));
}

/// The line that returns, and those that take the value in.
fn exit(script: &Script<'_>, step: Step<'_>, lit: &mut Lit) {
    let Step { node, visit, .. } = step;
    let trace = script.trace;
    let tag = match visit.ending {
        Ending::Leaf => Tag::Leaf,
        Ending::Estimate => Tag::Estimate,
        Ending::Hit => Tag::Hit,
        _ if trace.mover(node).is_none() => Tag::Average,
        _ => Tag::Return,
    };
    lit.push((
        tag,
        script
            .seen(node, visit.value)
            .pretty_in(script.trace.notation()),
    ));
    let Some((parent, before)) = trace.parent_before(step) else {
        if trace.conventions().algorithm.descriptor().revisits == Revisits::EachPass {
            let known = trace.passes()[trace.pass_at(step.number)].known;
            lit.push((
                Tag::AfterPass,
                trace.interval(known).pretty_in(script.trace.notation()),
            ));
        }
        return;
    };
    let is_searched_again = trace.step(step.number + 1).node == node;
    let Some(best) = visit.after.best.filter(|_| !is_searched_again) else {
        return lit.push((
            Tag::Research,
            format!(
                "w = {}",
                trace.number(visit.value).pretty_in(script.trace.notation())
            ),
        ));
    };
    let best = script.seen(parent, best).pretty_in(script.trace.notation());
    let has_moved = before.window != visit.after.window;
    if trace.mover(parent).is_none() {
        lit.push((Tag::Sum, format!("v = {best}")));
    } else if maximizes(script, parent) {
        lit.push((Tag::Maximize, format!("v = {best}")));
        lit.extend(has_moved.then(|| (Tag::RaiseAlpha, format!("α = {best}"))));
    } else {
        lit.push((Tag::Minimize, format!("v = {best}")));
        lit.extend(has_moved.then(|| (Tag::LowerBeta, format!("β = {best}"))));
    }
}
