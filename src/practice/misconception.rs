//! The known ways to get alpha-beta wrong, each as a search that can be run.

use petgraph::graph::NodeIndex;

use super::problem::{Problem, Run};
use crate::base::choice::{Choice, choice};
use crate::base::number::Number;
use crate::game::{Player, Turn};
use crate::search::{Bound, Conventions, Fail, Interval, Order, Ties, Window};

choice! {
    /// Where several of one [rank](Misconception::rank) explain an answer, the earliest here is the diagnosis.
    Misconception {
        /// Cuts on a tie where the rule says not to, or the other way round.
        OtherTieRule = "other-tie-rule",
        /// A node knows its parent's best value, and no bound from further up.
        MissedDeepCutoff = "missed-deep-cutoff",
        /// Plain minimax.
        NoPruning = "no-pruning",
        /// Starts from the other end.
        WrongOrder = "wrong-order",
        /// MAX minimizes and MIN maximizes.
        PlayersSwapped = "players-swapped",
        /// Cuts with values that the search has yet to read.
        Hindsight = "hindsight",
        /// A parent takes over its child's α and β.
        BoundsPassedUp = "bounds-passed-up",
        /// α serves as the upper bound and β as the lower.
        BoundsSwapped = "bounds-swapped",
        /// Gives an exact value where the search has only a bound.
        BoundAsExact = "bound-as-exact",
        /// Fail-hard for fail-soft, or the other way round.
        OtherFailRule = "other-fail-rule",
        /// Only one of the players ever cuts.
        OneSided = "one-sided",
        /// Lists the nodes at which cutoffs happen, in place of the moves that they skip.
        CuttingNodeListed = "cutting-node-listed",
    }
}

impl Misconception {
    /// Of the causes that give one answer, the one with the lowest rank is the likeliest. `calls_exact` says
    /// whether the answer calls any value exact.
    pub(super) fn rank(self, run: &Run, problem: &Problem, calls_exact: bool) -> u8 {
        let has_right_cuts = || run.iter().zip(&problem.right).all(|(own, right)| own.is_some() == right.is_some());
        match self {
            // Plain numbers, which the other fail rule may return as well, claim nothing about exactness.
            Self::BoundAsExact if !calls_exact => 2,
            Self::BoundAsExact | Self::OtherFailRule if has_right_cuts() => 0,
            _ => 1,
        }
    }

    /// Whether this misconception's name and lesson are true of `run`. Under fail-hard, a search with a
    /// flaw in its cuts can go wrong in its values alone, and the student must not be told about cuts.
    fn describes(self, run: &Run, problem: &Problem) -> bool {
        let trace = &problem.trace;
        let is_visited = |node: NodeIndex| run[node.index()].is_some();
        let misses = |cutoff| trace.skipped(cutoff).any(is_visited);
        let mut nodes = trace.graph().node_indices();
        match self {
            Self::NoPruning | Self::OneSided => trace.cutoffs().iter().any(misses),
            Self::MissedDeepCutoff => trace.cutoffs().iter().filter(|cutoff| cutoff.deep).any(misses),
            Self::Hindsight => nodes.any(|node| problem.is_visited(node) && !is_visited(node)),
            Self::OtherTieRule | Self::BoundsSwapped | Self::CuttingNodeListed => {
                nodes.any(|node| problem.is_visited(node) != is_visited(node))
            }
            _ => *run != problem.right,
        }
    }
}

/// The outcome of each mistaken search that differs from the right one. They are made one at a time, since each is
/// as large as the tree. A misconception that takes two forms appears twice.
pub(super) fn runs(problem: &Problem) -> impl Iterator<Item = (Misconception, Run)> {
    let prunes = problem.trace.conventions().algorithm.prunes();
    let possible =
        Misconception::ALL.iter().filter(move |cause| prunes || **cause == Misconception::PlayersSwapped);
    let runs = possible.flat_map(|cause| forms(problem, *cause).into_iter().map(|run| (*cause, run)));
    runs.filter(|(cause, run)| cause.describes(run, problem))
}

fn forms(problem: &Problem, cause: Misconception) -> Vec<Run> {
    use Misconception::*;
    let Conventions { ties, fail, order, ref window, .. } = *problem.trace.conventions();
    let usual = || Mistaken { problem, flaw: None, ties, fail, order, never_cuts: None, run: Run::new() };
    let flawed = || Mistaken { flaw: Some(cause), ..usual() };
    let searches = match cause {
        OtherTieRule => {
            vec![Mistaken { ties: if ties == Ties::Prune { Ties::Keep } else { Ties::Prune }, ..usual() }]
        }
        OtherFailRule => {
            vec![Mistaken { fail: if fail == Fail::Soft { Fail::Hard } else { Fail::Soft }, ..usual() }]
        }
        WrongOrder => {
            vec![Mistaken { order: if order == Order::Given { Order::Reversed } else { Order::Given }, ..usual() }]
        }
        Hindsight => vec![flawed(), Mistaken { order: Order::Best, ..usual() }],
        OneSided => {
            [Player::Max, Player::Min].map(|player| Mistaken { never_cuts: Some(player), ..usual() }).into()
        }
        MissedDeepCutoff | NoPruning | PlayersSwapped | BoundsPassedUp | BoundsSwapped => vec![flawed()],
        BoundAsExact => return called_exact(problem),
        CuttingNodeListed => return vec![under_cutoffs(problem)],
    };
    let runs = searches.into_iter().map(|mut search| {
        search.run = vec![None; problem.right.len()];
        search.visit(problem.trace.root(), window);
        search.run
    });
    // With no cut left, a one-sided search is just one that does not prune.
    runs.filter(|run| cause != OneSided || run.contains(&None)).collect()
}

