//! The α–β window on a number line. Numbers stand in order and evenly spaced, so that no labels
//! collide.

use petgraph::graph::NodeIndex;

use super::phrases::Standpoint;
use super::pool::{Id, Known, Pool, record};
use crate::base::number::Number;
use crate::narrate::{Narrator, phrase};
use crate::search::Window;
use crate::trace::{Action, NumberId, Step, Trace};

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
    pub fn at(&mut self, pool: &mut Pool, narrator: &Narrator<'_>, step: Step<'_>) -> Id {
        let script = &narrator.script;
        let trace = script.trace;
        if !trace.conventions().algorithm.prunes() {
            return Id::NULL;
        }
        let (node, window, value) = tested(trace, step);
        let window = script.seen_window(node, window);
        let label = phrase!(
            "page.window",
            node = script.names.node(node),
            alpha = window.alpha.clone(),
            beta = window.beta.clone()
        );
        let shown = (window, value.map(|value| script.seen(node, value)));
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

/// The node whose window the step's number is held against, that window, and the number.
fn tested(trace: &Trace, step: Step<'_>) -> (NodeIndex, Window<NumberId>, Option<NumberId>) {
    let Step { node, visit, .. } = step;
    match (step.action, trace.parent(node)) {
        (Action::Enter, _) => (node, visit.window, None),
        (Action::Cutoff, _) => {
            // The window as it was before the last child's value arrived.
            let last_child = trace.step(step.number - 1).visit;
            let before = trace.progress(node, visit, last_child.first_step - 1);
            (
                node,
                before.window,
                trace.cutoff_of(visit).map(|cutoff| cutoff.value),
            )
        }
        (_, Some(parent)) if trace.mover(parent).is_some() => {
            (parent, visit.after.window, Some(visit.value))
        }
        _ => (node, visit.window, Some(visit.value)),
    }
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
        let text = format!("{}{}", narrator.voice.with_symbols(name), number.pretty());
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
