//! The focus view: the path to one step, the nearest siblings, and the current node's children.
//!
//! A path that is too long for the picture keeps the nodes that the step's sentence names. One edge
//! then stands for all the moves between two of them.

use petgraph::graph::NodeIndex;

use super::moves::Moves;
use super::selection::{Branch, Budget, Kind};
use crate::trace::{Moment, Origin, Trace};

struct Focus<'a, 't> {
    trace: &'t Trace,
    moment: &'a Moment<'t>,
    /// From the root to the current node.
    path: &'a [NodeIndex],
    /// The move by which an ancestor got the bound that cuts at this step.
    witness: Option<NodeIndex>,
    siblings: usize,
}

pub(super) fn around<'t>(trace: &'t Trace, moment: &Moment<'t>, budget: Budget) -> Branch {
    let step = (moment.step() > 0).then(|| trace.step(moment.step()));
    let current = step.map_or(trace.root(), |step| step.node);
    let has_children = step.map_or(trace.is_typed(), |step| step.visit.is_expanded());
    let (ancestor, witness) = match trace.cutoff_at(moment.step()).map(|cutoff| cutoff.origin) {
        Some(Origin::Ancestor { node, via, .. }) => (Some(node), Some(via)),
        Some(Origin::Chance(node)) => (Some(node), None),
        _ => (None, None),
    };
    let path = trace.lineage(current);

    // The first two are named in the sentence, so they stay whatever the budget.
    let named = ancestor.or(trace.parent(current));
    let wanted = [current].into_iter().chain(named).chain([trace.root()]);
    let rows = (budget.rows - usize::from(has_children)).max(2);
    let mut kept = Vec::new();
    for node in wanted.chain(trace.ancestors(current)) {
        if kept.len() < rows && !kept.contains(&node) {
            kept.push(node);
        }
    }

    let focus = Focus {
        trace,
        moment,
        path: &path,
        witness,
        siblings: budget.siblings,
    };
    let mut branch = Branch::tip(current);
    if has_children {
        branch.children = focus.row(current, None);
    }
    for node in trace
        .ancestors(current)
        .skip(1)
        .filter(|node| kept.contains(node))
    {
        branch = Branch::of(node, focus.row(node, Some(branch)));
    }
    branch
}

impl Focus<'_, '_> {
    /// The items under `node`. `onward` stands in the place of its move on the path.
    fn row(&self, node: NodeIndex, onward: Option<Branch>) -> Vec<Branch> {
        let moves = Moves::of(self.trace, self.moment, node);
        let is_off_path = |child: &NodeIndex| !self.path.contains(child);
        let earlier: Vec<_> = moves.tried.iter().copied().filter(is_off_path).collect();

        let room = self.siblings + usize::from(onward.is_none());
        let mut shown = Vec::from_iter(self.witness.filter(|witness| earlier.contains(witness)));
        for sibling in earlier.iter().rev() {
            // A bundle of one would save no room.
            let has_room = shown.len() < room || earlier.len() == room + 1;
            if has_room && !shown.contains(sibling) {
                shown.push(*sibling);
            }
        }
        let (shown, folded): (Vec<_>, Vec<_>) = earlier.iter().partition(|it| shown.contains(it));

        let mut row = Vec::from_iter(Branch::bundle(&folded, Kind::More));
        row.extend(shown.into_iter().map(Branch::tip));
        row.extend(onward);
        row.extend(moves.skipped_branches());
        // A game's moves are bundled alike whether or not the search will ever make them.
        let singles = if self.trace.is_typed() {
            room.max(1)
        } else {
            0
        };
        row.extend(Branch::few(&moves.untried, singles, Kind::Untried));
        row
    }
}
