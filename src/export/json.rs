//! The answer and the whole record as JSON. docs/json.md describes every field.

use std::io::Write;

use petgraph::graph::NodeIndex;
use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::base::error::Error;
use crate::base::number::Number;
use crate::game::Turn;
use crate::narrate::Narrator;
use crate::search::{Conventions, Solution};
use crate::trace::{Cutoff, Ending, Moment, NumberId, Origin, Step, Trace};

/// The version of the trace format. Fields may be added without changing it.
const VERSION: u32 = 1;

/// A number with all its digits, or `"inf"` or `"-inf"`, which JSON has no numbers for.
pub(crate) struct Exact(pub Number);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_i64() {
            Some(integer) => serializer.serialize_i64(integer),
            None if !self.0.is_finite() => serializer.collect_str(&self.0),
            None if self.0.repeating().is_some() => serializer.serialize_f64(self.0.to_f64()),
            None => RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer),
        }
    }
}

/// An array that is written as it is made.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A field of one of the objects below.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Field {
    Number(Exact),
    Numbers([Exact; 2]),
    Count(u64),
    Text(String),
    Word(&'static str),
    Texts(Vec<String>),
    Other(serde_json::Value),
    Object(Object),
    Objects(Vec<Object>),
}

/// An object whose fields keep their order, and whose numbers stay exact.
#[derive(Default)]
pub(crate) struct Object(Vec<(&'static str, Field)>);

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, field)| (key, field)))
    }
}

impl Object {
    pub fn field(mut self, key: &'static str, field: Field) -> Self {
        self.0.push((key, field));
        self
    }

    pub fn with(self, key: &'static str, value: impl Serialize) -> Self {
        self.field(key, Field::Other(serde_json::to_value(value).unwrap_or_default()))
    }

    fn count(self, key: &'static str, count: impl Into<u64>) -> Self {
        self.field(key, Field::Count(count.into()))
    }

    fn text(self, key: &'static str, text: Option<impl Into<String>>) -> Self {
        match text {
            Some(text) => self.field(key, Field::Text(text.into())),
            None => self,
        }
    }

    fn word(self, key: &'static str, choice: impl crate::base::choice::Choice) -> Self {
        self.field(key, Field::Word(choice.name()))
    }

    /// `value`, and `fraction` beside it if it has no finite decimal form.
    pub fn value(self, value: Number) -> Self {
        let fraction = value.repeating();
        self.field("value", Field::Number(Exact(value))).text("fraction", fraction)
    }

    fn pair(self, key: &'static str, trace: &Trace, ends: [NumberId; 2]) -> Self {
        self.field(key, Field::Numbers(ends.map(|id| Exact(trace.number(id)))))
    }
}

/// The fields of `solve --json`, but for `nodes`.
pub(crate) fn answer(solution: &Solution, rules: &Conventions, typed: bool) -> Object {
    let counts = solution.counts;
    let mut object = Object::default().value(solution.value.clone()).with("bound", solution.bound);
    object = object.with("best_moves", &solution.best_moves).with("line", &solution.line);
    object = object.with("visits", counts.visits).with("leaves", counts.leaves).with("cutoffs", counts.cutoffs);
    object = object.with("hits", counts.hits).with("passes", counts.passes);
    if !typed {
        object = object
            .with("outcome", solution.outcome)
            .with("depth", solution.depth)
            .with("stopped", solution.stopped);
    }
    object.field("conventions", Field::Object(conventions(rules)))
}

pub(crate) fn conventions(rules: &Conventions) -> Object {
    let pair = |low: &Number, high: &Number| Field::Numbers([Exact(low.clone()), Exact(high.clone())]);
    let object =
        Object::default().with("algorithm", rules.algorithm).with("ties", rules.ties).with("fail", rules.fail);
    let object = object.with("order", rules.order).field("window", pair(&rules.window.alpha, &rules.window.beta));
    let object =
        object.with("all_best", rules.all_best).with("test_first", rules.test_first).with("depth", rules.depth);
    let bounds = rules.bounds.as_ref().map_or(Field::Other(serde_json::Value::Null), |(low, high)| pair(low, high));
    object.with("deepen", rules.deepen).with("table", rules.table).field("bounds", bounds)
}

/// Writes `object`, then whatever `more` adds, as one JSON object and a line end.
fn write(
    object: &Object,
    out: &mut dyn Write,
    more: impl FnOnce(&mut Map<'_, '_>) -> serde_json::Result<()>,
) -> Result<(), Error> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out as &mut dyn Write, Lines::default());
    let written = serializer.serialize_map(None).and_then(|mut map| {
        object.0.iter().try_for_each(|(key, field)| map.serialize_entry(key, field))?;
        more(&mut map)?;
        map.end()
    });
    written.map_err(std::io::Error::from)?;
    Ok(writeln!(serializer.into_inner())?)
}

