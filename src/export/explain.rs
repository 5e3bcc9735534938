//! `explain`: the search as numbered sentences, or as the trace table that courses ask for.

use std::io::Write;

use super::escape::markup::markdown;
use super::escape::tex::{self, Needs};
use super::table::{aligned, spreadsheet};
use crate::base::choice::choice;
use crate::base::error::Error;
use crate::base::message::say;
use crate::base::number::Number;
use crate::figure::{Figure, Style};
use crate::narrate::{Narrator, Phrase, Reason, phrase, remark, turn};
use crate::search::Bound;
use crate::trace::{Action, Ending, Step, Trace};

/// A longer LaTeX table may be broken across pages.
const ROWS_ON_A_PAGE: u32 = 30;

choice! {
    /// What [`explain`] writes.
    #[non_exhaustive]
    ExplainFormat {
        /// Numbered sentences.
        Sentences = "sentences",
        /// Aligned columns.
        Table = "table",
        /// A Markdown table.
        Markdown = "markdown",
        /// A LaTeX table.
        Latex = "latex",
        /// Comma-separated values.
        Csv = "csv",
    }
}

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
    let narrator = &figure.narrator;
    let rows = || trace_table(narrator, format == ExplainFormat::Csv);
    match format {
        ExplainFormat::Sentences => {
            figure
                .title()
                .into_iter()
                .chain([figure.rules()])
                .try_for_each(|line| writeln!(out, "{line}"))?;
            writeln!(out)?;
            let width = trace.step_count().to_string().len();
            (1..=trace.step_count()).try_for_each(|step| {
                writeln!(out, "{step:>width$}. {}", narrator.sentence(step))
            })?;
        }
        ExplainFormat::Table => aligned(rows, out)?,
        ExplainFormat::Markdown => {
            for (nth, row) in rows().enumerate() {
                writeln!(
                    out,
                    "| {} |",
                    row.iter()
                        .map(|cell| markdown(cell))
                        .collect::<Vec<_>>()
                        .join(" | ")
                )?;
                out.write_all(if nth == 0 {
                    b"|---:|---|---:|---:|---:|---|\n"
                } else {
                    b""
                })?;
            }
        }
        ExplainFormat::Latex => latex(rows, &figure.rules(), trace.step_count(), out)?,
        ExplainFormat::Csv => spreadsheet(rows(), out)?,
    }
    Ok(())
}

/// The header, and a row for each step.
pub(crate) fn trace_table(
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

/// A `tabular`, or a `longtable` if it would not fit on a page. The conventions stand in its last
/// row.
fn latex<I: Iterator<Item = Vec<String>>>(
    rows: impl Fn() -> I,
    rules: &str,
    steps: u32,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let needs = rows()
        .flatten()
        .try_fold(Needs::of(rules)?, |needs, cell| needs.and(&cell))?;
    let (open_font, close_font) = if needs.is_sans_only() {
        (r"{\sffamily", "}")
    } else {
        ("", "")
    };
    let (table, head) = if steps > ROWS_ON_A_PAGE {
        ("longtable", r" \hline\endhead")
    } else {
        ("tabular", r" \hline")
    };
    writeln!(out, "% {}", needs.advice())?;
    if steps > ROWS_ON_A_PAGE {
        writeln!(
            out,
            r"% It runs over several pages, so it also needs \usepackage{{longtable}}."
        )?;
    }
    writeln!(
        out,
        "{open_font}\\noindent\
         \\begin{{{table}}}{{rp{{0.18\\linewidth}}rrrp{{0.27\\linewidth}}}}\n\\hline"
    )?;
    for (nth, row) in rows().enumerate() {
        // The node and the action are the columns that wrap.
        let cell = |(at, cell): (usize, &String)| {
            [
                if at == 1 || at == 5 {
                    r"\raggedright "
                } else {
                    ""
                },
                &tex::escape(cell),
            ]
            .concat()
        };
        let cells: Vec<_> = row.iter().enumerate().map(cell).collect();
        writeln!(
            out,
            r"{} \tabularnewline{}",
            cells.join(" & "),
            if nth == 0 { head } else { "" }
        )?;
    }
    writeln!(
        out,
        "\\hline\n\\multicolumn{{6}}{{p{{0.7\\linewidth}}}}{{\\footnotesize {}}}\n\
         \\end{{{table}}}{close_font}",
        tex::escape(rules)
    )?;
    Ok(())
}
