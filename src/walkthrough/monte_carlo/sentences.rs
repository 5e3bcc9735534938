//! What each of an iteration's four steps says. `templates/js/walkthrough/sentences.js` does the same.

use petgraph::graph::NodeIndex;

use super::moment::{Moment, Phase, decimal};
use super::monte_carlo::MonteCarlo;
use crate::base::message::say;
use crate::game::{Player, Turn};
use crate::search::Wins;
use crate::search::monte_carlo::{Iteration, Selection};

/// A sentence lists no more nodes than this, unless it answers a question.
const MOST_LISTED: usize = 6;

impl MonteCarlo<'_> {
    /// The sentences of one step. Where room is short, the last are left out first.
    pub(super) fn tell(&self, moment: &Moment<'_>) -> Vec<String> {
        match (moment.phase, moment.iteration()) {
            (Phase::Simulate, Some(iteration)) => {
                vec![self.playout(iteration), self.outcome(iteration)]
            }
            (Phase::BackUp, Some(iteration)) => {
                vec![self.credit(iteration), self.new_counts(moment)]
            }
            (Phase::Expand, _) if moment.grows() => {
                let [parent, child] = [moment.selected(), moment.leaf()].map(|it| self.node(it));
                let is_named = self.record.is_typed(moment.leaf()) || !self.is_question();
                let key = if is_named {
                    "mcts.expand"
                } else {
                    "mcts.expand.new"
                };
                vec![say!(self.voice, key, parent = parent, child = child)]
            }
            (Phase::Expand, _) => {
                vec![say!(
                    self.voice,
                    "mcts.expand.over",
                    node = self.node(moment.leaf())
                )]
            }
            _ => self.selection(moment),
        }
    }

    fn selection(&self, moment: &Moment<'_>) -> Vec<String> {
        let mut told = Vec::new();
        if let Some((first, below)) = moment.selections.split_first() {
            told.push(self.sum(first, moment));
            told.extend(self.remark(first));
            let with_value = |it: &Selection| {
                let value = decimal(it.best().total(), it.decimals());
                say!(
                    self.voice,
                    "name.aside",
                    name = self.node(it.chosen),
                    aside = value
                )
            };
            if !below.is_empty() {
                let nodes = self.listed(below.iter().map(with_value));
                told.push(say!(self.voice, "mcts.select.then", nodes = nodes));
            }
        }
        let (key, node) = match moment.grows() {
            _ if self.is_question() && self.record.is_typed(moment.leaf()) => {
                ("mcts.select.unvisited", moment.leaf())
            }
            _ if self.is_question() => {
                ("mcts.select.leaf", self.record.selected_leaf(moment.leaf()))
            }
            true => ("mcts.select.untried", moment.selected()),
            false => ("mcts.select.over", moment.selected()),
        };
        told.push(say!(self.voice, key, node = self.node(node)));
        told
    }

    /// How the chosen child's UCB value comes about.
    fn sum(&self, selection: &Selection, moment: &Moment<'_>) -> String {
        let count = moment.before.count(selection.chosen);
        let terms = selection.best();
        let decimals = selection.decimals_of_sum();
        let rounded = |value| decimal(value, decimals);
        let graph = self.record.graph();
        let is_reversed = graph[selection.chosen].side != graph[selection.parent].mover;
        say!(
            self.voice,
            "mcts.select",
            parent = self.node(selection.parent),
            child = self.node(selection.chosen),
            share = if is_reversed {
                format!("(1 − {count})")
            } else {
                count.to_string()
            },
            constant = self.record.rules().constant(),
            total = moment.before.count(selection.parent).visits,
            visits = count.visits,
            average = rounded(terms.average),
            bonus = rounded(terms.bonus),
            ucb = rounded(terms.total()),
        )
    }

    /// Why a worse-looking move is taken, or else which of two equal ones.
    fn remark(&self, selection: &Selection) -> Option<String> {
        let Some((other, terms)) = selection.better_looking() else {
            return selection
                .is_tied()
                .then(|| say!(self.voice, "mcts.select.tie"));
        };
        let average = decimal(terms.average, selection.decimals());
        Some(say!(
            self.voice,
            "mcts.select.explores",
            other = self.node(other),
            average = average
        ))
    }

    fn playout(&self, iteration: &Iteration) -> String {
        if self.is_question() {
            return say!(self.voice, "mcts.playout.given");
        }
        if self.record.turn(iteration.leaf) == Turn::Terminal {
            return say!(self.voice, "mcts.playout.none");
        }
        if self.record.typed.is_some() {
            return say!(
                self.voice,
                "mcts.playout.typed",
                leaf = self.node(iteration.last_node)
            );
        }
        let mut moves = Vec::from_iter(iteration.opening.iter().map(|it| self.move_name(*it)));
        moves.extend((iteration.playout_length as usize > moves.len()).then(|| "…".to_owned()));
        say!(
            self.voice,
            "mcts.playout",
            moves = self.voice.language.list(moves)
        )
    }

    /// Who wins, unless it is a draw or the scores are points.
    pub(super) fn winner(&self, iteration: &Iteration) -> Option<Player> {
        let mut players = [Player::Max, Player::Min].into_iter();
        players.find(|player| iteration.reward(*player) == 1.0)
    }

    pub(crate) fn outcome(&self, iteration: &Iteration) -> String {
        if self.record.rules().scale.is_some() {
            let [max, min] = [Player::Max, Player::Min].map(|it| self.worth(iteration, it));
            return say!(self.voice, "mcts.outcome.points", max = max, min = min);
        }
        match self.winner(iteration) {
            Some(winner) => say!(self.voice, "mcts.outcome.win", player = self.player(winner)),
            None => say!(self.voice, "mcts.outcome.draw"),
        }
    }

    /// `0.25 for MAX`
    pub(super) fn worth(&self, iteration: &Iteration, player: Player) -> String {
        let reward = (iteration.reward(player) * 100.0).round() / 100.0;
        say!(
            self.voice,
            "mcts.worth",
            reward = reward,
            player = self.player(player)
        )
    }

    fn credit(&self, iteration: &Iteration) -> String {
        let rules = self.record.rules();
        let winner = self.winner(iteration);
        let kind = match (rules.wins, winner) {
            (wins, _) if rules.scale.is_some() => format!("points.{wins}"),
            (_, None) => format!("draw.{}", rules.draws),
            (Wins::Mover, Some(_)) => "mover".to_owned(),
            (Wins::Max, Some(winner)) => format!("max.{winner}"),
        };
        let [winner, max] = [winner.unwrap_or_default(), Player::Max].map(|it| self.player(it));
        say!(
            self.voice,
            &format!("mcts.credit.{kind}"),
            player = winner,
            max = max
        )
    }

    pub(super) fn new_counts(&self, moment: &Moment<'_>) -> String {
        let counted = |node: &NodeIndex| {
            say!(
                self.voice,
                "mcts.counted",
                node = self.node(*node),
                count = moment.count(*node)
            )
        };
        say!(
            self.voice,
            "mcts.counts",
            counts = self.listed(moment.path.iter().map(counted))
        )
    }

    fn listed(&self, items: impl ExactSizeIterator<Item = String>) -> String {
        let most = if self.is_question() {
            items.len()
        } else {
            MOST_LISTED
        };
        let rest = (items.len() > most).then(|| "…".to_owned());
        self.voice.language.list(items.take(most).chain(rest))
    }
}
