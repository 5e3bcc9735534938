//! What is shown: which nodes, and what is folded away.

use std::ops::Range;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::trace::Trace;

/// About this many nodes side by side are still readable.
const COLUMNS: usize = 14;

/// One thing in the figure.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// The node, or the first of a bundle.
    pub node: NodeIndex,
    pub kind: Kind,
    pub parent: Option<u32>,
    pub children: Range<u32>,
    pub level: u32,
    /// How many nodes below it are not drawn.
    pub folded: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase", tag = "is", content = "count")]
pub(crate) enum Kind {
    Node,
    /// So many moves that the search never tried.
    Skipped(u32),
    /// So many siblings for which there is no room.
    More(u32),
}

/// How much of the tree to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    Levels(u32),
    /// As much as stays readable.
    Readable,
}

/// The items level by level, so that a parent comes before its children and siblings are adjacent.
pub(crate) struct View {
    pub items: Vec<Item>,
    /// How many nodes are folded away in all.
    pub folded: u64,
}

impl View {
    pub fn new(trace: &Trace, top: NodeIndex, extent: Extent) -> Self {
        let mut items = vec![Item {
            node: top,
            kind: Kind::Node,
            parent: None,
            children: 0..0,
            level: 0,
            folded: 0,
        }];
        let mut level = 0..1;
        let mut columns = 1;
        let mut hidden = 0;
        for depth in 1.. {
            let mut next = Vec::new();
            let mut crowded_out = 0;
            for parent in level
                .clone()
                .filter(|parent| items[*parent].kind == Kind::Node)
            {
                let (row, left_out) = row(
                    trace,
                    items[parent].node,
                    extent == Extent::Readable && depth == 1,
                );
                columns += row.len().saturating_sub(1);
                crowded_out += left_out;
                let item = |(node, kind)| Item {
                    node,
                    kind,
                    parent: Some(parent as u32),
                    children: 0..0,
                    level: depth,
                    folded: 0,
                };
                next.extend(row.into_iter().map(item));
            }
            let fits = match extent {
                Extent::Whole => true,
                Extent::Levels(levels) => depth <= levels,
                Extent::Readable => depth == 1 || (columns <= COLUMNS && depth <= 6),
            };
            if next.is_empty() || !fits {
                break;
            }
            level = items.len()..items.len() + next.len();
            hidden += crowded_out;
            for (index, item) in level.clone().zip(&next) {
                let siblings = &mut items[item.parent.unwrap_or(0) as usize].children;
                *siblings = if siblings.start == siblings.end {
                    index as u32
                } else {
                    siblings.start
                }..index as u32 + 1;
            }
            items.append(&mut next);
        }
        for item in items[level]
            .iter_mut()
            .filter(|item| item.kind == Kind::Node && trace.children(item.node).len() > 0)
        {
            item.folded = size(trace, item.node) as u32 - 1;
            hidden += u64::from(item.folded);
        }
        Self {
            items,
            folded: hidden,
        }
    }

    pub fn depth(&self) -> u32 {
        self.items.last().map_or(0, |item| item.level)
    }

    /// The indices of the items, each before its children.
    pub fn preorder(&self) -> impl Iterator<Item = usize> + use<'_> {
        let mut stack = vec![0];
        std::iter::from_fn(move || {
            stack
                .pop()
                .map(|index| index as usize)
                .inspect(|index| stack.extend(self.items[*index].children.clone().rev()))
        })
    }
}

/// The nodes of a subtree, not counting moves that were never tried.
fn size(trace: &Trace, top: NodeIndex) -> u64 {
    trace
        .preorder(top)
        .filter(|node| trace.turn(*node).is_some())
        .count() as u64
}

/// The items under `parent`, and how many nodes were left out of them. Three or more untried moves
/// become one item. With `narrow`, so do the siblings that pass the budget, but never the best
/// move.
fn row(trace: &Trace, parent: NodeIndex, narrow: bool) -> (Vec<(NodeIndex, Kind)>, u64) {
    let is_stub = |node: &NodeIndex| trace.turn(*node).is_none();
    let stubs = trace.children(parent).filter(is_stub).count();
    let crowded = narrow && trace.children(parent).len() - stubs > COLUMNS - 2;
    let mut row = Vec::<(NodeIndex, Kind)>::new();
    let mut left_out = 0;
    let mut stub_shown = false;
    for (nth, child) in trace.children(parent).enumerate() {
        if is_stub(&child) && stubs > 2 {
            row.extend(
                (!std::mem::replace(&mut stub_shown, true))
                    .then_some((child, Kind::Skipped(stubs as u32))),
            );
        } else if crowded
            && nth >= COLUMNS / 2
            && !is_stub(&child)
            && !trace.line().contains(&child)
        {
            left_out += size(trace, child);
            match row.last_mut() {
                Some((_, Kind::More(count))) => *count += 1,
                _ => row.push((child, Kind::More(1))),
            }
        } else {
            row.push((child, Kind::Node));
        }
    }
    (row, left_out)
}
