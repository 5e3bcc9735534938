//! The way that a bound takes to the cutoff which it causes: up from a leaf to an ancestor, and
//! from there down to the cut.

use petgraph::graph::NodeIndex;

use crate::figure::figure::Figure;
use crate::figure::select::{Item, Kind};
use crate::figure::style::Labels;
use crate::game::Player;
use crate::trace::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Up,
    Down,
}

/// How one item shows the bound's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flow {
    /// Which way the bound goes along the edge into the item.
    pub heading: Option<Heading>,
    /// Whether the bound arose here, or was set here.
    pub is_source: bool,
    /// Which of the item's notes shows the bound.
    pub note: Option<usize>,
}

pub(crate) struct BoundFlow {
    ancestor: NodeIndex,
    /// The drawn nodes below the ancestor on the way up, from the lowest.
    rising: Vec<NodeIndex>,
    /// And the nodes on the way down.
    falling: Vec<NodeIndex>,
    /// The note that shows the bound at the ancestor, and at each of those.
    notes: Vec<(NodeIndex, usize)>,
}

impl BoundFlow {
    /// There is one if `step` is a cutoff by a bound that an ancestor has set.
    pub fn at(figure: &Figure<'_>, step: u32) -> Option<Self> {
        let trace = figure.trace;
        let cutoff = trace.cutoff_at(step)?;
        let (ancestor, leaf) = match cutoff.origin {
            Origin::Ancestor { node, leaf, .. } => (node, leaf),
            Origin::Chance(node) => (node, node),
            Origin::Window | Origin::Bounds | Origin::Probe => return None,
        };
        let up_from = |node| trace.ancestors(node).take_while(|above| *above != ancestor);
        let falling: Vec<_> = up_from(cutoff.node).collect();
        let is_drawn = |node: &NodeIndex| figure.selection.nodes().any(|drawn| drawn == *node);
        let note = |node: NodeIndex| {
            let window = trace
                .progress(node, trace.graph()[node].visit_at(step)?, step)
                .window;
            let bound = if cutoff.by_alpha {
                window.alpha
            } else {
                window.beta
            };
            // From MIN's side, α and β trade places.
            let is_second = cutoff.by_alpha == (figure.narrator.script.side(node) == Player::Min);
            let shows_window = matches!(figure.style.labels, Labels::Window | Labels::History);
            (shows_window && bound == cutoff.limit).then_some((node, usize::from(is_second)))
        };
        Some(Self {
            ancestor,
            rising: up_from(leaf).filter(is_drawn).collect(),
            notes: falling
                .iter()
                .copied()
                .chain([ancestor])
                .filter_map(note)
                .collect(),
            falling,
        })
    }

    pub fn through(&self, item: &Item) -> Flow {
        let node = item.node;
        if item.kind != Kind::Node {
            return Flow::default();
        }
        let rises = self.rising.contains(&node).then_some(Heading::Up);
        let falls = self.falling.contains(&node).then_some(Heading::Down);
        let note = self.notes.iter().find(|(at, _)| *at == node);
        Flow {
            heading: rises.or(falls),
            is_source: node == self.ancestor || self.rising.first() == Some(&node),
            note: note.map(|(_, nth)| *nth),
        }
    }
}
