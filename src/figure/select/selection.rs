//! What is shown: which nodes, and what is folded away.

use std::collections::VecDeque;
use std::ops::Range;

use petgraph::graph::NodeIndex;

use crate::trace::Stage;

/// One thing in the figure.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// The node, or the first of a bundle. It may lie several moves below its parent item's.
    pub node: NodeIndex,
    pub kind: Kind,
    pub parent: Option<u32>,
    pub children: Range<u32>,
    pub level: u32,
    /// How many nodes below it are not drawn. It is 0 in an excerpt, which gives no counts.
    pub folded: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Node,
    /// So many moves that the search never tried.
    Skipped(u32),
    /// So many siblings for which there is no room.
    More(u32),
    /// So many moves that the search has not come to yet.
    Untried(u32),
}

/// By which rule the items were picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Level by level from the top.
    Levels,
    /// The best line and some refutations.
    Highlights,
    /// Around one step.
    Focus { step: u32 },
}

/// How many rows an excerpt may have, and how many siblings beside a path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub rows: usize,
    pub siblings: usize,
}

/// The items level by level, so that a parent comes before its children and siblings are adjacent.
#[derive(Clone)]
pub(crate) struct Selection {
    pub items: Vec<Item>,
    pub scope: Scope,
    /// The steps that it shows.
    pub stage: Stage,
    /// How many nodes are folded away in all. It is 0 in an excerpt.
    pub folded: u64,
}

/// An item with those under it, while an excerpt is put together.
pub(crate) struct Branch {
    pub node: NodeIndex,
    pub kind: Kind,
    pub children: Vec<Branch>,
}

impl Branch {
    pub fn of(node: NodeIndex, children: Vec<Self>) -> Self {
        Self {
            node,
            kind: Kind::Node,
            children,
        }
    }

    pub fn tip(node: NodeIndex) -> Self {
        Self::of(node, Vec::new())
    }

    /// `nodes` as one item of this `kind`, unless there are none.
    pub fn bundle(nodes: &[NodeIndex], kind: fn(u32) -> Kind) -> Option<Self> {
        nodes.first().map(|first| Self {
            kind: kind(nodes.len() as u32),
            ..Self::tip(*first)
        })
    }

    /// `nodes` one by one if there are at most `most`, and else as a bundle.
    pub fn few(nodes: &[NodeIndex], most: usize, kind: fn(u32) -> Kind) -> Vec<Self> {
        if nodes.len() <= most {
            nodes.iter().copied().map(Self::tip).collect()
        } else {
            Vec::from_iter(Self::bundle(nodes, kind))
        }
    }

    /// The same from right to left.
    pub fn mirror(&mut self) {
        self.children.reverse();
        self.children.iter_mut().for_each(Self::mirror);
    }
}

impl Selection {
    pub(crate) fn of(top: Branch, scope: Scope, stage: Stage) -> Self {
        let mut items = Vec::new();
        let mut waiting = VecDeque::from([(top, None, 0)]);
        while let Some((branch, parent, level)) = waiting.pop_front() {
            let index = items.len() as u32;
            let first_child = index + waiting.len() as u32 + 1;
            items.push(Item {
                node: branch.node,
                kind: branch.kind,
                parent,
                children: first_child..first_child + branch.children.len() as u32,
                level,
                folded: 0,
            });
            let children = branch.children.into_iter();
            waiting.extend(children.map(|child| (child, Some(index), level + 1)));
        }
        Self {
            items,
            scope,
            stage,
            folded: 0,
        }
    }

    /// Whether it picks a few nodes here and there. Then it is laid out for one step alone.
    pub fn is_excerpt(&self) -> bool {
        self.scope != Scope::Levels
    }

    pub fn depth(&self) -> u32 {
        self.items.last().map_or(0, |item| item.level)
    }

    /// The nodes that are drawn one by one.
    pub fn nodes(&self) -> impl Iterator<Item = NodeIndex> + use<'_> {
        let singles = self.items.iter().filter(|item| item.kind == Kind::Node);
        singles.map(|item| item.node)
    }

    /// The indices of the items, each before its children.
    pub fn preorder(&self) -> impl Iterator<Item = usize> + use<'_> {
        let mut stack = vec![0];
        std::iter::from_fn(move || {
            let index = stack.pop()? as usize;
            stack.extend(self.items[index].children.clone().rev());
            Some(index)
        })
    }
}
