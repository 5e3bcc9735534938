//! The tree view: a node and the levels below it.

use petgraph::graph::NodeIndex;

use super::selection::{Branch, Item, Kind, Scope, Selection};
use crate::trace::{SearchOrder, Stage, Trace, Visit};

/// About this many nodes side by side are still readable.
const COLUMNS: usize = 14;
/// About this many levels are still readable.
const ROWS: u32 = 6;

/// How much of the tree to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    Levels(u32),
    /// As much as stays readable.
    Readable,
}

pub(crate) struct Levels<'a> {
    pub trace: &'a Trace,
    pub stage: Stage,
    /// The order of children, unless it is the written one.
    pub order: Option<&'a SearchOrder>,
    /// The nodes that a narrow row must keep.
    pub unfolded: &'a [NodeIndex],
    /// Whether a node keeps its children folded unless the search goes into them.
    pub folds_unread: bool,
}

impl Levels<'_> {
    pub fn below(&self, top: NodeIndex, extent: Extent) -> Selection {
        let mut selection = Selection::of(Branch::tip(top), Scope::Levels, self.stage);
        let items = &mut selection.items;
        let mut last_level = 0..1;
        let mut columns = 1;
        for depth in 1.. {
            if matches!(extent, Extent::Levels(levels) if depth > levels) {
                break;
            }
            let is_narrow = extent == Extent::Readable && depth == 1;
            let mut left_out = 0;
            for parent in last_level.clone() {
                if self.has_children(&items[parent]) && self.is_opened(items[parent].node) {
                    let row = self.row(items[parent].node, is_narrow, &mut left_out);
                    columns += row.len() - 1;
                    add_children(items, parent, row);
                }
            }
            let is_too_much = extent == Extent::Readable && (columns > COLUMNS || depth > ROWS);
            if items.len() == last_level.end || (is_too_much && depth > 1) {
                items.truncate(last_level.end);
                break;
            }
            last_level = last_level.end..items.len();
            selection.folded += left_out;
        }
        for item in &mut items[last_level] {
            item.children = 0..0;
        }
        for item in items.iter_mut().filter(|item| item.children.is_empty()) {
            if self.has_children(item) {
                item.folded = self.size(item.node) as u32 - 1;
                selection.folded += u64::from(item.folded);
            }
        }
        selection
    }

    fn has_children(&self, item: &Item) -> bool {
        item.kind == Kind::Node && self.trace.has_children_in(item.node, self.stage)
    }

    fn is_opened(&self, node: NodeIndex) -> bool {
        let visits = self.trace.visits_in(node, self.stage);
        !self.folds_unread || visits.iter().any(Visit::is_expanded)
    }

    /// The nodes of a subtree, not counting moves that were never tried.
    fn size(&self, top: NodeIndex) -> u64 {
        let nodes = self.trace.preorder(top);
        nodes
            .filter(|node| !self.trace.is_stub(*node, self.stage))
            .count() as u64
    }

    /// The items under `parent`. Three or more untried moves become one item. In a narrow row, so
    /// do the siblings that pass the budget, but never the best move; their nodes are `left_out`.
    fn row(
        &self,
        parent: NodeIndex,
        is_narrow: bool,
        left_out: &mut u64,
    ) -> Vec<(NodeIndex, Kind)> {
        let trace = self.trace;
        let children = match self.order {
            Some(order) => order.children(trace, parent, self.stage),
            None => trace.children(parent).collect(),
        };
        let is_stub = |node: NodeIndex| trace.is_stub(node, self.stage);
        let stubs = children.iter().filter(|child| is_stub(**child)).count();
        let is_crowded = is_narrow && children.len() - stubs > COLUMNS - 2;
        let mut skipped = Some(Kind::Skipped(stubs as u32));
        let mut row = Vec::new();
        for (nth, child) in children.into_iter().enumerate() {
            let is_kept = trace.line().contains(&child) || self.unfolded.contains(&child);
            let is_spare = is_crowded && nth >= COLUMNS / 2 && !is_kept;
            if is_stub(child) && stubs > 2 {
                row.extend(skipped.take().map(|kind| (child, kind)));
            } else if is_spare && !is_stub(child) {
                *left_out += self.size(child);
                match row.last_mut() {
                    Some((_, Kind::More(count))) => *count += 1,
                    _ => row.push((child, Kind::More(1))),
                }
            } else {
                row.push((child, Kind::Node));
            }
        }
        row
    }
}

fn add_children(items: &mut Vec<Item>, parent: usize, row: Vec<(NodeIndex, Kind)>) {
    let first = items.len() as u32;
    let level = items[parent].level + 1;
    items[parent].children = first..first + row.len() as u32;
    items.extend(row.into_iter().map(|(node, kind)| Item {
        node,
        kind,
        parent: Some(parent as u32),
        children: 0..0,
        level,
        folded: 0,
    }));
}
