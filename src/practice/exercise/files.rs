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

    /// Hands the files to `save` as they are made, so that they are never all in memory.
    pub(crate) fn each_file(&self, save: Save<'_>) -> Result<(), Error> {
        if self.format == SheetFormat::Pdf && !cfg!(feature = "render") {
            return Err(error!(Unavailable, "feature", format = self.format));
        }
        self.check()?;
        let mut problems = Vec::new();
        for student in &self.roster {
            problems.extend(self.save_problems(Some(student), save)?);
        }
        let everybodys = if self.roster.is_empty() {
            problems = self.save_problems(None, save)?;
            "student/worksheet"
        } else {
            self.save_own_worksheets(&problems, save)?;
            // It is for printing, and has everybody's name in it.
            "teacher/worksheets"
        };
        save(self.file(everybodys, self.worksheet(&problems)?))?;
        let style = self.style();
        let key = handout(self, &problems, &style, true)?;
        save(self.file("teacher/key", print(key, self.format, &style)?))?;
        let short_key = short_key(self, &problems, &style);
        save(self.file("teacher/short-key", print(short_key, self.format, &style)?))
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

    fn save_own_worksheets(&self, problems: &[AnyProblem], save: Save<'_>) -> Result<(), Error> {
        // All are made before any is saved. A small thing that is kept between two PDFs, such as a
        // path, stops glibc from using the compressor's 300 kB again.
        let each_students = problems.chunks(self.count as usize);
        let sheets = each_students.map(|own| self.worksheet(own));
        let sheets: Vec<_> = sheets.collect::<Result<_, _>>()?;
        for (student, sheet) in self.roster.iter().zip(sheets) {
            save(self.file(&format!("student/{}", file_stem(&student.id)), sheet))?;
        }
        Ok(())
    }

    fn worksheet(&self, problems: &[AnyProblem]) -> Result<Vec<u8>, Error> {
        let style = Style {
            theme: Some(Theme::Print),
            ..self.style()
        };
        print(handout(self, problems, &style, false)?, self.format, &style)
    }

    fn file(&self, name: &str, bytes: Vec<u8>) -> File {
        (format!("{name}.{}", self.format), bytes)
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
