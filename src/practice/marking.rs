//! An answer held against the search: its mistakes in the order of the search, and their likely
//! cause.

use std::io::Write;

use petgraph::graph::NodeIndex;

use super::answer::Answer;
use super::feedback::Tutor;
use super::misconception::Misconception;
use super::mistaken;
use super::problem::Problem;
use crate::base::choice::choice;
use crate::base::error::Error;
use crate::base::message::say;
use crate::export::json;
use crate::figure::Style;
use crate::narrate::Phrase;
use crate::search::Bound;
use crate::write::object::{Exact, Field, Object};

/// The text explains this many mistakes. The JSON has them all.
const TOLD: usize = 10;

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
    problem: &'a Problem,
    answer: &'a Answer<'a>,
    pub(super) mistakes: Vec<Mistake>,
    /// Every misconception that gives exactly this answer, the likeliest first.
    pub(super) causes: Vec<Misconception>,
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
        let extra = trace
            .graph()
            .node_indices()
            .filter(|node| is_named(*node) && problem.is_visited(*node));
        let wrong = answer
            .values
            .iter()
            .filter(|(node, claim)| !claim.agrees(&problem.right[node.index()]));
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
            let looks_tied = problem.right[node.index()]
                .as_ref()
                .is_some_and(|(value, _)| *value == trace.solution().value);
            causes
                .extend((mistakes.is_empty() && looks_tied).then_some(Misconception::BoundAsExact));
            mistakes.push(Mistake {
                kind: MistakeKind::Move,
                node,
                step: trace.step_count(),
            });
        }
        Self {
            problem,
            answer,
            mistakes,
            causes,
        }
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
    pub(super) fn leaves(&self) -> [Vec<NodeIndex>; 3] {
        [(true, false), (false, false), (true, true)].map(|wanted| {
            let is = |leaf: &NodeIndex| {
                (
                    self.answer.pruned[leaf.index()],
                    self.problem.is_visited(*leaf),
                ) == wanted
            };
            self.problem.leaves().filter(is).collect()
        })
    }

    /// Where the first mistake is made. A cut is decided at the node above it.
    pub(super) fn first_node(&self) -> Option<NodeIndex> {
        let Mistake { kind, node, .. } = *self.mistakes.first()?;
        Some(
            self.problem
                .trace
                .parent(node)
                .filter(|_| kind == MistakeKind::Extra)
                .unwrap_or(node),
        )
    }

    pub(super) fn explain(&self, tutor: &Tutor<'_>, Mistake { kind, node, .. }: Mistake) -> String {
        let trace = &self.problem.trace;
        let narrator = tutor.narrator;
        let (given, why) = match kind {
            MistakeKind::Missed => {
                let cutoff = trace.graph()[node]
                    .visits()
                    .first()
                    .and_then(|visit| trace.cutoff_of(visit));
                (
                    None,
                    cutoff
                        .map(|cutoff| narrator.why(cutoff))
                        .unwrap_or_default(),
                )
            }
            MistakeKind::Move => (None, tutor.why_not_best(node)),
            MistakeKind::Extra => (None, tutor.why_searched(node)),
            MistakeKind::Value => (
                self.answer.values.get(&node).map(|claim| claim.pretty()),
                tutor.why_value(node),
            ),
        };
        let key = format!("mistake.{kind}");
        tutor.paragraph([
            say!(
                narrator,
                &key,
                node = narrator.node(node),
                given = given.unwrap_or_default()
            ),
            why,
        ])
    }

    fn diagnosis(&self, tutor: &Tutor<'_>) -> Option<String> {
        let [name, lesson] = tutor.lesson(*self.causes.first()?);
        let narrator = tutor.narrator;
        let found = say!(
            narrator,
            "diagnosis.found",
            name = name,
            node = narrator.node(self.first_node()?)
        );
        let others = self.causes[1..]
            .iter()
            .map(|cause| tutor.lesson(*cause)[0].clone());
        let others = say!(
            narrator,
            "diagnosis.also",
            names = narrator.voice.language.list(others)
        );
        Some(
            tutor.paragraph(
                [found, lesson]
                    .into_iter()
                    .chain((self.causes.len() > 1).then_some(others)),
            ),
        )
    }

    /// Writes the verdict, the conventions, the diagnosis, and each mistake with its reason.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_text(&self, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        let narrator = &style.narrator(&self.problem.trace);
        let tutor = Tutor {
            problem: self.problem,
            narrator,
        };
        let verdict = match self.mistakes.len() {
            0 => say!(narrator, "verdict.right"),
            count => narrator
                .voice
                .tell(&Phrase::counted("verdict.wrong", count as u64)),
        };
        writeln!(
            out,
            "{verdict}\n{}",
            say!(narrator, "mark.by", rules = tutor.conventions(false))
        )?;
        for (key, leaves) in ["mark.right", "mark.missed", "mark.extra"]
            .into_iter()
            .zip(self.leaves())
        {
            if !leaves.is_empty() {
                let words = leaves.iter().take(40).map(|leaf| tutor.word(*leaf));
                let words = style
                    .language
                    .list(words.chain(leaves.get(40).map(|_| "…".into())));
                writeln!(
                    out,
                    "{}",
                    say!(narrator, key, count = leaves.len(), leaves = words)
                )?;
            }
        }
        if let Some(diagnosis) = self.diagnosis(&tutor) {
            writeln!(out, "\n{diagnosis}")?;
        }
        for mistake in self.mistakes.iter().take(TOLD) {
            let text = self.explain(&tutor, *mistake);
            writeln!(
                out,
                "\n{}",
                say!(narrator, "mark.step", step = mistake.step, text = text)
            )?;
        }
        if self.mistakes.len() > TOLD {
            writeln!(
                out,
                "\n{}",
                say!(narrator, "mark.more", count = self.mistakes.len() - TOLD)
            )?;
        }
        Ok(())
    }

    /// Writes the same as JSON. docs/practice.md describes the fields.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        let trace = &self.problem.trace;
        let tutor = Tutor {
            problem: self.problem,
            narrator: &style.narrator(trace),
        };
        let [right, missed, extra] = self.leaves().map(|leaves| {
            leaves
                .into_iter()
                .map(|leaf| trace.path(leaf))
                .collect::<Vec<_>>()
        });
        let mistakes = self.mistakes.iter().map(|mistake| {
            let object = Object::default()
                .with("kind", mistake.kind)
                .with("node", trace.path(mistake.node));
            object
                .with("step", mistake.step)
                .with("text", self.explain(&tutor, *mistake))
        });
        let diagnosis = self
            .causes
            .first()
            .zip(self.first_node())
            .map(|(cause, node)| {
                let object = Object::default()
                    .with("misconception", cause)
                    .with("node", trace.path(node));
                object
                    .with("also", &self.causes[1..])
                    .with("text", self.diagnosis(&tutor))
            });
        let root = self.answer.values.get(&trace.root());
        let report = Object::default()
            .with("correct", self.is_right())
            .field(
                "conventions",
                Field::Object(
                    json::conventions(trace.conventions()).with("root", trace.turn(trace.root())),
                ),
            )
            .with("right", right)
            .with("missed", missed)
            .with("extra", extra)
            .field(
                "value",
                Field::Number(Exact(trace.solution().value.clone())),
            )
            .with(
                "value_correct",
                root.map(|claim| claim.agrees(&self.problem.right[0])),
            )
            .with(
                "move_correct",
                self.answer.best_move.map(|node| self.problem.is_best(node)),
            )
            .field(
                "diagnosis",
                diagnosis.map_or(Field::Other(serde_json::Value::Null), Field::Object),
            )
            .field("mistakes", Field::Objects(mistakes.collect()));
        report.write(out)
    }
}

/// The misconceptions that give exactly the cuts and values of a wrong `answer`, the likeliest
/// first.
fn causes(problem: &Problem, answer: &Answer<'_>) -> Vec<Misconception> {
    let calls_exact = answer
        .values
        .values()
        .any(|claim| claim.bound == Some(Bound::Exact));
    let fitting = mistaken::searches(problem).filter(|(_, run)| answer.matches(run));
    let mut ranked: Vec<_> = fitting
        .map(|(cause, run)| (cause.rank(&run, problem, calls_exact), cause))
        .collect();
    ranked.dedup_by_key(|(_, cause)| *cause);
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, cause)| cause).collect()
}
