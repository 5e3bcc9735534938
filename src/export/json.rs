//! The answer and the whole record as JSON. docs/json.md describes every field.

use std::io::Write;

use petgraph::graph::NodeIndex;
use serde::ser::SerializeMap;

use crate::base::error::Error;
use crate::base::number::Number;
use crate::figure::Style;
use crate::game::{Turn, Variant};
use crate::narrate::Narrator;
use crate::search::{Conventions, Scores, Solution};
use crate::trace::{Cutoff, Ending, Moment, Origin, Step, Trace};
use crate::write::object::{Exact, Field, Object, Streamed};

/// The version of the trace format. Fields may be added without changing it.
const VERSION: u32 = 1;

/// The fields of `solve --json`, but for `nodes`.
pub(crate) fn answer(solution: &Solution, rules: &Conventions, typed: bool) -> Object {
    let counts = solution.counts;
    let mut object = Object::default()
        .value(solution.value.clone())
        .with("bound", solution.bound);
    object = object
        .with("best_moves", &solution.best_moves)
        .with("line", &solution.line);
    object = object
        .with("visits", counts.visits)
        .with("leaves", counts.leaves)
        .with("cutoffs", counts.cutoffs);
    object = object
        .with("hits", counts.hits)
        .with("passes", counts.passes);
    if typed && solution.depth.is_some() {
        object = object
            .with("depth", solution.depth)
            .with("stopped", solution.stopped);
    } else if !typed {
        object = object
            .with("outcome", solution.outcome)
            .with("depth", solution.depth)
            .with("stopped", solution.stopped);
    }
    object.field("conventions", Field::Object(conventions(rules)))
}

pub(crate) fn conventions(rules: &Conventions) -> Object {
    let pair =
        |low: &Number, high: &Number| Field::Numbers([Exact(low.clone()), Exact(high.clone())]);
    let object = Object::default()
        .with("algorithm", rules.algorithm)
        .with("ties", rules.ties)
        .with("fail", rules.fail);
    let object = object
        .with("order", rules.order)
        .field("window", pair(&rules.window.alpha, &rules.window.beta));
    let object = object
        .with("all_best", rules.all_best)
        .with("test_first", rules.test_first)
        .with("depth", rules.depth);
    let bounds = rules
        .bounds
        .as_ref()
        .map_or(Field::Other(serde_json::Value::Null), |(low, high)| {
            pair(low, high)
        });
    let mut object = object
        .with("deepen", rules.deepen)
        .with("table", rules.table)
        .field("bounds", bounds);
    if rules.scores == Scores::Mover {
        object = object.with("scores", rules.scores);
    }
    if rules.variant != Variant::default() {
        let Variant {
            evaluation,
            symmetry,
            win,
        } = rules.variant;
        object = object
            .with("eval", evaluation)
            .with("symmetry", symmetry)
            .with("win", win);
    }
    object
}

/// Writes the answer of a search as JSON. With the trace of a typed tree, it lists every node too.
pub fn solution(
    solution: &Solution,
    rules: &Conventions,
    typed: Option<&Trace>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    answer(solution, rules, typed.is_some()).write_with(out, |map| {
        let Some((trace, end)) = typed.map(|trace| (trace, trace.at(trace.step_count()))) else {
            return Ok(());
        };
        map.serialize_entry(
            "nodes",
            &Streamed(|| {
                trace
                    .preorder(trace.root())
                    .map(|node| brief(trace, &end, node))
            }),
        )
    })
}

pub(crate) fn trace(trace: &Trace, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    let narrator = Narrator::new(trace, style.language, Some(false), style.ids);
    let end = trace.at(trace.step_count());
    let result = Field::Object(answer(
        trace.solution(),
        trace.conventions(),
        trace.is_typed(),
    ));
    let head = Object::default()
        .with("version", VERSION)
        .with(
            "title",
            style
                .title
                .as_deref()
                .or(trace.about().title.get(style.language)),
        )
        .field("result", result);
    head.write_with(out, |map| {
        map.serialize_entry(
            "nodes",
            &Streamed(|| {
                trace
                    .preorder(trace.root())
                    .map(|node| full(trace, &end, node))
            }),
        )?;
        map.serialize_entry(
            "cutoffs",
            &Streamed(|| trace.cutoffs().iter().map(|each| cutoff(trace, each))),
        )?;
        map.serialize_entry(
            "steps",
            &Streamed(|| trace.steps().map(|each| step(&narrator, each))),
        )
    })
}