/// Each bound is called exact, or else the exact value is looked up in the leaves that were cut.
fn called_exact(problem: &Problem) -> Vec<Run> {
    let visited =
        || problem.right.iter().zip(&problem.truth).map(|(returned, truth)| Some((&returned.as_ref()?.0, truth)));
    vec![
        visited().map(|it| it.map(|(returned, _)| (returned.clone(), Bound::Exact))).collect(),
        visited().map(|it| it.map(|(_, truth)| (truth.clone(), Bound::Exact))).collect(),
    ]
}

/// The right search, but for calling every leaf under a cutoff's node pruned.
fn under_cutoffs(problem: &Problem) -> Run {
    let (trace, mut run) = (&problem.trace, problem.right.clone());
    // Cutoffs come in the order of the search, so from the end one above is met before those below it.
    let mut covered = None;
    for node in trace.cutoffs().iter().rev().map(|cutoff| cutoff.node) {
        if covered.is_none_or(|top| !trace.lineage(node).contains(&top)) {
            trace.preorder(node).filter(|node| problem.is_leaf(*node)).for_each(|leaf| run[leaf.index()] = None);
            covered = Some(node);
        }
    }
    run
}

struct Mistaken<'p> {
    problem: &'p Problem,
    flaw: Option<Misconception>,
    ties: Ties,
    fail: Fail,
    order: Order,
    never_cuts: Option<Player>,
    run: Run,
}

impl Mistaken<'_> {
    /// Alpha-beta with the flaw in it. Returns the value, what is proved, and the node's last window.
    fn visit(&mut self, node: NodeIndex, given: &Window<Number>) -> (Number, Interval<Number>, Window<Number>) {
        use Misconception::*;
        let (problem, flaw) = (self.problem, self.flaw);
        let (trace, rules) = (&problem.trace, problem.trace.conventions());
        let Some(player) = trace.turn(node).and_then(Turn::player) else {
            let value = problem.truth[node.index()].clone();
            self.run[node.index()] = Some((value.clone(), Bound::Exact));
            return (value.clone(), Interval::point(value), given.clone());
        };
        let player = if flaw == Some(PlayersSwapped) { player.opponent() } else { player };
        let ranked = self.ranked(node, player);
        let moves: Vec<_> = match self.order {
            Order::Reversed => trace.children(node).rev().collect(),
            Order::Best => ranked.clone(),
            Order::Worst => self.ranked(node, player.opponent()),
            _ => trace.children(node).collect(),
        };
        let fresh = rules.all_best && node == trace.root();
        let mut best = if player == Player::Max { Number::NEG_INFINITY } else { Number::INFINITY };
        let (mut window, mut proved, mut cut) = (given.clone(), Interval::point(best.clone()), false);
        for child in moves {
            if cut {
                proved = proved.choice(player, Interval::UNKNOWN);
                break;
            }
            let mut handed = if fresh || flaw == Some(MissedDeepCutoff) { &rules.window } else { &window }.clone();
            match flaw.filter(|_| !fresh) {
                Some(MissedDeepCutoff) => handed.narrow(player, &best),
                Some(Hindsight) if child != ranked[0] => handed.narrow(player, &problem.truth[node.index()]),
                _ => {}
            }
            let (value, known, left) = self.visit(child, &handed);
            best = if player == Player::Max { best.max(value) } else { best.min(value) };
            proved = proved.choice(player, known);
            if flaw == Some(BoundsPassedUp) && !fresh && !problem.is_leaf(child) {
                window = left;
            }
            cut = !fresh && rules.algorithm.prunes() && self.cuts(&window, player, &best);
            window.narrow(player, &best);
        }
        if self.fail == Fail::Hard && flaw != Some(NoPruning) {
            best = given.clamp(best);
        }
        self.run[node.index()] = Some((best.clone(), proved.bound(&best)));
        (best, proved, window)
    }

    fn cuts(&self, window: &Window<Number>, player: Player, best: &Number) -> bool {
        match self.flaw {
            _ if self.never_cuts == Some(player) => false,
            Some(Misconception::NoPruning) => false,
            Some(Misconception::BoundsSwapped) => {
                let is_set = if player == Player::Max { &window.beta } else { &window.alpha }.is_finite();
                let swapped = Window { alpha: window.beta.clone(), beta: window.alpha.clone() };
                is_set && swapped.cuts(player.opponent(), best, self.ties)
            }
            _ => window.cuts(player, best, self.ties),
        }
    }

    /// The moves by true value, the best for `player` first.
    fn ranked(&self, node: NodeIndex, player: Player) -> Vec<NodeIndex> {
        let mut moves: Vec<_> = self.problem.trace.children(node).collect();
        let value = |node: &NodeIndex| &self.problem.truth[node.index()];
        moves.sort_by(|a, b| if player == Player::Max { value(b).cmp(value(a)) } else { value(a).cmp(value(b)) });
        moves
    }
}
