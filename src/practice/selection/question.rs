//! One question, and the words for it.

use std::sync::Arc;

use petgraph::graph::NodeIndex;

use crate::base::error::{Error, error};
use crate::base::message::{Arguments, say};
use crate::figure::Style;
use crate::game::tree::Tree;
use crate::game::{Ids, Player, WinCount, node_called};
use crate::search::monte_carlo::Record;
use crate::source::Source;
use crate::walkthrough::monte_carlo::MonteCarlo;
use crate::walkthrough::{AnyRecord, Walkthrough};

pub(crate) struct Question {
    pub record: Arc<Record>,
    pub tree: Arc<Tree>,
}

impl Question {
    pub fn new(source: &Source) -> Result<Self, Error> {
        let has_counts = |tree: &&Arc<Tree>| tree.counts.is_some() && tree.nodes.len() > 1;
        let tree = source
            .tree()
            .filter(has_counts)
            .ok_or_else(|| error!("selection.counts"))?;
        let record = source.record_mcts()?;
        if record.iterations().len() > 1 {
            return Err(error!("selection.several"));
        }
        Ok(Self {
            record: record.into(),
            tree: tree.clone(),
        })
    }

    pub fn any_record(&self) -> AnyRecord {
        AnyRecord::Mcts(self.record.clone())
    }

    /// Whether a playout is given, so that the new counts are asked for.
    pub fn asks_counts(&self) -> bool {
        !self.record.iterations().is_empty()
    }

    /// The right answer.
    pub fn leaf(&self) -> NodeIndex {
        self.record.selected_leaf(self.record.leaf(0))
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeIndex> + use<> {
        (0..self.tree.nodes.len()).map(NodeIndex::new)
    }

    pub fn children(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> + Clone + use<> {
        self.tree.nodes[node.index()]
            .children
            .clone()
            .map(NodeIndex::from)
    }

    pub fn mover(&self, node: NodeIndex) -> Player {
        self.tree.nodes[node.index()].side
    }

    /// As it was typed.
    pub fn count(&self, node: NodeIndex) -> WinCount {
        self.record
            .typed_counts()
            .map_or_else(WinCount::default, |it| it[node.index()])
    }

    /// What the given playout is worth to `player`.
    pub fn reward(&self, player: Player) -> f64 {
        self.record
            .iterations()
            .first()
            .map_or(0.0, |it| it.reward(player))
    }

    /// Whose wins `node` counts.
    pub fn side(&self, node: NodeIndex) -> Player {
        self.record.graph()[node].side
    }

    /// Every count, once the playout has been backed up from `leaf`.
    pub fn counts_after(&self, leaf: NodeIndex) -> Vec<WinCount> {
        self.changed_along(leaf, |node, count| count.with(self.reward(self.side(node))))
    }

    /// Every count, with those from the root to `leaf` as `change` makes them.
    pub fn changed_along(
        &self,
        leaf: NodeIndex,
        change: impl Fn(NodeIndex, WinCount) -> WinCount,
    ) -> Vec<WinCount> {
        let mut counts = Vec::from_iter(self.nodes().map(|node| self.count(node)));
        for node in self.record.ancestors(leaf) {
            counts[node.index()] = change(node, self.count(node));
        }
        counts
    }

    /// The count of the child that the search adds below `leaf`.
    pub fn new_child(&self, leaf: NodeIndex) -> WinCount {
        let side = self.record.rules().wins.side_after(self.mover(leaf));
        WinCount::default().with(self.reward(side))
    }

    /// Every convention that an answer depends on, as an answer line has them.
    pub fn rule_words(&self) -> Vec<String> {
        let rules = self.record.rules();
        let mut words = vec![
            "mcts".to_owned(),
            format!("root={}", rules.root),
            format!("c={}", rules.exploration),
            format!("wins={}", rules.wins),
        ];
        let playouts = rules.playouts.iter().flatten();
        words.extend(
            playouts.flat_map(|it| [format!("playout={it}"), format!("draws={}", rules.draws)]),
        );
        words
    }
}

/// Speaks of a question in one style.
pub(crate) struct Examiner<'q> {
    pub question: &'q Question,
    pub walk: MonteCarlo<'q>,
}

impl<'q> Examiner<'q> {
    /// An answer names nodes, so they always have labels.
    pub fn new(question: &'q Question, style: &Style) -> Self {
        let ids = style
            .ids
            .map(|it| if it == Ids::None { Ids::Paths } else { it });
        let style = Style {
            ids,
            ..style.clone()
        };
        Self {
            question,
            walk: MonteCarlo::new(&question.record, &style),
        }
    }

    pub fn say(&self, key: &str, arguments: &Arguments<'_>) -> String {
        self.walk.voice().say(key, arguments)
    }

    /// What an answer calls `node`: its label if that leads back to it, and else its path.
    pub fn word(&self, node: NodeIndex) -> String {
        let is_plain = |tag: &String| tag.chars().all(|c| c.is_alphanumeric() || c == '.');
        let leads_back =
            |tag: &String| node_called(&self.question.tree.nodes, tag) == Ok(node.index() as u32);
        self.walk
            .tag(node)
            .filter(is_plain)
            .filter(leads_back)
            .unwrap_or_else(|| self.walk.part_name(node))
    }

    /// What is asked.
    pub fn task(&self) -> String {
        let mut sentences = vec![say!(self, "selection.task")];
        if let Some(iteration) = self.question.record.iterations().first() {
            sentences.push(self.walk.outcome(iteration));
            sentences.push(say!(self, "selection.task.counts"));
        }
        self.walk.style().language.paragraph(&sentences)
    }

    /// The conventions, with the formula.
    pub fn conventions(&self) -> String {
        let wins = self.question.record.rules().wins;
        format!(
            "{} · {}",
            self.walk.rules(),
            say!(self, &format!("selection.formula.{wins}"))
        )
    }

    /// `A=37/101`, for each node from the root to `leaf`.
    pub fn written_counts(&self, leaf: NodeIndex, counts: &[WinCount]) -> Vec<String> {
        let written = |node: NodeIndex| format!("{}={}", self.word(node), counts[node.index()]);
        self.question
            .record
            .lineage(leaf)
            .into_iter()
            .map(written)
            .collect()
    }

    /// The selected leaf, and the new counts.
    pub fn right_answer(&self) -> (String, Vec<String>) {
        let leaf = self.question.leaf();
        let counts = self.written_counts(leaf, &self.question.counts_after(leaf));
        (
            self.word(leaf),
            if self.question.asks_counts() {
                counts
            } else {
                Vec::new()
            },
        )
    }
}
