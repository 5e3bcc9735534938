//! What is said of a finished search: its conventions, and the move that it chooses.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::moment::{Phase, decimal};
use super::monte_carlo::MonteCarlo;
use crate::base::chars::{grouped, printable};
use crate::base::message::say;
use crate::game::Player;
use crate::narrate::{Phrase, Voice};
use crate::search::Playout;
use crate::search::monte_carlo::{Answer, RootMove, Rules, Terms, root};

/// Every point on which courses differ.
pub(crate) fn conventions(rules: &Rules, voice: &Voice<'_>) -> String {
    let max = voice.player(Player::Max);
    let mut facts = vec![
        say!(voice, "algorithm.mcts"),
        format!("C = {}", rules.constant()),
        say!(voice, &format!("mcts.rule.wins.{}", rules.wins), max = max),
    ];
    let may_draw = rules
        .playouts
        .as_ref()
        .is_none_or(|it| it.contains(&Playout::Draw));
    match &rules.scale {
        Some((low, high)) => {
            facts.push(say!(
                voice,
                "mcts.rule.scale",
                low = low.pretty(),
                high = high.pretty(),
                max = max
            ));
        }
        None if may_draw => facts.push(say!(voice, &format!("mcts.rule.draws.{}", rules.draws))),
        None => {}
    }
    if rules.playouts.is_none() {
        facts.push(say!(voice, &format!("mcts.rule.choose.{}", rules.choose)));
        facts.push(say!(voice, "mcts.rule.seed", seed = rules.seed));
    }
    facts.join(" · ")
}

/// The rows that `solve` prints. `name` gives what a move is called.
pub(crate) fn answer_rows(
    answer: &Answer,
    voice: &Voice<'_>,
    name: impl Fn(&str) -> String,
) -> Vec<Vec<String>> {
    const LONGEST_LINE: usize = 8;
    let counted = |it: &RootMove| {
        say!(
            voice,
            "mcts.counted",
            node = name(&it.name),
            count = it.count
        )
    };
    let tried = answer.moves.iter().filter(|it| it.count.visits > 0);
    let line = Vec::from_iter(answer.line.iter().take(LONGEST_LINE).map(|it| name(it)));
    let player = voice.player(answer.rules.root);
    let average = answer.average.map(|it| {
        say!(
            voice,
            "mcts.worth",
            reward = decimal(it, 2),
            player = player
        )
    });
    let rows = [
        ("mcts.solve.move", line.first().cloned().unwrap_or_default()),
        ("mcts.table.average", average.unwrap_or_default()),
        ("mcts.solve.line", line.join(" → ")),
        ("mcts.solve.moves", voice.language.list(tried.map(counted))),
        (
            "mcts.solve.iterations",
            grouped(answer.rules.iterations.into()),
        ),
        ("mcts.solve.positions", grouped(answer.positions)),
        ("solve.rules", conventions(&answer.rules, voice)),
    ];
    rows.map(|(key, text)| vec![say!(voice, key), text]).into()
}

impl MonteCarlo<'_> {
    /// The sentences of the last step.
    pub(super) fn result(&self) -> Vec<String> {
        let record = self.record;
        let done = record.iterations().len();
        if self.is_question() {
            let selected = record
                .iterations()
                .iter()
                .map(|it| self.node(record.selected_leaf(it.leaf)));
            let key = if done == 1 {
                "mcts.result.leaf"
            } else {
                "mcts.result.leaves"
            };
            let counts = self.during(done - 1, Phase::BackUp, |it| self.new_counts(it));
            let last = &record.iterations()[done - 1];
            let selected = say!(self.voice, key, leaves = self.voice.language.list(selected));
            return vec![selected, self.outcome(last), counts];
        }
        let graph = record.graph();
        let rules = record.rules();
        let best = rules.best_children(&graph[root()], |child| graph[child].count);
        let chosen = best.first().copied().unwrap_or(root());
        let mut told = vec![say!(
            self.voice,
            &format!("mcts.result.{}", rules.choose),
            iterations = self
                .voice
                .tell(&Phrase::counted("mcts.iterations", done as u64)),
            player = self.player(rules.root),
            best = self.node(chosen),
            count = graph[chosen].count,
        )];
        told.extend((best.len() > 1).then(|| say!(self.voice, "mcts.result.tie")));
        told.push(say!(self.voice, "mcts.result.unproved"));
        told
    }

    pub(crate) fn answer_rows(&self) -> Vec<Vec<String>> {
        let record = self.record;
        if self.is_question() {
            return self.question_rows();
        }
        let typed = record.typed.iter().flat_map(|tree| (0..).zip(&tree.nodes));
        let names = typed.filter_map(|(index, node)| {
            Some((record.path(NodeIndex::new(index)), node.name.clone()?))
        });
        let names = FxHashMap::from_iter(names);
        answer_rows(record.answer(), &self.voice, |word| match names.get(word) {
            Some(name) => say!(
                self.voice,
                "name.aside",
                name = printable(name),
                aside = word
            ),
            None => printable(word).into_owned(),
        })
    }

    /// For each iteration, each UCB value, the selected leaf and the new counts.
    fn question_rows(&self) -> Vec<Vec<String>> {
        let record = self.record;
        let mut rows = Vec::new();
        let mut add = |key, text: String| rows.push(vec![say!(self.voice, key), text]);
        for nth in 0..record.iterations().len().max(1) {
            self.during(nth, Phase::BackUp, |moment| {
                for selection in &moment.selections {
                    let valued = |(node, terms): &(NodeIndex, Terms)| {
                        let value = decimal(terms.total(), selection.decimals().max(3));
                        say!(
                            self.voice,
                            "mcts.counted",
                            node = self.node(*node),
                            count = value
                        )
                    };
                    add(
                        "mcts.table.ucb",
                        self.voice
                            .language
                            .list(selection.candidates.iter().map(valued)),
                    );
                }
                let leaf = record.selected_leaf(moment.leaf());
                let aside = format!("{}, {}", record.path(leaf), moment.before.count(leaf));
                add(
                    "mcts.solve.leaf",
                    say!(
                        self.voice,
                        "name.aside",
                        name = self.node(leaf),
                        aside = aside.trim_start_matches(", ")
                    ),
                );
                if let Some(iteration) = moment.iteration() {
                    add("mcts.table.playout", self.short_outcome(iteration).concat());
                    let counted = |node: &NodeIndex| {
                        say!(
                            self.voice,
                            "mcts.counted",
                            node = self.node(*node),
                            count = moment.count(*node)
                        )
                    };
                    add(
                        "mcts.table.after",
                        self.voice.language.list(moment.path.iter().map(counted)),
                    );
                }
            });
        }
        add("solve.rules", conventions(record.rules(), &self.voice));
        rows
    }
}
