//! An answer held against the search: its mistakes in the order of the search, and their likely
//! cause.

use petgraph::graph::NodeIndex;

use super::answer::Answer;
use super::score::score;
use crate::base::choice::{Choice, choice};
use crate::base::number::Number;
use crate::game::{Asks, Part};
use crate::practice::diagnosis::mistaken_searches;
use crate::practice::misconception::Misconception;
use crate::practice::problem::Problem;
use crate::search::Bound;

choice! {
    /// What a mistake is about.
    #[non_exhaustive]
    MistakeKind {
        /// A cutoff of the search is not in the answer, or not all of it.
        Missed = "missed",
        /// The answer cuts what the search visits.
        Extra = "extra",
        /// A value is wrong.
        Value = "value",
        /// Another move is better.
        Move = "move",
    }
}

/// One thing that is wrong in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// What it is about.
    pub kind: MistakeKind,
    /// Where the missed cutoff happens, the top of the extra cut, the node with the wrong value, or
    /// the move.
    pub node: NodeIndex,
    /// The step of the right search at which it shows.
    pub step: u32,
}

/// A marked answer.
pub struct Marking<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) answer: &'a Answer<'a>,
    asks: Asks,
    /// What a right answer is worth.
    pub(crate) points: Number,
    pub(crate) mistakes: Vec<Mistake>,
    /// Every misconception that gives exactly this answer, the likeliest first.
    pub(crate) causes: Vec<Misconception>,
}

impl<'a> Marking<'a> {
    /// Marks `answer`.
    pub fn new(answer: &'a Answer<'a>) -> Self {
        // `templates/js/quiz/check.js` finds the same mistakes on the page, and a test holds the
        // two equal.
        let problem = answer.problem;
        let trace = &problem.trace;
        let pruned = |node: NodeIndex| answer.pruned[node.index()];
        let missed = trace
            .cutoffs()
            .iter()
            .filter(|cutoff| !trace.skipped(cutoff).all(pruned));
        // An extra cut is told by the node that the answer names, even if its siblings are named
        // too.
        let is_cut_off = |node: NodeIndex| answer.cut_off[node.index()];
        let is_named =
            |node: NodeIndex| is_cut_off(node) && !trace.parent(node).is_some_and(is_cut_off);
        let extra = problem
            .nodes()
            .filter(|node| is_named(*node) && problem.is_visited(*node));
        let wrong = answer
            .values
            .iter()
            .filter(|(node, _)| !answer.has_right_value(**node));
        let mut mistakes: Vec<_> = missed
            .map(|cutoff| Mistake {
                kind: MistakeKind::Missed,
                node: cutoff.node,
                step: cutoff.step,
            })
            .chain(extra.map(|node| Mistake {
                kind: MistakeKind::Extra,
                node,
                step: problem.reached(node),
            }))
            .chain(wrong.map(|(&node, _)| Mistake {
                kind: MistakeKind::Value,
                node,
                step: problem.settled(node),
            }))
            .collect();
        mistakes.sort_by_key(|mistake| mistake.step);
        let mut causes = if mistakes.is_empty() {
            Vec::new()
        } else {
            causes(problem, answer)
        };
        if let Some(node) = answer.best_move.filter(|node| !problem.is_best(*node)) {
            let looks_tied = problem.looks_tied(node);
            causes
                .extend((mistakes.is_empty() && looks_tied).then_some(Misconception::BoundAsExact));
            mistakes.push(Mistake {
                kind: MistakeKind::Move,
                node,
                step: trace.step_count(),
            });
        }
        let given = Part::ALL.iter().copied().filter(|part| answer.gives(*part));
        Self {
            problem,
            answer,
            asks: problem.asks.unwrap_or(Asks::of(given)),
            points: Number::ONE,
            mistakes,
            causes,
        }
    }

    /// The same, for a student who was asked for `asks`.
    pub(crate) fn asked(self, asks: Asks) -> Self {
        Self { asks, ..self }
    }

    /// From 0 to 1, by the rule in docs/homework.md. If the problem does not say what it asks, that
    /// is what the answer gives.
    pub fn score(&self) -> Number {
        score(self.answer, self.asks).weighted(&self.points)
    }

    /// What is asked for and left out.
    pub(crate) fn missing(&self) -> impl Iterator<Item = Part> {
        self.asks.parts().filter(|part| !self.answer.gives(*part))
    }

    /// Whether there is no mistake.
    pub fn is_right(&self) -> bool {
        self.mistakes.is_empty()
    }

    /// The mistakes, in the order of the search.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Every misconception that gives exactly this wrong answer, the likeliest first.
    pub fn misconceptions(&self) -> &[Misconception] {
        &self.causes
    }

    /// The leaves that are rightly cut, those that are missed, and those that are cut but should
    /// not be.
    pub(crate) fn leaves(&self) -> [Vec<NodeIndex>; 3] {
        [(true, false), (false, false), (true, true)].map(|wanted| {
            let is = |leaf: &NodeIndex| {
                (
                    self.answer.pruned[leaf.index()],
                    self.problem.is_visited(*leaf),
                ) == wanted
            };
            let told = self.problem.leaves().filter(|_| self.answer.tells_pruning);
            told.filter(is).collect()
        })
    }

    /// Where the first mistake is made. A cut is decided at the node above it.
    pub(crate) fn first_node(&self) -> Option<NodeIndex> {
        let Mistake { kind, node, .. } = *self.mistakes.first()?;
        Some(
            self.problem
                .trace
                .parent(node)
                .filter(|_| kind == MistakeKind::Extra)
                .unwrap_or(node),
        )
    }
}

/// The misconceptions that give exactly the cuts and values of a wrong `answer`, the likeliest
/// first.
fn causes(problem: &Problem, answer: &Answer<'_>) -> Vec<Misconception> {
    let calls_exact = answer
        .values
        .values()
        .any(|claim| claim.bound == Some(Bound::Exact));
    let fitting = mistaken_searches(problem).filter(|(_, run)| answer.matches(run));
    let mut ranked: Vec<_> = fitting
        .map(|(cause, run)| (cause.rank(&run, problem, calls_exact), cause))
        .collect();
    ranked.dedup_by_key(|(_, cause)| *cause);
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, cause)| cause).collect()
}
