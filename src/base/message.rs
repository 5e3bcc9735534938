//! The message catalogues: whole sentences with placeholders, in English and Chinese.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::chars::{is_han, is_wide};

/// The language of sentences, figures and pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

impl Display for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.tag())
    }
}

/// What a search and its figure say.
pub const SEARCH: &str = include_str!("../../templates/messages/search.json");
/// What only some searches say. A page carries just those of these that it uses.
const OCCASIONAL: &str = include_str!("../../templates/messages/occasional.json");
/// The controls and headings of the page.
pub const PAGE: &str = include_str!("../../templates/messages/page.json");
/// What only figures and slides say.
const FIGURE: &str = include_str!("../../templates/messages/figure.json");
/// What Monte Carlo tree search and max^n say.
pub const WALKTHROUGH: &str = include_str!("../../templates/messages/walkthrough.json");
const COMPARE: &str = include_str!("../../templates/messages/compare.json");
const VARY: &str = include_str!("../../templates/messages/vary.json");
const LESSON: &str = include_str!("../../templates/messages/lesson.json");
/// What the quiz page says by itself.
pub const QUIZ: &str = include_str!("../../templates/messages/quiz.json");
const PRACTICE: &str = include_str!("../../templates/messages/practice.json");
/// Marking a class, and its roster.
const CLASS: &str = include_str!("../../templates/messages/class.json");
/// Another program's search, and the findings on it.
const LOG: &str = include_str!("../../templates/messages/log.json");
/// Examining a search function, and grading a class's.
const EXAMINE: &str = include_str!("../../templates/messages/examine.json");
const ERRORS: &str = include_str!("../../templates/messages/errors.json");
/// The help of each command and option, and the labels of their controls.
const OPTIONS: &str = include_str!("../../templates/messages/options.json");
/// The web app and its server.
pub const APP: &str = include_str!("../../templates/messages/app.json");
pub const COMMANDS: &str = include_str!("../../templates/messages/commands.json");

/// Each key's text in each language, in the order of [`Language`].
static CATALOGUE: LazyLock<FxHashMap<&str, [String; 2]>> = LazyLock::new(|| {
    let read = |file| {
        serde_json::from_str::<FxHashMap<_, _>>(file)
            .expect("the embedded catalogues are valid JSON")
    };
    [
        SEARCH,
        OCCASIONAL,
        FIGURE,
        PAGE,
        QUIZ,
        PRACTICE,
        CLASS,
        LOG,
        COMPARE,
        VARY,
        ERRORS,
        COMMANDS,
        OPTIONS,
        APP,
        LESSON,
        EXAMINE,
        WALKTHROUGH,
    ]
    .into_iter()
    .flat_map(read)
    .collect()
});

/// The values of a message's placeholders, by name.
pub type Arguments<'a> = [(&'a str, &'a dyn Display)];

impl Language {
    /// Every language, in the order in which a catalogue gives them.
    pub(crate) const BOTH: [Self; 2] = [Self::English, Self::Chinese];

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// The message `key`, placeholders unfilled.
    pub(crate) fn template(self, key: &str) -> Option<&'static str> {
        CATALOGUE
            .get(key)
            .map(|texts| texts[self as usize].as_str())
    }

    /// The message `key` with its placeholders filled.
    #[doc(hidden)]
    pub fn say(self, key: &str, arguments: &Arguments<'_>) -> String {
        debug_assert!(self.template(key).is_some(), "no message {key}");
        self.fill(self.template(key).unwrap_or(key), arguments)
    }

    /// Fills `{name}` placeholders in one pass, so braces in a user's text stay text.
    pub(crate) fn fill(self, template: &str, arguments: &Arguments<'_>) -> String {
        let mut text = String::with_capacity(template.len() + 16);
        for (words, name) in pieces(template) {
            self.append(&mut text, words);
            let Some(name) = name else { continue };
            match arguments.iter().find(|(key, _)| *key == name) {
                Some((_, value)) => self.append(&mut text, &value.to_string()),
                None => self.append(&mut text, &format!("{{{name}}}")),
            }
        }
        text
    }

    /// Chinese sets a space where a character meets a Latin word or a number.
    pub(crate) fn append(self, text: &mut String, piece: &str) {
        if self == Self::Chinese
            && let (Some(left), Some(right)) = (text.chars().next_back(), piece.chars().next())
        {
            let latin = |c: char| !is_wide(c) && !" “”…".contains(c);
            if (is_han(left) && latin(right)) || (latin(left) && is_han(right)) {
                text.push(' ');
            }
        }
        text.push_str(piece);
    }

    /// What stands between the sentences of a paragraph.
    pub(crate) fn sentence_gap(self) -> &'static str {
        if self == Self::Chinese { "" } else { " " }
    }

    /// What stands between the items of a list.
    pub(crate) fn list_comma(self) -> &'static str {
        if self == Self::Chinese { "、" } else { ", " }
    }

    pub(crate) fn paragraph(self, sentences: &[String]) -> String {
        sentences.join(self.sentence_gap())
    }

    pub(crate) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        items
            .into_iter()
            .collect::<Vec<_>>()
            .join(self.list_comma())
    }
}

/// A template in pieces: its own words, and the name of the placeholder that follows them.
pub fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| {
        match piece.strip_suffix('}').and_then(|it| it.rsplit_once('{')) {
            Some((words, name)) => (words, Some(name)),
            None => (piece, None),
        }
    })
}

/// `say!(speaker, "key", name = value, …)` calls `speaker.say` with named arguments.
macro_rules! say {
    ($speaker:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $speaker.say($key, &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}
pub(crate) use say;

/// An author's text, with its translations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    general: Option<Cow<'static, str>>,
    translations: [Option<String>; 2],
}

impl Text {
    /// A text that reads the same in every language.
    pub fn new(text: impl Into<Cow<'static, str>>) -> Self {
        Self {
            general: Some(text.into()),
            ..Self::default()
        }
    }

    /// Adds the text in `language`.
    #[must_use]
    pub fn translated(mut self, language: Language, text: impl Into<String>) -> Self {
        self.translations[language as usize] = Some(text.into());
        self
    }

    /// The text in `language`, else the general one, else whichever translation there is.
    pub fn get(&self, language: Language) -> Option<&str> {
        let any = || {
            self.translations
                .iter()
                .flatten()
                .next()
                .map(String::as_str)
        };
        self.written(Some(language))
            .or(self.written(None))
            .or_else(any)
    }

    /// The text given for exactly `language`, or for no language in particular.
    pub(crate) fn written(&self, language: Option<Language>) -> Option<&str> {
        language.map_or(self.general.as_deref(), |language| {
            self.translations[language as usize].as_deref()
        })
    }

    pub(crate) fn write(&mut self, language: Option<Language>, text: String) {
        match language {
            Some(language) => self.translations[language as usize] = Some(text),
            None => self.general = Some(text.into()),
        }
    }

    /// A catalogue message, in every language.
    pub(crate) fn message(key: &str, arguments: &Arguments<'_>) -> Self {
        Self::each(|language| language.say(key, arguments))
    }

    pub(crate) fn each(text: impl Fn(Language) -> String) -> Self {
        Self {
            general: None,
            translations: Language::BOTH.map(|l| Some(text(l))),
        }
    }
}
