//! The students who are known beforehand, by each thing that a sheet may call them.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::site_export::{Member, SiteExport};
use crate::base::chars::{folded, is_han};
use crate::game::Student;

/// For each word, the key of the student whom it stands for. That is nobody if it fits several.
type Index = FxHashMap<String, Option<String>>;

/// It comes from the problems' roster, or else from the course site's export. It may be empty.
pub(super) struct ClassList {
    /// By their [keys](Student::key).
    pub students: BTreeMap<String, Student>,
    /// For each member of the export, the key of the student who that is.
    pub exported: Vec<Option<String>>,
    by_other_id: Index,
    by_name: Index,
}

impl ClassList {
    pub fn new(roster: &BTreeMap<String, Student>, export: Option<&SiteExport>) -> Self {
        let members = export.map_or(&[][..], |export| &export.members);
        let mut students = roster.clone();
        if roster.is_empty() {
            let keyed = |it: &Member| (Student::key(&it.student.id), it.student.clone());
            students.extend(members.iter().flatten().map(keyed));
        }
        let mut list = Self {
            students,
            exported: Vec::new(),
            by_other_id: Index::default(),
            by_name: Index::default(),
        };
        for (key, student) in &list.students {
            add(&mut list.by_other_id, Student::key(&student.email), key);
            add(&mut list.by_name, name_key(&student.name), key);
        }
        list.exported = list.keys_of(members);
        for (member, key) in members.iter().zip(&list.exported) {
            let Some((member, key)) = member.as_ref().zip(key.as_ref()) else {
                continue;
            };
            for id in &member.ids {
                add(&mut list.by_other_id, Student::key(id), key);
            }
            add(&mut list.by_name, name_key(&member.student.name), key);
        }
        list
    }

    /// A site has several ids for a student, and a lesser one may be another student's main one. So
    /// all main ids are tried first, and names last. Nobody is found twice.
    fn keys_of(&self, members: &[Option<Member>]) -> Vec<Option<String>> {
        let mut namesakes = Index::default();
        for Member { student, .. } in members.iter().flatten() {
            add(&mut namesakes, name_key(&student.name), &student.id);
        }
        let by_main_id = |member: &Member| self.called(&member.student.id);
        let by_any_id = |member: &Member| member.ids.iter().find_map(|id| self.called(id));
        let by_name = |member: &Member| {
            namesakes.get(&name_key(&member.student.name))?.as_ref()?;
            self.named(&member.student.name)
        };
        let mut keys = vec![None; members.len()];
        let mut taken = BTreeSet::new();
        let ways: [&dyn Fn(&Member) -> _; 3] = [&by_main_id, &by_any_id, &by_name];
        for find in ways {
            for (member, key) in members
                .iter()
                .zip(&mut keys)
                .filter(|(_, key)| key.is_none())
            {
                let found = member
                    .as_ref()
                    .and_then(find)
                    .map(|it| Student::key(&it.id));
                *key = found.filter(|key| taken.insert(key.clone()));
            }
        }
        keys
    }

    /// By an id or an address.
    pub fn exactly(&self, word: &str) -> Option<&Student> {
        let key = Student::key(word);
        let other = || self.students.get(self.by_other_id.get(&key)?.as_ref()?);
        self.students.get(&key).or_else(other)
    }

    /// The same, or by an address that begins with an id.
    pub fn called(&self, word: &str) -> Option<&Student> {
        self.exactly(word)
            .or_else(|| self.exactly(word.split('@').next()?))
    }

    pub fn named(&self, name: &str) -> Option<&Student> {
        self.students
            .get(self.by_name.get(&name_key(name))?.as_ref()?)
    }

    /// The key of the name that a row gives, and those of the students whom its ids stand for.
    pub fn clues_in(&self, from: &Student) -> Vec<String> {
        let students = [&from.id, &from.email].map(|word| self.called(word));
        let keys = students
            .into_iter()
            .flatten()
            .map(|it| Student::key(&it.id));
        keys.chain([name_key(&from.name)])
            .filter(|key| !key.is_empty())
            .collect()
    }

    pub fn has_namesakes(&self, name: &str) -> bool {
        self.by_name.get(&name_key(name)) == Some(&None)
    }
}

fn add(index: &mut Index, word: String, key: &String) {
    if !word.is_empty() {
        let known = index.entry(word).or_insert(Some(key.clone()));
        known.take_if(|known| known != key);
    }
}

/// A name's words in any order, so that `Doe, Jane` is `Jane Doe`. A Chinese name is one word.
pub(super) fn name_words(name: &str) -> BTreeSet<String> {
    let mut name = folded(name).to_lowercase();
    if name.contains(is_han) {
        name = name.replace([' ', ','], "");
    }
    let words = name.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

pub(super) fn name_key(name: &str) -> String {
    name_words(name).into_iter().collect()
}
