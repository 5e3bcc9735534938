//! The answer and the whole record as JSON. docs/json.md and its schema describe every field.

use std::io::Write;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use super::exact::{Exact, Streamed, Valued, write};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::figure::Style;
use crate::game::{Turn, Variant};
use crate::narrate::Narrator;
use crate::search::{
    Algorithm, Bound, Conventions, Fail, Order, Outcome, Purpose, Scores, Solution, Ties,
};
use crate::trace::{Action, Cutoff, Ending, Moment, Origin, Trace, Visit};

/// The version of the trace format. Fields may be added without changing it.
pub(crate) const VERSION: u32 = 1;

/// Writes the answer of a search. With the trace of a typed tree, it lists every node too.
pub fn solution(
    solution: &Solution,
    rules: &Conventions,
    typed: Option<&Trace>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    #[derive(Serialize)]
    struct Json<'s, N> {
        #[serde(flatten)]
        answer: AnswerJson<'s>,
        #[serde(skip_serializing_if = "Option::is_none")]
        nodes: Option<N>,
    }
    let end = typed.map(|trace| (trace, trace.at(trace.step_count())));
    let nodes = end.as_ref().map(|(trace, end)| {
        Streamed(move || {
            trace
                .preorder(trace.root())
                .map(move |it| NodeJson::new(trace, end, it))
        })
    });
    let answer = AnswerJson::new(solution, rules, typed.is_none());
    write(&Json { answer, nodes }, out)
}

/// The same with no nodes, and with every field that a game's answer has.
pub(crate) fn answer(
    solution: &Solution,
    rules: &Conventions,
    out: &mut dyn Write,
) -> Result<(), Error> {
    write(&AnswerJson::new(solution, rules, true), out)
}

pub(crate) fn trace(trace: &Trace, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    #[derive(Serialize)]
    struct Json<'t, N, C, S> {
        version: u32,
        title: Option<&'t str>,
        result: AnswerJson<'t>,
        nodes: N,
        cutoffs: C,
        steps: S,
    }
    let narrator = Narrator::new(trace, style.language, Some(false), style.ids);
    let end = trace.at(trace.step_count());
    let nodes = || trace.preorder(trace.root());
    let steps = || {
        trace.steps().map(|step| StepJson {
            step: step.number,
            action: step.action,
            node: trace.path(step.node),
            text: narrator.sentence(step.number),
        })
    };
    let whole = Json {
        version: VERSION,
        title: style
            .title
            .as_deref()
            .or(trace.about().title.get(style.language)),
        result: AnswerJson::new(
            trace.solution(),
            trace.conventions(),
            trace.has_move_names(),
        ),
        nodes: Streamed(|| nodes().map(|node| FullNodeJson::new(trace, &end, node))),
        cutoffs: Streamed(|| trace.cutoffs().iter().map(|it| CutoffJson::new(trace, it))),
        steps: Streamed(steps),
    };
    write(&whole, out)
}

/// An outer `None` leaves a field out, and an inner one is `null`.
#[derive(Serialize)]
pub(crate) struct AnswerJson<'s> {
    #[serde(flatten)]
    value: Valued,
    bound: Bound,
    best_moves: &'s [String],
    line: &'s [String],
    visits: u64,
    leaves: u64,
    cutoffs: u64,
    hits: u64,
    passes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Option<Outcome>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<bool>,
    conventions: ConventionsJson,
}

