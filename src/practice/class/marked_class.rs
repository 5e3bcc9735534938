//! A whole class marked.

use std::collections::{BTreeMap, BTreeSet};

use super::answer_sheet::AnswerSheet;
use super::class_list::ClassList;
use super::marked_answer::{MarkedAnswer, Outcome};
use super::people::{Author, authors};
use super::problem_set::ProblemSet;
use super::site_export::SiteExport;
use super::submission::Submission;
use super::{cell_answer, resubmission};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::base::setting::{Setting, Spelling};
use crate::figure::Style;
use crate::practice::any_problem::AnyProblem;
use crate::practice::selection::SelectionAnswer;

/// The marks of a class. `reports.rs` and `gradebook.rs` write them.
pub struct MarkedClass<'a> {
    pub(super) sheet: &'a AnswerSheet,
    pub(super) problems: &'a ProblemSet,
    pub(super) export: Option<&'a SiteExport>,
    pub(super) list: ClassList,
    pub(super) style: Style,
    /// How messages write the options that they name.
    pub spelling: Spelling,
    /// What a right answer earns.
    pub(super) points: Number,
    pub(super) marks: Vec<MarkedAnswer<'a>>,
    /// For each student's key and each problem, the index of the mark that counts.
    pub(super) counted: BTreeMap<(String, usize), usize>,
    /// The students with an answer that cannot be marked, to a problem that is not known.
    pub(super) unplaced: BTreeSet<String>,
    /// The keys of the names and ids in the rows that are nobody's on the list.
    pub(super) unclaimed: BTreeSet<String>,
}

impl<'a> MarkedClass<'a> {
    /// With an `export`, the gradebook takes its form.
    pub fn new(
        sheet: &'a AnswerSheet,
        problems: &'a ProblemSet,
        export: Option<&'a SiteExport>,
        style: &Style,
        points: &Number,
    ) -> Self {
        let submissions = &sheet.submissions;
        let list = ClassList::new(&problems.roster, export);
        let authors = authors(submissions, problems, &list);
        let entries = submissions.iter().zip(&authors);
        let entries: Vec<_> = entries
            .map(|(it, author)| entry_of(it, author, problems))
            .collect();
        let problem_of = |entry: &Result<usize, Error>| {
            let problem = problems.entries[entry.clone()?].problem.as_ref();
            problem.map_err(Error::clone)
        };
        // An answer is as large as its tree, so each is read again and not kept.
        let ids_of = |(submission, entry): (&Submission, _)| match problem_of(entry).ok()? {
            AnyProblem::Search(problem) => {
                let asks = submission.asks(problem);
                cell_answer::answer(problem, submission, asks).ok()?.0.ids()
            }
            AnyProblem::Selection(_) => None,
        };
        let style = Style {
            ids: style
                .ids
                .or_else(|| submissions.iter().zip(&entries).find_map(ids_of)),
            ..style.clone()
        };
        let mut marks = Vec::<MarkedAnswer<'_>>::new();
        for ((submission, author), entry) in submissions.iter().zip(authors).zip(&entries) {
            let author = author.ok();
            // A doubt about who sent a row is reported only once.
            let begins_row = marks
                .last()
                .is_none_or(|it| it.submission.row != submission.row);
            let of_row = author.as_ref().filter(|_| begins_row);
            let mut doubts = of_row.map(|it| it.doubts.clone()).unwrap_or_default();
            doubts.extend(submission.doubt.clone());
            let owner = entry.as_ref().ok().zip(author.as_ref());
            let owner = owner.and_then(|(at, author)| problems.other_owner(*at, &author.key));
            let outcome = match owner {
                Some(owner) => Ok(Outcome::Borrowed(owner.clone())),
                None => problem_of(entry)
                    .and_then(|it| marked(it, submission, &style, points, &mut doubts)),
            };
            let outcome = outcome.unwrap_or_else(Outcome::Unmarked);
            marks.push(MarkedAnswer {
                submission,
                author,
                entry: entry.clone().ok(),
                outcome,
                doubts,
                rival: None,
            });
        }
        let is_listed = |it: &Author| list.students.contains_key(&it.key);
        let strangers = marks
            .iter()
            .filter(|mark| !mark.author.as_ref().is_some_and(is_listed));
        let unclaimed = strangers.flat_map(|mark| list.clues_in(&mark.submission.from));
        let unplaced = marks
            .iter()
            .filter(|mark| mark.entry.is_none() && !mark.submission.is_empty);
        Self {
            unclaimed: unclaimed.collect(),
            unplaced: unplaced
                .filter_map(|mark| Some(mark.author.as_ref()?.key.clone()))
                .collect(),
            sheet,
            problems,
            export,
            list,
            style,
            spelling: Setting::as_field,
            points: points.clone(),
            counted: resubmission::settle(&mut marks),
            marks,
        }
    }
}

/// Adds to the `doubts` if the cells may have meant another answer.
fn marked(
    problem: &AnyProblem,
    submission: &Submission,
    style: &Style,
    points: &Number,
    doubts: &mut Vec<Error>,
) -> Result<Outcome, Error> {
    match problem {
        AnyProblem::Search(problem) => {
            submission.check_no_selection()?;
            let asks = submission.asks(problem);
            let (answer, doubt) = cell_answer::answer(problem, submission, asks)?;
            doubts.extend(doubt);
            Ok(Outcome::of(&answer, asks, style, points))
        }
        AnyProblem::Selection(question) => {
            let answer = SelectionAnswer::read(question, &submission.selection()?)?;
            Ok(Outcome::of_selection(question, &answer, style, points))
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
        problems.add("1", AnyProblem::new(&bags, None));
        let marked = runner.run(&rows, |rows| {
            let rows = rows
                .iter()
                .map(|(name, pruned, value)| format!("{name},1,{pruned},{value}\n"));
            let text = format!("student,problem,pruned,value\n{}", rows.collect::<String>());
            let Ok(sheet) = AnswerSheet::read(text.as_bytes(), &[], &problems) else {
                return Ok(());
            };
            let mut out = Vec::new();
            let marks = MarkedClass::new(&sheet, &problems, None, &Style::default(), &Number::ONE);
            marks.marked_sheet().write(&mut out).unwrap();
            marks.gradebook("").write(&mut Vec::new()).unwrap();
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