fn brief(trace: &Trace, end: &Moment<'_>, node: NodeIndex) -> Object {
    let object = Object::default()
        .text("path", Some(trace.path(node)))
        .text("name", trace.name(node));
    let mut visits = trace.graph()[node].visits().iter();
    match end.reading(node) {
        _ if visits.any(|visit| visit.ending == Ending::Unfinished) => object.with("visited", true),
        Some(reading) => object
            .with("visited", true)
            .value(reading.value)
            .word("bound", reading.bound),
        None => object.with("visited", false),
    }
}

fn full(trace: &Trace, end: &Moment<'_>, node: NodeIndex) -> Object {
    let mut object = brief(trace, end, node);
    if let Some(turn) = trace.turn(node).filter(|turn| *turn != Turn::Terminal) {
        object = object.word("player", turn);
    }
    if let Some(value) = trace.leaf_value(node) {
        object = object.field("leaf", Field::Object(Object::default().value(value)));
    }
    if let Some(value) = trace.estimate(node) {
        object = object.field("estimate", Field::Object(Object::default().value(value)));
    }
    object = object.text(
        "probability",
        trace.probability(node).map(Number::to_string),
    );
    object = object.text(
        "board",
        trace
            .about()
            .grid
            .as_ref()
            .and_then(|grid| Some(trace.board(node)?.rows(grid).join("/"))),
    );
    let numbers = |ids: [_; 2]| ids.map(|id| trace.number(id));
    let visits = trace.graph()[node].visits().iter().map(|visit| {
        let object = Object::default()
            .count("first_step", visit.first_step)
            .count("last_step", visit.last_step);
        let object = object
            .count("pass", trace.pass_at(visit.first_step) as u64 + 1)
            .word("purpose", visit.purpose);
        let object = object
            .pair("window", numbers([visit.window.alpha, visit.window.beta]))
            .value(trace.number(visit.value));
        let object = object
            .word("bound", trace.bound(visit))
            .pair("proved", numbers([visit.proved.low, visit.proved.high]));
        let object = object.word("ending", visit.ending);
        if let Some(step) = visit.stored_at() {
            object.count("stored_at", step)
        } else {
            object
        }
    });
    object.field("visits", Field::Objects(visits.collect()))
}

fn cutoff(trace: &Trace, cutoff: &Cutoff) -> Object {
    let path = |node| Some(trace.path(node));
    let origin = Object::default();
    let origin = match cutoff.origin {
        Origin::Ancestor {
            node,
            via,
            leaf,
            clamped,
        } => {
            let origin = origin.with("kind", "ancestor").text("node", path(node));
            let origin = origin.text("via", path(via)).text("leaf", path(leaf));
            if clamped {
                origin.with("clamped", true)
            } else {
                origin
            }
        }
        Origin::Window => origin.with("kind", "window"),
        Origin::Bounds => origin.with("kind", "bounds"),
        Origin::Probe => origin.with("kind", "probe"),
        Origin::Chance(node) => origin.with("kind", "chance").text("node", path(node)),
    };
    let object = Object::default()
        .count("step", cutoff.step)
        .text("node", path(cutoff.node));
    let object = object
        .field(
            "kind",
            Field::Word(if cutoff.by_alpha { "alpha" } else { "beta" }),
        )
        .value(trace.number(cutoff.value));
    let object = object
        .field("limit", Field::Number(Exact(trace.number(cutoff.limit))))
        .field("origin", Field::Object(origin));
    object.with("deep", cutoff.deep).field(
        "skipped",
        Field::Texts(trace.skipped(cutoff).map(|node| trace.path(node)).collect()),
    )
}

fn step(narrator: &Narrator<'_>, step: Step<'_>) -> Object {
    let object = Object::default()
        .count("step", step.number)
        .word("action", step.action);
    object
        .text("node", Some(narrator.script.trace.path(step.node)))
        .text("text", Some(narrator.sentence(step.number)))
}
