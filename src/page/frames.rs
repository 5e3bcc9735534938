//! What each step puts on the screen.

use petgraph::graph::NodeIndex;
use serde::Serialize;

use super::marks::MarkWriter;
use super::number_line::NumberLineWriter;
use super::phrases::Standpoint;
use super::pool::{Id, Known, Pool, record};
use crate::base::choice::Choice;
use crate::figure::{Figure, NodeMark};
use crate::narrate::{Lit, Voice, lit_lines, phrase, sentence};
use crate::trace::{Action, Moment, Origin, State, Step, Trace};

/// A column for each thing that a step has.
#[derive(Default, Serialize)]
pub(super) struct Steps {
    /// Each step's node less the last step's, which takes fewer digits.
    nodes: Vec<i64>,
    frames: Vec<Id>,
    /// The new marks of the step's node and of those above it, as far up as any has changed.
    marks: Vec<Id>,
}

pub(super) fn write(pool: &mut Pool, figure: &Figure<'_>, marks: &mut MarkWriter<'_, '_>) -> Steps {
    let trace = figure.trace;
    let mut writer = FrameWriter {
        figure,
        number_lines: NumberLineWriter::new(),
        lit: Known::new(),
    };
    let mut steps = Steps::default();
    let mut moment = trace.at(0);
    let mut last_node = 0;
    for step in trace.steps() {
        let narrowed = moment.advance();
        // A child that returns also changes its parent's window and best value.
        let changed = 1 + narrowed.max(usize::from(step.ends_visit()));
        let path = trace.ancestors(step.node).take(changed);
        steps.nodes.push(step.node.index() as i64 - last_node);
        last_node = step.node.index() as i64;
        steps.marks.push(pool.list(path, |pool, node| {
            marks.of(pool, &moment, node, state_on_path(trace, step, node))
        }));
        steps.frames.push(writer.frame(pool, &moment, step));
    }
    steps
}

/// The state of the step's node, or of one above it.
fn state_on_path<'t>(trace: &'t Trace, step: Step<'t>, node: NodeIndex) -> State<'t> {
    match trace.graph()[node].visit_at(step.number) {
        Some(visit) if visit.last_step > step.number => State::Open(visit),
        _ => State::Done(step.visit),
    }
}

struct FrameWriter<'f, 't> {
    figure: &'f Figure<'t>,
    number_lines: NumberLineWriter,
    lit: Known<Lit>,
}

impl FrameWriter<'_, '_> {
    fn frame(&mut self, pool: &mut Pool, moment: &Moment<'_>, step: Step<'_>) -> Id {
        let Figure {
            trace, narrator, ..
        } = self.figure;
        let at = Standpoint {
            trace,
            node: step.node,
        };
        let pass = if trace.passes().len() > 1 {
            pool.integer(trace.pass_at(step.number) + 1)
        } else {
            Id::NULL
        };
        let stored_by = step.visit.stored_at().map(|at| trace.step(at).node);
        let lit = lit_lines(&narrator.script, step);
        let code = self.lit.get(&lit).unwrap_or_else(|| {
            let id = tagged_texts(pool, &narrator.voice, &lit);
            self.lit.remember(lit, id)
        });
        record!(
            pool,
            action = at.phrase(pool, &phrase!(action_key(step.action))),
            pass = pass,
            begins = Id::of(step.begins_visit()),
            depth = pool.integer(moment.depth()),
            edge = pool.text(NodeMark::current_edge(step.visit.purpose).name()),
            sentence = at.phrase(pool, &sentence(&narrator.script, step.number)),
            code = code,
            numberLine = self.number_lines.at(pool, narrator, step),
            pointsAt = pool.list(stored_by, |pool, node| at.route(pool, node)),
            causes = pool.list(causes(trace, step), |pool, node| at.route(pool, node)),
        )
    }
}

fn action_key(action: Action) -> &'static str {
    match action {
        Action::Enter => "action.enter",
        Action::Leaf => "action.leaf",
        Action::Hit => "action.hit",
        Action::Cutoff => "action.cutoff",
        Action::Return => "action.return",
        Action::Result => "action.result",
    }
}

/// At a cutoff, its node and those that set its bound. Any other step has none.
fn causes(trace: &Trace, step: Step<'_>) -> Vec<NodeIndex> {
    let Some(cutoff) = trace.cutoff_at(step.number) else {
        return Vec::new();
    };
    match cutoff.origin {
        Origin::Ancestor { node, leaf, .. } => vec![cutoff.node, node, leaf],
        Origin::Chance(node) => vec![cutoff.node, node],
        Origin::Window | Origin::Probe => vec![cutoff.node],
    }
}

/// Lines of pseudocode, or the values that stand beside them.
pub(super) fn tagged_texts(pool: &mut Pool, voice: &Voice<'_>, lines: &Lit) -> Id {
    pool.list(lines, |pool, (tag, text)| {
        record!(
            pool,
            tag = pool.text(tag.name()),
            text = pool.text(&voice.with_symbols(text))
        )
    })
}

/// The headings of the call stack, between the node and its best value.
pub(super) fn stack_columns(pool: &mut Pool, figure: &Figure<'_>, has_window: bool) -> Id {
    let symbols = ["α", "β"].into_iter().filter(|_| has_window);
    pool.list(symbols, |pool, symbol| {
        pool.text(&figure.narrator.voice.with_symbols(symbol))
    })
}
