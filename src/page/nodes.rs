//! A film's table of nodes: what is true of each at every step, and its mark at the end.

use petgraph::graph::NodeIndex;
use serde::Serialize;

use super::marks::MarkWriter;
use super::phrases::Standpoint;
use super::pool::{Id, Pool, record};
use crate::base::chars::{printable, shortened};
use crate::base::choice::Choice;
use crate::figure::{Figure, HIDDEN};
use crate::game::{Piece, Turn};
use crate::narrate::turn;
use crate::trace::Trace;

/// A column for each thing that a node has.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Nodes {
    rows: Vec<Id>,
    /// For each node that has children, the first. The others follow it.
    first_children: Vec<u32>,
    final_marks: Vec<Id>,
}

pub(super) fn write(pool: &mut Pool, figure: &Figure<'_>, marks: &mut MarkWriter<'_, '_>) -> Nodes {
    let trace = figure.trace;
    let nodes = || trace.graph().node_indices();
    Nodes {
        rows: nodes().map(|node| row(pool, figure, node)).collect(),
        first_children: nodes()
            .filter_map(|node| trace.children(node).next())
            .map(|first| first.index() as u32)
            .collect(),
        final_marks: final_marks(pool, trace, marks),
    }
}

fn row(pool: &mut Pool, figure: &Figure<'_>, node: NodeIndex) -> Id {
    let trace = figure.trace;
    let script = &figure.narrator.script;
    let at = Standpoint { trace, node };
    let name = trace
        .name(node)
        .map(|name| printable(&shortened(name, 200)).into_owned());
    let form = figure.form_of(trace.turn(node).unwrap_or(Turn::Terminal));
    let odds = trace.odds(node).map(|(_, written)| printable(written));
    // What is kept from the reader is not in the file either.
    let is_secret = figure.style.hide_unread && trace.graph()[node].visits().is_empty();
    let value = figure
        .given(node)
        .map(|value| if is_secret { HIDDEN.into() } else { value });
    let cell = |pool: &mut Pool, (cell, piece): &(u16, Piece)| {
        record!(
            pool,
            cell = pool.integer((*cell).into()),
            piece = pool.text(&piece.to_string())
        )
    };
    record!(
        pool,
        childCount = pool.integer(trace.children(node).len()),
        label = pool.optional_text(name.or_else(|| script.names.letters(node))),
        name = at.phrase(pool, &script.names.node(node)),
        choice = at.phrase(pool, &script.names.choice(node)),
        turn = trace
            .turn(node)
            .map_or(Id::NULL, |mover| at.phrase(pool, &turn(mover))),
        form = pool.word(form.name()),
        odds = pool.optional_text(odds),
        value = pool.optional_text(value),
        estimate = pool.optional_text(figure.estimate(node)),
        change = pool.list(trace.change(node), cell),
        won = pool.list(
            winning_row(trace, node).into_iter().flatten(),
            Pool::integer
        ),
    )
}

fn winning_row(trace: &Trace, node: NodeIndex) -> Option<[usize; 2]> {
    let grid = trace
        .about()
        .grid
        .as_ref()
        .filter(|grid| grid.winning_length.is_some())?;
    let is_over = trace.turn(node) == Some(Turn::Terminal);
    is_over.then(|| trace.board(node))??.winning_row(grid)
}

/// The finished search shows everything that was read at its last depth, in whichever visit.
fn final_marks(pool: &mut Pool, trace: &Trace, marks: &mut MarkWriter<'_, '_>) -> Vec<Id> {
    let end = trace.at(trace.step_count());
    let mut ids = vec![Id::NULL; trace.graph().node_count()];
    let mut waiting = vec![(trace.root(), end.state(trace.root()))];
    while let Some((node, state)) = waiting.pop() {
        ids[node.index()] = marks.of(pool, &end, node, state, None);
        waiting.extend(
            trace
                .children(node)
                .map(|child| (child, end.state_below(Some(state), child))),
        );
    }
    ids
}
