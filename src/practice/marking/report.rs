//! A marked answer in words, and as JSON.

use std::io::Write;

use serde::Serialize;

use super::feedback::Tutor;
use super::marking::{Marking, Mistake, MistakeKind};
use crate::base::error::Error;
use crate::base::message::say;
use crate::export::json::ConventionsJson;
use crate::export::json::{self, Exact};
use crate::figure::Style;
use crate::game::{Part, Turn};
use crate::narrate::Phrase;
use crate::practice::misconception::Misconception;

/// The text explains this many mistakes. The JSON has them all.
const TOLD: usize = 10;

impl Marking<'_> {
    pub(crate) fn explain(&self, tutor: &Tutor<'_>, Mistake { kind, node, .. }: Mistake) -> String {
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

    pub(crate) fn what_is_missing(&self, tutor: &Tutor<'_>) -> Option<String> {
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

    /// Writes the same as JSON. docs/json.md describes the fields.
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
        let mistakes = self.mistakes.iter().map(|mistake| MistakeJson {
            kind: mistake.kind,
            node: trace.path(mistake.node),
            step: mistake.step,
            text: self.explain(&tutor, *mistake),
        });
        let causes = self.causes.split_first().zip(self.first_node());
        let diagnosis = causes.map(|((misconception, also), node)| DiagnosisJson {
            misconception: *misconception,
            node: trace.path(node),
            also,
            text: self.diagnosis(&tutor),
        });
        let gives_value = self.answer.gives(Part::Value);
        let whole = Json {
            correct: self.is_right(),
            score: Exact(self.score()),
            missing: Vec::from_iter(self.missing()),
            conventions: RulesJson {
                conventions: trace.conventions().into(),
                root: trace.turn(trace.root()),
            },
            right,
            missed,
            extra,
            value: Exact(trace.solution().value.clone()),
            value_correct: gives_value.then(|| self.answer.has_right_value(trace.root())),
            move_correct: self.answer.best_move.map(|node| self.problem.is_best(node)),
            diagnosis,
            mistakes: mistakes.collect(),
        };
        json::write(&whole, out)
    }
}

#[derive(Serialize)]
struct Json<'m> {
    correct: bool,
    score: Exact,
    missing: Vec<Part>,
    conventions: RulesJson,
    right: Vec<String>,
    missed: Vec<String>,
    extra: Vec<String>,
    value: Exact,
    value_correct: Option<bool>,
    move_correct: Option<bool>,
    diagnosis: Option<DiagnosisJson<'m>>,
    mistakes: Vec<MistakeJson>,
}

#[derive(Serialize)]
struct RulesJson {
    #[serde(flatten)]
    conventions: ConventionsJson,
    root: Option<Turn>,
}

#[derive(Serialize)]
struct DiagnosisJson<'m> {
    misconception: Misconception,
    node: String,
    also: &'m [Misconception],
    text: Option<String>,
}

#[derive(Serialize)]
struct MistakeJson {
    kind: MistakeKind,
    node: String,
    step: u32,
    text: String,
}
