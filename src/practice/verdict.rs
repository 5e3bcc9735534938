//! A marked answer in words, and as JSON.

use std::io::Write;

use super::feedback::Tutor;
use super::marking::{Marking, Mistake, MistakeKind};
use crate::base::error::Error;
use crate::base::message::say;
use crate::export::json;
use crate::figure::Style;
use crate::game::Part;
use crate::narrate::Phrase;
use crate::write::object::{Exact, Field, Object};

/// The text explains this many mistakes. The JSON has them all.
const TOLD: usize = 10;

impl Marking<'_> {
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

    pub(super) fn what_is_missing(&self, tutor: &Tutor<'_>) -> Option<String> {
        let language = tutor.narrator.voice.language;
        let parts = language.list(
            self.missing()
                .map(|part| say!(language, &format!("part.{part}"))),
        );
        (!parts.is_empty()).then(|| say!(language, "mark.missing", parts = parts))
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
            0 if self.missing().next().is_some() => say!(narrator, "verdict.incomplete"),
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
        if let Some(missing) = self.what_is_missing(&tutor) {
            writeln!(out, "{missing}")?;
        }
        let points = &self.points;
        let score = say!(
            narrator,
            "mark.score",
            score = self.score(),
            points = points
        );
        writeln!(out, "{score}")?;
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
        let gives_value = self.answer.gives(Part::Value);
        let report = Object::default()
            .with("correct", self.is_right())
            .field("score", Field::Number(Exact(self.score())))
            .with("missing", Vec::from_iter(self.missing()))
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
                gives_value.then(|| self.answer.has_right_value(trace.root())),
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
