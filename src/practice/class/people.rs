//! Whose each answer is. A row is one student.
//!
//! What the sheet says counts for more than the id inside an answer line, since a line can be passed
//! on to a friend. The sheet's word for a student is the *sender*: its address, or else its name. The
//! id in the line is only *claimed*.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::cells::is_rounded;
use super::class_list::{ClassList, name_key, name_words};
use super::grid::first_fittest;
use super::problem_set::ProblemSet;
use super::submission::Submission;
use crate::base::error::{Error, error};
use crate::game::Student;

/// The rows that share an id are compared in pairs, so no more than this many are kept.
const MOST_HOLDERS: usize = 8;

/// Who gave an answer.
#[derive(Clone)]
pub(super) struct Author {
    /// The same for all of one student's answers.
    pub key: String,
    pub student: Student,
    /// The sender, who may be nobody, if only an id says that it is this student's: one in an answer
    /// line, or one beside another name.
    pub claimed_by: Option<String>,
    /// Why it is less than sure.
    pub doubts: Vec<Error>,
}

/// The author of each of `submissions`.
pub(super) fn authors(
    submissions: &[Submission],
    problems: &ProblemSet,
    list: &ClassList,
) -> Vec<Result<Author, Error>> {
    let rows: Vec<_> = submissions
        .chunk_by(|one, other| one.row == other.row)
        .collect();
    let signatures: Vec<_> = rows
        .iter()
        .map(|row| Signature::of(row, problems))
        .collect();
    let unlisted = Unlisted::of(&signatures);
    let mut authors = Vec::new();
    for (nth, (row, signature)) in rows.iter().zip(&signatures).enumerate() {
        let mut author = match listed(signature, list) {
            _ if list.students.is_empty() => Ok(unlisted.author(signature, nth)),
            // Whoever the course site does not know is still marked, but has no row to upload.
            Err(doubt) if problems.roster.is_empty() => {
                let mut author = unlisted.author(signature, nth);
                author.key.insert_str(0, "unlisted ");
                author.doubts.push(doubt);
                Ok(author)
            }
            author => author,
        };
        if let Ok(author) = &mut author {
            author.doubts.extend(signature.doubt.clone());
        }
        authors.extend(std::iter::repeat_n(author, row.len()));
    }
    authors
}

/// All that tells whose a row is.
struct Signature {
    from: Student,
    /// The sheet's id, if a spreadsheet has spoilt it.
    rounded: Option<String>,
    /// The id that most of its lines have, or else that of their trees' owner.
    claimed: String,
    doubt: Option<Error>,
}

impl Signature {
    fn of(row: &[Submission], problems: &ProblemSet) -> Self {
        let mut from = row[0].from.clone();
        let lines = row.iter().flat_map(|it| &it.line);
        let claims = lines.filter_map(|line| match line.id.as_str() {
            "" => problems.owner_of(line),
            typed => Some(typed),
        });
        let claims: Vec<_> = claims.map(|id| (Student::key(id), id)).collect();
        let mut counts = FxHashMap::<&str, usize>::default();
        for (key, _) in &claims {
            *counts.entry(key).or_default() += 1;
        }
        let commonest = first_fittest(&claims, |(key, _)| counts[key.as_str()]);
        let (key, claimed) = commonest.cloned().unwrap_or_default();
        let other = claims.iter().find(|(other, _)| *other != key);
        Self {
            rounded: is_rounded(&from.id).then(|| std::mem::take(&mut from.id)),
            from,
            claimed: claimed.into(),
            doubt: other.map(|(_, other)| error!("who.two-ids", one = claimed, other = other)),
        }
    }

    /// It is empty if the sheet has neither an address nor a name.
    fn sender(&self) -> String {
        let Student { name, email, .. } = &self.from;
        Student::key(if email.is_empty() { name } else { email })
    }

    fn id(&self) -> &str {
        if self.from.id.is_empty() {
            &self.claimed
        } else {
            &self.from.id
        }
    }

    fn is_anonymous(&self) -> bool {
        self.from == Student::default()
    }

    /// Of the `holders` of its id, the row that says most of the same person. `Lee` is `Ann Lee`,
    /// unless there is a `Bob Lee` too.
    fn fullest<'s>(&'s self, holders: &[&'s Self]) -> &'s Self {
        let alike: Vec<_> = holders
            .iter()
            .copied()
            .filter(|it| it.agrees_with(self))
            .collect();
        let are_one = alike
            .iter()
            .all(|one| alike.iter().all(|other| one.agrees_with(other)));
        let fullness = |it: &&Self| (!it.from.email.is_empty(), name_words(&it.from.name).len());
        first_fittest(alike, fullness)
            .filter(|_| are_one)
            .unwrap_or(self)
    }

    /// Whether a row with the same id may be the same person's.
    fn agrees_with(&self, other: &Self) -> bool {
        let emails = [self, other].map(|it| Student::key(&it.from.email));
        let have_emails = emails.iter().all(|email| !email.is_empty());
        if self.is_anonymous() || other.is_anonymous() || (have_emails && emails[0] == emails[1]) {
            true
        } else if !self.from.name.is_empty() && !other.from.name.is_empty() {
            names_agree(&self.from.name, &other.from.name)
        } else {
            !have_emails && self.from.id.is_empty() == other.from.id.is_empty()
        }
    }
}

/// Tells students apart where there is no list to check against.
struct Unlisted<'s> {
    /// The ids that each sender has claimed, by their keys.
    ids: FxHashMap<String, BTreeMap<String, &'s str>>,
    /// For each id, a row for each way in which its holders call themselves.
    holders: FxHashMap<String, Vec<&'s Signature>>,
}

