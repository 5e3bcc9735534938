//! A class's marks, a row to a student.

use std::collections::{BTreeMap, BTreeSet};

use super::class_list::name_key;
use super::marked_class::MarkedClass;
use super::problem_set::GradeColumn;
use crate::base::chars::printable;
use crate::base::message::say;
use crate::base::number::Number;
use crate::export::table::Spreadsheet;
use crate::game::Student;

/// Where a student stands with one problem.
enum ProblemStatus<'m> {
    Scored(&'m Number),
    Unanswered,
    NotSet,
    /// An answer that may be to it could not be marked.
    Open,
}

impl ProblemStatus<'_> {
    fn score(&self) -> Option<Number> {
        match self {
            Self::Scored(score) => Some(Number::clone(score)),
            Self::Unanswered => Some(Number::ZERO),
            Self::NotSet | Self::Open => None,
        }
    }
}

impl MarkedClass<'_> {
    fn standing(&self, slot: GradeColumn, student: &str) -> ProblemStatus<'_> {
        let Some(entry) = self.problems.in_slot(slot, student) else {
            return ProblemStatus::NotSet;
        };
        match self.counted.get(&(student.to_owned(), entry)) {
            Some(at) => self.marks[*at]
                .score()
                .map_or(ProblemStatus::Open, ProblemStatus::Scored),
            None if self.unplaced.contains(student) => ProblemStatus::Open,
            None => ProblemStatus::Unanswered,
        }
    }

    fn standings(&self, student: &str) -> Vec<ProblemStatus<'_>> {
        let slots = self.problems.slots();
        slots.map(|slot| self.standing(slot, student)).collect()
    }

    /// Each student on the roster who has problems unanswered, and which those are.
    pub(super) fn missing(&self) -> Vec<(&Student, Vec<String>)> {
        let mut missing = Vec::new();
        for (key, student) in self.roster() {
            let is_open =
                |slot: &GradeColumn| matches!(self.standing(*slot, key), ProblemStatus::Unanswered);
            let open = self.problems.slots().filter(is_open);
            let open: Vec<_> = open.map(|slot| self.problems.heading(slot)).collect();
            missing.extend((!open.is_empty()).then_some((student, open)));
        }
        missing
    }

    fn roster(&self) -> Vec<(&String, &Student)> {
        let mut roster = Vec::from_iter(&self.list.students);
        roster.sort_by_key(|(_, student)| (student.id.len(), &student.id));
        roster
    }

    /// The roster, or else everyone who has answered, in the sheet's order.
    fn students(&self) -> Vec<(&String, &Student)> {
        if !self.list.students.is_empty() {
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

    /// Those who have a score, and no row in the export to put it in.
    pub(super) fn left_out_of_upload(&self) -> Vec<String> {
        let exported: BTreeSet<_> = self.list.exported.iter().flatten().collect();
        let authors = self.marks.iter().flat_map(|mark| &mark.author);
        let lost = authors.filter(|it| self.export.is_some() && !exported.contains(&it.key));
        let labels: BTreeSet<_> = lost.map(|author| author.student.label()).collect();
        labels.into_iter().collect()
    }

    /// Those in the export whose cell stays empty.
    pub(super) fn blank_in_upload(&self) -> Vec<String> {
        let members = self.export.iter().flat_map(|export| &export.members);
        let rows = members.zip(&self.list.exported);
        let blank = rows.filter(|(_, key)| self.total_to_upload(key).is_none());
        let members = blank.filter_map(|(member, _)| member.as_ref());
        members.map(|member| member.student.label()).collect()
    }

    /// A total that lacks an answer would be a wrong grade, so then there is none.
    fn total_to_upload(&self, student: &Option<String>) -> Option<Number> {
        let key = student.as_ref()?;
        let name = name_key(&self.list.students.get(key)?.name);
        let may_have_answered = self.unclaimed.contains(key) || self.unclaimed.contains(&name);
        let standings = self.standings(key);
        let is_open = standings.iter().any(|standing| match standing {
            ProblemStatus::Open => true,
            ProblemStatus::Unanswered => may_have_answered,
            _ => false,
        });
        (!is_open).then(|| total(&standings))
    }

    /// A row for each student and nothing else. An answer that could not be marked leaves its cell
    /// empty. In the form of an export, the one new column has the heading `title`.
    pub fn gradebook(&self, title: &str) -> Spreadsheet {
        let shown = |text: &str| printable(text).into_owned();
        if let Some(export) = self.export {
            let totals = self
                .list
                .exported
                .iter()
                .map(|key| self.total_to_upload(key));
            let count = Number::from(self.problems.slots().len() as i64);
            let full_marks = self.points.weighted(&count);
            let title = shown(title.trim_start_matches(['=', '+', '-', '@', ' ']));
            return export.with_scores(&title, &full_marks, totals.collect());
        }
        let language = self.style.language;
        let mut header = vec![say!(language, "class.id"), say!(language, "class.student")];
        let slots = self.problems.slots();
        header.extend(slots.map(|slot| shown(&self.problems.heading(slot))));
        header.push(say!(language, "class.total"));
        let rows = self.students().into_iter().map(|(key, student)| {
            let standings = self.standings(key);
            let scores = standings.iter().map(ProblemStatus::score);
            let mut row = vec![shown(student.id_or_email()), shown(&student.name)];
            row.extend(scores.map(|score| score.map(|it| it.to_string()).unwrap_or_default()));
            row.push(total(&standings).to_string());
            row
        });
        Spreadsheet::new([header].into_iter().chain(rows).collect())
    }
}

fn total(standings: &[ProblemStatus<'_>]) -> Number {
    let scores = standings.iter().filter_map(ProblemStatus::score);
    scores.fold(Number::ZERO, |total, score| total.plus(&score))
}
