//! The record and the layout as a page embeds them. `templates/js/unpack.js` reads this.
//!
//! Nodes and visits repeat the same few combinations of fields, so each is an index into a table of rows.

use std::hash::Hash;

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::svg;
use crate::base::chars::{printable, shortened};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::figure::{Figure, Shape};
use crate::game::Ids;
use crate::game::{Grid, Piece, Player, Turn};
use crate::search::Purpose;
use crate::trace::{Ending, NumberId, Origin, Trace};

/// Each distinct value once, in order of first use.
struct Table<T>(Vec<T>, FxHashMap<T, usize>);

impl<T: Clone + Eq + Hash> Table<T> {
    fn new() -> Self {
        Self(Vec::new(), FxHashMap::default())
    }

    fn id(&mut self, value: T) -> usize {
        *self.1.entry(value).or_insert_with_key(|value| {
            self.0.push(value.clone());
            self.0.len() - 1
        })
    }
}

/// The record without its texts.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Packed<'t> {
    typed: bool,
    rules: Value,
    numbers: Vec<String>,
    /// Turn, name, value, change, odds and the number of children.
    node_rows: Vec<NodeRow<'t>>,
    nodes: Vec<usize>,
    /// The first child of each node that has any.
    firsts: Vec<usize>,
    letters: Vec<Option<String>>,
    start: Option<Vec<Piece>>,
    grid: Option<&'t Grid>,
    visit_rows: Vec<VisitRow>,
    /// For each visit in the order of entering: its node, its row, and its number of steps.
    visits: Vec<usize>,
    /// For each hit, the step that stored it.
    hits: Vec<u32>,
    cutoff_rows: Vec<(bool, usize, usize, &'static str, bool, u32, bool)>,
    /// For each cutoff in order: its row, and its origin's node, via and leaf.
    cutoffs: Vec<usize>,
    passes: Vec<Value>,
    solution: Value,
}

type NodeRow<'t> =
    (Option<Turn>, Option<String>, Option<usize>, &'t [(u16, Piece)], Option<(usize, &'t str)>, usize);
/// Window, value, proved interval and the parent's window after; the parent's best; purpose and ending.
type VisitRow = ([usize; 7], Option<usize>, Purpose, Ending);

pub(crate) fn trace<'t>(figure: &Figure<'t>) -> Packed<'t> {
    let (trace, mut numbers) = (figure.trace, Table::<Number>::new());
    let (mut node_rows, mut visit_rows, mut cutoff_rows) = (Table::new(), Table::new(), Table::new());
    let mut nodes = Vec::new();
    for node in trace.graph().node_indices() {
        let name = trace.name(node).map(|name| printable(&shortened(name, 200)).into_owned());
        let value = trace.leaf_value(node).map(|value| numbers.id(value));
        let odds = trace.odds(node).map(|(odds, text)| (numbers.id(odds.clone()), text.as_str()));
        nodes.push(node_rows.id((
            trace.turn(node),
            name,
            value,
            trace.change(node),
            odds,
            trace.children(node).len(),
        )));
    }
    let mut id = |id: NumberId| numbers.id(trace.number(id));
    let (mut visits, mut hits, mut cutoffs) = (Vec::new(), Vec::new(), Vec::new());
    for step in trace.all_steps().filter(|step| step.number == step.visit.first_step) {
        let (visit, after) = (step.visit, step.visit.after);
        let ids = [
            visit.window.alpha,
            visit.window.beta,
            visit.value,
            visit.proved.low,
            visit.proved.high,
            after.window.alpha,
            after.window.beta,
        ];
        let row = visit_rows.id((ids.map(&mut id), after.best.map(&mut id), visit.purpose, visit.ending));
        visits.extend([step.node.index(), row, (visit.last_step - visit.first_step) as usize]);
        hits.extend((visit.ending == Ending::Hit).then_some(visit.link));
    }
    for cutoff in trace.cutoffs() {
        let (kind, places) = match cutoff.origin {
            Origin::Ancestor { node, via, leaf, .. } => ("ancestor", [node, via, leaf]),
            Origin::Chance(node) => ("chance", [node; 3]),
            Origin::Window => ("window", [trace.root(); 3]),
            Origin::Probe => ("probe", [trace.root(); 3]),
        };
        cutoffs.push(cutoff_rows.id((
            cutoff.by_alpha,
            id(cutoff.value),
            id(cutoff.limit),
            kind,
            cutoff.deep,
            cutoff.skipped_count,
            matches!(cutoff.origin, Origin::Ancestor { clamped: true, .. }),
        )));
        cutoffs.extend(places.map(NodeIndex::index));
    }
    let passes = trace
        .passes()
        .iter()
        .map(|pass| json!([pass.first_step, pass.depth, pass.epoch, id(pass.known.low), id(pass.known.high)]))
        .collect();
    let lettered = trace.graph().node_indices().filter(|_| figure.narrator.names.ids == Ids::Letters);
    Packed {
        typed: trace.is_typed(),
        rules: rules(trace),
        numbers: numbers.0.iter().map(Number::to_string).collect(),
        node_rows: node_rows.0,
        nodes,
        firsts: trace
            .graph()
            .node_indices()
            .filter_map(|node| trace.children(node).next())
            .map(NodeIndex::index)
            .collect(),
        letters: lettered.map(|node| figure.narrator.names.letters(node)).collect(),
        start: trace.board(trace.root()).map(|board| board.cells),
        grid: trace.about().grid.as_ref(),
        visit_rows: visit_rows.0,
        visits,
        hits,
        cutoff_rows: cutoff_rows.0,
        cutoffs,
        passes,
        solution: solution(figure),
    }
}