impl<'s> Unlisted<'s> {
    fn of(signatures: &'s [Signature]) -> Self {
        let mut ids = FxHashMap::<_, BTreeMap<_, _>>::default();
        let mut holders = FxHashMap::<_, Vec<&Signature>>::default();
        for signature in signatures.iter().filter(|it| !it.id().is_empty()) {
            let key = Student::key(signature.id());
            let sender = signature.sender();
            if !sender.is_empty() && signature.from.id.is_empty() {
                ids.entry(sender)
                    .or_default()
                    .insert(key.clone(), signature.id());
            }
            let known = holders.entry(key).or_default();
            if known.len() < MOST_HOLDERS && known.iter().all(|it| it.from != signature.from) {
                known.push(signature);
            }
        }
        Self { ids, holders }
    }

    /// The author of the `nth` row.
    fn author(&self, signature: &Signature, nth: usize) -> Author {
        let Signature { from, rounded, .. } = signature;
        let sender = signature.sender();
        let mut doubts = Vec::from_iter(rounded.iter().map(|id| error!("who.rounded", id = id)));
        let id = self.id_of(signature, &mut doubts);
        let holders = self
            .holders
            .get(&Student::key(id))
            .map_or(&[][..], Vec::as_slice);
        if let Some(other) = holders.iter().find(|it| !it.agrees_with(signature)) {
            let [one, other] = [&other.from, from].map(|it| format!("{} {}", it.name, it.email));
            doubts.push(error!(
                "who.shared-id",
                one = one.trim(),
                other = other.trim(),
                id = id
            ));
        }
        // No id or name has a space left in its key, so this is nobody else's.
        let mut key = format!(
            "{} {}",
            Student::key(id),
            signature.fullest(holders).sender()
        );
        // Two students may share a name, but not an address.
        if from.id.is_empty() && (id.is_empty() || !from.email.is_empty()) {
            key = format!("from {sender}");
        }
        if id.is_empty() && sender.is_empty() {
            key = format!("row {nth}");
            doubts.push(error!("who.nobody"));
        }
        Author {
            key,
            student: Student {
                id: id.into(),
                ..from.clone()
            },
            claimed_by: signature.is_anonymous().then_some(sender),
            doubts,
        }
    }

    fn id_of(&self, signature: &'s Signature, doubts: &mut Vec<Error>) -> &'s str {
        let Signature { from, claimed, .. } = signature;
        if from.id.is_empty() {
            // A sender who has given an id once has it in all their answers.
            let given = self.ids.get(&signature.sender()).into_iter();
            match given.flat_map(BTreeMap::values).take(2).collect::<Vec<_>>()[..] {
                [only] => return only,
                [one, other] => doubts.push(error!("who.two-ids", one = one, other = other)),
                _ => {}
            }
        } else if !claimed.is_empty() && Student::key(claimed) != Student::key(&from.id) {
            doubts.push(error!("who.other-id", id = claimed));
        } else if claimed.len() > from.id.len() {
            // The line has kept the zeros that the sheet has lost.
            return claimed;
        }
        signature.id()
    }
}

/// A name may be given in part, or not at all.
fn names_agree(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(name_words);
    one.is_subset(&other) || other.is_subset(&one)
}

/// The author among the students of `list`.
fn listed(signature: &Signature, list: &ClassList) -> Result<Author, Error> {
    let Signature { from, claimed, .. } = signature;
    let author = |student: &Student, claimed_by, doubt: Option<Error>| Author {
        key: Student::key(&student.id),
        student: student.clone(),
        claimed_by,
        doubts: Vec::from_iter(doubt),
    };
    let by_sheet = [
        list.called(&from.email),
        list.called(&from.id),
        list.named(&from.name).or(list.called(&from.name)),
    ];
    let mut found = by_sheet.into_iter().flatten();
    if let Some(student) = found.next() {
        if let Some(other) = found.find(|other| *other != student) {
            return Err(error!(
                "who.two",
                one = student.label(),
                other = other.label()
            ));
        }
        let is_unknown = !from.id.is_empty() && list.called(&from.id).is_none();
        let doubt = is_unknown.then(|| error!("who.unknown-id", id = from.id));
        let is_own_address = !from.email.is_empty() && list.exactly(&from.email).is_some();
        let is_vouched_for = is_own_address
            || names_agree(&from.name, &student.name)
            || list.named(&from.name).or(list.called(&from.name)).is_some();
        return Ok(author(
            student,
            (!is_vouched_for).then(|| signature.sender()),
            doubt,
        ));
    }
    if let Some(student) = list.called(claimed).filter(|_| from.id.is_empty()) {
        // A name that several share does agree with the line.
        let agrees = from.name.is_empty() || name_key(&from.name) == name_key(&student.name);
        let doubt = (!agrees).then(|| error!("who.by-line", name = from.name));
        return Ok(author(student, Some(signature.sender()), doubt));
    }
    if from.id.is_empty() && list.has_namesakes(&from.name) {
        return Err(error!("who.namesake", name = from.name));
    }
    let rounded = signature.rounded.as_ref();
    let given = [
        &from.id,
        rounded.unwrap_or(&from.email),
        &from.name,
        claimed,
    ];
    Err(match given.into_iter().find(|it| !it.is_empty()) {
        Some(who) => error!("who.unlisted", who = who),
        None => error!("who.nobody"),
    })
}
