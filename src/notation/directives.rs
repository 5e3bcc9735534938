//! The `@` lines: a tree's texts and conventions.

use rustc_hash::FxHashMap;

use super::lexer::{Input, Kind, Span};
use crate::base::chars::{fold, folded, nearest};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::{Language, Text};
use crate::game::About;
use crate::option::{Case, OptionTable, Value};
use crate::search::Options;

/// The lines that hold a text, in the order of [`Header::text`].
const TEXTS: [&str; 7] = ["title", "intro", "story", "source", "max", "min", "unit"];
/// The lines that are neither a text nor an option of the search.
const OTHERS: [&str; 7] = [
    "swap-names",
    "ids",
    "asks",
    "problem",
    "student",
    "student-name",
    "student-email",
];

/// A story is a paragraph or two; the other texts are repeated in sentences and labels.
const MAX_LINES: usize = 1000;

#[derive(Default)]
pub(super) struct Header {
    pub about: About,
    pub options: Options,
}

impl Header {
    pub fn read(input: Input<'_>, lines: &[Span]) -> Result<Self, Error> {
        if let Some(line) = lines.get(MAX_LINES) {
            return Err(input.point(error!(Limit, "limit.directives", most = MAX_LINES), *line));
        }
        let mut header = Self::default();
        let mut seen = FxHashMap::default();
        for &line in lines {
            let (key, value) = split(input.raw(line));
            let earlier = seen
                .insert(key.clone(), value)
                .filter(|_| !key.starts_with("story") && key != "set");
            if earlier.is_some_and(|earlier| earlier != value) {
                return Err(input.point(error!("directive.twice", name = key), line));
            }
            header
                .set(&key, value)
                .map_err(|error| input.point(error, line))?;
        }
        let student = header.about.assignment.student.as_ref();
        if student.is_some_and(|student| student.id.is_empty()) {
            return Err(error!("directive.empty", name = "student"));
        }
        Ok(header)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let (name, language) = key
            .split_once('.')
            .map_or((key, None), |(name, language)| (name, Some(language)));
        if let Some(text) = self.text(name) {
            // `zh-CN` and `en-GB` are close enough.
            let language = language
                .map(|tag| Language::named(tag.split('-').next().unwrap_or(tag)))
                .transpose()?;
            let words = prose(value);
            if words.is_empty() {
                return Err(error!("directive.empty", name = key));
            }
            let earlier = text.written(language).filter(|_| name == "story");
            text.write(
                language,
                earlier.map_or(words.clone(), |earlier| format!("{earlier}\n{words}")),
            );
            return Ok(());
        }
        if let Some(detail) = self.of_student(key) {
            *detail = prose(value);
            return Ok(());
        }
        let plain = folded(value);
        let value = plain
            .split('#')
            .next()
            .unwrap_or_default()
            .trim()
            .trim_matches(['"', '\'']);
        let option = Options::TABLE.iter().find(|it| it.definition.name == key);
        match (option, key) {
            (Some(option), _) if option.definition.has_line => {
                (option.read)(&mut self.options, value.as_ref())?
            }
            (Some(option), _) if option.definition.refused_in.contains(&Case::TypedTree) => {
                return Err(error!("option.typed", option = format!("@{key}")));
            }
            (_, "swap-names") => self.about.swap_names = Value::read(value)?,
            (_, "ids") => self.about.ids = Value::read(value)?,
            (_, "asks") => self.about.assignment.asks = Value::read(value)?,
            (_, "problem") => {
                let number = value.parse();
                let number = number.map_err(|_| error!("directive.number", found = value))?;
                self.about.assignment.number = Some(number);
            }
            _ => return Err(unknown(key, name)),
        }
        Ok(())
    }

    fn of_student(&mut self, key: &str) -> Option<&mut String> {
        let student = &mut self.about.assignment.student;
        match key {
            "student" => Some(&mut student.get_or_insert_default().id),
            "student-name" => Some(&mut student.get_or_insert_default().name),
            "student-email" => Some(&mut student.get_or_insert_default().email),
            _ => None,
        }
    }

    fn text(&mut self, name: &str) -> Option<&mut Text> {
        let About {
            title,
            intro,
            story,
            source,
            max,
            min,
            unit,
            ..
        } = &mut self.about;
        [title, intro, story, source, max, min, unit]
            .into_iter()
            .zip(TEXTS)
            .find(|(_, key)| *key == name)
            .map(|(text, _)| text)
    }
}

/// `@Title: text` is the key `title` and the value `text`.
pub(super) fn split(line: &str) -> (String, &str) {
    let mut chars = line.chars();
    chars.next();
    let line = chars.as_str();
    let in_key = |c: char| fold(c).is_ascii_alphanumeric() || matches!(fold(c), '.' | '-' | '_');
    let (key, rest) = line.split_at(line.find(|c| !in_key(c)).unwrap_or(line.len()));
    let value = rest
        .trim_start()
        .strip_prefix(|c| matches!(fold(c), ':' | '='))
        .unwrap_or(rest);
    (folded(key).to_lowercase().replace('_', "-"), value.trim())
}

/// A text, unquoted. `#` starts a comment only with a space on each side, so "Problem #3" is safe.
fn prose(value: &str) -> String {
    let input = Input::new(value);
    if let Ok(word) = input.token(0)
        && word.kind == Kind::Word
        && word.span.start == 0
        && input.is_quoted(word.span)
        && input
            .token(word.span.end)
            .is_ok_and(|next| next.kind == Kind::End)
    {
        return input.text(word.span).into();
    }
    let is_comment = |&(at, c): &(usize, char)| {
        let blank = |c: Option<char>| c.is_none_or(char::is_whitespace);
        fold(c) == '#'
            && blank(value[..at].chars().next_back())
            && blank(value[at..].chars().nth(1))
    };
    value[..value
        .char_indices()
        .find(is_comment)
        .map_or(value.len(), |(at, _)| at)]
        .trim()
        .to_owned()
}

/// The error for a line `key`, which is `name` and perhaps a language.
fn unknown(key: &str, name: &str) -> Error {
    let options = Options::TABLE.iter().map(|entry| entry.definition);
    let options = options.filter(|it| it.has_line).map(|it| it.name);
    let names: Vec<_> = TEXTS.into_iter().chain(options).chain(OTHERS).collect();
    let lines: Vec<_> = names.iter().map(|name| format!("@{name}")).collect();
    let nearest = match name.strip_prefix("no-") {
        Some(switch) => nearest(switch, names).map(|name| format!("@{name} no")),
        None => nearest(name, names).map(|name| format!("@{name}")),
    };
    error!("directive.unknown", name = key, names = lines.join(" ")).suggesting(nearest.as_deref())
}
