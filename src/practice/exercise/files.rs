//! The trees and files of a set of exercises.

use super::exercises::Exercises;
use super::generate::Generator;
use super::handout::handout;
use super::short_key::short_key;
use crate::base::error::{Error, error};
use crate::figure::{Style, Theme};
use crate::game::Student;
use crate::practice::any_problem::AnyProblem;
use crate::practice::worksheet::{Handout, SheetFormat, latex};
use crate::search::Options;
use crate::source::Source;

/// A path below the set's folder, and the bytes.
type File = (String, Vec<u8>);
type Save<'s> = &'s mut dyn FnMut(File) -> Result<(), Error>;

impl Exercises {
    /// Each problem as a tree file, with every convention written in.
    ///
    /// # Errors
    /// If a field is out of range, or no tree of this shape can meet the requirements.
    pub fn trees(&self) -> Result<Vec<String>, Error> {
        self.check()?;
        self.trees_for(None)
    }

    fn trees_for(&self, student: Option<&Student>) -> Result<Vec<String>, Error> {
        let mut generator = Generator::new(self, student)?;
        (1..=self.count)
            .map(|number| Ok(self.tree_file(number, student, &generator.next_tree()?)))
            .collect()
    }

    /// Every file that `prunetree exercise` writes, as its path below the folder (with `/`) and its
    /// bytes.
    ///
    /// # Errors
    /// As [`trees`](Self::trees), or if a font or the `render` feature is missing for a PDF.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let mut files = Vec::new();
        self.each_file(&mut |file| {
            files.push(file);
            Ok(())
        })?;
        Ok(files)
    }

    /// Hands each file to `save` as soon as it is made, so that they are never all in memory.
    pub(crate) fn each_file(&self, save: Save<'_>) -> Result<(), Error> {
        if self.format == SheetFormat::Pdf && !cfg!(feature = "render") {
            return Err(error!(Unavailable, "feature", format = self.format));
        }
        self.check()?;
        let mut problems = Vec::new();
        for student in &self.roster {
            let own = self.save_problems(Some(student), save)?;
            save(self.worksheet(&format!("student/{}", file_stem(&student.id)), &own)?)?;
            problems.extend(own);
        }
        if self.roster.is_empty() {
            problems = self.save_problems(None, save)?;
            save(self.worksheet("student/worksheet", &problems)?)?;
        } else {
            // It is for printing, and has everybody's name in it.
            save(self.worksheet("teacher/worksheets", &problems)?)?;
        }
        let style = self.style();
        let key = handout(self, &problems, &style, true)?;
        save(self.printed("teacher/key", key, &style)?)?;
        let short_key = short_key(self, &problems, &style);
        save(self.printed("teacher/short-key", short_key, &style)?)
    }

    fn style(&self) -> Style {
        Style {
            language: self.language,
            ..Style::default()
        }
    }

    /// Saves the tree file and both pages of each problem for `student`, or for everyone.
    fn save_problems(
        &self,
        student: Option<&Student>,
        save: Save<'_>,
    ) -> Result<Vec<AnyProblem>, Error> {
        let owner = student.map_or("problem".into(), |student| file_stem(&student.id));
        let width = self.count.to_string().len().max(2);
        let mut problems = Vec::new();
        for (number, text) in (1..).zip(self.trees_for(student)?) {
            let stem = format!("{owner}-{number:0width$}");
            let problem = AnyProblem::new(&Source::parse(&text, &Options::default())?, None)?;
            for (folder, page) in ["student", "teacher"]
                .into_iter()
                .zip(problem.both_pages(&self.style())?)
            {
                save((format!("{folder}/{stem}.html"), page))?;
            }
            save((format!("teacher/{stem}.tree"), text.into_bytes()))?;
            problems.push(problem);
        }
        Ok(problems)
    }

    fn worksheet(&self, name: &str, problems: &[AnyProblem]) -> Result<File, Error> {
        let style = Style {
            theme: Some(Theme::Print),
            ..self.style()
        };
        self.printed(name, handout(self, problems, &style, false)?, &style)
    }

    fn printed(&self, name: &str, handout: Handout<'_>, style: &Style) -> Result<File, Error> {
        Ok((
            format!("{name}.{}", self.format),
            print(handout, self.format, style)?,
        ))
    }
}

/// A student's id as a part of a file's name, on any system.
pub(crate) fn file_stem(id: &str) -> String {
    let safe = |(at, c): (usize, char)| match c {
        '.' | '-' | '@' | '+' if at > 0 => c,
        _ if c.is_alphanumeric() => c,
        _ => '_',
    };
    id.chars().enumerate().map(safe).collect()
}

fn print(handout: Handout<'_>, format: SheetFormat, style: &Style) -> Result<Vec<u8>, Error> {
    match format {
        SheetFormat::Tex => latex(handout, style).map(String::into_bytes),
        #[cfg(feature = "render")]
        SheetFormat::Pdf => crate::practice::worksheet::pdf(handout, style),
        #[cfg(not(feature = "render"))]
        SheetFormat::Pdf => Err(error!(Unavailable, "feature", format = format)),
    }
}
