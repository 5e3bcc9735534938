//! A class's marks as the marked sheet, the gradebook, and warnings.

use std::collections::BTreeMap;
use std::io::Write;

use super::marks::{Cells, Mark, Marks, Outcome};
use super::problem_set::Slot;
use crate::base::chars::{printable, shortened};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::message::say;
use crate::base::number::Number;
use crate::game::Student;
use crate::practice::misconception::Misconception;
use crate::write::table::spreadsheet;

/// The columns that the marked sheet always begins with, by their keys in the catalogue.
const COLUMNS: &str = "student problem result right missed extra value expected diagnosis node \
                       explanation conventions";
/// A warning lists no more than this, and the marked sheet has the rest.
const LISTED: usize = 20;

/// Where a student stands with one problem.
enum Standing<'m> {
    Scored(&'m Number),
    Unanswered,
    /// It was not set, or an answer that may be to it could not be marked.
    Open,
}

fn shown(text: &str) -> String {
    printable(text).into_owned()
}

impl Marks<'_> {
    fn heading(&self, key: &str) -> String {
        say!(self.style.language, &format!("class.{key}"))
    }

    /// A row for each answer, a count of each misconception, and who has left what unanswered.
    pub fn write_sheet(&self, out: &mut dyn Write) -> Result<(), Error> {
        let rows: Vec<_> = self.marks.iter().map(|mark| self.row(mark)).collect();
        let gives_move = |mark: &Mark<'_>| {
            matches!(
                mark.outcome,
                Outcome::Marked {
                    gives_move: true,
                    ..
                }
            )
        };
        let mut columns: Vec<_> = COLUMNS.split(' ').collect();
        if self.asks_move || self.marks.iter().any(gives_move) {
            columns.extend(["move", "best"]);
        }
        columns.extend(rows.iter().any(|row| !row["id"].is_empty()).then_some("id"));
        columns.extend(["score", "note"]);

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
        Ok(spreadsheet(table.into_iter(), out)?)
    }

    fn row(&self, mark: &Mark<'_>) -> Cells {
        let language = self.style.language;
        let Mark { submission, .. } = mark;
        let mut cells = match &mark.outcome {
            Outcome::Marked { score, cells, .. } => {
                let mut cells = cells.clone();
                cells.insert("score", score.to_string());
                cells
            }
            Outcome::Borrowed(_) => Cells::from([
                ("result", self.heading("borrowed")),
                ("explanation", self.trouble(mark).unwrap_or_default()),
                ("score", Number::ZERO.to_string()),
            ]),
            Outcome::Unmarked(fault) => {
                let sentences = self.trouble(mark).into_iter().chain(fault.hint(language));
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
        cells.insert("note", language.paragraph(&self.notes(mark)));
        cells
    }

    fn at_line(&self, mark: &Mark<'_>, text: String) -> String {
        let line = mark.submission.row;
        say!(self.style.language, "class.line", line = line, text = text)
    }

    /// Why the answer is not marked.
    fn trouble(&self, mark: &Mark<'_>) -> Option<String> {
        let language = self.style.language;
        let text = match &mark.outcome {
            Outcome::Marked { .. } => return None,
            Outcome::Borrowed(owner) => {
                say!(language, "class.owner", owner = shown(&owner.label()))
            }
            Outcome::Unmarked(fault) => fault.message(language),
        };
        Some(self.at_line(mark, text))
    }

    fn notes(&self, mark: &Mark<'_>) -> Vec<String> {
        let language = self.style.language;
        let doubts = mark.doubts.iter().map(|doubt| doubt.message(language));
        let replaced = mark
            .replaced_by
            .zip(mark.author.as_ref())
            .map(|(later, author)| {
                let student = shown(&shortened(&author.student.label(), 60));
                let key = if self.is_timed {
                    "class.repeated"
                } else {
                    "class.repeated.below"
                };
                say!(language, key, student = student, later = later)
            });
        doubts
            .chain(replaced)
            .map(|text| self.at_line(mark, text))
            .collect()
    }

    fn misconception_counts(&self) -> impl Iterator<Item = Vec<String>> {
        let causes = Misconception::ALL.iter().copied().map(Some).chain([None]);
        causes.map(|counted| {
            let has_it = |mark: &&Mark<'_>| {
                matches!(mark.outcome, Outcome::Marked { is_right: false, cause, .. } if cause == counted)
            };
            let marks = self.marks.iter().filter(|mark| mark.replaced_by.is_none());
            let key = format!("misconception.{}", counted.map_or("unknown", Choice::name));
            vec![say!(self.style.language, &key), marks.filter(has_it).count().to_string()]
        })
    }

    fn standing(&self, slot: Slot, student: &str) -> Standing<'_> {
        let Some(entry) = self.problems.in_slot(slot, student) else {
            return Standing::Open;
        };
        let counted = self.counted.get(&(student.to_owned(), entry));
        match counted.map(|at| &self.marks[*at].outcome) {
            Some(Outcome::Marked { score, .. }) => Standing::Scored(score),
            None if !self.unplaced.contains(student) => Standing::Unanswered,
            _ => Standing::Open,
        }
    }

    /// Each student on the roster who has problems unanswered, and which those are.
    fn missing(&self) -> Vec<(&Student, Vec<String>)> {
        let mut missing = Vec::new();
        for (key, student) in self.roster() {
            let is_open = |slot: &Slot| matches!(self.standing(*slot, key), Standing::Unanswered);
            let open = self.problems.slots().filter(is_open);
            let open: Vec<_> = open.map(|slot| self.problems.heading(slot)).collect();
            missing.extend((!open.is_empty()).then_some((student, open)));
        }
        missing
    }

    fn roster(&self) -> Vec<(&String, &Student)> {
        let mut roster = Vec::from_iter(&self.problems.roster);
        roster.sort_by_key(|(_, student)| (student.id.len(), &student.id));
        roster
    }

    /// The roster, or else everyone who has answered, in the sheet's order.
    fn students(&self) -> Vec<(&String, &Student)> {
        if !self.problems.roster.is_empty() {
            return self.roster();
        }
        let mut students: Vec<(&String, &Student)> = Vec::new();
        let mut places = BTreeMap::new();
        for author in self.marks.iter().flat_map(|mark| &mark.author) {
            let place = *places.entry(&author.key).or_insert(students.len());
            match students.get_mut(place) {
                None => students.push((&author.key, &author.student)),
                // One row may have kept the zeros that another has lost.
                Some((_, known)) if known.id.len() < author.student.id.len() => {
                    *known = &author.student
                }
                Some(_) => {}
            }
        }
        students
    }

    /// A row for each student and nothing else, to upload. An answer that could not be marked leaves
    /// its cell empty.
    pub fn write_gradebook(&self, out: &mut dyn Write) -> Result<(), Error> {
        let mut header = vec![self.heading("id"), self.heading("student")];
        header.extend(
            self.problems
                .slots()
                .map(|slot| shown(&self.problems.heading(slot))),
        );
        header.push(self.heading("total"));
        let rows = self.students().into_iter().map(|(key, student)| {
            let mut row = vec![shown(student.id_or_email()), shown(&student.name)];
            let mut total = Number::ZERO;
            for slot in self.problems.slots() {
                let score = match self.standing(slot, key) {
                    Standing::Scored(score) => Some(score.clone()),
                    Standing::Unanswered => Some(Number::ZERO),
                    Standing::Open => None,
                };
                total = total.plus(score.as_ref().unwrap_or(&Number::ZERO));
                row.push(score.map(|score| score.to_string()).unwrap_or_default());
            }
            row.push(total.to_string());
            row
        });
        Ok(spreadsheet([header].into_iter().chain(rows), out)?)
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
            (!items.is_empty()).then(|| say!(language, key, list = list, count = items.len()))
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
                error.message(language)
            ))
        });
        let mut warnings = Vec::from_iter(broken);
        warnings.extend(listed("class.tabs", &self.sheet.other_tabs));
        warnings.extend(listed("class.ignored", &self.sheet.ignored));
        for mark in &self.marks {
            warnings.extend(self.trouble(mark));
            warnings.extend(self.notes(mark));
        }
        warnings.extend(listed("class.absent", &missing));
        warnings
    }
}
