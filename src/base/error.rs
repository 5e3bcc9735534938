//! The one error type: a catalogue message, a hint, and the place in the input where there is one.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::chars::{printable, shortened};
use super::message::Language;

/// Why something was refused. `Display` gives the English [`report`](Error::report).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.report(Language::English))]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    key: &'static str,
    arguments: Vec<(&'static str, String)>,
    suggestion: Option<String>,
    place: Option<Place>,
    file: Option<String>,
}

/// Where in a text an error lies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The length in characters.
    pub length: usize,
    before: String,
    marked: String,
    after: String,
}

/// `error!("key", name = value, …)` is the catalogue's `error.key`, with its hint `error.key.hint`.
#[doc(hidden)]
#[macro_export]
macro_rules! error {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Error::new(concat!("error.", $key), vec![$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use crate::error;

impl Error {
    #[doc(hidden)]
    pub fn new(key: &'static str, arguments: Vec<(&'static str, String)>) -> Self {
        debug_assert!(Language::English.template(key).is_some(), "no message {key}");
        let tame = |(name, value): (_, String)| (name, printable(&shortened(&value, 240)).into_owned());
        let arguments = arguments.into_iter().map(tame).collect();
        Self(Box::new(Details { key, arguments, suggestion: None, place: None, file: None }))
    }

    /// Points the error at the bytes `span` of `text`.
    #[must_use]
    pub(crate) fn at(mut self, text: &str, span: Range<usize>) -> Self {
        self.0.place = Some(Place::of(text, span));
        self
    }

    /// Names the file that the error is in.
    #[doc(hidden)]
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file = Some(printable(&file.to_string()).into_owned());
        self
    }

    /// Adds "Did you mean …?" to the hint.
    #[doc(hidden)]
    #[must_use]
    pub fn suggesting(mut self, name: Option<&str>) -> Self {
        self.0.suggestion = name.map(|name| printable(name).into_owned());
        self
    }

    /// A name for this kind of error that does not depend on the language, such as `limit.nodes`.
    pub fn code(&self) -> &'static str {
        self.0.key.trim_start_matches("error.")
    }

    /// What is wrong.
    pub fn message(&self, language: Language) -> String {
        self.filled(language, language.template(self.0.key).unwrap_or(self.0.key))
    }

    /// What to do about it.
    pub fn hint(&self, language: Language) -> Option<String> {
        let suggestion =
            self.0.suggestion.as_ref().map(|name| crate::say!(language, "report.nearest", name = name));
        let advice = language.template(&format!("{}.hint", self.0.key)).map(|hint| self.filled(language, hint));
        let sentences: Vec<_> = suggestion.into_iter().chain(advice).collect();
        (!sentences.is_empty()).then(|| language.paragraph(&sentences))
    }

    /// Where it is, if it is in a text.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The message, the place with a snippet, and the hint, on several lines.
    pub fn report(&self, language: Language) -> String {
        let mut report = self.message(language);
        let file = self.0.file.as_ref();
        if let Some(Place { line, column, before, marked, after, .. }) = &self.0.place {
            let file = file.map(|file| format!("{file}:")).unwrap_or_default();
            let words = crate::say!(language, "report.place", line = line, column = column);
            let gutter = " ".repeat(line.to_string().len());
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(marked.width().max(1)));
            report += &format!("\n{gutter}--> {file}{line}:{column} ({words})");
            report += &format!("\n{line} | {before}{marked}{after}\n{gutter} | {indent}{carets}");
        } else if let Some(file) = file {
            report = format!("{file}: {report}");
        }
        if let Some(hint) = self.hint(language) {
            report += &format!("\n{}", crate::say!(language, "report.hint", hint = hint));
        }
        report
    }

    fn filled(&self, language: Language, template: &str) -> String {
        let arguments: Vec<_> =
            self.0.arguments.iter().map(|(name, value)| (*name, value as &dyn fmt::Display)).collect();
        language.fill(template, &arguments)
    }
}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        match cause.kind() {
            std::io::ErrorKind::BrokenPipe => error!("pipe"),
            _ => error!("write", cause = cause),
        }
    }
}

impl Place {
    /// A line may be megabytes long, so a snippet keeps only this many characters on each side.
    const CONTEXT: usize = 36;

    pub(crate) fn of(text: &str, span: Range<usize>) -> Self {
        const BREAKS: [char; 2] = ['\n', '\r'];
        let (head, tail) = text.split_at_checked(span.start).unwrap_or((text, ""));
        let line = 1 + head.matches(BREAKS).count() - head.matches("\r\n").count();
        let before = head.rsplit(BREAKS).next().unwrap_or_default().trim_start_matches('\u{feff}');
        let rest = tail.split(BREAKS).next().unwrap_or_default();
        let (marked, after) = rest.split_at_checked(span.len()).unwrap_or((rest, ""));
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(Self::CONTEXT) {
            Some((start, _)) => format!("…{}", &before[start..]),
            None => before.to_owned(),
        };
        let shown = |text: &str| printable(&shortened(text, Self::CONTEXT)).into_owned();
        let (before, length) = (printable(&before).into_owned(), marked.chars().count());
        Self { line, column, length, before, marked: shown(marked), after: shown(after) }
    }
}
