//! A large search in a few nodes: the best line, and some other moves, each with the reply that
//! refutes it and the cut that follows.

use petgraph::graph::NodeIndex;

use super::moves::Moves;
use super::selection::{Branch, Budget, Kind};
use crate::trace::{Logged, Moment, State, Trace, best_child};

pub(crate) struct Highlights<'t> {
    trace: &'t Trace,
    end: Moment<'t>,
    /// The best line, from the top node down.
    line: Vec<NodeIndex>,
    /// The node whose moves are compared: the highest that has a refuted one.
    fork: NodeIndex,
    /// Where another program goes wrong, and the call that it is held against. They must be seen.
    named: Vec<NodeIndex>,
    /// The moves that are asked for, each of which is shown with the best play after it.
    unfolded: Vec<NodeIndex>,
}

impl<'t> Highlights<'t> {
    /// The highlights of the finished search below `top`.
    pub fn new(trace: &'t Trace, top: NodeIndex, unfolded: &[NodeIndex]) -> Self {
        let end = trace.at(trace.step_count());
        let logged = trace.log().filter(|_| top == trace.root());
        let mut highlights = Self {
            trace,
            line: match logged {
                Some(_) => [&[top], trace.line()].concat(),
                None => best_play(trace, &end, top),
            },
            end,
            fork: top,
            named: logged.map(Logged::gravest_nodes).unwrap_or_default(),
            unfolded: unfolded.into(),
        };
        highlights.fork = match highlights.named.first() {
            _ if !unfolded.is_empty() => top,
            Some(&faulty) => trace.parent(faulty).unwrap_or(top),
            None => highlights.find_fork().unwrap_or(top),
        };
        highlights
    }

    /// Looks one level deeper at a time, and on each level at the best line first.
    fn find_fork(&self) -> Option<NodeIndex> {
        let mut level = vec![self.line[0]];
        while !level.is_empty() {
            level.sort_by_key(|node| !self.line.contains(node));
            let mut next = Vec::new();
            for node in level {
                let moves = self.moves(node);
                if !moves.skipped.is_empty() || moves.tried.iter().any(|it| self.has_cut(*it)) {
                    return Some(node);
                }
                next.extend(
                    moves
                        .tried
                        .into_iter()
                        .filter(|_| !self.trace.cutoffs().is_empty()),
                );
            }
            level = next;
        }
        None
    }

    fn moves(&self, node: NodeIndex) -> Moves {
        match self.end.state(node).visit() {
            Some(visit) if visit.is_expanded() => Moves::of(self.trace, &self.end, node),
            _ => Moves::default(),
        }
    }

    fn has_cut(&self, node: NodeIndex) -> bool {
        let state = Some(self.end.state(node));
        let mut children = self.trace.children(node);
        children.any(|child| matches!(self.end.state_below(state, child), State::Cut(_)))
    }

    pub fn within(&self, budget: Budget) -> Branch {
        let top = self.line[0];
        // With few rows the fork needs them all, and its label tells the moves that lead there.
        if self.fork == top || (budget.rows <= 3 && self.line.contains(&self.fork)) {
            return self.forked(budget.rows, budget.siblings);
        }
        let mut shown = vec![self.forked(budget.rows - 1, budget.siblings)];
        if !self.line.contains(&self.fork) {
            // Where one edge stands for several moves, the two may begin alike.
            shown.extend(
                self.line
                    .last()
                    .copied()
                    .filter(|end| *end != top)
                    .map(Branch::tip),
            );
        }
        self.with_the_rest(top, shown)
    }

    /// The fork with its best move, and with `others` of its moves, refuted ones if it can.
    fn forked(&self, rows: usize, others: usize) -> Branch {
        let best = self
            .line
            .iter()
            .skip_while(|node| **node != self.fork)
            .nth(1);
        let leads_to_unfolded = |node: &NodeIndex| {
            let mut ways = self
                .unfolded
                .iter()
                .flat_map(|it| self.trace.ancestors(*it));
            ways.any(|above| above == *node)
        };
        let mut moves = self.moves(self.fork).tried;
        moves.retain(|node| Some(node) != best && !leads_to_unfolded(node));
        moves.sort_by_cached_key(|node| (self.place_among_named(*node), !self.has_cut(*node)));
        let refuted = moves
            .into_iter()
            .take(others.max(1).saturating_sub(self.unfolded.len()));
        let mut shown: Vec<_> = refuted.map(|node| self.refutation(node)).collect();
        for node in self.unfolded.iter().filter(|node| Some(*node) != best) {
            shown.push(self.along(&best_play(self.trace, &self.end, *node), rows - 1));
        }
        let rest_of_line = self.line.iter().position(|node| Some(node) == best);
        shown.extend(rest_of_line.map(|at| self.along(&self.line[at..], rows - 1)));
        self.with_the_rest(self.fork, shown)
    }

    fn place_among_named(&self, node: NodeIndex) -> usize {
        let place = self.named.iter().position(|named| *named == node);
        place.unwrap_or(usize::MAX)
    }

    /// `node` with the reply that has caused its cutoff, if it has one.
    fn refutation(&self, node: NodeIndex) -> Branch {
        match self.moves(node).tried.last() {
            Some(reply) if self.has_cut(node) => {
                self.with_the_rest(node, vec![Branch::tip(*reply)])
            }
            _ => Branch::tip(node),
        }
    }

    /// The nodes of a `line`. The last of the `rows` goes straight to its end.
    fn along(&self, line: &[NodeIndex], rows: usize) -> Branch {
        let next = match line {
            [_, _, ..] if rows > 2 => self.along(&line[1..], rows - 1),
            [_, .., end] => Branch::tip(*end),
            _ => return self.refutation(line[0]),
        };
        self.with_the_rest(line[0], vec![next])
    }

    /// `node` above the `shown` branches, in the order searched, and bundles of its other moves.
    fn with_the_rest(&self, node: NodeIndex, mut shown: Vec<Branch>) -> Branch {
        let moves = self.moves(node);
        let leads_to = |child: NodeIndex, branch: &Branch| {
            self.trace
                .ancestors(branch.node)
                .any(|above| above == child)
        };
        shown.sort_by_cached_key(|branch| moves.tried.iter().position(|it| leads_to(*it, branch)));
        let is_shown = |child: &NodeIndex| shown.iter().any(|branch| leads_to(*child, branch));
        let rest: Vec<_> = moves
            .tried
            .iter()
            .copied()
            .filter(|it| !is_shown(it))
            .collect();
        if let Some(bundle) = Branch::bundle(&rest, Kind::More) {
            // The move that cuts was tried last.
            let place = if moves.skipped.is_empty() {
                shown.len()
            } else {
                0
            };
            shown.insert(place, bundle);
        }
        shown.extend(moves.skipped_branches());
        Branch::of(node, shown)
    }
}

/// `node`, and the moves by which its value is reached.
fn best_play(trace: &Trace, end: &Moment<'_>, node: NodeIndex) -> Vec<NodeIndex> {
    let best = |node: &NodeIndex| best_child(trace, end, *node, &end.reading(*node)?.value);
    std::iter::successors(Some(node), best).collect()
}
