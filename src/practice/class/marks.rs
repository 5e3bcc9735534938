//! A whole class marked.

use std::collections::{BTreeMap, BTreeSet};

use super::answer_sheet::AnswerSheet;
use super::people::{Author, authors};
use super::problem_set::ProblemSet;
use super::reading;
use super::submission::Submission;
use crate::base::error::Error;
use crate::base::message::say;
use crate::base::number::Number;
use crate::figure::Style;
use crate::game::{Asks, Part, Student};
use crate::practice::answer::Answer;
use crate::practice::feedback::Tutor;
use crate::practice::marking::Marking;
use crate::practice::misconception::Misconception;
use crate::practice::problem::Problem;

/// What the marked sheet says of an answer, by the catalogue's keys for the columns.
pub(super) type Cells = BTreeMap<&'static str, String>;

/// One submission, marked.
pub(super) struct Mark<'a> {
    pub submission: &'a Submission,
    pub author: Option<Author>,
    /// The index of its problem.
    pub entry: Option<usize>,
    pub outcome: Outcome,
    /// What the marker should look at.
    pub doubts: Vec<Error>,
    /// The row of a later answer, which counts in its place.
    pub replaced_by: Option<u64>,
}

pub(super) enum Outcome {
    Marked {
        score: Number,
        cells: Cells,
        is_right: bool,
        cause: Option<Misconception>,
        gives_move: bool,
    },
    /// It answers the problem of this other student.
    Borrowed(Student),
    Unmarked(Error),
}

/// The marks of a class. `reports.rs` writes them.
pub struct Marks<'a> {
    pub(super) sheet: &'a AnswerSheet,
    pub(super) problems: &'a ProblemSet,
    pub(super) style: Style,
    pub(super) marks: Vec<Mark<'a>>,
    /// For each student's key and each problem, the index of the mark that counts.
    pub(super) counted: BTreeMap<(String, usize), usize>,
    /// The students with an answer that cannot be marked, to a problem that is not known.
    pub(super) unplaced: BTreeSet<String>,
    /// Whether "later" goes by the time, and not by the row.
    pub(super) is_timed: bool,
    pub(super) asks_move: bool,
}

impl<'a> Marks<'a> {
    /// A right answer earns `points`.
    pub fn new(
        sheet: &'a AnswerSheet,
        problems: &'a ProblemSet,
        style: &Style,
        points: &Number,
    ) -> Self {
        let submissions = &sheet.submissions;
        let authors = authors(submissions, problems);
        let entries = submissions.iter().zip(&authors);
        let entries: Vec<_> = entries
            .map(|(it, author)| entry_of(it, author, problems))
            .collect();
        let given = Given::by(submissions, &entries);
        let read = |submission, entry: &Result<usize, Error>| {
            let at = entry.clone()?;
            let problem = problems.entries[at]
                .problem
                .as_ref()
                .map_err(Error::clone)?;
            let asks = problem.asks.unwrap_or_else(|| given.asks_of(problem, at));
            let (answer, doubt) = reading::answer(problem, submission, asks)?;
            Ok::<_, Error>((answer, asks, doubt))
        };
        // An answer is as large as its tree, so each is read again and not kept.
        let mut answers = submissions
            .iter()
            .zip(&entries)
            .flat_map(|(it, entry)| read(it, entry));
        let style = Style {
            ids: style
                .ids
                .or_else(|| answers.find_map(|(answer, ..)| answer.ids())),
            ..style.clone()
        };
        let mut marks = Vec::new();
        let mut asks_move = false;
        for ((submission, author), entry) in submissions.iter().zip(authors).zip(&entries) {
            let mut doubts = Vec::from_iter(author.as_ref().ok().and_then(|it| it.doubt.clone()));
            doubts.extend(submission.doubt.clone());
            let owner = entry.as_ref().ok().zip(author.as_ref().ok());
            let owner = owner.and_then(|(at, author)| problems.other_owner(*at, &author.key));
            let outcome = match (owner, read(submission, entry)) {
                (Some(owner), _) => Outcome::Borrowed(owner.clone()),
                (None, Err(fault)) => Outcome::Unmarked(fault),
                (None, Ok((answer, asks, doubt))) => {
                    doubts.extend(doubt);
                    asks_move |= asks.has(Part::Move);
                    outcome(&answer, asks, &style, points)
                }
            };
            marks.push(Mark {
                submission,
                author: author.ok(),
                entry: entry.clone().ok(),
                outcome,
                doubts,
                replaced_by: None,
            });
        }
        let is_timed = submissions.iter().all(|it| it.moment.is_some());
        let unplaced = marks
            .iter()
            .filter(|mark| mark.entry.is_none() && !mark.submission.is_empty);
        Self {
            unplaced: unplaced
                .filter_map(|mark| Some(mark.author.as_ref()?.key.clone()))
                .collect(),
            is_timed,
            sheet,
            problems,
            style,
            counted: count_the_latest(&mut marks, is_timed),
            marks,
            asks_move,
        }
    }
}

