//! What a student says: a leaf, and the new counts.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::question::Question;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::{WinCount, node_called};
use crate::notation::read_count;
use crate::practice::marking::Written;

pub(crate) struct SelectionAnswer {
    pub leaf: Option<NodeIndex>,
    /// Of every node. One that is not mentioned keeps its own.
    pub counts: Option<Vec<WinCount>>,
    /// That of the node which the search adds, if it is mentioned.
    pub new_child: Option<WinCount>,
}

impl SelectionAnswer {
    /// The leaf stands in the place of a move, and the counts in that of the nodes' values.
    pub fn read(question: &Question, written: &Written) -> Result<Self, Error> {
        let others = [&written.pruned, &written.read, &written.value];
        if let Some(found) = others.into_iter().find(|it| !it.trim().is_empty()) {
            return Err(error!("selection.other", found = found));
        }
        let word = Some(written.best_move.trim()).filter(|it| !it.is_empty());
        let mut answer = Self {
            leaf: word.map(|word| node(question, word)).transpose()?,
            counts: None,
            new_child: None,
        };
        let text = folded(&written.values).replace(['→', ':'], "=");
        let text = ["=", "/"].iter().fold(text, |text, sign| {
            Vec::from_iter(text.split(sign).map(str::trim)).join(sign)
        });
        let items = Vec::from_iter(
            text.split([',', ';', ' ', '\t', '\n', '\r'])
                .filter(|it| !it.is_empty()),
        );
        if !items.is_empty() && !question.asks_counts() {
            return Err(error!("selection.no-playout"));
        }
        if !items.is_empty() {
            answer.read_counts(question, &items)?;
        }
        Ok(answer)
    }

    /// Each item is `B=61/80`, or else all are bare counts from the root down to the leaf.
    fn read_counts(&mut self, question: &Question, items: &[&str]) -> Result<(), Error> {
        let mut given = BTreeMap::new();
        if items.iter().all(|item| !item.contains('=')) {
            let path = self
                .leaf
                .map(|leaf| question.record.lineage(leaf))
                .unwrap_or_default();
            if !(path.len()..=path.len() + 1).contains(&items.len()) || path.is_empty() {
                return Err(error!("selection.bare", count = items.len()));
            }
            let nodes = path.into_iter().map(Some).chain([None]);
            for (node, item) in nodes.zip(items) {
                given.insert(node, read_count(item)?);
            }
        }
        let named_items = if given.is_empty() { items } else { &[] };
        for item in named_items {
            let (word, count) = item
                .rsplit_once('=')
                .ok_or_else(|| error!("selection.item", found = item))?;
            let is_new = ["new", "新节点"].contains(&&*word.to_lowercase());
            let named = match node(question, word) {
                Err(_) if is_new => None,
                found => Some(found?),
            };
            let count = read_count(count)?;
            if given
                .insert(named, count)
                .is_some_and(|earlier| earlier != count)
            {
                return Err(error!("selection.twice", name = word));
            }
        }
        let count = |node| {
            given
                .get(&Some(node))
                .copied()
                .unwrap_or(question.count(node))
        };
        self.counts = Some(question.nodes().map(count).collect());
        self.new_child = given.get(&None).copied();
        Ok(())
    }
}

/// The node with this name, letter or path, or the one that has this count.
fn node(question: &Question, word: &str) -> Result<NodeIndex, Error> {
    let called = node_called(&question.tree.nodes, word).map(NodeIndex::from);
    let (Err(_), Ok(count)) = (&called, read_count(word)) else {
        return called;
    };
    let found = Vec::from_iter(question.nodes().filter(|it| question.count(*it) == count));
    match found[..] {
        [only] => Ok(only),
        [] => called,
        _ => {
            let paths = Vec::from_iter(found.iter().take(8).map(|it| question.record.path(*it)));
            Err(error!(
                "node.ambiguous",
                name = word,
                paths = paths.join(", ")
            ))
        }
    }
}
