//! The one error type: a catalogue message, a hint, and the place in the input where there is one.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::chars::{printable, shortened};
use super::message::{Language, say};
use super::place::Place;
use super::setting::{SetTo, Setting, Spelling};

/// Why something was refused. `Display` gives the English [`report`](Error::report).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.report(Language::English))]
pub struct Error(Box<Details>);

/// What kind of thing went wrong, for a program to act on. [`Error::code`] tells the kinds apart
/// more finely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A tree, an answer, a game or an option is wrong.
    Invalid,
    /// No node has the name that was given.
    UnknownNode,
    /// The tree or its record would pass the limit on nodes.
    TooManyNodes,
    /// The search ran out of time.
    TimeLimit,
    /// Some other stated limit was passed.
    Limit,
    /// The search was asked to stop.
    Stopped,
    /// A font or a Cargo feature is missing, or a renderer failed.
    Unavailable,
    /// Reading or writing failed.
    Io,
    /// Whoever was reading the output has stopped.
    BrokenPipe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    key: &'static str,
    arguments: Vec<(&'static str, Argument)>,
    /// The option whose value could not be read.
    option: Option<&'static str>,
    /// The options that a tree file's `@` lines have set. They are spelled as those lines.
    lines: Vec<&'static str>,
    suggestion: Option<String>,
    place: Option<Place>,
    file: Option<String>,
    tab: Option<String>,
    /// The errors that are reported after this one.
    others: Vec<Error>,
}

/// What fills a placeholder. An option stays data, since each front end spells it in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Text(String),
    Option(Setting),
}

pub(crate) trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: fmt::Display + ?Sized> ToArgument for T {
    fn to_argument(&self) -> Argument {
        Argument::Text(safe_to_show(&self.to_string()))
    }
}

impl ToArgument for Setting {
    fn to_argument(&self) -> Argument {
        Argument::Option(match &self.state {
            SetTo::Value(value) => Self::new(self.name, safe_to_show(value)),
            SetTo::On | SetTo::Off => self.clone(),
        })
    }
}

fn safe_to_show(text: &str) -> String {
    printable(&shortened(text, 240)).into_owned()
}

/// `error!(Kind, "key", name = value, …)` is the catalogue's `error.key`, with its hint
/// `error.key.hint`. The kind is `Invalid` unless it is given.
macro_rules! error {
    ($key:literal $($arguments:tt)*) => {
        $crate::base::error::error!(Invalid, $key $($arguments)*)
    };
    ($kind:ident, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::error::Error::new(
            $crate::base::error::ErrorKind::$kind,
            concat!("error.", $key),
            vec![$((stringify!($name), $crate::base::error::ToArgument::to_argument(&$value))),*],
        )
    };
}
pub(crate) use error;

impl Error {
    pub(crate) fn new(
        kind: ErrorKind,
        key: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        debug_assert!(
            Language::English.template(key).is_some(),
            "no message {key}"
        );
        Self(Box::new(Details {
            kind,
            key,
            arguments,
            option: None,
            lines: Vec::new(),
            suggestion: None,
            place: None,
            file: None,
            tab: None,
            others: Vec::new(),
        }))
    }

    /// Fails with all of `errors` at once, in the order of their lines, if there are any.
    pub(crate) fn all_of(mut errors: Vec<Self>) -> Result<(), Self> {
        errors.sort_by_key(|error| error.place().map(|place| place.line));
        errors
            .into_iter()
            .reduce(Self::followed_by)
            .map_or(Ok(()), Err)
    }

    #[must_use]
    pub(crate) fn followed_by(mut self, mut other: Self) -> Self {
        let more = std::mem::take(&mut other.0.others);
        self.0.others.push(other);
        self.0.others.extend(more);
        self
    }

