//! The steps of a max^n search.

use petgraph::graph::NodeIndex;

use super::max_n::{MaxN, written};
use crate::base::message::say;
use crate::export::{Column, Rows};
use crate::figure::{Diagram, Legend, Style};
use crate::narrate::Voice;
use crate::search::Order;
use crate::walkthrough::walkthrough::Walkthrough;

impl Walkthrough for MaxN<'_> {
    fn style(&self) -> &Style {
        &self.style
    }

    fn voice(&self) -> &Voice<'_> {
        &self.voice
    }

    fn rules(&self) -> String {
        self.conventions()
    }

    fn step_count(&self) -> u32 {
        self.record.step_count()
    }

    fn action(&self, step: u32) -> String {
        match self
            .chooser(step)
            .and_then(|node| self.record.graph()[node].player)
        {
            Some(player) => say!(self.voice, "maxn.action", player = self.player(player)),
            None => say!(self.voice, "action.result"),
        }
    }

    fn sentences(&self, step: u32) -> Vec<String> {
        let parts = self
            .chooser(step)
            .map_or_else(|| self.result(), |node| self.choice(node));
        vec![self.voice.language.paragraph(&parts)]
    }

    fn diagram(&self, step: u32) -> Diagram {
        self.tree(step)
    }

    fn legend(&self, step: Option<u32>) -> Legend {
        self.key(step)
    }

    fn pseudocode(&self) -> Vec<(&'static str, String)> {
        let children = match self.record.order {
            Order::Reversed => "  for c in reversed(children(n)):",
            _ => "  for c in children(n):",
        };
        let lines = [
            ("plain", "function maxn(n):"),
            ("plain", "  if leaf(n): return scores(n)"),
            ("plain", "  p ← player(n); v ← none"),
            ("plain", children),
            ("plain", "    w ← maxn(c)"),
            ("choose", "    if v is none or w[p] > v[p]:"),
            ("choose", "      v ← w"),
            ("result", "  return v"),
        ];
        lines.map(|(tag, text)| (tag, text.into())).into()
    }

    fn tag(&self, step: u32) -> &'static str {
        match self.chooser(step) {
            Some(_) => "choose",
            None if step == 0 => "",
            None => "result",
        }
    }

    fn columns(&self) -> &'static [Column] {
        const WORDS: Column = Column::Words(0.18);
        &[Column::Number, WORDS, WORDS, WORDS, WORDS]
    }

    fn rows(&self) -> Rows<'_> {
        let header = [
            "table.step",
            "table.node",
            "maxn.table.player",
            "table.value",
            "maxn.table.tie",
        ];
        let row = |node: &NodeIndex| {
            let graph = self.record.graph();
            let tied = self.record.ties(*node).into_iter();
            vec![
                self.decided_at[node.index()].to_string(),
                self.node(*node),
                self.player(graph[*node].player.unwrap_or_default()),
                written(&graph[*node].value),
                self.voice
                    .language
                    .list(tied.map(|it| written(&graph[it].value))),
            ]
        };
        let header = header.map(|key| say!(self.voice, key)).into();
        Box::new(
            [header]
                .into_iter()
                .chain(self.record.decisions.iter().map(row)),
        )
    }
}
