//! `explain`: the search as numbered sentences, or as the trace table that courses ask for.

use std::io::Write;

use super::table::{aligned, spreadsheet};
use super::tex::{self, Needs};
use crate::base::choice::choice;
use crate::base::error::Error;
use crate::base::number::Number;
use crate::figure::{Figure, Style};
use crate::narrate::Narrator;
use crate::say;
use crate::search::{Algorithm, Bound};
use crate::trace::{Action, Cutoff, Step, Trace, Visit};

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
pub fn explain(trace: &Trace, format: ExplainFormat, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    let figure = Figure::unplaced(trace, style, Some(crate::figure::Extent::Levels(0)))?;
    let narrator = &figure.narrator;
    let word = |key: &str| say!(narrator, key);
    let [alpha, beta] = ['α', 'β'].map(|symbol| narrator.voice.symbol(symbol).to_string());
    let header =
        vec![word("table.step"), word("table.node"), alpha, beta, word("table.value"), word("table.action")];
    let rows = || {
        std::iter::once(header.clone())
            .chain(trace.all_steps().map(|step| row(narrator, step, format == ExplainFormat::Csv)))
    };
    match format {
        ExplainFormat::Sentences => {
            figure.title().into_iter().chain([figure.rules()]).try_for_each(|line| writeln!(out, "{line}"))?;
            writeln!(out)?;
            let width = trace.step_count().to_string().len();
            (1..=trace.step_count())
                .try_for_each(|step| writeln!(out, "{step:>width$}. {}", narrator.sentence(step)))?;
        }
        ExplainFormat::Table => aligned(rows, out)?,
        ExplainFormat::Markdown => {
            for (nth, row) in rows().enumerate() {
                writeln!(out, "| {} |", row.iter().map(|cell| markdown(cell)).collect::<Vec<_>>().join(" | "))?;
                out.write_all(if nth == 0 { b"|---:|---|---:|---:|---:|---|\n" } else { b"" })?;
            }
        }
        ExplainFormat::Latex => latex(rows, &figure.rules(), trace.step_count(), out)?,
        ExplainFormat::Csv => spreadsheet(rows(), out)?,
    }
    Ok(())
}

/// A node's α, β and value once the step is done. A spreadsheet gets numbers that it can compute with.
fn row(narrator: &Narrator<'_>, Step { number, node, visit, action }: Step<'_>, plain: bool) -> Vec<String> {
    let trace = narrator.trace;
    let shown = |number: Number| if plain && number.is_finite() { number.to_string() } else { number.pretty() };
    let (cutoff, standing) =
        (trace.cutoff_of(visit).filter(|_| action == Action::Cutoff), trace.standing(node, visit, number));
    let window = narrator.seen_window(node, standing.window);
    let [alpha, beta] = [window.alpha, window.beta]
        .map(|end| if trace.conventions().algorithm.prunes() { shown(end) } else { String::new() });
    let value = match (action, cutoff) {
        (Action::Enter, _) => String::new(),
        (_, cutoff) => {
            let by_side = |cutoff: &Cutoff| if cutoff.by_alpha { Bound::Upper } else { Bound::Lower };
            let (bound, value) = match cutoff {
                Some(cutoff) => (by_side(cutoff), trace.number(cutoff.value)),
                None if action == Action::Result => (trace.solution().bound, trace.solution().value.clone()),
                None => (trace.bound(visit), trace.number(visit.value)),
            };
            format!("{}{}", narrator.seen_bound(node, bound).sign(), shown(narrator.seen(node, value)))
        }
    };
    let action = match (cutoff, narrator.remark(node, visit)) {
        (Some(cutoff), _) => say!(
            narrator,
            "table.skip",
            reason = narrator.reason(cutoff),
            skipped = narrator.choices(trace.skipped(cutoff))
        ),
        (_, Some(remark)) => {
            say!(narrator, "name.aside", name = say!(narrator, &format!("action.{action}")), aside = remark)
        }
        _ => say!(narrator, &format!("action.{action}")),
    };
    let action = match update(narrator, node, visit).filter(|_| number == visit.last_step) {
        Some((parent, symbol, value)) => {
            say!(narrator, "table.update", action = action, symbol = symbol, value = value, parent = parent)
        }
        None => action,
    };
    let name = match trace.conventions().algorithm {
        Algorithm::Negamax => say!(
            narrator,
            "name.aside",
            name = narrator.node(node),
            aside = narrator.voice.turn(narrator.side(node).into())
        ),
        _ => narrator.node(node),
    };
    vec![number.to_string(), name, alpha, beta, value, action]
}

/// The parent, and the end of its window that `visit` moves, with the new value.
fn update(
    narrator: &Narrator<'_>,
    node: petgraph::graph::NodeIndex,
    visit: &Visit,
) -> Option<(String, char, String)> {
    let (trace, parent) = (narrator.trace, narrator.trace.parent(node)?);
    let before = trace.standing(parent, trace.graph()[parent].visit_at(visit.first_step)?, visit.first_step - 1);
    let [old, new] = [before.window, visit.after.window].map(|window| narrator.seen_window(parent, window));
    let (symbol, value) = if old.alpha == new.alpha { ('β', &new.beta) } else { ('α', &new.alpha) };
    (old != new).then(|| (narrator.node(parent), narrator.voice.symbol(symbol), value.pretty()))
}

/// A `tabular`, or a `longtable` if it would not fit on a page. The conventions stand in its last row.
fn latex<I: Iterator<Item = Vec<String>>>(
    rows: impl Fn() -> I,
    rules: &str,
    steps: u32,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let needs = rows().flatten().try_fold(Needs::of(rules)?, |needs, cell| needs.and(&cell))?;
    let (open_font, close_font) = if needs.is_sans_only() { (r"{\sffamily", "}") } else { ("", "") };
    let (table, head) =
        if steps > ROWS_ON_A_PAGE { ("longtable", r" \hline\endhead") } else { ("tabular", r" \hline") };
    writeln!(out, "% {}", needs.advice())?;
    if steps > ROWS_ON_A_PAGE {
        writeln!(out, r"% It runs over several pages, so it also needs \usepackage{{longtable}}.")?;
    }
    writeln!(
        out,
        "{open_font}\\noindent\\begin{{{table}}}{{rp{{0.18\\linewidth}}rrrp{{0.27\\linewidth}}}}\n\\hline"
    )?;
    for (nth, row) in rows().enumerate() {
        // The node and the action are the columns that wrap.
        let cell = |(at, cell): (usize, &String)| {
            [if at == 1 || at == 5 { r"\raggedright " } else { "" }, &tex::escape(cell)].concat()
        };
        let cells: Vec<_> = row.iter().enumerate().map(cell).collect();
        writeln!(out, r"{} \tabularnewline{}", cells.join(" & "), if nth == 0 { head } else { "" })?;
    }
    writeln!(
        out,
        "\\hline\n\\multicolumn{{6}}{{p{{0.7\\linewidth}}}}{{\\footnotesize {}}}\n\\end{{{table}}}{close_font}",
        tex::escape(rules)
    )?;
    Ok(())
}

fn markdown(cell: &str) -> String {
    cell.chars().flat_map(|c| "\\`*_[]<>|&~$!".contains(c).then_some('\\').into_iter().chain([c])).collect()
}