    /// This error, and those that were found with it. A lesson reports all its blocks' at once.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.0.others)
    }

    /// Points the error at the bytes `span` of `text`.
    #[must_use]
    pub(crate) fn at(mut self, text: &str, span: Range<usize>) -> Self {
        self.0.place = Some(Place::of(text, span));
        self
    }

    /// Points the error at all of `text`, which is line `number` of something longer.
    #[must_use]
    pub(crate) fn on_line(mut self, number: u32, text: &str) -> Self {
        self.0.place = Some(Place {
            line: number as usize,
            ..Place::of(text, 0..text.len())
        });
        self
    }

    /// For an error in a text that the reader never sees.
    #[must_use]
    #[cfg(feature = "app")]
    pub(crate) fn without_place(mut self) -> Self {
        self.0.place = None;
        self
    }

    /// Names the file that the error is in.
    #[must_use]
    pub(crate) fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file = Some(printable(&file.to_string()).into_owned());
        self
    }

    /// Names the tab of a workbook that the error is in.
    #[must_use]
    pub(crate) fn in_tab(mut self, tab: &str) -> Self {
        self.0.tab = Some(printable(tab).into_owned());
        self
    }

    /// Names the option whose value the error is in.
    #[must_use]
    pub(crate) fn in_option(mut self, name: &'static str) -> Self {
        self.0.option = Some(name);
        self
    }

    /// Notes that the options `names` come from a tree file's lines.
    #[must_use]
    pub(crate) fn with_lines(mut self, names: &[&'static str]) -> Self {
        self.0.lines = names.to_vec();
        self
    }

    /// Adds "Did you mean …?" to the hint.
    #[must_use]
    pub(crate) fn suggesting(mut self, name: Option<&str>) -> Self {
        self.0.suggestion = name.map(|name| printable(name).into_owned());
        self
    }

    /// What kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// A name for this error that does not depend on the language, such as `limit.nodes`.
    pub fn code(&self) -> &'static str {
        self.0.key.trim_start_matches("error.")
    }

    /// The name of the option that it is about, such as `test-first`.
    pub fn option(&self) -> Option<&'static str> {
        self.options().next()
    }

    /// Every option that its message names.
    pub(crate) fn options(&self) -> impl Iterator<Item = &'static str> {
        let given = self.0.arguments.iter().filter_map(|(_, it)| match it {
            Argument::Option(setting) => Some(setting.name),
            Argument::Text(_) => None,
        });
        let template = Language::English.template(self.0.key).unwrap_or_default();
        let marked = Setting::all_in(template).map(|setting| setting.name);
        self.0.option.into_iter().chain(given).chain(marked)
    }

    /// What is wrong.
    pub fn message(&self, language: Language) -> String {
        self.spelled_message(language, Setting::as_field)
    }

    pub(crate) fn spelled_message(&self, language: Language, spelling: Spelling) -> String {
        let template = language.template(self.0.key).unwrap_or(self.0.key);
        let mut text = self.filled(template, language, spelling);
        if let Some(name) = self.0.option {
            let option = self.spelled(&Setting::named(name), language, spelling);
            text = say!(language, "report.option", option = option, text = text);
        }
        match &self.0.tab {
            Some(tab) => say!(language, "class.tab", tab = tab, text = text),
            None => text,
        }
    }

    /// What to do about it.
    pub fn hint(&self, language: Language) -> Option<String> {
        self.spelled_hint("hint", language, Setting::as_field)
    }

    /// The hint, with the catalogue's advice under `KEY.suffix` if it has any.
    pub(crate) fn spelled_hint(
        &self,
        suffix: &str,
        language: Language,
        spelling: Spelling,
    ) -> Option<String> {
        let nearest = |name| say!(language, "report.nearest", name = name);
        let suggestion = self.0.suggestion.as_ref().map(nearest);
        let advice = self.advice(suffix, language);
        let advice = advice.map(|hint| self.filled(hint, language, spelling));
        let sentences: Vec<_> = suggestion.into_iter().chain(advice).collect();
        (!sentences.is_empty()).then(|| language.paragraph(&sentences))
    }

    /// The hint's template.
    pub(crate) fn advice(&self, suffix: &str, language: Language) -> Option<&'static str> {
        let template = |suffix| language.template(&format!("{}.{suffix}", self.0.key));
        template(suffix).or_else(|| template("hint"))
    }

    /// Where it is, if it is in a text.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The message, the place with a snippet, and the hint, on several lines.
    pub fn report(&self, language: Language) -> String {
        let report = |error: &Self| error.spelled_report(language, Setting::as_field);
        Vec::from_iter(self.all().map(report)).join("\n\n")
    }

    pub(crate) fn spelled_report(&self, language: Language, spelling: Spelling) -> String {
        let mut report = self.spelled_message(language, spelling);
        let file = self.0.file.as_ref();
        if let Some(Place {
            line,
            column,
            before,
            marked,
            after,
            ..
        }) = &self.0.place
        {
            let file = file.map(|file| format!("{file}:")).unwrap_or_default();
            let words = say!(language, "report.place", line = line, column = column);
            let gutter = " ".repeat(line.to_string().len());
            let indent = " ".repeat(before.width());
            let carets = "^".repeat(marked.width().max(1));
            report += &format!("\n{gutter}--> {file}{line}:{column} ({words})");
            report += &format!("\n{line} | {before}{marked}{after}\n{gutter} | {indent}{carets}");
        } else if let Some(file) = file {
            report = format!("{file}: {report}");
        }
        if let Some(hint) = self.spelled_hint("hint", language, spelling) {
            report += &format!("\n{}", say!(language, "report.hint", hint = hint));
        }
        report
    }

    /// The file that it is in, if that is known.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// What fills the message's placeholders.
    pub(crate) fn arguments(
        &self,
        language: Language,
        spelling: Spelling,
    ) -> Vec<(&'static str, String)> {
        let spelled = |(name, argument): &(_, Argument)| match argument {
            Argument::Text(text) => (*name, text.clone()),
            Argument::Option(setting) => (*name, self.spelled(setting, language, spelling)),
        };
        self.0.arguments.iter().map(spelled).collect()
    }

    fn filled(&self, template: &'static str, language: Language, spelling: Spelling) -> String {
        let texts = self.arguments(language, spelling);
        let arguments = texts.iter().map(|(name, text)| (*name, text as _));
        let spelled = |setting: &Setting, language| self.spelled(setting, language, spelling);
        language.spell(template, &Vec::from_iter(arguments), spelled)
    }

    fn spelled(&self, setting: &Setting, language: Language, spelling: Spelling) -> String {
        // A hint turns a switch off in order to override the file.
        match self.0.lines.contains(&setting.name) && setting.state != SetTo::Off {
            true => setting.as_line(),
            false => spelling(setting, language),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        match cause.kind() {
            std::io::ErrorKind::BrokenPipe => error!(BrokenPipe, "pipe"),
            _ => error!(Io, "write", cause = cause),
        }
    }
}
