//! What a job will write, and whether its options suit that and each other. An option that
//! would have no effect is refused.

use std::path::{Path, PathBuf};

use super::job::{Job, definitions};
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::setting::Setting;
use crate::option::{Command, Definition};

/// Something that a job writes.
#[derive(Clone, Debug)]
pub struct Target {
    /// Its format.
    pub format: Format,
    /// Its file, unless it is the job's text.
    pub file: Option<PathBuf>,
}

/// `path`, unless it stands for standard output.
pub(super) fn file_of(path: &Path) -> Option<&Path> {
    (path.as_os_str() != "-").then_some(path)
}

impl Job {
    /// What the job writes, each slide and each file of an exercise apart.
    ///
    /// # Errors
    /// If a file's name does not tell a format that the command has.
    pub fn targets(&self) -> Result<Vec<Target>, Error> {
        let task = &self.task;
        let files = task.outputs.iter();
        match self.command {
            Command::Draw if task.outputs.is_empty() => Ok(vec![self.drawing(Path::new("-"))?]),
            Command::Draw => files.map(|path| self.drawing(path)).collect(),
            Command::Compare | Command::Vary => files.map(|path| self.chart(path)).collect(),
            Command::Lesson => files.map(|path| lesson_target(path)).collect(),
            Command::Exercise => Ok(Vec::new()),
            _ => {
                let text = |path: &PathBuf| Target {
                    format: Format::Text,
                    file: file_of(path).map(Into::into),
                };
                Ok(task
                    .output
                    .iter()
                    .chain(&task.gradebook)
                    .map(text)
                    .collect())
            }
        }
    }

    fn drawing(&self, path: &Path) -> Result<Target, Error> {
        let file = file_of(path);
        let format = match (file.map(Format::of), self.task.format) {
            (Some(Ok(named)), Some(asked)) if named != asked && named != Format::Text => {
                let option = Setting::new("format", asked);
                let other = Setting::new("output", path.display());
                return Err(error!("option.clash", option = option, other = other));
            }
            (_, Some(asked)) => asked,
            (Some(named), None) => named?,
            (None, None) if self.task.quiz => Format::Html,
            (None, None) => Format::Text,
        };
        let file = file.map(Into::into);
        Ok(Target { format, file })
    }

    fn chart(&self, path: &Path) -> Result<Target, Error> {
        use Format::{Html, Pdf, Png, Pptx, Svg, Tex};
        let format = match (self.command, Format::of(path)) {
            (Command::Vary, format) => format?,
            (_, Ok(format @ (Html | Svg | Pdf | Png | Pptx | Tex))) => format,
            _ => return Err(error!("compare.format", file = path.display())),
        };
        let file = Some(path.into());
        Ok(Target { format, file })
    }

    /// Whether the option `name` would have a meaning in this job, with `value`. A value that
    /// cannot be read counts as having one, so that it gets reported.
    pub fn has_use_for(&self, name: &str, value: &str) -> bool {
        let mut tried = self.clone();
        self.definition(name).is_some()
            && (tried.set(name, value).is_err() || tried.check_uses().is_ok())
    }

    /// Refuses options that are missing, or have no meaning here.
    ///
    /// # Errors
    /// For the first such option.
    pub fn check(&self) -> Result<(), Error> {
        self.check_given(|name| self.has(name))?;
        self.check_uses()
    }

    /// The same, for a job whose outputs are not known yet.
    ///
    /// # Errors
    /// For the first such option.
    pub fn check_options(&self) -> Result<(), Error> {
        self.check_given(|name| name == "output" || self.has(name))?;
        self.check_conflicts()
    }

    fn check_given(&self, has: impl Fn(&str) -> bool) -> Result<(), Error> {
        let is_missing = |option: &&Definition| option.is_required && !has(option.name);
        if let Some(option) = definitions(self.command).find(is_missing) {
            let option = Setting::named(option.name);
            return Err(error!("usage.missing", option = option));
        }
        for option in self.in_force() {
            if let Some(needed) = option.needs.filter(|needed| !has(needed)) {
                return Err(needs(option.name, needed));
            }
        }
        self.style.check()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.in_force().any(|option| option.name == name)
    }

    fn check_conflicts(&self) -> Result<(), Error> {
        for option in self.in_force() {
            if let Some(other) = option.conflicts.iter().find(|other| self.has(other)) {
                let [option, other] = [option.name, other].map(Setting::named);
                return Err(error!("option.clash", option = option, other = other));
            }
        }
        Ok(())
    }

    fn check_uses(&self) -> Result<(), Error> {
        self.check_conflicts()?;
        let formats: Vec<_> = self.targets()?.iter().map(|it| it.format).collect();
        match self.command {
            Command::Draw => self.check_drawing(&formats),
            Command::Compare | Command::Vary if self.task.slides => self.check_formats(&formats),
            Command::Compare if self.has("view") => {
                use Format::{Pdf, Png, Pptx, Svg, Tex};
                require_use("view", &[Svg, Pdf, Png, Pptx, Tex], &formats)
            }
            Command::Vary if self.has("theme") && formats.is_empty() => {
                Err(needs("theme", "output"))
            }
            _ => Ok(()),
        }
    }

    fn check_drawing(&self, formats: &[Format]) -> Result<(), Error> {
        let are_pages = formats.iter().all(|format| *format == Format::Html);
        match self.task.slide_steps() {
            Some(steps) => steps.check_view(self.style.view)?,
            None if self.style.ask && !are_pages => return Err(needs("ask", "slides")),
            None => {}
        }
        self.style.check_view()?;
        for format in formats {
            self.style.check_format(*format)?;
        }
        self.check_formats(formats)
    }

    fn check_formats(&self, formats: &[Format]) -> Result<(), Error> {
        for option in self.in_force() {
            // These change what every file is. One that showed the hidden values, say, might be
            // handed out with the others.
            let is_for_each = ["slides", "steps", "quiz", "hide-unread"].contains(&option.name);
            for some in formats.chunks(if is_for_each { 1 } else { formats.len() }) {
                require_use(option.name, option.formats, some)?;
            }
        }
        Ok(())
    }
}

/// A lesson's Markdown is its text.
fn lesson_target(path: &Path) -> Result<Target, Error> {
    use Format::{Html, Pdf, Pptx, Tex};
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let format = match Format::of(path) {
        _ if extension == "md" || extension == "markdown" => Format::Text,
        Ok(format @ (Pdf | Pptx | Tex | Html)) => format,
        _ => return Err(error!("lesson.format", file = path.display())),
    };
    let file = Some(path.into());
    Ok(Target { format, file })
}

fn needs(option: &'static str, needed: &'static str) -> Error {
    let [option, needed] = [option, needed].map(Setting::named);
    error!("option.needs", option = option, needed = needed)
}

/// Refuses `option` unless one of `formats` is among its `uses`.
fn require_use(option: &'static str, uses: &[Format], formats: &[Format]) -> Result<(), Error> {
    if formats.iter().any(|format| uses.contains(format)) {
        return Ok(());
    }
    let names =
        |formats: &[Format]| Vec::from_iter(formats.iter().map(Format::to_string)).join(", ");
    let option = Setting::named(option);
    Err(error!(
        "output.unused",
        option = option,
        formats = names(formats),
        uses = names(uses)
    ))
}
