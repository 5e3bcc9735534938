//! The problems that a class was set, and which of them an answer is to.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::grid::first_fittest;
use super::numbering::{last_number, number_in, stem};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::game::Student;
use crate::practice::any_problem::AnyProblem;
use crate::practice::marking::{AnswerLine, fingerprint};
use crate::practice::misconception::Misconception;
use crate::practice::selection::Slip;

/// A column of the gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GradeColumn {
    /// Each student's own problem of this number.
    Own(u32),
    /// The problem at this index, which is the same for everyone.
    Common(usize),
}

pub(super) struct Entry {
    /// The file's name, without `.tree`.
    pub name: String,
    pub problem: Result<AnyProblem, Error>,
    /// The [key](Student::key) of the student whose problem it is.
    owner: Option<String>,
}

impl Entry {
    /// Whether the student with this key was set the problem.
    fn is_for(&self, student: &str) -> bool {
        self.owner.as_ref().is_none_or(|owner| owner == student)
    }
}

/// A folder's problems. A tree file that cannot be read spoils only the answers to it.
#[derive(Default)]
pub struct ProblemSet {
    pub(super) entries: Vec<Entry>,
    /// The students who have problems of their own, by their keys.
    pub(super) roster: BTreeMap<String, Student>,
    /// The entries of each slot, by the key of their owner. A common one's is empty.
    slots: BTreeMap<GradeColumn, FxHashMap<String, usize>>,
    by_tree: FxHashMap<String, Vec<usize>>,
    by_stem: FxHashMap<String, Vec<usize>>,
    by_number: FxHashMap<u32, Vec<usize>>,
}

impl ProblemSet {
    pub fn add(&mut self, name: &str, problem: Result<AnyProblem, Error>) {
        let at = self.entries.len();
        let readable = problem.as_ref().ok();
        let student = readable.and_then(AnyProblem::student);
        let owner = student.map(|student| Student::key(&student.id));
        let slot = match readable.and_then(AnyProblem::number) {
            Some(number) if student.is_some() => GradeColumn::Own(number),
            _ => GradeColumn::Common(at),
        };
        let owners = self.slots.entry(slot).or_default();
        owners.insert(owner.clone().unwrap_or_default(), at);
        self.roster.extend(owner.clone().zip(student.cloned()));
        if let Some(problem) = readable {
            self.by_tree
                .entry(fingerprint(problem.tree()))
                .or_default()
                .push(at);
        }
        self.by_stem.entry(stem(name)).or_default().push(at);
        if let (GradeColumn::Common(_), Some(number)) = (slot, last_number(name)) {
            self.by_number.entry(number).or_default().push(at);
        }
        self.entries.push(Entry {
            name: name.into(),
            problem,
            owner,
        });
    }

    pub(super) fn slots(&self) -> impl ExactSizeIterator<Item = GradeColumn> {
        self.slots.keys().copied()
    }

    pub(super) fn heading(&self, slot: GradeColumn) -> String {
        match slot {
            GradeColumn::Own(number) => format!("problem-{number:02}"),
            GradeColumn::Common(at) => self.entries[at].name.clone(),
        }
    }

    /// The entry that the student with this key has in `slot`.
    pub(super) fn in_slot(&self, slot: GradeColumn, student: &str) -> Option<usize> {
        let owners = self.slots.get(&slot)?;
        owners.get(student).or(owners.get("")).copied()
    }

    fn usable(&self) -> impl Iterator<Item = &AnyProblem> {
        self.entries.iter().flat_map(|entry| &entry.problem)
    }

    pub(super) fn all_ask_pruning(&self) -> bool {
        self.usable().all(AnyProblem::asks_pruning)
    }

    pub(super) fn has_selections(&self) -> bool {
        self.usable()
            .any(|it| matches!(it, AnyProblem::Selection(_)))
    }

    /// A set with no usable problem counts as one of searches.
    pub(super) fn has_searches(&self) -> bool {
        self.usable().any(|it| matches!(it, AnyProblem::Search(_))) || !self.has_selections()
    }

    /// The names of the misconceptions that its problems may bring out.
    pub(super) fn misconceptions(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        if self.has_searches() {
            names.extend(Misconception::ALL.iter().map(|it| it.name()));
        }
        if self.has_selections() {
            names.extend(Slip::ALL.iter().map(|it| it.name()));
        }
        names
    }

    /// Whose problem the entry is, unless the student with this key was set it.
    pub(super) fn other_owner(&self, at: usize, student: &str) -> Option<&Student> {
        let entry = Some(&self.entries[at]).filter(|entry| !entry.is_for(student))?;
        entry.problem.as_ref().ok()?.student()
    }

    /// The id of the one student who was set the tree that `line` answers.
    pub(super) fn owner_of(&self, line: &AnswerLine) -> Option<&str> {
        let [at] = self.by_tree.get(&line.tree)?[..] else {
            return None;
        };
        Some(&self.entries[at].problem.as_ref().ok()?.student()?.id)
    }

    /// The problem that `line` answers. It is refused if the line's id is not its owner's.
    pub fn answered_by(&self, line: &AnswerLine) -> Result<&AnyProblem, Error> {
        let student = Student::key(&line.id);
        let at = self.of_line(line, &student)?;
        match self
            .other_owner(at, &student)
            .filter(|_| !student.is_empty())
        {
            Some(owner) => Err(error!("line.owner", id = line.id, owner = owner.label())),
            None => self.entries[at].problem.as_ref().map_err(Error::clone),
        }
    }

    /// One tree may be set twice: to two students by chance, or under two conventions.
    pub(super) fn of_line(&self, line: &AnswerLine, student: &str) -> Result<usize, Error> {
        let check = |at: usize| match &self.entries[at].problem {
            Ok(problem) => line.check_rules(problem.rule_words()).map(|()| at),
            Err(error) => Err(error.clone()),
        };
        let fitness = |at: &usize| {
            let entry = &self.entries[*at];
            let number = entry.problem.as_ref().ok().and_then(AnyProblem::number);
            (
                check(*at).is_ok(),
                entry.is_for(student),
                number == line.number,
            )
        };
        let same_tree = self.by_tree.get(&line.tree).into_iter().flatten().copied();
        check(first_fittest(same_tree, fitness).ok_or_else(|| error!("line.tree"))?)
    }

    /// The problem that `cell` means: by its file's name, or by its number.
    pub(super) fn of_cell(&self, cell: &str, student: &str) -> Result<usize, Error> {
        let number = number_in(cell);
        let slot = match self.slots().next() {
            Some(only) if cell.is_empty() && self.slots.len() == 1 => Some(only),
            _ => number.map(GradeColumn::Own),
        };
        if let Some(at) = slot.and_then(|slot| self.in_slot(slot, student)) {
            return Ok(at);
        }
        let named = self.by_stem.get(&stem(cell));
        let found = named.or_else(|| self.by_number.get(&number?));
        match found.map_or(&[][..], Vec::as_slice) {
            [at] => Ok(*at),
            [] if cell.is_empty() => Err(error!("class.no-problem")),
            [] => Err(error!("class.problem", found = cell)),
            [one, other, ..] => Err(error!(
                "class.problems",
                found = cell,
                one = self.entries[*one].name,
                other = self.entries[*other].name
            )),
        }
    }
}
