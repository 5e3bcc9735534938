//! A whole search, ready to be played. `templates/js/player/types.js` describes its fields.

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::frames::{self, Steps, stack_columns, tagged_texts};
use super::marks::MarkWriter;
use super::nodes::{self, Nodes};
use super::phrases::Standpoint;
use super::pool::{Id, Pool, record};
use super::report::Report;
use super::shapes::board_kit;
use super::what_if;
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::figure::{Figure, HIDDEN, Map, NodeMark, PlacedFigure, Status};
use crate::game::Piece;
use crate::narrate::{listing, summary};
use crate::trace::Trace;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Film {
    pool: Box<RawValue>,
    nodes: Nodes,
    steps: Steps,
    overall: Id,
    /// What the page's own search needs, if the leaves can be edited.
    what_if: Id,
    kit: Option<Value>,
    start: Option<Vec<Piece>>,
    #[serde(skip)]
    keys: Vec<Box<str>>,
}

impl Film {
    /// A film that is only played, with no report.
    pub fn bare(placed: &PlacedFigure<'_>) -> Result<Self, Error> {
        let report = Report {
            rows: Vec::new(),
            saving: "".into(),
            uncut: "".into(),
        };
        Self::new(placed, &report, &[])
    }

    /// The messages that it says.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(AsRef::as_ref)
    }

    /// If the leaves can be edited, `editable` has the figure in each language.
    pub(super) fn new(
        placed: &PlacedFigure<'_>,
        report: &Report,
        editable: &[PlacedFigure<'_>],
    ) -> Result<Self, Error> {
        let figure = &placed.figure;
        let trace = figure.trace;
        let mut pool = Pool::new(figure.trace.notation());
        let mut marks = MarkWriter::new(placed);
        let grid = trace.about().grid.as_ref();
        Ok(Self {
            overall: overall(&mut pool, figure, report, &mut marks),
            steps: frames::write(&mut pool, figure, &mut marks)?,
            nodes: nodes::write(&mut pool, figure, &mut marks),
            what_if: what_if::write(&mut pool, editable),
            keys: pool.keys.keys().cloned().collect(),
            pool: pool.finish(),
            kit: grid.map(|grid| board_kit(grid, trace.pieces())),
            start: trace.board(trace.root()).map(|board| board.cells),
        })
    }
}

/// What holds for the whole search.
fn overall(
    pool: &mut Pool,
    figure: &Figure<'_>,
    report: &Report,
    marks: &mut MarkWriter<'_, '_>,
) -> Id {
    let Figure {
        trace, narrator, ..
    } = figure;
    let at = Standpoint::root(trace);
    let rules = trace.conventions();
    let unvisited = Status::ALL.iter().map(|status| {
        (
            status.name(),
            marks.unvisited(pool, NodeMark::unvisited(*status)),
        )
    });
    let unvisited: Vec<_> = unvisited.collect();
    let map = Map::new(trace);
    let map_rows = trace.passes().iter().map(|pass| map.rows(pass.first_step));
    let stages = trace
        .passes()
        .iter()
        .filter(|pass| pass.first_step == pass.depth_began);
    let horizons = stages.map(|pass| (pass, trace.horizon_at(pass.first_step)));
    record!(
        pool,
        unvisited = pool.record(&unvisited),
        isTyped = Id::of(trace.has_whole_tree()),
        skipsFirst = Id::of(figure.skips_first()),
        hidden = pool.optional_text(figure.style.hide_unread.then_some(HIDDEN)),
        horizons = pool.list(horizons, |pool, (pass, depth)| record!(
            pool,
            firstStep = pool.integer(pass.first_step as usize),
            depth = depth.map_or(Id::NULL, |depth| pool.integer(depth as usize)),
            firstBeyond = pool.integer(trace.first_beyond(pass.first_step) as usize),
        )),
        faults = pool.list(fault_steps(trace), |pool, step| pool.integer(step as usize)),
        mapRows = pool.list(map_rows, Pool::integer),
        rules = at.phrase(pool, &figure.wording_of(rules, false)),
        listing = tagged_texts(pool, &narrator.voice, &listing(trace)),
        stackColumns = stack_columns(pool, figure, trace.has_windows()),
        summary = at.phrase(pool, &summary(&narrator.script)),
        comparison = pool.list(&report.rows, |pool, row| at.phrases(pool, row)),
        saving = at.phrase(pool, &report.saving),
        uncut = at.phrase(pool, &report.uncut),
    )
}

/// The first step of each fault of another program, the gravest first.
fn fault_steps(trace: &Trace) -> Vec<u32> {
    let Some(logged) = trace.log() else {
        return Vec::new();
    };
    let firsts = logged.judged.listed().into_iter().map(|it| it.first);
    firsts
        .map(|first| trace.step_of(first, logged.node(first.call)))
        .collect()
}
