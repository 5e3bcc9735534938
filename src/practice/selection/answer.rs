//! What a student says: a leaf, and the new counts.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::question::Question;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::{WinCount, node_called};
use crate::notation::read_count;
use crate::practice::marking::Written;

/// What the node that the search adds is called, and the words that say nothing.
const NEW: [&str; 2] = ["new", "新节点"];
const FILLERS: [&str; 6] = ["and", "the", "node", "leaf", "和", "节点"];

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
            leaf: word.map(|word| leaf(question, word)).transpose()?,
            counts: None,
            new_child: None,
        };
        let words = words(&written.values);
        if !words.is_empty() && !question.asks_counts() {
            return Err(error!("selection.no-playout"));
        }
        if !words.is_empty() {
            answer.set_counts(question, entries(question, &words)?)?;
        }
        Ok(answer)
    }

    fn set_counts(&mut self, question: &Question, entries: Vec<Entry<'_>>) -> Result<(), Error> {
        let bare = entries.iter().filter(|it| it.name.is_none());
        let mut given = self.along_path(question, bare.map(|it| it.count).collect())?;
        for Entry { name, count } in entries {
            let Some(name) = name else { continue };
            let named = match node(question, name) {
                Err(_) if NEW.contains(&&*name.to_lowercase()) => None,
                found => Some(found?),
            };
            let earlier = given.insert(named, count);
            if earlier.is_some_and(|earlier| earlier != count) {
                return Err(error!("selection.twice", name = name));
            }
        }
        let count = |node| given.get(&Some(node)).copied();
        let count = |node| count(node).unwrap_or(question.count(node));
        self.counts = Some(question.nodes().map(count).collect());
        self.new_child = given.get(&None).copied();
        Ok(())
    }

    /// Counts with no names run along the path to the leaf, and perhaps on to the new node, which is
    /// `None`. They may run either way, since the root has the most visits.
    fn along_path(
        &self,
        question: &Question,
        mut counts: Vec<WinCount>,
    ) -> Result<BTreeMap<Option<NodeIndex>, WinCount>, Error> {
        let (Some(first), Some(last)) = (counts.first(), counts.last()) else {
            return Ok(BTreeMap::new());
        };
        if first.visits < last.visits {
            counts.reverse();
        }
        let fits = |path: &Vec<_>| [path.len(), path.len() + 1].contains(&counts.len());
        let path = self
            .leaf
            .map(|leaf| question.record.lineage(leaf))
            .filter(fits);
        let path = path.ok_or_else(|| error!("selection.bare", count = counts.len()))?;
        Ok(path
            .into_iter()
            .map(Some)
            .chain([None])
            .zip(counts)
            .collect())
    }
}

/// A new count, with the word for its node if there is one.
struct Entry<'w> {
    name: Option<&'w str>,
    count: WinCount,
}

/// The words of an answer. What a colon, an arrow or `=` joins is one word, with `=` in it.
fn words(text: &str) -> Vec<String> {
    let mut text = folded(text).into_owned();
    for sign in ["->", "=>", "→", ":"] {
        text = text.replace(sign, "=");
    }
    for sign in ["=", "/"] {
        text = Vec::from_iter(text.split(sign).map(str::trim)).join(sign);
    }
    let words = text.split(|it: char| it.is_whitespace() || ",;、。()".contains(it));
    let words = words.map(|it| it.trim_end_matches('.'));
    words.filter(|it| !it.is_empty()).map(Into::into).collect()
}

fn entries<'w>(question: &Question, words: &'w [String]) -> Result<Vec<Entry<'w>>, Error> {
    let is_old = |word| {
        read_count(word).is_ok_and(|old| question.nodes().any(|it| question.count(it) == old))
    };
    let mut entries = Vec::new();
    let mut name = None;
    for word in words {
        let mut parts = Vec::from_iter(word.split('=').filter(|it| !it.is_empty()));
        if parts.first().is_some_and(|it| !it.contains('/')) {
            let first = parts.remove(0);
            let is_filler =
                FILLERS.contains(&&*first.to_lowercase()) && node(question, first).is_err();
            if !is_filler && let Some(lone) = name.replace(first) {
                return Err(error!("selection.item", found = lone));
            }
        }
        // In `60/79 → 61/80` the first count is the old one, and tells which node is meant.
        if parts.len() == 2 && (name.is_some() || is_old(parts[0])) {
            let old = parts.remove(0);
            name = name.or(Some(old));
        }
        for count in parts {
            entries.push(Entry {
                name: name.take(),
                count: read_count(count)?,
            });
        }
    }
    match name {
        Some(lone) => Err(error!("selection.item", found = lone)),
        None => Ok(entries),
    }
}

/// The node that `text` names, perhaps with its count or with the way to it: `I (27/35)`, `A-B-I`.
fn leaf(question: &Question, text: &str) -> Result<NodeIndex, Error> {
    let last_of_several = || {
        let words = words(&text.replace(['-', '>', '→'], " "));
        let last = words
            .iter()
            .rfind(|it| !it.contains('/'))
            .or(words.last())?;
        let leaf = node(question, last).ok()?;
        let is_on_path = |word: &String| {
            let mut path = question.record.ancestors(leaf);
            path.any(|it| {
                node(question, word) == Ok(it) || read_count(word) == Ok(question.count(it))
            })
        };
        words.iter().all(is_on_path).then_some(leaf)
    };
    node(question, text).or_else(|error| last_of_several().ok_or(error))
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
