//! `explain`: the search as numbered sentences, or as the trace table that courses ask for.

use std::io::Write;

use super::explanation::{Column, ExplainFormat, Explanation};
use crate::base::error::Error;
use crate::base::message::say;
use crate::base::number::Number;
use crate::figure::{Figure, Style};
use crate::narrate::{Narrator, Phrase, Reason, phrase, remark, turn};
use crate::search::Bound;
use crate::trace::{Action, Ending, Step, Trace};

/// The step, the node, α, β, the value and the action.
const TRACE_COLUMNS: &[Column] = &[
    Column::Number,
    Column::Words(0.18),
    Column::Number,
    Column::Number,
    Column::Number,
    Column::Words(0.27),
];

/// Writes every step of `trace`.
///
/// # Errors
/// If the style does not suit the trace, or `out` fails.
pub fn explain(
    trace: &Trace,
    format: ExplainFormat,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let figure = Figure::bare(trace, style)?;
    explanation(&figure, format).write(format, out)
}

pub(crate) fn explanation<'f>(figure: &'f Figure<'_>, format: ExplainFormat) -> Explanation<'f> {
    let Figure {
        trace, narrator, ..
    } = figure;
    Explanation {
        title: figure.title(),
        rules: figure.rules(),
        step_count: trace.step_count(),
        sentence: Box::new(|step| narrator.sentence(step)),
        columns: TRACE_COLUMNS,
        rows: Box::new(move || Box::new(trace_table(narrator, format == ExplainFormat::Csv))),
    }
}

/// The header, and a row for each step.
fn trace_table(
    narrator: &Narrator<'_>,
    is_for_spreadsheet: bool,
) -> impl Iterator<Item = Vec<String>> {
    let word = |key: &str| say!(narrator, key);
    let [alpha, beta] = ["α", "β"].map(|symbol| narrator.voice.with_symbols(symbol).into_owned());
    let header = vec![
        word("table.step"),
        word("table.node"),
        alpha,
        beta,
        word("table.value"),
        word("table.action"),
    ];
    let steps = narrator.script.trace.steps();
    std::iter::once(header).chain(steps.map(move |step| row(narrator, step, is_for_spreadsheet)))
}

/// A node's α, β and value once the step is done. A spreadsheet gets numbers that it can compute
/// with.
fn row(narrator: &Narrator<'_>, step: Step<'_>, is_for_spreadsheet: bool) -> Vec<String> {
    let script = &narrator.script;
    let trace = script.trace;
    let node = step.node;
    let descriptor = trace.conventions().algorithm.descriptor();
    let shown = |number: Number| {
        if is_for_spreadsheet && number.is_finite() {
            number.to_string()
        } else {
            number.pretty_in(trace.notation())
        }
    };
    let window = script.seen_window(node, trace.progress(node, step.visit, step.number).window);
    let [alpha, beta] = [window.alpha, window.beta].map(|end| {
        if trace.has_windows() {
            shown(end)
        } else {
            String::new()
        }
    });
    let value = found(trace, step).map(|(bound, value)| {
        format!(
            "{}{}",
            script.seen_bound(node, bound).sign(),
            shown(script.side(node).signed(value))
        )
    });
    let mut name = script.names.node(node);
    if descriptor.is_from_movers_side {
        name = name.with_aside(turn(script.side(node).into()));
    }
    let mut action = action(narrator, step);
    if let Some(level) = trace.log().and_then(|log| log.level_at([step.number])) {
        action = action.with_aside(phrase!(format!("log.legend.{level}")));
    }
    let [name, action] = [name, action].map(|phrase| narrator.voice.tell(&phrase));
    vec![
        step.number.to_string(),
        name,
        alpha,
        beta,
        value.unwrap_or_default(),
        action,
    ]
}

/// What the step has found the node to be worth.
fn found(trace: &Trace, Step { visit, action, .. }: Step<'_>) -> Option<(Bound, Number)> {
    match action {
        Action::Enter => None,
        _ if visit.ending == Ending::Unfinished => None,
        Action::Cutoff => trace.cutoff_of(visit).map(|cutoff| {
            let bound = if cutoff.by_alpha {
                Bound::Upper
            } else {
                Bound::Lower
            };
            (bound, trace.number(cutoff.value))
        }),
        Action::Result => Some((trace.solution().bound, trace.solution().value.clone())),
        _ => Some((trace.bound(visit), trace.number(visit.value))),
    }
}

fn action(narrator: &Narrator<'_>, step: Step<'_>) -> Phrase {
    let script = &narrator.script;
    let trace = script.trace;
    if let Some(cutoff) = trace
        .cutoff_of(step.visit)
        .filter(|_| step.action == Action::Cutoff)
    {
        let skipped = script.names.choices(trace.skipped(cutoff));
        return phrase!(
            "table.skip",
            reason = Reason::of(script, cutoff).in_full(),
            skipped = skipped
        );
    }
    let mut action = phrase!(format!("action.{}", step.action));
    if let Some(remark) = remark(trace, step.node, step.visit) {
        action = action.with_aside(remark);
    }
    // A log does not show what a parent does with its window.
    let is_update_known = step.ends_visit() && trace.has_pseudocode();
    let Some((parent, before)) = trace.parent_before(step).filter(|_| is_update_known) else {
        return action;
    };
    let [old, new] =
        [before.window, step.visit.after.window].map(|window| script.seen_window(parent, window));
    if old == new {
        return action;
    }
    let (symbol, value) = if old.alpha == new.alpha {
        ("β", new.beta)
    } else {
        ("α", new.alpha)
    };
    let symbol = narrator.voice.with_symbols(symbol).into_owned();
    phrase!(
        "table.update",
        action = action,
        symbol = symbol,
        value = value,
        parent = script.names.node(parent)
    )
}
