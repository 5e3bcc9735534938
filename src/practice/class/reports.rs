//! A class's marks as the marked sheet, and as warnings.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::marked_answer::{Cells, MarkedAnswer, Outcome, Rival};
use super::marked_class::MarkedClass;
use crate::base::chars::{printable, shortened};
use crate::base::message::say;
use crate::base::number::Number;
use crate::export::table::Spreadsheet;
use crate::game::Part;

/// The marked sheet's columns for each kind of problem, by their keys in the catalogue.
const PRUNING_COLUMNS: [&str; 5] = ["right", "missed", "extra", "value", "expected"];
const SELECTION_COLUMNS: [&str; 4] = ["selected", "right-leaf", "counts", "right-counts"];
/// A warning lists no more than this, and the marked sheet has the rest.
const LISTED: usize = 20;

/// A warning that holds for so many answers is given once.
const MANY: usize = 3;

fn shown(text: &str) -> String {
    printable(text).into_owned()
}

impl MarkedClass<'_> {
    fn heading(&self, key: &str) -> String {
        say!(self.style.language, &format!("class.{key}"))
    }

    /// A row for each answer, a count of each misconception, and who has left what unanswered.
    pub fn marked_sheet(&self) -> Spreadsheet {
        let rows: Vec<_> = self.marks.iter().map(|mark| self.row(mark)).collect();
        let columns = self.columns(&rows);
        let headings = |keys: &[&str]| keys.iter().map(|key| self.heading(key)).collect();
        let mut table: Vec<Vec<String>> = vec![headings(&columns)];
        for mut row in rows {
            let cells = columns
                .iter()
                .map(|key| row.remove(key).unwrap_or_default());
            table.push(cells.collect());
        }
        table.extend([Vec::new(), headings(&["misconception", "count"])]);
        table.extend(self.misconception_counts());
        let missing = self.missing();
        if !missing.is_empty() {
            table.extend([Vec::new(), headings(&["missing", "id", "unanswered"])]);
        }
        for (student, problems) in missing {
            table.push(vec![
                shown(&student.name),
                shown(&student.id),
                problems.join(" "),
            ]);
        }
        for row in &mut table {
            row.resize(columns.len(), String::new());
        }
        Spreadsheet::new(table)
    }

    fn columns(&self, rows: &[Cells]) -> Vec<&'static str> {
        let has_move = |mark: &MarkedAnswer<'_>| match &mark.outcome {
            Outcome::Marked { asks, cells, .. } if cells.contains_key("move") => {
                asks.has(Part::Move) || !mark.submission.written.best_move.is_empty()
            }
            _ => false,
        };
        let mut columns = vec!["student", "problem", "result"];
        if self.problems.has_searches() {
            columns.extend(PRUNING_COLUMNS);
        }
        if self.problems.has_selections() {
            columns.extend(SELECTION_COLUMNS);
        }
        columns.extend(["diagnosis", "node", "explanation", "conventions"]);
        if self.marks.iter().any(has_move) {
            columns.extend(["move", "best"]);
        }
        columns.extend(rows.iter().any(|row| !row["id"].is_empty()).then_some("id"));
        columns.extend(["score", "note"]);
        columns
    }

    fn row(&self, mark: &MarkedAnswer<'_>) -> Cells {
        let trouble = || self.at_line(mark, self.trouble(mark).unwrap_or_default());
        let language = self.style.language;
        let MarkedAnswer { submission, .. } = mark;
        let mut cells = match &mark.outcome {
            _ if matches!(mark.rival, Some(Rival::Undecided(..))) => Cells::from([
                ("result", self.heading("error")),
                ("explanation", trouble()),
            ]),
            Outcome::Marked { score, cells, .. } => {
                let mut cells = cells.clone();
                cells.insert("score", score.to_string());
                cells
            }
            Outcome::Borrowed(_) => Cells::from([
                ("result", self.heading("borrowed")),
                ("explanation", trouble()),
                ("score", Number::ZERO.to_string()),
            ]),
            Outcome::Unmarked(fault) => {
                let sentences = [trouble()].into_iter().chain(fault.spelled_hint(
                    "hint",
                    language,
                    self.spelling,
                ));
                Cells::from([
                    ("result", self.heading("error")),
                    (
                        "explanation",
                        language.paragraph(&Vec::from_iter(sentences)),
                    ),
                ])
            }
        };
        let student = mark
            .author
            .as_ref()
            .map_or(&submission.from, |it| &it.student);
        let (name, id) = match student.name.as_str() {
            "" => (student.id_or_email(), ""),
            name => (name, student.id_or_email()),
        };
        let problem = match mark.entry {
            Some(at) if submission.line.is_some() || submission.problem.is_empty() => {
                &self.problems.entries[at].name
            }
            _ => &submission.problem,
        };
        cells.insert("student", shown(name));
        cells.insert("id", shown(id));
        cells.insert("problem", shown(problem));
        let notes = self
            .notes(mark)
            .into_iter()
            .map(|text| self.at_line(mark, text));
        cells.insert("note", language.paragraph(&Vec::from_iter(notes)));
        cells
    }

    fn at_line(&self, mark: &MarkedAnswer<'_>, text: String) -> String {
        let language = self.style.language;
        let row = mark.submission.row.said(language);
        say!(language, "class.line", row = row, text = text)
    }

    /// Why the answer is not marked.
    fn trouble(&self, mark: &MarkedAnswer<'_>) -> Option<String> {
        let language = self.style.language;
        let text = match (&mark.outcome, mark.rival) {
            (_, Some(Rival::Undecided(other, why))) => self.beside_rival(mark, other, why),
            (Outcome::Marked { .. }, _) => return None,
            (Outcome::Borrowed(owner), _) => {
                say!(language, "class.owner", owner = shown(&owner.label()))
            }
            (Outcome::Unmarked(fault), _) => fault.spelled_message(language, self.spelling),
        };
        Some(text)
    }

    /// The message `why`, about `mark` and the one at the index `other`.
    fn beside_rival(&self, mark: &MarkedAnswer<'_>, other: usize, why: &str) -> String {
        let language = self.style.language;
        let short = |text: &str| shown(&shortened(text, 60));
        let student = mark.author.as_ref().map(|it| it.student.label());
        let other = self.marks[other].submission;
        say!(
            language,
            why,
            student = short(&student.unwrap_or_default()),
            other = other.row.said(language),
            time = short(&mark.submission.time),
            other_time = short(&other.time)
        )
    }

    fn notes(&self, mark: &MarkedAnswer<'_>) -> Vec<String> {
        let language = self.style.language;
        let mut notes = Vec::from_iter(
            mark.doubts
                .iter()
                .map(|doubt| doubt.spelled_message(language, self.spelling)),
        );
        if let Some(Rival::Counts(other, why)) = mark.rival {
            notes.push(self.beside_rival(mark, other, why));
        }
        notes
    }

    /// What is said of single answers. What holds for many of them is said once.
    fn warnings_by_row(&self) -> Vec<String> {
        let language = self.style.language;
        let mut said = Vec::new();
        let mut counts = FxHashMap::<String, usize>::default();
        for mark in &self.marks {
            for text in self.trouble(mark).into_iter().chain(self.notes(mark)) {
                *counts.entry(text.clone()).or_default() += 1;
                said.push((mark, text));
            }
        }
        let warning = |(mark, text): (_, String)| match *counts.get(&text)? {
            ..MANY => Some(self.at_line(mark, text)),
            count => {
                counts.remove(&text);
                let others = say!(language, "class.alike", count = count - 1);
                Some(language.paragraph(&[self.at_line(mark, text), others]))
            }
        };
        said.into_iter().filter_map(warning).collect()
    }

    fn misconception_counts(&self) -> impl Iterator<Item = Vec<String>> {
        let causes = self
            .problems
            .misconceptions()
            .into_iter()
            .map(Some)
            .chain([None]);
        causes.map(|counted| {
            let has_it = |mark: &&MarkedAnswer<'_>| {
                matches!(mark.outcome, Outcome::Marked { is_right: false, cause, .. } if cause == counted)
            };
            let marks = self.marks.iter().filter(|mark| mark.rival.is_none());
            let key = format!("misconception.{}", counted.unwrap_or("unknown"));
            vec![say!(self.style.language, &key), marks.filter(has_it).count().to_string()]
        })
    }

    /// The rows that leave out a move or a value which others give, and lose nothing by that.
    fn excused(&self) -> Vec<String> {
        let parts = |mark: &MarkedAnswer<'_>| match mark.outcome {
            Outcome::Marked { asks, .. } => Some(asks.parts().count()),
            _ => None,
        };
        let mut most = BTreeMap::new();
        for mark in &self.marks {
            let most = most.entry(mark.entry).or_insert(None);
            *most = parts(mark).max(*most);
        }
        let is_excused =
            |mark: &&MarkedAnswer<'_>| parts(mark).is_some() && parts(mark) < most[&mark.entry];
        let excused = self.marks.iter().filter(is_excused);
        excused
            .map(|mark| mark.submission.row.said(self.style.language))
            .collect()
    }

    /// What the marker should look at before trusting the marks.
    pub fn warnings(&self) -> Vec<String> {
        let language = self.style.language;
        let listed = |key, items: &[String]| {
            let first = items
                .iter()
                .take(LISTED)
                .map(|item| shown(&shortened(item, 60)));
            let list = language.list(first.chain(items.get(LISTED).map(|_| "…".into())));
            let arguments = [("list", &list as _), ("count", &items.len() as _)];
            (!items.is_empty()).then(|| language.say_spelled(key, &arguments, self.spelling))
        };
        let missing: Vec<_> = self
            .missing()
            .iter()
            .map(|(student, _)| student.label())
            .collect();
        let broken = self.problems.entries.iter().filter_map(|entry| {
            let error = entry.problem.as_ref().err()?;
            Some(format!(
                "{}: {}",
                shown(&entry.name),
                error.spelled_message(language, self.spelling)
            ))
        });
        let mut warnings = Vec::from_iter(broken);
        warnings.extend(listed("class.skipped-tabs", &self.sheet.skipped_tabs));
        warnings.extend(listed("class.ignored", &self.sheet.ignored));
        warnings.extend(self.warnings_by_row());
        warnings.extend(listed("class.excused", &self.excused()));
        warnings.extend(listed("class.absent", &missing));
        warnings.extend(listed("class.left-out", &self.left_out_of_upload()));
        warnings.extend(listed("class.left-blank", &self.blank_in_upload()));
        warnings
    }
}
