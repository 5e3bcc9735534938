//! A command with its input and its options.

use std::ffi::OsStr;
use std::sync::Arc;

use super::file::InputFile;
use super::input::Input;
use super::recorded::Recorded;
use super::results::Results;
use super::task::Task;
use crate::base::chars::{nearest, quote};
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::message::Language;
use crate::base::setting::{SetTo, Setting, Spelling};
use crate::compare::{Comparison, Duel};
use crate::figure::Style;
use crate::option::{Command, Definition, Entry, Kind, OptionTable, Value};
use crate::practice::Exercises;
use crate::search::Options;
use crate::source::Source;

/// One thing that a user has asked for.
#[derive(Clone, Debug)]
pub struct Job {
    /// What is to be done.
    pub command: Command,
    /// What it is done to.
    pub input: Input,
    /// What `input` holds, if it has been read already.
    pub source: Option<Source>,
    /// The problems of a set to mark, in place of a folder as the input.
    pub problems: Vec<Input>,
    /// How to search.
    pub search: Options,
    /// How to show the search.
    pub style: Style,
    /// How warnings write the options that they name.
    pub spelling: Spelling,
    pub(crate) task: Task,
    pub(crate) exercises: Exercises,
    /// The options as they were typed, in order.
    pub(crate) given: Vec<(&'static Definition, Setting)>,
    pub(crate) kept: Kept,
}

/// What a job has found already.
#[derive(Clone, Debug, Default)]
pub(crate) struct Kept {
    pub record: Option<Recorded>,
    pub duel: Option<Arc<Duel>>,
    pub comparison: Option<Arc<Comparison>>,
}

/// The options that `command` takes.
pub fn definitions(command: Command) -> impl Iterator<Item = &'static Definition> {
    fn of<T: OptionTable>() -> impl Iterator<Item = &'static Definition> {
        T::TABLE.iter().map(|entry| &entry.definition)
    }
    let of_output = of::<Exercises>().chain(of::<Task>());
    let all = of_output.chain(of::<Options>()).chain(of::<Style>());
    all.filter(move |option| option.commands.contains(&command))
}

impl Job {
    /// A job with no options.
    pub fn new(command: Command, input: Input) -> Self {
        Self {
            command,
            input,
            source: None,
            problems: Vec::new(),
            search: Options::default(),
            style: Style::default(),
            spelling: Setting::as_field,
            task: Task::default(),
            exercises: Exercises::default(),
            given: Vec::new(),
            kept: Kept::default(),
        }
    }

    /// The option `name` of this job's command.
    pub fn definition(&self, name: &str) -> Option<&'static Definition> {
        definitions(self.command).find(|option| option.name == name)
    }

    /// Gives the option `name` a value. That of a switch is empty, `yes` or `no`.
    ///
    /// # Errors
    /// If the command has no such option, or the value cannot be read.
    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<(), Error> {
        let value = value.as_ref();
        let Some(option) = self.definition(name) else {
            let names = definitions(self.command).map(|option| option.name);
            return Err(error!("usage.unknown", found = name).suggesting(nearest(name, names)));
        };
        let state = self.read_option(option, value);
        let state = state.map_err(|error| error.in_option(option.name))?;
        if !matches!((option.kind)(), Kind::List(_)) {
            self.given.retain(|(earlier, _)| earlier.name != name);
        }
        let name = option.name;
        self.given.push((option, Setting { name, state }));
        Ok(())
    }

    /// Gives the option `name` a file that need not be on the disk.
    ///
    /// # Errors
    /// If the command has no such option.
    pub fn give(&mut self, name: &str, file: InputFile) -> Result<(), Error> {
        self.set(name, &file.path)?;
        let task = &mut self.task;
        let files = [
            ("answers", &mut task.answers),
            ("like", &mut task.like),
            ("roster", &mut task.roster),
        ];
        if let Some((_, given)) = files.into_iter().find(|(option, _)| *option == name) {
            *given = Some(file);
        }
        Ok(())
    }

    /// Reads `value` into whichever struct holds `option`.
    fn read_option(&mut self, option: &Definition, value: &OsStr) -> Result<SetTo, Error> {
        fn read<T: OptionTable>(
            holder: &mut T,
            is_it: impl Fn(&Definition) -> bool,
            value: &OsStr,
        ) -> Result<(), Error> {
            let entry: Option<&Entry<T>> = T::TABLE.iter().find(|it| is_it(&it.definition));
            entry.map_or(Ok(()), |entry| (entry.read)(holder, value))
        }
        let command = self.command;
        let is_it = |it: &Definition| it.name == option.name && it.commands.contains(&command);
        read(&mut self.search, is_it, value)?;
        read(&mut self.style, is_it, value)?;
        read(&mut self.task, is_it, value)?;
        read(&mut self.exercises, is_it, value)?;
        Ok(match option.is_switch() {
            true if bool::read_word(value)? => SetTo::On,
            true => SetTo::Off,
            false => SetTo::Value(value.to_string_lossy().into()),
        })
    }

    /// The options that were given, but for switches that were turned off.
    pub(crate) fn in_force(&self) -> impl Iterator<Item = &'static Definition> {
        let on = self.given.iter().filter(|(_, it)| it.state != SetTo::Off);
        on.map(|(option, _)| *option)
    }

    pub(crate) fn language(&self) -> Language {
        self.style.language
    }

    /// The tree, game or log that the input holds, once the user is warned of what it may not mean.
    pub(super) fn read(&self, results: &mut impl Results) -> Result<Source, Error> {
        match &self.source {
            Some(source) => Ok(source.clone()),
            None => self.read_from(&self.input, results),
        }
    }

    pub(super) fn read_from(
        &self,
        input: &Input,
        results: &mut impl Results,
    ) -> Result<Source, Error> {
        let source = input.read(&self.search)?;
        for warning in source.warnings() {
            self.warn(&input.locate(warning.clone()), results);
        }
        Ok(source)
    }

    pub(super) fn warn(&self, warning: &Error, results: &mut impl Results) {
        results.warn(self.report(warning));
    }

    /// `error` and those found with it, in this job's language and spelling.
    pub fn report(&self, error: &Error) -> String {
        let report = |it: &Error| it.spelled_report(self.language(), self.spelling);
        Vec::from_iter(error.all().map(report)).join("\n\n")
    }

    /// The command that does this job on `source`, and writes `output`. Each may be left out.
    pub fn command_line(&self, source: Option<&str>, output: Option<&str>) -> String {
        let is_of_output = |option: &Definition| match option.name {
            "output" | "open" => true,
            "format" => self.command == Command::Draw,
            _ => false,
        };
        let mut words = vec![format!("prunetree {}", self.command)];
        words.extend(source.map(quote));
        let options = self.given.iter().filter(|(it, _)| !is_of_output(it));
        words.extend(options.map(|(_, setting)| setting.in_command()));
        words.extend(output.map(|file| format!("-o {}", quote(file))));
        words.join(" ")
    }

    /// Has a page quote the command that makes it from `source`. That names no folder, so the same
    /// search gives the same page wherever it is made.
    pub fn quote_command(&mut self, source: &Input) {
        if let Input::Game(_) = source {
            return;
        }
        let mut of_page = self.clone();
        let is_for_pages = |option: &Definition| option.formats.contains(&Format::Html);
        of_page.given.retain(|(option, _)| is_for_pages(option));
        let line = of_page.command_line(Some(&source.short_name()), Some("page.html"));
        self.style.command = Some(line);
    }
}