type Map<'a, 'w> = serde_json::ser::Compound<'a, &'w mut (dyn Write + 'w), Lines>;

pub(crate) fn object(object: &Object, out: &mut dyn Write) -> Result<(), Error> {
    write(object, out, |_| Ok(()))
}

/// Starts a line at each top-level field and at each object in a top-level array, so the file suits grep and diff.
#[derive(Default)]
struct Lines {
    depth: u32,
}

impl serde_json::ser::Formatter for Lines {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.depth += 1;
        out.write_all(if self.depth == 2 { b"\n  {" } else { b"{" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> std::io::Result<()> {
        out.write_all([[&b", "[..], b""], [b",\n ", b"\n "]][usize::from(self.depth == 1)][usize::from(first)])
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> std::io::Result<()> {
        out.write_all(b": ")
    }
}

/// Writes the answer of a search as JSON. With the trace of a typed tree, it lists every node too.
pub fn solution(
    solution: &Solution,
    rules: &Conventions,
    typed: Option<&Trace>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    write(&answer(solution, rules, typed.is_some()), out, |map| {
        let Some((trace, end)) = typed.map(|trace| (trace, trace.at(trace.steps()))) else { return Ok(()) };
        map.serialize_entry(
            "nodes",
            &Streamed(|| trace.preorder(trace.root()).map(|node| brief(trace, &end, node))),
        )
    })
}

pub(super) fn trace(trace: &Trace, style: &crate::Style, out: &mut dyn Write) -> Result<(), Error> {
    let (narrator, end) = (Narrator::new(trace, style.language, Some(false), style.ids), trace.at(trace.steps()));
    let result = Field::Object(answer(trace.solution(), trace.conventions(), trace.is_typed()));
    let head = Object::default()
        .with("version", VERSION)
        .with("title", style.title.as_deref().or(trace.about().title.get(style.language)))
        .field("result", result);
    write(&head, out, |map| {
        map.serialize_entry(
            "nodes",
            &Streamed(|| trace.preorder(trace.root()).map(|node| full(trace, &end, node))),
        )?;
        map.serialize_entry("cutoffs", &Streamed(|| trace.cutoffs().iter().map(|each| cutoff(trace, each))))?;
        map.serialize_entry("steps", &Streamed(|| trace.all_steps().map(|each| step(&narrator, each))))
    })
}

fn brief(trace: &Trace, end: &Moment<'_>, node: NodeIndex) -> Object {
    let object = Object::default().text("path", Some(trace.path(node))).text("name", trace.name(node));
    match end.reading(node) {
        Some(reading) => object.with("visited", true).value(reading.value).word("bound", reading.bound),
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
    object = object.text("probability", trace.odds(node).map(|(odds, _)| odds.to_string()));
    object = object
        .text("board", trace.about().grid.as_ref().and_then(|grid| Some(trace.board(node)?.rows(grid).join("/"))));
    let visits = trace.graph()[node].visits().iter().map(|visit| {
        let object = Object::default().count("first_step", visit.first_step).count("last_step", visit.last_step);
        let object =
            object.count("pass", trace.pass_at(visit.first_step) as u64 + 1).word("purpose", visit.purpose);
        let object =
            object.pair("window", trace, [visit.window.alpha, visit.window.beta]).value(trace.number(visit.value));
        let object =
            object.word("bound", trace.bound(visit)).pair("proved", trace, [visit.proved.low, visit.proved.high]);
        let object = object.word("ending", visit.ending);
        if visit.ending == Ending::Hit { object.count("stored_at", visit.link) } else { object }
    });
    object.field("visits", Field::Objects(visits.collect()))
}

fn cutoff(trace: &Trace, cutoff: &Cutoff) -> Object {
    let path = |node| Some(trace.path(node));
    let origin = Object::default();
    let origin = match cutoff.origin {
        Origin::Ancestor { node, via, leaf } => {
            origin.with("kind", "ancestor").text("node", path(node)).text("via", path(via)).text("leaf", path(leaf))
        }
        Origin::Window => origin.with("kind", "window"),
        Origin::Probe => origin.with("kind", "probe"),
        Origin::Chance(node) => origin.with("kind", "chance").text("node", path(node)),
    };
    let object = Object::default().count("step", cutoff.step).text("node", path(cutoff.node));
    let object = object
        .field("kind", Field::Word(if cutoff.by_alpha { "alpha" } else { "beta" }))
        .value(trace.number(cutoff.value));
    let object = object
        .field("limit", Field::Number(Exact(trace.number(cutoff.bound))))
        .field("origin", Field::Object(origin));
    object
        .with("deep", cutoff.deep)
        .field("skipped", Field::Texts(trace.skipped(cutoff).map(|node| trace.path(node)).collect()))
}

fn step(narrator: &Narrator<'_>, step: Step<'_>) -> Object {
    let object = Object::default().count("step", step.number).word("action", step.action);
    object.text("node", Some(narrator.trace.path(step.node))).text("text", Some(narrator.sentence(step.number)))
}
