//! The focus view: the path to one step, the nearest siblings, and the current node's children.
//!
//! A path that is too long for the picture keeps the nodes that the step's sentence names. One edge
//! then stands for all the moves between two of them. The page follows the same rule in
//! `templates/js/focus/branches.js`, and a test holds the two equal.

use petgraph::graph::NodeIndex;

use super::moves::Moves;
use super::selection::{Branch, Budget, Kind};
use crate::trace::{Moment, Trace};

struct Focus<'a, 't> {
    trace: &'t Trace,
    moment: &'a Moment<'t>,
    /// From the root to the current node.
    path: &'a [NodeIndex],
    /// The nodes that explain the step, wherever they lie.
    others: Vec<NodeIndex>,
}

pub(crate) fn around<'t>(trace: &'t Trace, moment: &Moment<'t>, budget: Budget) -> Branch {
    let step = (moment.step() > 0).then(|| trace.step(moment.step()));
    let current = step.map_or(trace.root(), |step| step.node);
    let has_children = step.map_or(trace.has_whole_tree(), |step| step.visit.is_expanded());
    let mut others = Vec::new();
    if let Some(step) = step {
        others.extend(trace.causes(step));
        others.extend(trace.stored_by(step));
        others.retain(|other| moment.state(*other).visit().is_some());
    }
    let focus = Focus {
        trace,
        moment,
        path: &trace.lineage(current),
        others,
    };
    let kept = focus.kept(current, budget.rows - usize::from(has_children));

    let mut branch = Branch::tip(current);
    if has_children {
        branch.children = focus.row(current, None, budget.siblings + 1);
    }
    for node in trace.ancestors(current).skip(1) {
        if kept.contains(&node) {
            branch = Branch::of(node, focus.row(node, Some(branch), budget.siblings));
        }
    }
    branch
}

impl Focus<'_, '_> {
    /// The nodes of the path that get a row: those that are needed, and others up to `rows`.
    fn kept(&self, current: NodeIndex, rows: usize) -> Vec<NodeIndex> {
        let trace = self.trace;
        let fork = |other: &NodeIndex| trace.ancestors(*other).find(|it| self.path.contains(it));
        let mut kept = vec![current];
        for fork in self.others.iter().filter_map(fork) {
            if !kept.contains(&fork) {
                kept.push(fork);
            }
        }
        if kept.len() == 1 {
            kept.extend(trace.parent(current));
        }
        for node in [trace.root()].into_iter().chain(trace.ancestors(current)) {
            if kept.len() < rows && !kept.contains(&node) {
                kept.push(node);
            }
        }
        kept
    }

    /// The moves of `node` that are shown whatever the budget, each with its branch: those that
    /// lead to the other nodes, and the one on the path, in whose place `onward` stands.
    fn pinned(&self, node: NodeIndex, onward: Option<Branch>) -> Vec<(NodeIndex, Branch)> {
        let trace = self.trace;
        let move_towards = |end| {
            trace
                .ancestors(end)
                .find(|it| trace.parent(*it) == Some(node))
        };
        let mut pinned = Vec::new();
        for &other in &self.others {
            if let Some(child) = move_towards(other).filter(|it| !self.path.contains(it)) {
                let below = (other != child).then(|| Branch::tip(other));
                pinned.push((child, Branch::of(child, Vec::from_iter(below))));
            }
        }
        if let Some(onward) = onward {
            pinned.extend(move_towards(onward.node).map(|child| (child, onward)));
        }
        pinned
    }

    /// The items under `node`, with `room` for so many tried moves besides the one on the path.
    fn row(&self, node: NodeIndex, onward: Option<Branch>, room: usize) -> Vec<Branch> {
        let moves = Moves::of(self.trace, self.moment, node);
        let shown = room + usize::from(onward.is_some());
        let (earlier, latest) = moves
            .tried
            .split_at(moves.tried.len().saturating_sub(shown));
        let mut pinned = self.pinned(node, onward);

        // A bundle of one would save no room.
        let mut row = folded(earlier, &mut pinned, 1, Kind::More);
        row.extend(folded(latest, &mut pinned, usize::MAX, Kind::More));
        row.extend(moves.skipped_branches());
        // A game's moves are bundled alike whether or not the search will ever make them.
        let untried_room = if self.trace.has_whole_tree() {
            room.max(1)
        } else {
            0
        };
        row.extend(Branch::few(&moves.untried, untried_room, Kind::Untried));
        row
    }
}

/// The `pinned` ones of `nodes`, and the rest too if they are at most `most`. Otherwise those are
/// one bundle of this `kind`, which stands where the first of them would.
fn folded(
    nodes: &[NodeIndex],
    pinned: &mut Vec<(NodeIndex, Branch)>,
    most: usize,
    kind: fn(u32) -> Kind,
) -> Vec<Branch> {
    let is_pinned = |node: &NodeIndex| pinned.iter().any(|(child, _)| child == node);
    let rest: Vec<_> = nodes.iter().copied().filter(|it| !is_pinned(it)).collect();
    let mut row = Vec::new();
    for &node in nodes {
        if let Some(index) = pinned.iter().position(|(child, _)| *child == node) {
            row.push(pinned.swap_remove(index).1);
        } else if rest.len() <= most {
            row.push(Branch::tip(node));
        } else if node == rest[0] {
            row.extend(Branch::bundle(&rest, kind));
        }
    }
    row
}