fn entry_of(
    submission: &Submission,
    author: &Result<Author, Error>,
    problems: &ProblemSet,
) -> Result<usize, Error> {
    if let Some(fault) = &submission.fault {
        return Err(fault.clone());
    }
    let student = &author.as_ref().map_err(Error::clone)?.key;
    match &submission.line {
        Some(line) => problems.of_line(line, student),
        None => problems.of_cell(&submission.problem, student),
    }
}

/// What anyone has given. A problem that does not say what it asks is taken to ask for that.
#[derive(Default)]
struct Given {
    value: bool,
    /// The problems that someone has given a move for.
    moves: BTreeSet<Option<usize>>,
}

impl Given {
    fn by(submissions: &[Submission], entries: &[Result<usize, Error>]) -> Self {
        let mut given = Self::default();
        for (Submission { written, .. }, entry) in submissions.iter().zip(entries) {
            given.value |= !written.value.is_empty();
            if !written.best_move.is_empty() {
                given.moves.insert(entry.as_ref().ok().copied());
            }
        }
        given
    }

    fn asks_of(&self, problem: &Problem, entry: usize) -> Asks {
        let is_given = match problem.has_a_window() {
            true => self.moves.contains(&Some(entry)),
            false => !self.moves.is_empty(),
        };
        let best_move = (is_given && problem.check_move().is_ok()).then_some(Part::Move);
        let parts = [
            Some(Part::Cuts),
            self.value.then_some(Part::Value),
            best_move,
        ];
        Asks::of(parts.into_iter().flatten())
    }
}

/// Of one student's answers to one problem, the later counts: by the time, if every row has one, and
/// otherwise by its place in the sheet.
fn count_the_latest(marks: &mut [Mark<'_>], is_timed: bool) -> BTreeMap<(String, usize), usize> {
    let mut order = Vec::from_iter(0..marks.len());
    if is_timed {
        order.sort_by_key(|at| &marks[*at].submission.moment);
    }
    let mut counted = BTreeMap::new();
    for at in order.into_iter().rev() {
        let mark = &marks[at];
        let is_own = !matches!(mark.outcome, Outcome::Borrowed(_));
        if let (Some(author), Some(entry), true) = (&mark.author, mark.entry, is_own) {
            let latest: usize = *counted.entry((author.key.clone(), entry)).or_insert(at);
            marks[at].replaced_by = (latest != at).then_some(marks[latest].submission.row);
        }
    }
    counted
}

fn outcome(answer: &Answer<'_>, asks: Asks, style: &Style, points: &Number) -> Outcome {
    let problem = answer.problem;
    let mut marking = Marking::new(answer).asked(asks);
    marking.points = points.clone();
    let narrator = &style.narrator(&problem.trace);
    Outcome::Marked {
        score: marking.score(),
        cells: cells(&Tutor { problem, narrator }, &marking),
        is_right: marking.is_right(),
        cause: marking.causes.first().copied(),
        gives_move: answer.gives(Part::Move),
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

    use super::*;
    use crate::search::Options;
    use crate::source::Source;

    #[test]
    fn any_sheet_that_is_read_gets_a_row_for_each_answer() {
        let cell = r#"(1|2|3\.2|none|C|6|"|,|;|\t|\r?\n|=|<=|--pruned |--value |prunetree-answer | end|，|\PC){0,5}"#;
        let rows = prop::collection::vec((cell, cell, cell), 1..6);
        let config = Config {
            cases: 2000,
            failure_persistence: None,
            ..Config::default()
        };
        let mut runner =
            TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
        let mut problems = ProblemSet::default();
        let bags = Source::builtin("bags", &Options::default()).unwrap();
        problems.add("1", Problem::new(&bags));
        let marked = runner.run(&rows, |rows| {
            let rows = rows
                .iter()
                .map(|(name, pruned, value)| format!("{name},1,{pruned},{value}\n"));
            let text = format!("student,problem,pruned,value\n{}", rows.collect::<String>());
            let Ok(sheet) = AnswerSheet::read(text.as_bytes(), &[], &problems) else {
                return Ok(());
            };
            let mut out = Vec::new();
            let marks = Marks::new(&sheet, &problems, &Style::default(), &Number::ONE);
            marks.write_sheet(&mut out).unwrap();
            marks.write_gradebook(&mut Vec::new()).unwrap();
            let records = csv::Reader::from_reader(&out[..])
                .into_records()
                .map(Result::unwrap);
            let answers = records.take_while(|record| record.iter().any(|cell| !cell.is_empty()));
            prop_assert_eq!(answers.count(), sheet.submissions.len());
            Ok(())
        });
        marked.unwrap();
    }
}
