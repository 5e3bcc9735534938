//! What each misconception makes of a tree.
//!
//! Some are the real search by other conventions. Those that break the algorithm itself are in
//! `flawed_search.rs`.

use std::borrow::Cow;

use petgraph::graph::NodeIndex;

use super::flawed_search::{self, Flaw};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::game::Player;
use crate::game::tree::Tree;
use crate::practice::misconception::Misconception;
use crate::practice::problem::{Problem, Run};
use crate::search::{self, Algorithm, Bound, Conventions, Event, Fail, Observer, Options, Order};

/// Up to this size, the mistaken searches are kept for the next answer.
const REMEMBERED_NODES: usize = 10_000;

/// Each mistaken search whose outcome differs from the right one. A misconception that takes two
/// forms appears twice.
pub(crate) fn mistaken_searches(
    problem: &Problem,
) -> Box<dyn Iterator<Item = (Misconception, Cow<'_, Run>)> + '_> {
    if problem.right.len() > REMEMBERED_NODES {
        return Box::new(runs(problem).map(|(cause, run)| (cause, Cow::Owned(run))));
    }
    let runs = problem.mistaken.get_or_init(|| runs(problem).collect());
    Box::new(runs.iter().map(|(cause, run)| (*cause, Cow::Borrowed(run))))
}

impl Misconception {
    /// Of the causes that give one answer, the one with the lowest rank is the likeliest.
    /// `calls_exact` says whether the answer calls any value exact.
    pub(crate) fn rank(self, run: &Run, problem: &Problem, calls_exact: bool) -> u8 {
        let has_right_cuts = || {
            run.iter()
                .zip(&problem.right)
                .all(|(own, right)| own.is_some() == right.is_some())
        };
        match self {
            // Plain numbers, which the other fail rule may return as well, claim nothing about
            // exactness.
            Self::BoundAsExact if !calls_exact => 2,
            Self::BoundAsExact | Self::OtherFailRule if has_right_cuts() => 0,
            _ => 1,
        }
    }

    /// Whether the cuts of `run` rest on the value of an unknown leaf, which no student had.
    fn guesses(self, run: &Run, problem: &Problem) -> bool {
        let mut nodes = problem.tree.nodes.iter().zip(run);
        match self {
            Self::NoPruning => false,
            Self::Hindsight => problem.has_unknowns(),
            _ => nodes.any(|(node, returned)| node.is_unknown() && returned.is_some()),
        }
    }

    /// Whether this misconception's name and lesson are true of `run`. Under fail-hard, a search
    /// with a flaw in its cuts can go wrong in its values alone, and the student must not be told
    /// about cuts.
    fn describes(self, run: &Run, problem: &Problem) -> bool {
        let trace = &problem.trace;
        let is_visited = |node: NodeIndex| run[node.index()].is_some();
        let misses = |cutoff| trace.skipped(cutoff).any(is_visited);
        let mut nodes = problem.nodes();
        match self {
            // With no cut left, a one-sided search is just one that does not prune.
            Self::OneSided if !run.contains(&None) => false,
            Self::NoPruning | Self::OneSided => trace.cutoffs().iter().any(misses),
            Self::MissedDeepCutoff => trace
                .cutoffs()
                .iter()
                .filter(|cutoff| cutoff.deep)
                .any(misses),
            Self::Hindsight => nodes.any(|node| problem.is_visited(node) && !is_visited(node)),
            Self::OtherTieRule | Self::BoundsSwapped | Self::CuttingNodeListed => {
                nodes.any(|node| problem.is_visited(node) != is_visited(node))
            }
            _ => *run != problem.right,
        }
    }
}

/// They are made one at a time, since each is as large as the tree.
fn runs(problem: &Problem) -> impl Iterator<Item = (Misconception, Run)> {
    let rules = problem.trace.conventions();
    let possible = Misconception::ALL
        .iter()
        .filter(|_| !rules.has_chance)
        .filter(|cause| rules.algorithm.prunes() || **cause == Misconception::PlayersSwapped);
    let runs =
        possible.flat_map(|cause| forms(problem, *cause).into_iter().map(|run| (*cause, run)));
    runs.filter(|(cause, run)| cause.describes(run, problem) && !cause.guesses(run, problem))
}

/// [`forms`], and those that only a program takes.
#[cfg(feature = "notebook")]
pub(in crate::practice) fn forms_in_programs(problem: &Problem, cause: Misconception) -> Vec<Run> {
    let mut runs = forms(problem, cause);
    if cause == Misconception::OneSided {
        let flaws = [Player::Max, Player::Min].map(Flaw::NeverTestsWindow);
        runs.extend(flaws.map(|flaw| flawed_search::search(problem, flaw)));
    }
    runs
}

/// What `cause` makes of the tree, in each form that it takes.
fn forms(problem: &Problem, cause: Misconception) -> Vec<Run> {
    use Misconception::*;
    let rules = problem.trace.conventions();
    let by = |rules: Conventions| real_search(&problem.tree, &rules);
    let flawed = |flaw| flawed_search::search(problem, flaw);
    match cause {
        OtherTieRule => vec![by(Conventions {
            ties: rules.ties.other(),
            ..rules.clone()
        })],
        OtherFailRule => {
            let fail = if rules.fail == Fail::Soft {
                Fail::Hard
            } else {
                Fail::Soft
            };
            vec![by(Conventions {
                fail,
                ..rules.clone()
            })]
        }
        WrongOrder => {
            let order = if rules.order == Order::Given {
                Order::Reversed
            } else {
                Order::Given
            };
            vec![by(Conventions {
                order,
                ..rules.clone()
            })]
        }
        NoPruning => vec![by(Conventions {
            algorithm: Algorithm::unpruned(false),
            ..rules.clone()
        })],
        Hindsight => vec![
            flawed(Flaw::KnowsItsValue),
            by(Conventions {
                order: Order::Best,
                ..rules.clone()
            }),
        ],
        OneSided => [Player::Max, Player::Min]
            .map(|player| flawed(Flaw::NeverCuts(player)))
            .into(),
        MissedDeepCutoff => vec![flawed(Flaw::HandsDownOnlyItsOwn)],
        PlayersSwapped => vec![flawed(Flaw::SwapsPlayers)],
        BoundsPassedUp => vec![flawed(Flaw::TakesOverWindow)],
        BoundsSwapped => vec![flawed(Flaw::SwapsBounds)],
        BoundAsExact => called_exact(problem),
        CuttingNodeListed => vec![under_cutoffs(problem)],
    }
}

fn real_search(tree: &Tree, rules: &Conventions) -> Run {
    let mut returns = Returns {
        run: vec![None; tree.nodes.len()],
        path: vec![0],
    };
    // The tree has been searched before, and this search has no limits, so it cannot fail.
    _ = search::run(tree, rules, &Options::default(), &mut returns);
    returns.run
}

/// Notes what each node returns.
struct Returns {
    run: Run,
    path: Vec<u32>,
}

impl Observer<Tree> for Returns {
    fn observe(&mut self, event: Event<'_, Tree>) -> Result<(), Error> {
        match event {
            Event::Descend { action, .. } => self.path.push(action),
            Event::Exit { value, proved } => {
                let node = self.path.pop().unwrap_or(0);
                self.run[node as usize] = Some((value.clone(), proved.bound(value)));
            }
            _ => {}
        }
        Ok(())
    }
}

/// Each bound is called exact, or else the exact value is looked up in the leaves that were cut.
fn called_exact(problem: &Problem) -> Vec<Run> {
    let visited = || {
        problem
            .right
            .iter()
            .zip(&problem.truth)
            .map(|(returned, truth)| Some((&returned.as_ref()?.0, truth)))
    };
    vec![
        visited()
            .map(|it| it.map(|(returned, _)| (returned.clone(), Bound::Exact)))
            .collect(),
        visited()
            .map(|it| it.map(|(_, truth)| (truth.clone(), Bound::Exact)))
            .collect(),
    ]
}

/// The right search, but for calling every leaf under a cutoff's node pruned.
fn under_cutoffs(problem: &Problem) -> Run {
    let trace = &problem.trace;
    let mut run = problem.right.clone();
    // Cutoffs come in the order of the search, so from the end one above is met before those below
    // it.
    let mut covered = None;
    for node in trace.cutoffs().iter().rev().map(|cutoff| cutoff.node) {
        if covered.is_none_or(|top| !trace.lineage(node).contains(&top)) {
            trace
                .preorder(node)
                .filter(|node| problem.is_leaf(*node))
                .for_each(|leaf| run[leaf.index()] = None);
            covered = Some(node);
        }
    }
    run
}
