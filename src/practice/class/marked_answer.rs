//! One submission, marked.

use std::collections::BTreeMap;

use super::people::Author;
use super::submission::Submission;
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::message::say;
use crate::base::number::Number;
use crate::figure::Style;
use crate::game::Part;
use crate::game::{Asks, Student};
use crate::practice::marking::{Answer, Marking, Tutor};
use crate::practice::selection::{Examiner, Question, SelectionAnswer};

/// What the marked sheet says of an answer, by the catalogue's keys for the columns.
pub(super) type Cells = BTreeMap<&'static str, String>;

pub(super) struct MarkedAnswer<'a> {
    pub submission: &'a Submission,
    pub author: Option<Author>,
    /// The index of its problem.
    pub entry: Option<usize>,
    pub outcome: Outcome,
    /// What the marker should look at.
    pub doubts: Vec<Error>,
    /// Another answer of the same student to the same problem.
    pub rival: Option<Rival>,
}

pub(super) enum Outcome {
    Marked {
        score: Number,
        cells: Cells,
        asks: Asks,
        is_right: bool,
        /// The name of its misconception.
        cause: Option<&'static str>,
    },
    /// It answers the problem of this other student.
    Borrowed(Student),
    Unmarked(Error),
}

/// The index of another mark, and the catalogue's key for what to say of the two.
#[derive(Clone, Copy)]
pub(super) enum Rival {
    /// It counts in this one's place.
    Counts(usize, &'static str),
    /// It has another score, and nothing tells which of the two should count.
    Undecided(usize, &'static str),
}

impl MarkedAnswer<'_> {
    /// Nothing if it cannot be marked, or if it is not known whether it counts.
    pub fn score(&self) -> Option<&Number> {
        match (&self.outcome, self.rival) {
            (_, Some(Rival::Undecided(..))) => None,
            (Outcome::Marked { score, .. }, _) => Some(score),
            _ => None,
        }
    }
}

impl Outcome {
    /// A right `answer` earns `points`.
    pub fn of(answer: &Answer<'_>, asks: Asks, style: &Style, points: &Number) -> Self {
        let problem = answer.problem;
        let mut marking = Marking::new(answer).asked(asks);
        marking.points = points.clone();
        let narrator = &style.narrator(&problem.trace);
        Self::Marked {
            score: marking.score(),
            cells: cells(&Tutor { problem, narrator }, &marking),
            asks,
            is_right: marking.is_right(),
            cause: marking.causes.first().map(|it| it.name()),
        }
    }

    /// Marks an `answer` on Monte Carlo tree search. A right one earns `points`.
    pub fn of_selection(
        question: &Question,
        answer: &SelectionAnswer,
        style: &Style,
        points: &Number,
    ) -> Self {
        let examiner = Examiner::new(question, style);
        let marking = examiner.mark(answer, points);
        let result = match marking.is_right() {
            true if marking.missing.is_empty() => "class.correct",
            true => "class.incomplete",
            false => "class.wrong",
        };
        let ungiven = || say!(examiner, "class.ungiven");
        let (best, expected) = examiner.right_answer();
        let from = answer.leaf.unwrap_or(question.leaf());
        let counts = answer
            .counts
            .as_ref()
            .map(|it| examiner.written_counts(from, it).join(" "));
        let cause = marking.faults.iter().find_map(|fault| fault.slip);
        let diagnosis = cause.map(|it| say!(examiner, &format!("misconception.{it}")));
        let first_wrong = marking
            .faults
            .first()
            .map(|fault| examiner.word(fault.index));
        let faults = marking.faults.iter().map(|fault| fault.text.clone());
        let explanation = Vec::from_iter(faults.chain(marking.what_is_missing(&examiner)));
        let cells = Cells::from([
            ("result", say!(examiner, result)),
            (
                "counts",
                counts
                    .or_else(|| question.asks_counts().then(ungiven))
                    .unwrap_or_default(),
            ),
            ("right-counts", expected.join(" ")),
            ("diagnosis", diagnosis.unwrap_or_default()),
            ("explanation", style.language.paragraph(&explanation)),
            ("node", first_wrong.unwrap_or_default()),
            ("conventions", examiner.conventions()),
            (
                "selected",
                answer.leaf.map_or_else(ungiven, |leaf| examiner.word(leaf)),
            ),
            ("right-leaf", best),
        ]);
        Self::Marked {
            is_right: marking.is_right(),
            score: marking.score,
            cells,
            asks: Asks::of([Part::Move]),
            cause: cause.map(Choice::name),
        }
    }
}

fn cells(tutor: &Tutor<'_>, marking: &Marking<'_>) -> Cells {
    let Marking {
        problem, answer, ..
    } = marking;
    let narrator = tutor.narrator;
    let result = if !marking.is_right() {
        "class.wrong"
    } else if marking.missing().next().is_some() {
        "class.incomplete"
    } else {
        "class.correct"
    };
    let word = |node| tutor.word(node);
    let words = |nodes: Vec<_>| nodes.into_iter().map(word).collect::<Vec<_>>().join(" ");
    let [right, missed, extra] = marking.leaves().map(words);
    let value = answer.values.get(&problem.trace.root()).map(|claim| {
        let sign = claim.bound.map_or("", |bound| bound.sign());
        format!("{sign}{}", claim.value)
    });
    let diagnosis = marking
        .causes
        .first()
        .map(|cause| tutor.lesson(*cause)[0].clone());
    let explanation = marking
        .mistakes
        .first()
        .map(|it| marking.explain(tutor, *it));
    let best = problem
        .best_move()
        .filter(|_| problem.trace.mover(problem.trace.root()).is_some());
    let ungiven = || say!(narrator, "class.ungiven");
    Cells::from([
        ("result", say!(narrator, result)),
        ("right", right),
        ("missed", missed),
        ("extra", extra),
        ("value", value.unwrap_or_else(ungiven)),
        ("expected", problem.trace.solution().value.to_string()),
        ("diagnosis", diagnosis.unwrap_or_default()),
        ("node", marking.first_node().map(word).unwrap_or_default()),
        (
            "explanation",
            explanation
                .or(marking.what_is_missing(tutor))
                .unwrap_or_default(),
        ),
        ("conventions", tutor.conventions(false)),
        ("move", answer.best_move.map_or_else(ungiven, word)),
        ("best", best.map(word).unwrap_or_default()),
    ])
}
