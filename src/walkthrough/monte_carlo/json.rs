//! A Monte Carlo tree search as JSON. docs/json.md describes every field.

use std::io::Write;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::base::error::Error;
use crate::export::json::{Exact, Streamed};
use crate::game::{Player, WinCount};
use crate::search::monte_carlo::{Answer, Record, Replay, RootMove};
use crate::search::{Algorithm, Choose, Draws, Wins};
use crate::walkthrough::json::write_record;
use crate::walkthrough::walkthrough::Walkthrough;

#[derive(Serialize)]
pub(crate) struct AnswerJson<'a> {
    value: Option<f64>,
    best_moves: &'a [String],
    line: &'a [String],
    moves: &'a [RootMove],
    iterations: u32,
    positions: u64,
    stopped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    selections: Option<Vec<SelectionJson>>,
    conventions: ConventionsJson,
}

#[derive(Serialize)]
struct ConventionsJson {
    algorithm: Algorithm,
    exploration: f64,
    seed: u64,
    wins: Wins,
    draws: Draws,
    choose: Choose,
    bounds: Option<[Exact; 2]>,
}

/// One iteration of a question.
#[derive(Serialize)]
struct SelectionJson {
    leaf: String,
    ucb: Vec<(String, f64)>,
}

#[derive(Serialize)]
struct NodeJson<'r> {
    path: String,
    parent: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'r str>,
    #[serde(flatten)]
    count: WinCount,
    side: Player,
}

impl<'a> AnswerJson<'a> {
    pub fn new(answer: &'a Answer) -> Self {
        let rules = &answer.rules;
        Self {
            value: answer.average,
            best_moves: &answer.line[..answer.line.len().min(1)],
            line: &answer.line,
            moves: &answer.moves,
            iterations: rules.iterations,
            positions: answer.positions,
            stopped: answer.stopped,
            selections: None,
            conventions: ConventionsJson {
                algorithm: Algorithm::Mcts,
                exploration: rules.exploration,
                seed: rules.seed,
                wins: rules.wins,
                draws: rules.draws,
                choose: rules.choose,
                bounds: rules
                    .scale
                    .clone()
                    .map(|(low, high)| [low, high].map(Exact)),
            },
        }
    }
}

fn selections(record: &Record) -> Vec<SelectionJson> {
    let mut counts = Replay::new(record);
    let of_iteration = |nth| {
        counts.seek(nth);
        let candidates = counts.selections().into_iter().flat_map(|it| it.candidates);
        SelectionJson {
            leaf: record.path(record.selected_leaf(record.leaf(nth))),
            ucb: candidates
                .map(|(node, terms)| (record.path(node), terms.total()))
                .collect(),
        }
    };
    (0..record.iterations().len().max(1))
        .map(of_iteration)
        .collect()
}

pub(crate) fn write(
    record: &Record,
    whole: Option<&dyn Walkthrough>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let graph = record.graph();
    let answer = AnswerJson {
        selections: record.typed_counts().map(|_| selections(record)),
        ..AnswerJson::new(record.answer())
    };
    let is_listed = |it: &NodeIndex| record.is_typed(*it) || graph[*it].count.visits > 0;
    let listed = Vec::from_iter(graph.node_indices().filter(is_listed));
    let node = |index: NodeIndex| NodeJson {
        path: record.path(index),
        parent: record
            .parent(index)
            .and_then(|it| listed.binary_search(&it).ok()),
        name: record
            .typed
            .as_ref()
            .and_then(|tree| tree.nodes.get(index.index())?.name.as_deref()),
        count: graph[index].count,
        side: graph[index].side,
    };
    let nodes = Streamed(|| listed.iter().copied().map(node));
    write_record(answer, nodes, whole, out)
}
