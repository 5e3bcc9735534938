//! The usual slips, each as the answer that it leads to.

use petgraph::graph::NodeIndex;

use super::question::Question;
use crate::base::choice::{Choice, choice};
use crate::game::{Player, WinCount};
use crate::search::Wins;
use crate::search::monte_carlo::root;

choice! {
    /// The likeliest come first.
    Slip {
        /// Taking the best average.
        Greedy = "greedy",
        /// Taking the most visits.
        MostVisited = "most-visited",
        /// Reading the averages at MIN's nodes from the wrong side.
        WrongSide = "wrong-side",
        /// The logarithm to base 10.
        Log10 = "log-10",
        /// The root's visits in place of the parent's.
        RootVisits = "root-visits",
        /// Stopping above the leaves.
        StopsEarly = "stops-early",
        /// Crediting the win to both players.
        BothPlayers = "both-players",
        /// Crediting it to the other player.
        OtherPlayer = "other-player",
        /// Crediting each node's mover, though all count MAX's wins.
        Alternating = "alternating",
        /// Counting a visit only where there is a win.
        WinnersOnly = "winners-only",
        /// Counting the wins, but no visits.
        NoVisits = "no-visits",
        /// Changing only the leaf.
        LeafOnly = "leaf-only",
        /// Leaving out the root.
        RootForgotten = "root-forgotten",
    }
}

impl Slip {
    /// The slip that selects `leaf`, which is not the right one.
    pub fn of_leaf(question: &Question, leaf: NodeIndex) -> Option<Self> {
        if question
            .record
            .ancestors(question.leaf())
            .any(|above| above == leaf)
        {
            return Some(Self::StopsEarly);
        }
        Self::ALL
            .iter()
            .copied()
            .find(|slip| slip.leaf(question) == Some(leaf))
    }

    /// The slip that gives these wrong `counts` after a playout from `leaf`.
    pub fn of_counts(question: &Question, leaf: NodeIndex, counts: &[WinCount]) -> Option<Self> {
        let are_given = |own: Vec<WinCount>| own.iter().zip(counts).all(|(a, b)| a.looks_like(*b));
        let gives_them = |slip: &Self| slip.counts(question, leaf).is_some_and(are_given);
        Self::ALL.iter().copied().find(gives_them)
    }

    /// The leaf that it selects, if it is a slip in selecting.
    pub fn leaf(self, question: &Question) -> Option<NodeIndex> {
        let mut node = root();
        while question.children(node).next().is_some() {
            let mut best = (node, f64::NEG_INFINITY);
            for child in question.children(node) {
                let value = self.value(question, node, child)?;
                if value > best.1 {
                    best = (child, value);
                }
            }
            node = best.0;
        }
        Some(node)
    }

    fn value(self, question: &Question, parent: NodeIndex, child: NodeIndex) -> Option<f64> {
        let rules = question.record.rules();
        let count = question.count(child);
        let mover = question.mover(parent);
        let terms = |parent| rules.ucb(question.count(parent), mover).of(count);
        let right = terms(parent);
        let value = match self {
            Self::Greedy if count.visits == 0 => return Some(0.0),
            Self::Greedy => right.average,
            Self::MostVisited => return Some(count.visits.into()),
            Self::WrongSide if mover == Player::Min => 1.0 - right.average + right.bonus,
            Self::WrongSide => right.total(),
            Self::Log10 => right.average + right.bonus * std::f64::consts::LOG10_E.sqrt(),
            Self::RootVisits => terms(root()).total(),
            _ => return None,
        };
        Some(if count.visits == 0 {
            f64::INFINITY
        } else {
            value
        })
    }

    /// The counts that it leaves, if it is a slip in backing up from `leaf`.
    pub fn counts(self, question: &Question, leaf: NodeIndex) -> Option<Vec<WinCount>> {
        let reward = |node| question.reward(question.side(node));
        let won = question
            .reward(Player::Max)
            .max(question.reward(Player::Min));
        let changed =
            |change: &dyn Fn(NodeIndex, WinCount) -> WinCount| question.changed_along(leaf, change);
        let only_where = |holds: &dyn Fn(NodeIndex) -> bool| {
            changed(&|node, count| {
                if holds(node) {
                    count.with(reward(node))
                } else {
                    count
                }
            })
        };
        Some(match (self, question.record.rules().wins) {
            (Self::BothPlayers, Wins::Mover) => changed(&|_, count| count.with(won)),
            (Self::OtherPlayer, _) => {
                changed(&|node, count| count.with(question.reward(question.side(node).opponent())))
            }
            (Self::Alternating, Wins::Max) => {
                changed(&|node, count| count.with(question.reward(question.mover(node).opponent())))
            }
            (Self::WinnersOnly, _) => only_where(&|node| reward(node) > 0.0),
            (Self::NoVisits, _) => changed(&|node, count| WinCount {
                visits: count.visits,
                ..count.with(reward(node))
            }),
            (Self::LeafOnly, _) => only_where(&|node| node == leaf),
            (Self::RootForgotten, _) => only_where(&|node| node != root()),
            _ => return None,
        })
    }
}
