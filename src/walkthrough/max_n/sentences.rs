//! What max^n says at each step, and at the end.

use petgraph::graph::NodeIndex;

use super::max_n::{MaxN, written};
use crate::base::message::say;
use crate::search::Order;

/// A sentence lists no more scores than this.
const MOST_LISTED: usize = 8;

impl MaxN<'_> {
    /// The choice at `node`, and what a tie there means.
    pub(super) fn choice(&self, node: NodeIndex) -> Vec<String> {
        let graph = self.record.graph();
        let player = graph[node].player.unwrap_or_default();
        let children = self.record.children(node);
        let score = |child: &NodeIndex| graph[*child].value[player].pretty();
        let mut scores = Vec::from_iter(children.iter().take(MOST_LISTED).map(score));
        scores.extend((children.len() > MOST_LISTED).then(|| "…".to_owned()));
        let key = if children.len() == 1 {
            "maxn.only"
        } else {
            "maxn.choice"
        };
        let choice = say!(
            self.voice,
            key,
            node = self.node(node),
            player = self.player(player),
            scores = self.voice.language.list(scores),
            value = written(&graph[node].value),
        );
        let tie = self.record.ties(node).first().map(|other| {
            let key = format!("maxn.tie.{}", self.side());
            say!(
                self.voice,
                &key,
                other = written(&graph[*other].value),
                player = self.player(player)
            )
        });
        [choice].into_iter().chain(tie).collect()
    }

    /// The value and the move, and then a tie that would change the value if there is one.
    pub(super) fn result(&self) -> Vec<String> {
        let record = self.record;
        let best = record.line().first().map(|node| self.node(*node));
        let result = say!(
            self.voice,
            "maxn.result",
            value = written(record.value()),
            player = self.player(0),
            best = best.unwrap_or_default(),
        );
        let has_ties = record
            .decisions
            .iter()
            .any(|node| !record.ties(*node).is_empty());
        let harmless = || has_ties.then(|| say!(self.voice, "maxn.tie.harmless"));
        [result]
            .into_iter()
            .chain(self.telling_tie().or_else(harmless))
            .collect()
    }

    /// The tie nearest the root at which another choice gives the root another value.
    fn telling_tie(&self) -> Option<String> {
        let record = self.record;
        let of_node = |node| {
            record
                .ties(node)
                .into_iter()
                .map(move |other| (node, other))
        };
        let mut ties = record.graph().node_indices().flat_map(of_node);
        let (node, other) =
            ties.find(|(_, other)| record.value_if_taken(*other) != record.value())?;
        Some(say!(
            self.voice,
            "maxn.tie.matters",
            node = self.node(node),
            other = written(&record.graph()[other].value),
            value = written(record.value_if_taken(other)),
        ))
    }

    /// Which end of a row wins a tie.
    fn side(&self) -> &'static str {
        match self.record.order {
            Order::Reversed => "last",
            _ => "first",
        }
    }

    pub(super) fn conventions(&self) -> String {
        let players = (0..self.record.players.count()).map(|nth| self.player(nth));
        let players = self.voice.language.list(players);
        let facts = [
            say!(self.voice, "algorithm.maxn"),
            say!(self.voice, "maxn.rule.scores", players = players),
            say!(self.voice, &format!("maxn.rule.{}", self.side())),
        ];
        facts.join(" · ")
    }

    pub(crate) fn answer_rows(&self) -> Vec<Vec<String>> {
        let record = self.record;
        let named = |node: &NodeIndex| match &record.graph()[*node].name {
            Some(_) => say!(
                self.voice,
                "name.aside",
                name = self.node(*node),
                aside = record.path(*node)
            ),
            None => record.path(*node),
        };
        let line = Vec::from_iter(record.line().iter().map(named));
        let rows = [
            ("solve.value", Some(written(record.value()))),
            ("solve.best", line.first().cloned()),
            ("solve.line", Some(line.join(" → "))),
            ("maxn.ties", self.result().get(1).cloned()),
            ("solve.rules", Some(self.conventions())),
        ];
        let row = |(key, text): (_, Option<String>)| Some(vec![say!(self.voice, key), text?]);
        rows.into_iter().filter_map(row).collect()
    }
}
