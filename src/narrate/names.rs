//! What nodes are called, in figures and in sentences.

use petgraph::graph::NodeIndex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Narrator;
use crate::base::chars::{folded, grouped, printable, shortened};
use crate::game::{Ids, Turn};
use crate::say;
use crate::trace::{Cutoff, Trace};

/// A sentence quotes no more of a name than this.
const SPOKEN_LENGTH: usize = 60;
/// It lists no more moves than this.
const LISTED: usize = 4;

pub(crate) struct Names<'t> {
    trace: &'t Trace,
    pub ids: Ids,
    /// The ordinal of each node's letters, 0 for a named node.
    letters: Vec<u32>,
    repeated: FxHashSet<&'t str>,
}

/// 1 is A, 26 is Z, 27 is AA.
fn spell(ordinal: u32) -> String {
    ordinal
        .checked_sub(1)
        .map_or_else(String::new, |n| format!("{}{}", spell(n / 26), char::from(b'A' + (n % 26) as u8)))
}

impl<'t> Names<'t> {
    pub fn new(trace: &'t Trace, ids: Ids) -> Self {
        let nodes = || trace.graph().node_indices().take(if trace.is_typed() { usize::MAX } else { 0 });
        let mut uses: FxHashMap<&str, u32> = FxHashMap::default();
        nodes().filter_map(|node| trace.name(node)).for_each(|name| *uses.entry(prefix(name)).or_default() += 1);
        let mut letters = Vec::new();
        if ids == Ids::Letters {
            let taken: FxHashSet<_> = uses.keys().map(|name| folded(name).to_uppercase()).collect();
            let mut free = (1..).filter(|ordinal| taken.is_empty() || !taken.contains(&spell(*ordinal)));
            letters
                .extend(nodes().map(|node| if trace.name(node).is_some() { 0 } else { free.next().unwrap_or(0) }));
        }
        let repeated = uses.into_iter().filter(|(_, uses)| *uses > 1).map(|(name, _)| name).collect();
        Self { trace, ids, letters, repeated }
    }

    pub fn letters(&self, node: NodeIndex) -> Option<String> {
        self.letters.get(node.index()).filter(|ordinal| **ordinal > 0).map(|ordinal| spell(*ordinal))
    }
}

/// The part of a name that a listener can tell it by.
pub(super) fn prefix(name: &str) -> &str {
    name.char_indices().nth(SPOKEN_LENGTH).map_or(name, |(end, _)| &name[..end])
}

impl Narrator<'_> {
    /// The label beside a typed tree's node in a figure.
    pub(crate) fn tag(&self, node: NodeIndex) -> Option<String> {
        match (self.trace.name(node), self.names.ids) {
            _ if !self.trace.is_typed() => None,
            (Some(name), _) => Some(printable(&shortened(name, 200)).into_owned()),
            (None, Ids::Letters) => self.names.letters(node),
            (None, Ids::Paths) if node == self.trace.root() => Some(say!(self, "tag.root")),
            (None, Ids::Paths) => Some(self.trace.path(node)),
            (None, Ids::None) => None,
        }
    }

    /// `node` inside a sentence.
    pub(crate) fn node(&self, node: NodeIndex) -> String {
        self.called(node, "")
    }

    /// `node` at the start of a sentence. An author's name keeps its case.
    pub(crate) fn capital(&self, node: NodeIndex) -> String {
        self.called(node, ".capital")
    }

    fn called(&self, node: NodeIndex, form: &str) -> String {
        let trace = self.names.trace;
        if let Some(name) = trace.name(node).filter(|_| trace.is_typed()) {
            let spoken = printable(&shortened(name, SPOKEN_LENGTH)).into_owned();
            let unclear = self.names.repeated.contains(prefix(name)) && node != trace.root();
            return if unclear {
                say!(self, "name.aside", name = spoken, aside = trace.path(node))
            } else {
                spoken
            };
        }
        // A figure shows no paths unless asked to, so a leaf is told by its parent where that has a name.
        if let Some(parent) =
            trace.parent(node).filter(|parent| self.is_bare_leaf(node) && trace.name(*parent).is_some())
        {
            return say!(self, &format!("name.child{form}"), place = trace.place(node), parent = self.node(parent));
        }
        let kind = match trace.turn(node) {
            _ if node == trace.root() => "root",
            _ if !trace.is_typed() => "position",
            Some(Turn::Terminal) => "leaf",
            _ => "node",
        };
        match self.names.letters(node) {
            Some(letters) => letters,
            None => say!(self, &format!("name.{kind}{form}"), path = printable(&trace.path(node))),
        }
    }

    /// The move that leads to `node`.
    pub(crate) fn choice(&self, node: NodeIndex) -> String {
        self.trace
            .name(node)
            .filter(|_| !self.trace.is_typed())
            .map_or_else(|| self.node(node), |name| printable(name).into_owned())
    }

    /// Whether a figure shows nothing of `node` but its value.
    fn is_bare_leaf(&self, node: NodeIndex) -> bool {
        self.names.ids == Ids::None && self.trace.graph()[node].value.is_some() && self.trace.name(node).is_none()
    }

    /// Up to four moves by name, and a count of the rest.
    pub(crate) fn choices(&self, mut nodes: impl Iterator<Item = NodeIndex>) -> String {
        let names: Vec<_> = nodes.by_ref().take(LISTED).map(|node| self.choice(node)).collect();
        match nodes.count() {
            0 => self.series(names),
            more => say!(self, "name.more", names = self.voice.language.list(names), count = grouped(more as u64)),
        }
    }

    /// What `cutoff` skips. A few bare leaves go by their values: `the 4 and the 6`.
    pub(super) fn skipped(&self, cutoff: &Cutoff) -> String {
        let nodes = || self.trace.skipped(cutoff);
        if cutoff.skipped_count as usize > LISTED || !nodes().all(|node| self.is_bare_leaf(node)) {
            return self.choices(nodes());
        }
        let values = nodes().filter_map(|node| self.trace.leaf_value(node));
        let values = self.series(values.map(|value| say!(self, "name.value", value = value.pretty())).collect());
        say!(self, "name.values", values = values)
    }

    /// `A, B and C`.
    fn series(&self, mut names: Vec<String>) -> String {
        match (names.pop(), names.is_empty()) {
            (Some(last), false) => say!(self, "name.and", names = self.voice.language.list(names), last = last),
            (last, _) => last.unwrap_or_default(),
        }
    }
}
