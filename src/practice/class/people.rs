//! Whose each answer is.
//!
//! What the sheet says counts for more than the id inside an answer line, since a line can be passed
//! on to a friend. The sheet's word for a student is the *sender*: its id, or else its address, or
//! else its name. The id in the line is *claimed*, and counts only where the sheet has no id and no
//! other sender claims it too.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::cells::is_rounded;
use super::problem_set::ProblemSet;
use super::submission::Submission;
use crate::base::chars::{folded, is_han};
use crate::base::error::{Error, error};
use crate::game::Student;

/// Who gave an answer.
pub(super) struct Author {
    /// The same for all of one student's answers.
    pub key: String,
    pub student: Student,
    /// Why that is less than sure.
    pub doubt: Option<Error>,
}

/// The author of each of `submissions`.
pub(super) fn authors(
    submissions: &[Submission],
    problems: &ProblemSet,
) -> Vec<Result<Author, Error>> {
    let signatures: Vec<_> = submissions
        .iter()
        .map(|it| Signature::of(it, problems))
        .collect();
    let claims = Claims::of(&signatures);
    let roster = Roster::of(&problems.roster);
    let author = |signature| match problems.roster.is_empty() {
        true => Ok(unlisted(signature, &claims)),
        false => roster.author(signature, &claims),
    };
    let mut authors: Vec<_> = signatures.iter().map(author).collect();
    if problems.roster.is_empty() {
        doubt_mergers(authors.iter_mut().flatten());
    }
    authors
}

/// With no roster, one id that two people have given makes one student of them.
fn doubt_mergers<'a>(authors: impl Iterator<Item = &'a mut Author>) {
    let mut firsts = FxHashMap::default();
    for author in authors {
        let Student { name, email, .. } = &author.student;
        let first = firsts
            .entry(author.key.clone())
            .or_insert(author.student.clone());
        let differs =
            |one: String, other: String| !one.is_empty() && !other.is_empty() && one != other;
        if differs(name_key(name), name_key(&first.name))
            || differs(Student::key(email), Student::key(&first.email))
        {
            let called = |it: &Student| format!("{} {}", it.name, it.email).trim().to_owned();
            author.doubt = Some(error!(
                "who.merged",
                one = called(first),
                other = called(&author.student)
            ));
        }
    }
}

/// All that tells whose an answer is.
struct Signature {
    row: u64,
    from: Student,
    /// The sheet's id, if a spreadsheet has spoilt it.
    rounded: Option<String>,
    /// The id in the line, or else that of the tree's owner.
    claimed: String,
}

impl Signature {
    fn of(submission: &Submission, problems: &ProblemSet) -> Self {
        let mut from = submission.from.clone();
        let claimed = submission
            .line
            .as_ref()
            .and_then(|line| match line.id.as_str() {
                "" => problems.owner_of(line),
                typed => Some(typed),
            });
        Self {
            row: submission.row,
            rounded: is_rounded(&from.id).then(|| std::mem::take(&mut from.id)),
            from,
            claimed: claimed.unwrap_or_default().into(),
        }
    }

    /// What the sheet tells students apart by. It is empty if the sheet says nothing.
    fn sender(&self) -> String {
        let Student { id, name, email } = &self.from;
        match (id.is_empty(), email.is_empty()) {
            (false, _) => Student::key(id),
            (true, false) => Student::key(email),
            (true, true) => Student::key(name),
        }
    }
}

/// A name's words in any order, so that `Doe, Jane` is `Jane Doe`. A Chinese name has no spaces.
fn name_key(name: &str) -> String {
    let name = folded(name).to_lowercase();
    let mut words: Vec<_> = name.split([' ', ',']).collect();
    if !name.contains(is_han) {
        words.sort_unstable();
    }
    words.concat()
}

/// Which senders have claimed which ids.
#[derive(Default)]
struct Claims<'s> {
    senders: FxHashMap<String, BTreeSet<String>>,
    /// Each id's key, and how it was typed.
    ids: FxHashMap<String, BTreeMap<String, &'s str>>,
}

impl<'s> Claims<'s> {
    fn of(signatures: &'s [Signature]) -> Self {
        let mut claims = Self::default();
        for signature in signatures.iter().filter(|it| !it.claimed.is_empty()) {
            let sender = signature.sender();
            let id = Student::key(&signature.claimed);
            if !sender.is_empty() {
                claims
                    .senders
                    .entry(id.clone())
                    .or_default()
                    .insert(sender.clone());
                claims
                    .ids
                    .entry(sender)
                    .or_default()
                    .insert(id, &signature.claimed);
            }
        }
        claims
    }

    /// Whether several senders gave `id` as theirs.
    fn is_contested(&self, id: &str) -> bool {
        self.senders
            .get(&Student::key(id))
            .is_some_and(|senders| senders.len() > 1)
    }

    /// The ids that `sender` gave, and nobody else did.
    fn own_ids(&self, sender: &str) -> impl Iterator<Item = &'s str> {
        let ids = self.ids.get(sender).into_iter().flat_map(BTreeMap::values);
        ids.copied().filter(|id| !self.is_contested(id))
    }
}

