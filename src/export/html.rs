//! The page: one file, with the finished report in plain HTML and the stepper on top of it.

use std::io::Write;

use askama::Template;
use serde_json::json;

use super::assets::Bundle;
use super::shell::{Shell, command, messages, render};
use super::{inline_svg, pack};
use crate::base::chars::grouped;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::{self, Language};
use crate::figure::{Extent, Figure, Style};
use crate::say;
use crate::search::{Algorithm, Counts, Order};
use crate::trace::{Counterpart, Trace};

/// A typed tree with more nodes than this gets an overview and the current path instead.
pub(crate) const WHOLE_NODES: usize = 400;
/// The page redraws its figure at every step, so there is a limit to what `--show-depth` may ask for.
const MAX_DRAWN: u64 = 5000;
/// The cutoffs that are listed without JavaScript.
const LISTED_CUTOFFS: usize = 100;

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    shell: Shell,
    summary: String,
    result: String,
    story: Vec<String>,
    source: Option<String>,
    figure: String,
    legend: Vec<(String, String)>,
    small_print: String,
    cutoffs: Vec<(u32, String)>,
    unlisted: Option<String>,
    comparison: Vec<[String; 4]>,
    command: Option<String>,
}

#[derive(serde::Serialize)]
struct Data<'t> {
    messages: Vec<&'static serde_json::value::RawValue>,
    look: serde_json::Value,
    editions: Vec<serde_json::Value>,
    trace: pack::Packed<'t>,
    counterpart: Option<Counterpart>,
}

/// The figure in each language, as a page lays it out.
pub(crate) fn figures<'t>(trace: &'t Trace, style: &Style, editable: bool) -> Result<Vec<Figure<'t>>, Error> {
    let whole = trace.is_typed() && trace.graph().node_count() <= WHOLE_NODES;
    let figure = |&language: &Language| {
        let figure = Figure::unplaced(
            trace,
            &Style { language, ..style.clone() },
            Some(if whole { Extent::Whole } else { Extent::Readable }),
        )?;
        match figure.view.items.len() as u64 {
            count if count > MAX_DRAWN => {
                Err(error!("limit.drawn", count = grouped(count), most = grouped(MAX_DRAWN), format = "html"))
            }
            _ => Ok(if editable { figure.editable() } else { figure }.placed()),
        }
    };
    Language::ALL.iter().map(figure).collect()
}

/// Why the page's own search could not follow this one, as a catalogue key.
fn not_editable(trace: &Trace, style: &Style) -> Option<&'static str> {
    let rules = trace.conventions();
    let reasons = [
        (!trace.is_typed(), "edit.off.game"),
        (trace.graph().node_count() > WHOLE_NODES, "edit.off.large"),
        (style.from.is_some() || style.show_depth.is_some(), "edit.off.part"),
        (!matches!(rules.algorithm, Algorithm::AlphaBeta | Algorithm::Minimax), "edit.off.algorithm"),
        (!matches!(rules.order, Order::Given | Order::Reversed), "edit.off.order"),
        (rules.table, "edit.off.table"),
    ];
    reasons.into_iter().find(|(holds, _)| *holds).map(|(_, key)| key)
}

impl<'t> Data<'t> {
    /// Everything that the stepper needs. `figures` has one for each language.
    fn new(figures: &[Figure<'t>], style: &Style, counterpart: Option<Counterpart>) -> Result<Self, Error> {
        let (figure, trace) = (&figures[style.language as usize], figures[0].trace);
        let look = json!({
            "language": style.language, "labels": style.labels, "direction": style.direction, "visitOrder": style.visit_order,
            "ids": figure.narrator.names.ids, "swapNames": figure.narrator.voice.swap_names,
            "caption": style.caption, "step": style.step,
            "large": !trace.is_typed() || figure.view.items.len() < trace.graph().node_count(),
            "locked": not_editable(trace, style),
        });
        let editions = figures.iter().map(|figure| pack::edition(figure, false)).collect::<Result<_, _>>()?;
        Ok(Self {
            messages: messages(&[message::SEARCH, message::PAGE]),
            look,
            editions,
            trace: pack::trace(figure),
            counterpart,
        })
    }
}

pub(super) fn write(trace: &Trace, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    let figures = figures(trace, style, not_editable(trace, style).is_none())?;
    let (figure, last) = (&figures[style.language as usize], trace.step_count());
    let narrator = &figure.narrator;
    let unlisted = trace.cutoffs().len().checked_sub(LISTED_CUTOFFS).filter(|more| *more > 0);
    let counterpart = trace.counterpart();
    let page = Page {
        shell: Shell::new(style, figure.name(), Bundle::Page, &Data::new(&figures, style, counterpart)?)?,
        summary: narrator.summary().join(" · "),
        result: narrator.sentence(last),
        story: pack::story(figure),
        source: narrator
            .voice
            .authored(&trace.about().source, 1000)
            .map(|source| say!(narrator, "page.source", source = source)),
        figure: inline_svg(figure, last)?,
        legend: pack::legend(figure, false)?,
        small_print: if style.caption { figure.caption(last)[1..].join(" · ") } else { String::new() },
        cutoffs: trace
            .cutoffs()
            .iter()
            .take(LISTED_CUTOFFS)
            .map(|cutoff| (cutoff.step, narrator.why(cutoff)))
            .collect(),
        unlisted: unlisted.map(|more| say!(narrator, "page.unlisted", count = grouped(more as u64))),
        comparison: comparison(figure, counterpart),
        command: command(style),
    };
    render(&page, out)
}

/// The search without pruning above the search with it.
fn comparison(figure: &Figure<'_>, counterpart: Option<Counterpart>) -> Vec<[String; 4]> {
    let (trace, narrator) = (figure.trace, &figure.narrator);
    let row = |algorithm: Algorithm, [visits, leaves, cutoffs]: [String; 3]| {
        let mut name = say!(narrator, &format!("algorithm.{algorithm}"));
        if let Some((low, high)) = trace.conventions().bounds.as_ref().filter(|_| algorithm.prunes()) {
            let bounds = say!(narrator, "rule.bounds", low = low.pretty(), high = high.pretty());
            name = say!(narrator, "name.aside", name = name, aside = bounds);
        }
        [name, visits, leaves, cutoffs]
    };
    let cells = |counts: Counts| [counts.visits, counts.leaves, counts.cutoffs].map(grouped);
    let mut rows = vec![row(trace.conventions().algorithm, cells(trace.solution().counts))];
    if let Some(Counterpart { algorithm, counts, budget }) = counterpart {
        let cutoffs = if algorithm.prunes() { "?" } else { "0" };
        let cells = counts.map_or_else(|| [format!("> {}", grouped(budget)), "?".into(), cutoffs.into()], cells);
        rows.insert(usize::from(algorithm.prunes()), row(algorithm, cells));
    }
    rows
}
