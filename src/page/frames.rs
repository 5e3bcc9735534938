//! What each step puts on the screen.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::marks::MarkWriter;
use super::number_line::NumberLineWriter;
use super::phrases::Standpoint;
use super::pool::{Id, Pool, record};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::figure::{Figure, NodeMark};
use crate::narrate::{Decision, Lit, Voice, lit_lines, phrase, sentence};
use crate::trace::{Action, Moment, State, Step, Trace};

/// A column for each thing that a step has.
#[derive(Default, Serialize)]
pub(super) struct Steps {
    /// Each step's node less the last step's, which takes fewer digits.
    nodes: Vec<i64>,
    frames: Vec<Id>,
    /// The new marks of the step's node and of those above it, as far up as any has changed.
    marks: Vec<Id>,
}

pub(super) fn write(
    pool: &mut Pool,
    figure: &Figure<'_>,
    marks: &mut MarkWriter<'_, '_>,
) -> Result<Steps, Error> {
    let trace = figure.trace;
    let mut writer = FrameWriter {
        figure,
        number_lines: NumberLineWriter::new(),
    };
    let questions = questions(figure);
    let mut steps = Steps::default();
    let mut moment = trace.at(0);
    let mut last_node = 0;
    for step in trace.steps() {
        let asked = questions.get(&step.number).copied();
        let narrowed = moment.advance();
        // A child that returns also changes its parent's window and best value. So does an answer,
        // since a question may have held the window back.
        let changes_parent = step.ends_visit() || questions.contains_key(&(step.number - 1));
        let changed = 1 + narrowed.max(usize::from(changes_parent));
        let path = trace.ancestors(step.node).take(changed);
        steps.nodes.push(step.node.index() as i64 - last_node);
        last_node = step.node.index() as i64;
        steps.marks.push(pool.list(path, |pool, node| {
            let state = state_on_path(trace, step, node);
            marks.of(pool, &moment, node, state, asked)
        }));
        steps.frames.push(writer.frame(pool, &moment, step, asked));
        check_size(pool.size(), step.number, trace.step_count())?;
    }
    Ok(steps)
}

/// Refuses a film as soon as its first steps show that no browser would open it.
fn check_size(bytes: usize, steps_done: u32, step_count: u32) -> Result<(), Error> {
    // By then the pool has forgotten its first values, so it grows at a steady rate.
    const TELLING_BYTES: usize = 16_000_000;
    // The nodes take nearly as much again, and Chromium holds no text over 512 MB.
    const MAX_MEGABYTES: u64 = 250;
    if bytes < TELLING_BYTES {
        return Ok(());
    }
    let megabytes = bytes as u64 * u64::from(step_count) / u64::from(steps_done) / 1_000_000;
    if megabytes > MAX_MEGABYTES {
        return Err(error!(
            Limit,
            "limit.page.bytes",
            size = megabytes,
            most = MAX_MEGABYTES
        ));
    }
    Ok(())
}

/// The decisions that the class is asked, by the step that each follows.
fn questions(figure: &Figure<'_>) -> FxHashMap<u32, Decision> {
    if !figure.style.ask {
        return FxHashMap::default();
    }
    let asked = Decision::worth_asking(&figure.narrator.script, |_| true);
    asked.into_iter().map(|it| (it.step, it)).collect()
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
}

impl FrameWriter<'_, '_> {
    fn frame(
        &mut self,
        pool: &mut Pool,
        moment: &Moment<'_>,
        step: Step<'_>,
        asked: Option<Decision>,
    ) -> Id {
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
        let script = &narrator.script;
        let mut lit = lit_lines(script, step);
        let words = match asked {
            Some(decision) => {
                let before = decision.lines_before(script);
                lit.retain(|(tag, _)| before.contains(tag));
                decision.lead_in(script)
            }
            None => sentence(script, step.number),
        };
        record!(
            pool,
            action = at.phrase(pool, &phrase!(action_key(step.action))),
            pass = pass,
            begins = Id::of(step.begins_visit()),
            depth = pool.integer(moment.depth()),
            edge = pool.word(NodeMark::current_edge(step.visit.purpose).name()),
            sentence = at.phrase(pool, &words),
            code = tagged_texts(pool, &narrator.voice, &lit),
            numberLine = self.number_lines.at(pool, narrator, step, asked),
            pointsAt = pool.list(trace.stored_by(step), |pool, node| at.route(pool, node)),
            causes = pool.list(trace.causes(step), |pool, node| at.route(pool, node)),
            pauses = self.pauses(pool, at, asked),
        )
    }

    /// The question after a step, and its answer if that is to go on. A cutoff is its own step.
    fn pauses(&self, pool: &mut Pool, at: Standpoint<'_>, asked: Option<Decision>) -> Id {
        let script = &self.figure.narrator.script;
        let mut pauses = Vec::new();
        if let Some(decision) = asked {
            pauses.push((decision, "page.question", decision.question(script)));
            if !decision.cuts {
                pauses.push((decision, "page.answer", decision.why_go_on(script)));
            }
        }
        pool.list(pauses, |pool, (decision, action, words)| {
            let tests = decision.tests(script).into_iter();
            let lit = tests.map(|tag| (tag, String::new())).collect();
            record!(
                pool,
                action = at.phrase(pool, &phrase!(action)),
                sentence = at.phrase(pool, &words),
                code = tagged_texts(pool, &self.figure.narrator.voice, &lit),
            )
        })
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

/// Lines of pseudocode, or the values that stand beside them.
pub(super) fn tagged_texts(pool: &mut Pool, voice: &Voice<'_>, lines: &Lit) -> Id {
    pool.list(lines, |pool, (tag, text)| {
        record!(
            pool,
            tag = pool.word(tag.name()),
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

#[cfg(test)]
mod tests {
    use super::check_size;

    #[test]
    fn a_film_is_refused_by_the_size_that_it_is_heading_for() {
        assert!(check_size(20_000_000, 100, 1_000).is_ok());
        assert!(check_size(20_000_000, 100, 2_000).is_err());
        // The first steps are all new, and say nothing of the rest.
        assert!(check_size(1_000_000, 100, 2_000_000).is_ok());
    }
}