/// The author, where there is no roster to check against.
fn unlisted(signature: &Signature, claims: &Claims<'_>) -> Author {
    let Signature { claimed, .. } = signature;
    let mut author = Author {
        key: signature.sender(),
        student: signature.from.clone(),
        doubt: signature
            .rounded
            .as_ref()
            .map(|id| error!("who.rounded", id = id)),
    };
    if !author.student.id.is_empty() {
        if Student::key(claimed) != author.key && !claimed.is_empty() {
            author.doubt = Some(error!("who.other-id", id = claimed));
        } else if claimed.len() > author.student.id.len() {
            // The line has kept the zeros that the sheet has lost.
            author.student.id.clone_from(claimed);
        }
    } else if claims.is_contested(claimed) {
        author.doubt = Some(error!("who.shared-id", id = claimed));
    } else {
        take_claimed_id(&mut author, claimed, claims);
    }
    if author.key.is_empty() {
        // No id or name has a space left in its key, so this is nobody else's.
        author.key = format!("row {}", signature.row);
        author.doubt.get_or_insert(error!("who.nobody"));
    }
    author
}

/// A sender who has typed an id once has it in all their answers.
fn take_claimed_id(author: &mut Author, claimed: &str, claims: &Claims<'_>) {
    let ids: Vec<_> = claims.own_ids(&author.key).take(2).collect();
    let id = match ids[..] {
        [only] => only,
        [one, other] => {
            author.doubt = Some(error!("who.two-ids", one = one, other = other));
            claimed
        }
        _ => claimed,
    };
    author.student.id = id.into();
    // Two students may share a name, but not an address.
    if author.student.email.is_empty() && !id.is_empty() {
        author.key = Student::key(id);
    }
}

/// The students by each thing that a sheet may call them. What fits several is left out.
struct Roster<'r> {
    by_id: &'r BTreeMap<String, Student>,
    by_email: FxHashMap<String, Option<&'r Student>>,
    by_name: FxHashMap<String, Option<&'r Student>>,
}

impl<'r> Roster<'r> {
    fn of(by_id: &'r BTreeMap<String, Student>) -> Self {
        let index = |key: fn(&Student) -> String| {
            let mut index = FxHashMap::default();
            for student in by_id.values().filter(|it| !key(it).is_empty()) {
                let entry = index.entry(key(student));
                entry.and_modify(|it| *it = None).or_insert(Some(student));
            }
            index
        };
        Self {
            by_id,
            by_email: index(|student| Student::key(&student.email)),
            by_name: index(|student| name_key(&student.name)),
        }
    }

    /// By an id, an address, or an address that begins with the id.
    fn called(&self, word: &str) -> Option<&'r Student> {
        let key = Student::key(word);
        let mailbox = Student::key(word.split('@').next()?);
        let by_email = self.by_email.get(&key).copied().flatten();
        self.by_id
            .get(&key)
            .or(by_email)
            .or(self.by_id.get(&mailbox))
    }

    fn author(&self, signature: &Signature, claims: &Claims<'_>) -> Result<Author, Error> {
        let Signature { from, claimed, .. } = signature;
        let named = self.by_name.get(&name_key(&from.name)).copied().flatten();
        let by_sheet = [
            self.called(&from.email),
            self.called(&from.id),
            named.or(self.called(&from.name)),
        ];
        let mut found = by_sheet.into_iter().flatten();
        let by_line = self.called(claimed);
        let (student, doubt) = match (found.next(), by_line) {
            (Some(student), _) => {
                if let Some(other) = found.find(|other| *other != student) {
                    return Err(error!(
                        "who.two",
                        one = student.label(),
                        other = other.label()
                    ));
                }
                let is_unknown = !from.id.is_empty() && self.called(&from.id).is_none();
                (
                    student,
                    is_unknown.then(|| error!("who.unknown-id", id = from.id)),
                )
            }
            (None, Some(_)) if claims.is_contested(claimed) && from.id.is_empty() => {
                return Err(error!("who.contested", id = claimed));
            }
            (None, Some(student)) if from.id.is_empty() => {
                // A name that several share does agree with the line.
                let agrees =
                    from.name.is_empty() || name_key(&from.name) == name_key(&student.name);
                (
                    student,
                    (!agrees).then(|| error!("who.by-line", name = from.name)),
                )
            }
            _ => {
                let given = [
                    &from.id,
                    signature.rounded.as_ref().unwrap_or(&from.email),
                    &from.name,
                    claimed,
                ];
                if from.id.is_empty() && self.by_name.contains_key(&name_key(&from.name)) {
                    return Err(error!("who.namesake", name = from.name));
                }
                return Err(match given.into_iter().find(|it| !it.is_empty()) {
                    Some(who) => error!("who.unlisted", who = who),
                    None => error!("who.nobody"),
                });
            }
        };
        Ok(Author {
            key: Student::key(&student.id),
            student: student.clone(),
            doubt,
        })
    }
}
