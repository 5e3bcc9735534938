//! The sentences of each step.

use petgraph::graph::NodeIndex;

use super::phrase::{Phrase, phrase};
use super::script::Script;
use super::{cutoff, effect, logged, passes, visit};
use crate::search::Purpose;
use crate::trace::{Action, Trace, Visit};

/// What a lecturer would say at step `number`, which counts from 1.
pub(crate) fn sentence(script: &Script<'_>, number: u32) -> Phrase {
    let trace = script.trace;
    let step = trace.step(number);
    if let Some(log) = trace.log() {
        return logged::sentence(script, log, step);
    }
    if let Some(cutoff) = trace.cutoff_at(number) {
        return cutoff::justified(script, cutoff);
    }
    let parent = trace.parent(step.node);
    let mut out = Vec::with_capacity(4);
    if parent.is_none() && step.begins_visit() {
        passes::begin(script, step, &mut out);
    }
    if step.action == Action::Enter {
        visit::enter(script, step, &mut out);
    } else if let Some(parent) = parent {
        visit::finding(script, step, &mut out);
        effect::on_parent(script, step, parent, &mut out);
    } else {
        passes::end(script, step, &mut out);
    }
    Phrase::paragraph(out)
}

/// A word on a visit that is not an ordinary one.
pub(crate) fn remark(trace: &Trace, node: NodeIndex, visit: &Visit) -> Option<Phrase> {
    if let Some(step) = visit.stored_at() {
        return Some(phrase!("note.hit", step = step));
    }
    let is_special = visit.purpose != Purpose::Ordinary && !visit.is_leaf() && node != trace.root();
    is_special.then(|| phrase!(format!("note.{}", visit.purpose)))
}