fn rules(trace: &Trace) -> Value {
    let rules = trace.conventions();
    json!({
        "algorithm": rules.algorithm, "ties": rules.ties, "fail": rules.fail, "order": rules.order,
        "window": [rules.window.alpha.to_string(), rules.window.beta.to_string()],
        "allBest": rules.all_best, "testFirst": rules.test_first, "depth": rules.depth, "deepen": rules.deepen, "table": rules.table,
        "bounds": rules.bounds.as_ref().map(|(low, high)| [low.to_string(), high.to_string()]),
        "testsValue": rules.tests_value(), "firstMove": rules.first_move,
        "boundsFound": trace.about().has_found(&rules.bounds),
    })
}

fn solution(figure: &Figure<'_>) -> Value {
    let (trace, solution) = (figure.trace, figure.trace.solution());
    json!({
        "value": solution.value.to_string(), "bound": solution.bound, "counts": solution.counts,
        "bestMoves": figure.narrator.best_moves().map(NodeIndex::index).collect::<Vec<_>>(),
        "line": trace.line().iter().map(|node| node.index()).collect::<Vec<_>>(),
        "outcome": solution.outcome, "depth": solution.depth, "stopped": solution.stopped,
        "estimatedAt": solution.estimated_at(), "decidedEarly": solution.decided_early,
    })
}

/// Everything about a figure that depends on the language: its texts, and so its layout.
pub(crate) fn edition(figure: &Figure<'_>, blank: bool) -> Result<Value, Error> {
    let (voice, about) = (&figure.narrator.voice, figure.trace.about());
    let items = figure.view.items.iter().enumerate().map(|(index, item)| {
        json!({ "node": item.node.index(), "parent": item.parent, "kind": item.kind, "folded": item.folded, "place": figure.place(index, [0.0; 2]) })
    });
    let levels = figure.level_labels([0.0; 2]).into_iter().filter_map(|shape| match shape {
        Shape::Text { at, anchor, size, line, role } => {
            Some(json!({ "at": at, "anchor": anchor, "size": size, "text": line.text, "role": role }))
        }
        _ => None,
    });
    let mut edition = json!({
        "title": figure.name(), "story": if blank { Vec::new() } else { story(figure) },
        "source": voice.authored(&about.source, 1000), "unit": voice.unit(),
        "max": voice.own_name(Player::Max), "min": voice.own_name(Player::Min),
        "omissions": figure.omissions(), "size": figure.size(), "twoLines": figure.reason_on_two_lines(), "crop": figure.crop,
        "items": items.collect::<Vec<_>>(), "levels": levels.collect::<Vec<_>>(), "legend": legend(figure, blank)?,
    });
    round(&mut edition);
    Ok(edition)
}

/// Each entry's picture as an `<svg>` element, and its words.
pub(crate) fn legend(figure: &Figure<'_>, blank: bool) -> Result<Vec<(String, String)>, Error> {
    let entries = figure.legend_entries(blank).into_iter().filter(|_| figure.style.legend);
    entries.map(|(picture, text)| Ok((svg::element(picture)?, text))).collect()
}

pub(crate) fn story(figure: &Figure<'_>) -> Vec<String> {
    let about = figure.trace.about();
    // The story calls the bounds α and β as its own file does.
    let story = (figure.narrator.voice.swap_names == about.swap_names).then_some(&about.story);
    let texts = std::iter::once(&about.intro).chain(story).filter_map(|text| text.get(figure.style.language));
    texts.flat_map(str::lines).map(|paragraph| printable(paragraph).into_owned()).collect()
}

/// A tenth of a pixel is precise enough, and a third of the size.
fn round(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            *value = json!(number.as_f64().map(|length| (length * 10.0).round() / 10.0))
        }
        Value::Array(values) => values.iter_mut().for_each(round),
        Value::Object(fields) => fields.values_mut().for_each(round),
        _ => {}
    }
}