impl<'s> AnswerJson<'s> {
    pub fn new(solution: &'s Solution, rules: &Conventions, is_game: bool) -> Self {
        let counts = solution.counts;
        let tells_depth = is_game || solution.depth.is_some();
        Self {
            value: solution.value.clone().into(),
            bound: solution.bound,
            best_moves: &solution.best_moves,
            line: &solution.line,
            visits: counts.visits,
            leaves: counts.leaves,
            cutoffs: counts.cutoffs,
            hits: counts.hits,
            passes: counts.passes,
            outcome: is_game.then_some(solution.outcome),
            depth: tells_depth.then_some(solution.depth),
            stopped: tells_depth.then_some(solution.stopped),
            conventions: rules.into(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct ConventionsJson {
    algorithm: Algorithm,
    ties: Ties,
    fail: Fail,
    order: Order,
    window: [Exact; 2],
    all_best: bool,
    test_first: bool,
    depth: Option<u32>,
    deepen: bool,
    table: bool,
    bounds: Option<[Exact; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Scores>,
    #[serde(flatten)]
    variant: Option<Variant>,
}

impl From<&Conventions> for ConventionsJson {
    fn from(rules: &Conventions) -> Self {
        let window = rules.window.clone();
        Self {
            algorithm: rules.algorithm,
            ties: rules.ties,
            fail: rules.fail,
            order: rules.order,
            window: [window.alpha, window.beta].map(Exact),
            all_best: rules.all_best,
            test_first: rules.test_first,
            depth: rules.depth,
            deepen: rules.deepen,
            table: rules.table,
            bounds: rules
                .bounds
                .clone()
                .map(|(low, high)| [low, high].map(Exact)),
            scores: Some(rules.scores).filter(|it| *it != Scores::default()),
            variant: Some(rules.variant).filter(|it| *it != Variant::default()),
        }
    }
}

#[derive(Serialize)]
struct NodeJson<'t> {
    path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'t str>,
    visited: bool,
    #[serde(flatten)]
    value: Option<Valued>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<Bound>,
}

impl<'t> NodeJson<'t> {
    fn new(trace: &'t Trace, end: &Moment<'_>, node: NodeIndex) -> Self {
        let visits = trace.graph()[node].visits();
        let is_unfinished = visits
            .iter()
            .any(|visit| visit.ending == Ending::Unfinished);
        let reading = end.reading(node).filter(|_| !is_unfinished);
        Self {
            path: trace.path(node),
            name: trace.name(node),
            visited: is_unfinished || reading.is_some(),
            bound: reading.as_ref().map(|reading| reading.bound),
            value: reading.map(|reading| reading.value.into()),
        }
    }
}

#[derive(Serialize)]
struct FullNodeJson<'t> {
    #[serde(flatten)]
    node: NodeJson<'t>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Turn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaf: Option<Valued>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Valued>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    visits: Vec<VisitJson>,
}

impl<'t> FullNodeJson<'t> {
    fn new(trace: &'t Trace, end: &Moment<'_>, node: NodeIndex) -> Self {
        let visits = trace.graph()[node].visits().iter();
        Self {
            node: NodeJson::new(trace, end, node),
            player: trace.turn(node).filter(|turn| *turn != Turn::Terminal),
            leaf: trace.leaf_value(node).map(Valued::from),
            estimate: trace.estimate(node).map(Valued::from),
            probability: trace.probability(node).map(Number::to_string),
            board: trace.board_rows(node).map(|rows| rows.join("/")),
            visits: visits.map(|visit| VisitJson::new(trace, visit)).collect(),
        }
    }
}

#[derive(Serialize)]
struct VisitJson {
    first_step: u32,
    last_step: u32,
    pass: usize,
    purpose: Purpose,
    window: [Exact; 2],
    #[serde(flatten)]
    value: Valued,
    bound: Bound,
    proved: [Exact; 2],
    ending: Ending,
    #[serde(skip_serializing_if = "Option::is_none")]
    stored_at: Option<u32>,
}

impl VisitJson {
    fn new(trace: &Trace, visit: &Visit) -> Self {
        let exact = |id| Exact(trace.number(id));
        Self {
            first_step: visit.first_step,
            last_step: visit.last_step,
            pass: trace.pass_at(visit.first_step) + 1,
            purpose: visit.purpose,
            window: [visit.window.alpha, visit.window.beta].map(exact),
            value: trace.number(visit.value).into(),
            bound: trace.bound(visit),
            proved: [visit.proved.low, visit.proved.high].map(exact),
            ending: visit.ending,
            stored_at: visit.stored_at(),
        }
    }
}

#[derive(Serialize)]
struct CutoffJson {
    step: u32,
    node: String,
    kind: &'static str,
    #[serde(flatten)]
    value: Valued,
    limit: Exact,
    origin: OriginJson,
    deep: bool,
    skipped: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum OriginJson {
    Ancestor {
        node: String,
        via: String,
        leaf: String,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        clamped: bool,
    },
    Window,
    Bounds,
    Probe,
    Chance {
        node: String,
    },
}

impl CutoffJson {
    fn new(trace: &Trace, cutoff: &Cutoff) -> Self {
        let origin = match cutoff.origin {
            Origin::Ancestor {
                node,
                via,
                leaf,
                clamped,
            } => {
                let [node, via, leaf] = [node, via, leaf].map(|it| trace.path(it));
                OriginJson::Ancestor {
                    node,
                    via,
                    leaf,
                    clamped,
                }
            }
            Origin::Window => OriginJson::Window,
            Origin::Bounds => OriginJson::Bounds,
            Origin::Probe => OriginJson::Probe,
            Origin::Chance(node) => OriginJson::Chance {
                node: trace.path(node),
            },
        };
        Self {
            step: cutoff.step,
            node: trace.path(cutoff.node),
            kind: if cutoff.by_alpha { "alpha" } else { "beta" },
            value: trace.number(cutoff.value).into(),
            limit: Exact(trace.number(cutoff.limit)),
            origin,
            deep: cutoff.deep,
            skipped: trace.skipped(cutoff).map(|node| trace.path(node)).collect(),
        }
    }
}

#[derive(Serialize)]
struct StepJson {
    step: u32,
    action: Action,
    node: String,
    text: String,
}
