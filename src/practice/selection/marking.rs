//! An answer marked. The leaf and the counts are each worth half, and the counts are judged from
//! the student's own leaf, so that one mistake costs only once.

use std::io::Write;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use super::answer::SelectionAnswer;
use super::question::Examiner;
use super::slip::Slip;
use crate::base::error::Error;
use crate::base::message::say;
use crate::base::number::Number;
use crate::export::json::{self, Exact};
use crate::game::WinCount;
use crate::narrate::Phrase;
use crate::search::monte_carlo::{Replay, root};
use crate::walkthrough::Walkthrough;
use crate::walkthrough::monte_carlo::decimal;

#[derive(Serialize)]
pub(crate) struct Fault {
    pub slip: Option<Slip>,
    /// The path of the node at which it begins.
    pub node: String,
    #[serde(skip)]
    pub index: NodeIndex,
    pub text: String,
}

pub(crate) struct SelectionMarking {
    pub score: Number,
    points: Number,
    pub faults: Vec<Fault>,
    /// The parts that were asked for and not given.
    pub missing: Vec<&'static str>,
}

impl Examiner<'_> {
    /// What is wrong with selecting `leaf`, if anything.
    pub fn leaf_fault(&self, leaf: NodeIndex) -> Option<Fault> {
        let question = self.question;
        let record = &question.record;
        let [right, own] = [question.leaf(), leaf].map(|it| record.lineage(it));
        let shared = right.iter().zip(&own).take_while(|(a, b)| a == b).count();
        let parent = right[shared - 1];
        let name = |node| self.walk.node(node);
        let selections = Replay::new(record).selections();
        let selection = selections.iter().find(|it| it.parent == parent);
        let text = match (right.get(shared), own.get(shared), selection) {
            (None, None, _) => return None,
            (None, ..) => say!(self, "selection.too-far", node = name(parent)),
            (Some(_), None, _) => say!(self, "selection.too-short", node = name(parent)),
            (Some(best), Some(_), None) => say!(self, "selection.unvisited", best = name(*best)),
            (Some(best), Some(taken), Some(selection)) => {
                let totals =
                    [best, taken].map(|it| selection.terms(*it).map_or(0.0, |it| it.total()));
                let [high, low] = totals.map(|it| decimal(it, selection.decimals().max(3)));
                let key = if totals[0] == totals[1] {
                    "selection.tied"
                } else {
                    "selection.lower"
                };
                say!(
                    self,
                    key,
                    parent = name(parent),
                    best = name(*best),
                    taken = name(*taken),
                    high = high,
                    low = low
                )
            }
        };
        Some(self.fault(Slip::of_leaf(question, leaf), parent, text))
    }

    /// What is wrong with these `counts` after a playout from `leaf`, if anything.
    pub fn counts_fault(&self, leaf: NodeIndex, counts: &[WinCount]) -> Option<Fault> {
        let question = self.question;
        let right = question.counts_after(leaf);
        let node = question
            .nodes()
            .find(|it| !right[it.index()].looks_like(counts[it.index()]))?;
        let text = self.should_be(node, right[node.index()]);
        Some(self.fault(Slip::of_counts(question, leaf, counts), node, text))
    }

    pub fn should_be(&self, node: NodeIndex, count: WinCount) -> String {
        let key = if count == self.question.count(node) {
            "selection.unchanged"
        } else {
            "selection.count"
        };
        let player = self.walk.player(self.question.side(node));
        say!(
            self,
            key,
            node = self.walk.node(node),
            count = count,
            player = player
        )
    }

    fn new_child_fault(&self, leaf: NodeIndex, count: WinCount) -> Option<Fault> {
        let right = self.question.new_child(leaf);
        // A leaf with no visits is itself the node that is added.
        let is_added = self.question.count(leaf).visits > 0;
        (is_added && !count.looks_like(right))
            .then(|| self.fault(None, leaf, say!(self, "selection.new", count = right)))
    }

    fn fault(&self, slip: Option<Slip>, node: NodeIndex, text: String) -> Fault {
        let lesson = slip.map(|slip| say!(self, &format!("slip.{slip}")));
        let sentences = Vec::from_iter([text].into_iter().chain(lesson));
        Fault {
            slip,
            node: self.question.record.path(node),
            index: node,
            text: self.walk.style().language.paragraph(&sentences),
        }
    }

    /// A right `answer` earns `points`.
    pub fn mark(&self, answer: &SelectionAnswer, points: &Number) -> SelectionMarking {
        // One who names the root has selected nothing.
        let own = answer.leaf.filter(|leaf| *leaf != root());
        let from = own.unwrap_or(self.question.leaf());
        let of_counts = |counts: &Vec<_>| {
            let of_new_child = || self.new_child_fault(from, answer.new_child?);
            self.counts_fault(from, counts).or_else(of_new_child)
        };
        // Each part that is asked for, with its fault if it is given.
        let mut parts = vec![("selected", answer.leaf.map(|it| self.leaf_fault(it)))];
        if self.question.asks_counts() {
            parts.push(("counts", answer.counts.as_ref().map(of_counts)));
        }
        let right = parts
            .iter()
            .filter(|(_, it)| matches!(it, Some(None)))
            .count();
        let share = Number::fraction(right as i64, parts.len() as i64).unwrap_or(Number::ZERO);
        SelectionMarking {
            score: points.weighted(&share),
            points: points.clone(),
            missing: parts
                .iter()
                .filter(|(_, it)| it.is_none())
                .map(|(name, _)| *name)
                .collect(),
            faults: parts
                .into_iter()
                .filter_map(|(_, it)| it.flatten())
                .collect(),
        }
    }
}

impl SelectionMarking {
    /// Whether nothing that is given is wrong.
    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn what_is_missing(&self, examiner: &Examiner<'_>) -> Option<String> {
        let parts = self
            .missing
            .iter()
            .map(|it| say!(examiner, &format!("part.{it}")));
        let parts = examiner.walk.style().language.list(parts);
        (!parts.is_empty()).then(|| say!(examiner, "mark.missing", parts = parts))
    }

    pub fn write_text(&self, examiner: &Examiner<'_>, out: &mut dyn Write) -> Result<(), Error> {
        let verdict = match self.faults.len() {
            0 if self.missing.is_empty() => say!(examiner, "verdict.right"),
            0 => say!(examiner, "verdict.incomplete"),
            count => examiner
                .walk
                .voice()
                .tell(&Phrase::counted("verdict.wrong", count as u64)),
        };
        let mut lines = vec![
            verdict,
            say!(examiner, "mark.by", rules = examiner.conventions()),
        ];
        lines.extend(self.what_is_missing(examiner));
        lines.push(say!(
            examiner,
            "mark.score",
            score = self.score,
            points = self.points
        ));
        lines.extend(self.faults.iter().map(|fault| format!("\n{}", fault.text)));
        Ok(writeln!(out, "{}", lines.join("\n"))?)
    }

    pub fn write_json(&self, examiner: &Examiner<'_>, out: &mut dyn Write) -> Result<(), Error> {
        #[derive(Serialize)]
        struct Json<'m> {
            correct: bool,
            score: Exact,
            missing: &'m [&'static str],
            selected: String,
            mistakes: &'m [Fault],
        }
        let question = examiner.question;
        let whole = Json {
            correct: self.is_right(),
            score: Exact(self.score.clone()),
            missing: &self.missing,
            selected: question.record.path(question.leaf()),
            mistakes: &self.faults,
        };
        json::write(&whole, out)
    }
}
