//! Alpha-beta with a flaw in it, as students do it. The real one has no place for these.

use petgraph::graph::NodeIndex;

use crate::base::number::Number;
use crate::game::Player;
use crate::practice::problem::{Problem, Run};
use crate::search::{Bound, Fail, Interval, Order, Window};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    /// A node hands down its own best value, and no bound from further up.
    HandsDownOnlyItsOwn,
    /// A node hands down its final value before it has found it.
    KnowsItsValue,
    /// A node takes over the window that its child ended with.
    TakesOverWindow,
    SwapsPlayers,
    SwapsBounds,
    NeverCuts(Player),
    /// The same, but the other player tests α against β, which may have crossed further up.
    #[cfg_attr(not(feature = "notebook"), expect(dead_code))]
    NeverTestsWindow(Player),
}

pub(super) fn search(problem: &Problem, flaw: Flaw) -> Run {
    let mut search = Flawed {
        problem,
        flaw,
        run: vec![None; problem.right.len()],
    };
    search.visit(
        problem.trace.root(),
        &problem.trace.conventions().starting_window(),
    );
    search.run
}

struct Flawed<'p> {
    problem: &'p Problem,
    flaw: Flaw,
    run: Run,
}

/// What a visit ends with.
struct Ended {
    value: Number,
    proved: Interval<Number>,
    window: Window<Number>,
}

impl Flawed<'_> {
    fn visit(&mut self, node: NodeIndex, given: &Window<Number>) -> Ended {
        let problem = self.problem;
        let rules = problem.trace.conventions();
        let truth = &problem.truth[node.index()];
        let Some(mut player) = problem.tree.nodes[node.index()].turn.player() else {
            self.run[node.index()] = Some((truth.clone(), Bound::Exact));
            return Ended {
                value: truth.clone(),
                proved: Interval::point(truth.clone()),
                window: given.clone(),
            };
        };
        if self.flaw == Flaw::SwapsPlayers {
            player = player.opponent();
        }
        let ranked = self.ranked(node, player);
        let moves: Vec<_> = match rules.order {
            Order::Reversed => problem.trace.children(node).rev().collect(),
            Order::Best => ranked.clone(),
            Order::Worst => self.ranked(node, player.opponent()),
            _ => problem.trace.children(node).collect(),
        };
        let is_fresh = rules.all_best && node == problem.trace.root();
        let mut best = player.signed(Number::NEG_INFINITY);
        let mut window = given.clone();
        let mut proved = Interval::point(best.clone());
        let mut is_cut = false;
        for child in moves {
            if is_cut {
                proved = proved.choice(player, rules.unread());
                break;
            }
            let mut handed = window.clone();
            match self.flaw {
                _ if is_fresh => handed = rules.starting_window(),
                Flaw::HandsDownOnlyItsOwn => {
                    handed = rules.starting_window();
                    handed.narrow(player, &best);
                }
                Flaw::KnowsItsValue if child != ranked[0] => handed.narrow(player, truth),
                _ => {}
            }
            let ended = self.visit(child, &handed);
            best = player.better(best, ended.value);
            proved = proved.choice(player, ended.proved);
            if self.flaw == Flaw::TakesOverWindow && !is_fresh && !problem.is_leaf(child) {
                window = ended.window;
            }
            is_cut = !is_fresh && rules.algorithm.prunes() && self.cuts(&window, player, &best);
            window.narrow(player, &best);
        }
        if rules.fail == Fail::Hard {
            best = given.clamp(best);
        }
        self.run[node.index()] = Some((best.clone(), proved.bound(&best)));
        Ended {
            value: best,
            proved,
            window,
        }
    }

    fn cuts(&self, window: &Window<Number>, player: Player, best: &Number) -> bool {
        let ties = self.problem.trace.conventions().ties;
        match self.flaw {
            Flaw::NeverCuts(never) | Flaw::NeverTestsWindow(never) if never == player => false,
            Flaw::NeverTestsWindow(_) if ties.cuts(Player::Max, &window.alpha, &window.beta) => {
                true
            }
            Flaw::SwapsBounds => {
                let limit = if player == Player::Max {
                    &window.beta
                } else {
                    &window.alpha
                };
                limit.is_finite()
                    && Window::new(&window.beta, &window.alpha).cuts(player.opponent(), best, ties)
            }
            _ => window.cuts(player, best, ties),
        }
    }

    /// The moves by true value, the best for `player` first.
    fn ranked(&self, node: NodeIndex, player: Player) -> Vec<NodeIndex> {
        let mut moves: Vec<_> = self.problem.trace.children(node).collect();
        let value = |node: &NodeIndex| &self.problem.truth[node.index()];
        moves.sort_by(|a, b| {
            if player == Player::Max {
                value(b).cmp(value(a))
            } else {
                value(a).cmp(value(b))
            }
        });
        moves
    }
}
