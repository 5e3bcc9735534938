//! The α–β window on a number line. Numbers stand in order and evenly spaced, so that no labels
//! collide.

use petgraph::graph::NodeIndex;

use super::phrases::Standpoint;
use super::pool::{Id, Known, Pool, record};
use crate::base::number::Number;
use crate::narrate::{Decision, Narrator, phrase};
use crate::search::Window;
use crate::trace::{Action, Ending, NumberId, Step, Trace};

/// A window, and the number that is held against it.
type Shown = (Window<Number>, Option<Number>);

pub(super) struct NumberLineWriter {
    known: Known<Shown>,
}

impl NumberLineWriter {
    pub fn new() -> Self {
        Self {
            known: Known::new(),
        }
    }

    /// The number line of `step`, unless the algorithm has no window.
    pub fn at(
        &mut self,
        pool: &mut Pool,
        narrator: &Narrator<'_>,
        step: Step<'_>,
        asked: Option<Decision>,
    ) -> Id {
        let script = &narrator.script;
        let trace = script.trace;
        if !trace.has_windows() {
            return Id::NULL;
        }
        let mut comparison = Comparison::at(trace, step);
        if let Some(decision) = asked.filter(|decision| decision.node == comparison.node) {
            comparison.window = window_at(trace, decision.node, decision.window_step(trace))
                .unwrap_or(comparison.window);
        }
        let Comparison {
            caption,
            node,
            window,
            value,
        } = comparison;
        let label = phrase!(caption, node = script.names.node(node));
        let shown = (
            script.seen_window(node, window),
            value.map(|value| script.seen(node, value)),
        );
        let scale = self.known.get(&shown).unwrap_or_else(|| {
            let id = scale(pool, narrator, &shown);
            self.known.remember(shown, id)
        });
        record!(
            pool,
            label = Standpoint {
                trace,
                node: step.node
            }
            .phrase(pool, &label),
            scale = scale
        )
    }
}

/// The window that a step's number is held against.
struct Comparison {
    /// The key of what the window is called.
    caption: &'static str,
    node: NodeIndex,
    window: Window<NumberId>,
    value: Option<NumberId>,
}

impl Comparison {
    fn at(trace: &Trace, step: Step<'_>) -> Self {
        let Step { node, visit, .. } = step;
        let present = |node, window, value| Self {
            caption: "page.window",
            node,
            window,
            value,
        };
        match (step.action, trace.parent(node)) {
            (Action::Enter, _) => present(node, visit.window, None),
            _ if visit.ending == Ending::Unfinished => present(node, visit.window, None),
            (Action::Cutoff, _) => {
                let window = trace.progress(node, visit, step.number).window;
                let value = trace.cutoff_of(visit).map(|cutoff| cutoff.value);
                present(node, window, value)
            }
            (_, Some(parent)) if trace.mover(parent).is_some() => {
                present(parent, visit.after.window, Some(visit.value))
            }
            // No player takes this value in, so it is held against what the node was asked.
            _ => Self {
                caption: "page.window.given",
                ..present(node, visit.window, Some(visit.value))
            },
        }
    }
}

fn window_at(trace: &Trace, node: NodeIndex, step: u32) -> Option<Window<NumberId>> {
    let visit = trace.graph()[node].visit_at(step)?;
    Some(trace.progress(node, visit, step).window)
}

/// The numbers by their places in order. Place 0 is −∞, and the last is +∞.
fn scale(pool: &mut Pool, narrator: &Narrator<'_>, (Window { alpha, beta }, value): &Shown) -> Id {
    let infinities = [&Number::NEG_INFINITY, &Number::INFINITY];
    let mut numbers: Vec<_> = [alpha, beta]
        .into_iter()
        .chain(value)
        .chain(infinities)
        .collect();
    numbers.sort();
    numbers.dedup();
    let place = |pool: &mut Pool, number: &Number| {
        pool.integer(numbers.partition_point(|other| *other < number))
    };
    let label = |pool: &mut Pool, (number, name): (&Number, &str)| {
        let text = format!(
            "{}{}",
            narrator.voice.with_symbols(name),
            number.pretty_in(narrator.voice.notation())
        );
        record!(pool, place = place(pool, number), text = pool.text(&text))
    };
    let ends = if alpha == beta {
        vec![(alpha, "α = β = ")]
    } else {
        vec![(alpha, "α = "), (beta, "β = ")]
    };
    record!(
        pool,
        last = pool.integer(numbers.len() - 1),
        low = place(pool, alpha),
        high = place(pool, beta),
        labels = pool.list(ends, label),
        value = value
            .as_ref()
            .map_or(Id::NULL, |value| label(pool, (value, ""))),
    )
}
