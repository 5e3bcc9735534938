//! What nodes are called, in figures and in sentences.

use std::sync::Arc;

use petgraph::graph::NodeIndex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::phrase::{Joint, Phrase, phrase};
use crate::base::chars::{grouped, printable, shortened};
use crate::base::number::Number;
use crate::game::{Ids, Turn, letter_ordinals, spell};
use crate::trace::{Cutoff, SearchOrder, Stage, Trace};

/// A sentence quotes no more of a name than this.
const SPOKEN_LENGTH: usize = 60;
/// A figure shows no more of it than this.
const LABEL_LENGTH: usize = 200;
/// A sentence lists no more moves than this.
const LISTED: usize = 4;

#[derive(Clone)]
pub(crate) struct Names<'t> {
    trace: &'t Trace,
    pub ids: Ids,
    /// The ordinal of each node's letters, 0 for a node that has none.
    letters: Arc<[u32]>,
    repeated: Arc<FxHashSet<&'t str>>,
    /// Whether the value of a leaf that is not read may be told.
    pub hides_unread: bool,
    /// The order in which children are drawn, unless that is the written one.
    pub redrawn: Option<Arc<SearchOrder>>,
    /// The nodes that the reader can see, unless that is all of them.
    pub drawn: Option<Arc<FxHashSet<NodeIndex>>>,
}

impl<'t> Names<'t> {
    pub fn new(trace: &'t Trace, ids: Ids) -> Self {
        let nodes = || {
            trace
                .graph()
                .node_indices()
                .take(if trace.has_move_names() {
                    0
                } else {
                    usize::MAX
                })
        };
        let mut uses: FxHashMap<&str, u32> = FxHashMap::default();
        nodes()
            .filter_map(|node| trace.name(node))
            .for_each(|name| *uses.entry(prefix(name)).or_default() += 1);
        let letters = match ids {
            Ids::Letters => letter_ordinals(nodes().map(|node| trace.name(node))),
            _ => Vec::new(),
        };
        let repeated: FxHashSet<_> = uses
            .into_iter()
            .filter(|(_, uses)| *uses > 1)
            .map(|(name, _)| name)
            .collect();
        Self {
            trace,
            ids,
            letters: letters.into(),
            repeated: Arc::new(repeated),
            hides_unread: false,
            redrawn: None,
            drawn: None,
        }
    }

    /// Gives letters to the inner nodes alone, so that a reader finds every node that is named: a
    /// leaf is told by its place under its parent. The root needs no letter to be found.
    pub fn letter_inner_nodes(&mut self) {
        let trace = self.trace;
        let is_inner = |node: &NodeIndex| trace.children(*node).len() > 0;
        let nodes = || trace.graph().node_indices();
        let is_needed = nodes()
            .skip(1)
            .any(|node| is_inner(&node) && trace.name(node).is_none());
        let all = Self::new(trace, Ids::Letters).letters;
        let kept = |node: NodeIndex| all[node.index()] * u32::from(is_needed && is_inner(&node));
        self.letters = nodes().map(kept).collect();
    }

    /// Whether the reader can see `node`.
    pub fn is_drawn(&self, node: NodeIndex) -> bool {
        self.drawn
            .as_ref()
            .is_none_or(|drawn| drawn.contains(&node))
    }

    /// Which of its parent's children `node` is in a figure, from 1.
    fn drawn_place(&self, parent: NodeIndex, node: NodeIndex) -> u32 {
        let Some(order) = &self.redrawn else {
            return self.trace.place(node);
        };
        let siblings = order.children(self.trace, parent, Stage::ALL);
        siblings
            .iter()
            .take_while(|sibling| **sibling != node)
            .count() as u32
            + 1
    }

    pub fn letters(&self, node: NodeIndex) -> Option<String> {
        self.letters
            .get(node.index())
            .filter(|ordinal| **ordinal > 0)
            .map(|ordinal| spell(*ordinal))
    }

    /// The label beside a typed tree's node in a figure.
    pub fn tag(&self, node: NodeIndex) -> Option<Phrase> {
        match (self.trace.name(node), self.ids) {
            _ if self.trace.has_move_names() => None,
            (Some(name), _) => Some(
                printable(&shortened(name, LABEL_LENGTH))
                    .into_owned()
                    .into(),
            ),
            (None, Ids::Letters | Ids::None) => self.letters(node).map(Phrase::from),
            (None, Ids::Paths) if node == self.trace.root() => Some(phrase!("tag.root")),
            (None, Ids::Paths) => Some(Phrase::Path(node)),
        }
    }

    /// `node` inside a sentence.
    pub fn node(&self, node: NodeIndex) -> Phrase {
        self.called(node, Position::Inside)
    }

