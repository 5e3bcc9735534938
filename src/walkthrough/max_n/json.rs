//! A max^n search as JSON. docs/json.md describes every field.

use std::io::Write;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::base::error::Error;
use crate::export::json::{Exact, Streamed};
use crate::search::max_n::Record;
use crate::search::{Algorithm, Order};
use crate::walkthrough::json::write_record;
use crate::walkthrough::walkthrough::Walkthrough;

#[derive(Serialize)]
struct AnswerJson {
    value: Vec<Exact>,
    best_moves: Vec<String>,
    line: Vec<String>,
    conventions: ConventionsJson,
}

#[derive(Serialize)]
struct ConventionsJson {
    algorithm: Algorithm,
    players: usize,
    order: Order,
}

#[derive(Serialize)]
struct NodeJson<'r> {
    path: String,
    parent: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'r str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
    value: Vec<Exact>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ties: Vec<String>,
}

pub(crate) fn write(
    record: &Record,
    whole: Option<&dyn Walkthrough>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let paths = |nodes: Vec<NodeIndex>| Vec::from_iter(nodes.into_iter().map(|it| record.path(it)));
    let line = paths(record.line());
    let answer = AnswerJson {
        value: record.value().iter().cloned().map(Exact).collect(),
        best_moves: line.iter().take(1).cloned().collect(),
        line,
        conventions: ConventionsJson {
            algorithm: Algorithm::Maxn,
            players: record.players.count(),
            order: record.order,
        },
    };
    let node = |index| {
        let node = &record.graph()[index];
        NodeJson {
            path: record.path(index),
            parent: record.parent(index).map(NodeIndex::index),
            name: node.name.as_deref(),
            player: node.player.map(|player| player + 1),
            value: node.value.iter().cloned().map(Exact).collect(),
            ties: paths(record.ties(index)),
        }
    };
    let nodes = Streamed(|| record.graph().node_indices().map(node));
    write_record(answer, nodes, whole, out)
}
