//! The gradebook of a programming assignment, whose scores come from elsewhere.

use std::collections::BTreeMap;

use super::class_list::ClassList;
use super::site_export::SiteExport;
use crate::base::chars::printable;
use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::base::number::Number;
use crate::export::table::Spreadsheet;
use crate::game::Student;

/// The scores of a class's programs.
pub struct ProgramScores {
    /// The heading of the new column in a course site's export.
    pub title: String,
    /// The name of each part, and its points.
    pub parts: Vec<(String, Number)>,
    /// The id and the name that each submission's file gives, and its score for each part.
    pub submissions: Vec<([String; 2], Vec<Number>)>,
}

fn total<'n>(scores: impl IntoIterator<Item = &'n Number>) -> Number {
    scores
        .into_iter()
        .fold(Number::ZERO, |sum, it| sum.plus(it))
}

impl ProgramScores {
    /// A row for each submission.
    pub fn gradebook(&self, language: Language) -> Spreadsheet {
        let shown = |text: &String| printable(text).into_owned();
        let mut header = vec![say!(language, "class.id"), say!(language, "class.student")];
        header.extend(self.parts.iter().map(|(name, _)| shown(name)));
        header.push(say!(language, "class.total"));
        let rows = self.submissions.iter().map(|(who, scores)| {
            let total = total(scores);
            let scores = scores.iter().chain([&total]).map(Number::to_string);
            who.iter().map(shown).chain(scores).collect()
        });
        Spreadsheet::new([header].into_iter().chain(rows).collect())
    }

    /// The gradebook in the form of a course site's `export`, and what the marker should look at.
    ///
    /// # Errors
    /// If the export cannot be read.
    pub fn like(
        &self,
        export: &[u8],
        language: Language,
    ) -> Result<(Spreadsheet, Vec<String>), Error> {
        let export = SiteExport::read(export, &mut [])?;
        let list = ClassList::new(&BTreeMap::new(), Some(&export));
        let mut totals = BTreeMap::<String, Vec<Number>>::new();
        let mut strangers = Vec::new();
        for ([id, name], scores) in &self.submissions {
            let by_name = list.named(name).or(list.called(name));
            match (list.called(id), by_name) {
                (Some(one), Some(other)) if one != other => strangers.push(format!("{name} {id}")),
                (Some(student), _) | (_, Some(student)) => {
                    let key = Student::key(&student.id);
                    totals.entry(key).or_default().push(total(scores));
                }
                (None, None) => strangers.push(format!("{name} {id}")),
            }
        }
        let mut blank = Vec::new();
        let score_of = |key: &Option<String>| {
            let key = key.as_ref()?;
            let score = match totals.get(key).map(Vec::as_slice) {
                Some([only]) => Some(only.clone()),
                // A 0 would be a wrong grade if a stranger's submission were theirs.
                None if strangers.is_empty() => Some(Number::ZERO),
                _ => None,
            };
            blank.extend(
                list.students
                    .get(key)
                    .filter(|_| score.is_none())
                    .map(Student::label),
            );
            score
        };
        let scores = list.exported.iter().map(score_of).collect();
        let full_marks = total(self.parts.iter().map(|(_, points)| points));
        let sheet = export.with_scores(&self.title, &full_marks, scores);
        let warnings = [("grade.strangers", strangers), ("grade.blank", blank)];
        let warnings = warnings.into_iter().filter(|(_, who)| !who.is_empty());
        let told =
            |(key, who): (_, Vec<String>)| say!(language, key, who = printable(&who.join(", ")));
        Ok((sheet, warnings.map(told).collect()))
    }
}
