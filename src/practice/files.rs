//! The trees and files of a set of exercises.

use super::exercise::Exercises;
use super::generate::Generator;
use super::handout::handout;
use super::latex::latex;
use super::paper::{Handout, SheetFormat};
use super::problem::Problem;
use super::quiz::Quiz;
use crate::base::error::{Error, error};
use crate::figure::{Style, Theme};
use crate::search::Options;
use crate::source::Source;

impl Exercises {
    /// Each problem as a tree file, with every convention written in.
    ///
    /// # Errors
    /// If a field is out of range, or no tree of this shape can meet the requirements.
    pub fn trees(&self) -> Result<Vec<String>, Error> {
        self.check()?;
        let mut generator = Generator::new(self)?;
        (1..=self.count)
            .map(|number| Ok(self.tree_file(number, &generator.next_tree()?)))
            .collect()
    }

    /// Every file that `prunetree exercise` writes, as its path below the folder (with `/`) and its
    /// bytes.
    ///
    /// # Errors
    /// As [`trees`](Self::trees), or if a font or the `render` feature is missing for a PDF.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        if self.format == SheetFormat::Pdf && !cfg!(feature = "render") {
            return Err(error!(Unavailable, "feature", format = self.format));
        }
        let style = Style {
            language: self.language,
            ..Style::default()
        };
        let width = self.count.to_string().len().max(2);
        let mut files = Vec::new();
        let mut problems = Vec::new();
        for (number, text) in (1..).zip(self.trees()?) {
            let problem = Problem::new(&Source::parse(&text, &Options::default())?)?;
            let quiz = Quiz::new(&problem, &style)?;
            for (folder, hand_in) in [("student", true), ("teacher", false)] {
                let mut page = Vec::new();
                quiz.write(hand_in, &mut page)?;
                page.shrink_to_fit();
                files.push((format!("{folder}/problem-{number:0width$}.html"), page));
            }
            files.push((
                format!("teacher/problem-{number:0width$}.tree"),
                text.into_bytes(),
            ));
            problems.push(problem);
        }
        for (name, is_key) in [("student/worksheet", false), ("teacher/key", true)] {
            let style = Style {
                theme: (!is_key).then_some(Theme::Print),
                ..style.clone()
            };
            let handout = handout(self, &problems, &style, is_key)?;
            files.push((
                format!("{name}.{}", self.format),
                print(handout, self.format, &style)?,
            ));
        }
        Ok(files)
    }
}

fn print(handout: Handout<'_>, format: SheetFormat, style: &Style) -> Result<Vec<u8>, Error> {
    match format {
        SheetFormat::Tex => latex(handout, style).map(String::into_bytes),
        #[cfg(feature = "render")]
        SheetFormat::Pdf => super::pages::pdf(handout, style),
        #[cfg(not(feature = "render"))]
        SheetFormat::Pdf => Err(error!(Unavailable, "feature", format = format)),
    }
}
