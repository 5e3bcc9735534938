//! A search as a table: a row for each iteration, or in a question for each UCB value.

use super::moment::{Moment, Phase, decimal};
use super::monte_carlo::MonteCarlo;
use crate::base::message::say;
use crate::export::{Column, Rows};

const OF_ITERATIONS: &[Column] = &[
    Column::Number,
    Column::Words(0.3),
    Column::Words(0.2),
    Column::Words(0.2),
];
const OF_A_QUESTION: &[Column] = &[
    Column::Number,
    Column::Words(0.15),
    Column::Number,
    Column::Number,
    Column::Number,
    Column::Number,
    Column::Number,
];

impl MonteCarlo<'_> {
    pub(super) fn table_columns(&self) -> &'static [Column] {
        if self.is_question() {
            OF_A_QUESTION
        } else {
            OF_ITERATIONS
        }
    }

    pub(super) fn table(&self) -> Rows<'_> {
        let header: &[&str] = match self.is_question() {
            true => &[
                "iteration",
                "node",
                "count",
                "average",
                "bonus",
                "ucb",
                "after",
            ],
            false => &["iteration", "path", "new", "playout"],
        };
        let header = header
            .iter()
            .map(|it| say!(self.voice, &format!("mcts.table.{it}")));
        let rows = (0..self.record.iterations().len().max(1)).flat_map(|nth| {
            self.during(nth, Phase::BackUp, |moment| match self.is_question() {
                true => self.rows_of_question(moment),
                false => vec![self.row_of_iteration(moment)],
            })
        });
        Box::new([header.collect()].into_iter().chain(rows))
    }

    fn row_of_iteration(&self, moment: &Moment<'_>) -> Vec<String> {
        let selected = moment.selections.iter().map(|it| self.node(it.chosen));
        let outcome = moment
            .iteration()
            .into_iter()
            .flat_map(|it| self.short_outcome(it));
        vec![
            (moment.nth + 1).to_string(),
            Vec::from_iter(selected).join(" → "),
            if moment.grows() {
                self.node(moment.leaf())
            } else {
                String::new()
            },
            self.voice
                .language
                .list(outcome.filter(|it| !it.is_empty())),
        ]
    }

    fn rows_of_question(&self, moment: &Moment<'_>) -> Vec<Vec<String>> {
        let mut nodes = vec![(moment.path[0], [const { String::new() }; 3])];
        for selection in &moment.selections {
            let decimals = selection.decimals().max(3);
            for (node, terms) in &selection.candidates {
                nodes.push((
                    *node,
                    [terms.average, terms.bonus, terms.total()].map(|it| decimal(it, decimals)),
                ));
            }
        }
        if self.record.is_typed(moment.leaf()) && moment.grows() {
            nodes.push((
                moment.leaf(),
                [String::new(), String::new(), "∞".to_owned()],
            ));
        }
        let row = |(node, terms)| {
            let is_changed = moment.path.contains(&node) && moment.iteration().is_some();
            let after = if is_changed {
                moment.count(node).to_string()
            } else {
                String::new()
            };
            let first = [
                (moment.nth + 1).to_string(),
                self.node(node),
                moment.before.count(node).to_string(),
            ];
            first.into_iter().chain(terms).chain([after]).collect()
        };
        nodes.into_iter().map(row).collect()
    }
}
