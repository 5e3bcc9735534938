//! A max^n search in one style, and what it calls its players and nodes.

use petgraph::graph::NodeIndex;

use crate::base::message::say;
use crate::base::number::Number;
use crate::figure::Style;
use crate::narrate::Voice;
use crate::search::max_n::Record;
use crate::walkthrough::tags::Tags;

pub(crate) struct MaxN<'r> {
    pub(super) record: &'r Record,
    pub(super) style: Style,
    pub(super) voice: Voice<'r>,
    tags: Tags<'r>,
    /// The step at which each node has its value. A leaf's is 0.
    pub(super) decided_at: Vec<u32>,
}

/// `(1, 2, 6)`
pub(super) fn written(value: &[Number]) -> String {
    format!(
        "({})",
        Vec::from_iter(value.iter().map(Number::pretty)).join(", ")
    )
}

impl<'r> MaxN<'r> {
    pub fn new(record: &'r Record, style: &Style) -> Self {
        let about = &record.tree.about;
        let names = record.graph().node_weights().map(|it| it.name.as_deref());
        let mut decided_at = vec![0; record.graph().node_count()];
        for (step, node) in (1..).zip(&record.decisions) {
            decided_at[node.index()] = step;
        }
        Self {
            record,
            style: style.clone(),
            voice: Voice::new(about, style.language),
            tags: Tags::new(names.collect(), style.ids, about.ids),
            decided_at,
        }
    }

    /// The node that chooses at `step`, unless that is the bare tree or the result.
    pub(super) fn chooser(&self, step: u32) -> Option<NodeIndex> {
        self.record
            .decisions
            .get((step as usize).checked_sub(1)?)
            .copied()
    }

    pub(super) fn player(&self, nth: usize) -> String {
        let usual = || say!(self.voice, "maxn.player", number = nth + 1);
        self.record.players.name(nth).unwrap_or_else(usual)
    }

    /// What stands beside `node`. A leaf's scores tell it apart, so it needs no letters.
    pub(super) fn tag(&self, node: NodeIndex) -> Option<String> {
        match self.record.graph()[node].player {
            None if self.style.ids.is_none() => self.tags.name(node.index()),
            _ => self.tags.tag(node.index(), || self.record.path(node)),
        }
    }

    pub(super) fn node(&self, node: NodeIndex) -> String {
        let path = || self.record.path(node);
        self.tag(node)
            .unwrap_or_else(|| match self.record.graph()[node].player {
                _ if node.index() == 0 => say!(self.voice, "name.root"),
                Some(_) => say!(self.voice, "name.node", path = path()),
                None => say!(self.voice, "name.leaf", path = path()),
            })
    }
}