    /// `node` at the start of a sentence.
    pub fn capital(&self, node: NodeIndex) -> Phrase {
        self.called(node, Position::Start)
    }

    fn called(&self, node: NodeIndex, position: Position) -> Phrase {
        let trace = self.trace;
        let key = |inside, start| match position {
            Position::Inside => inside,
            Position::Start => start,
        };
        if let Some(name) = trace.name(node).filter(|_| !trace.has_move_names()) {
            let spoken = Phrase::from(printable(&shortened(name, SPOKEN_LENGTH)).into_owned());
            let is_unclear = self.repeated.contains(prefix(name)) && node != trace.root();
            return if is_unclear {
                spoken.with_aside(Phrase::Path(node))
            } else {
                spoken
            };
        }
        if let Some(letters) = self.letters(node) {
            return letters.into();
        }
        let Some(parent) = trace.parent(node) else {
            return phrase!(key("name.root", "name.root.capital"));
        };
        // A figure shows no paths unless asked to, so a leaf is told by its parent where that has a
        // name.
        let has_landmark = trace.name(parent).is_some() || !self.letters.is_empty();
        if self.is_bare_leaf(node) && has_landmark {
            let key = key("name.child", "name.child.capital");
            let place = self.drawn_place(parent, node);
            return phrase!(key, place = place, parent = self.node(parent));
        }
        let key = match trace.turn(node) {
            _ if trace.has_move_names() => key("name.position", "name.position.capital"),
            Some(Turn::Terminal) => key("name.leaf", "name.leaf.capital"),
            _ => key("name.node", "name.node.capital"),
        };
        phrase!(key, path = Phrase::Path(node))
    }

    /// The move that leads to `node`.
    pub fn choice(&self, node: NodeIndex) -> Phrase {
        match self.trace.name(node) {
            Some(name) if self.trace.has_move_names() => printable(name).into_owned().into(),
            _ => self.node(node),
        }
    }

    /// Whether a figure shows nothing of `node` but its value.
    pub fn is_bare_leaf(&self, node: NodeIndex) -> bool {
        self.ids == Ids::None
            && !self.trace.has_move_names()
            && self.trace.children(node).len() == 0
            && self.trace.name(node).is_none()
    }

    /// Up to four moves by name, and a count of the rest.
    pub fn choices(&self, mut nodes: impl Iterator<Item = NodeIndex>) -> Phrase {
        let names = nodes
            .by_ref()
            .take(LISTED)
            .map(|node| self.choice(node))
            .collect();
        match nodes.count() {
            0 => series(names),
            more => phrase!(
                "name.more",
                names = Phrase::Joined(Joint::List, names),
                count = grouped(more as u64)
            ),
        }
    }

    /// What `cutoff` skips. A few bare leaves go by their values: `the 4 and the 6`.
    pub(super) fn skipped(
        &self,
        cutoff: &Cutoff,
        written: impl Fn(NodeIndex) -> Option<Number>,
    ) -> Phrase {
        let mut skipped: Vec<_> = self.trace.skipped(cutoff).collect();
        if let Some(order) = &self.redrawn {
            let mut drawn = order.children(self.trace, cutoff.node, Stage::ALL);
            drawn.retain(|child| skipped.binary_search(child).is_ok());
            skipped = drawn;
        }
        let nodes = || skipped.iter().copied();
        if !nodes().all(|node| self.is_drawn(node)) {
            return Phrase::counted("name.remaining", cutoff.skipped_count.into());
        }
        let goes_by_value = |node| self.is_bare_leaf(node) && !self.trace.is_unknown(node);
        if self.hides_unread
            || cutoff.skipped_count as usize > LISTED
            || !nodes().all(goes_by_value)
        {
            return self.choices(nodes());
        }
        let values = nodes().filter_map(written);
        let values = values.map(|value| phrase!("name.value", value = value));
        phrase!("name.values", values = series(values.collect()))
    }
}

/// The part of a name that a listener can tell it by.
pub(super) fn prefix(name: &str) -> &str {
    name.char_indices()
        .nth(SPOKEN_LENGTH)
        .map_or(name, |(end, _)| &name[..end])
}

/// Where in a sentence a name stands. An author's name keeps its case in both.
#[derive(Clone, Copy)]
enum Position {
    Start,
    Inside,
}

/// `A, B and C`.
fn series(mut names: Vec<Phrase>) -> Phrase {
    match names.pop() {
        Some(last) if names.is_empty() => last,
        Some(last) => phrase!(
            "name.and",
            names = Phrase::Joined(Joint::List, names),
            last = last
        ),
        None => "".into(),
    }
}
