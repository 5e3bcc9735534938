//! The command line that does what the app does.

use std::path::Path;

use serde_json::{Value, json};

use super::context::Followed;
use crate::base::chars::quote;
use crate::draw::Format;
use crate::source::EXAMPLES;

/// What Save calls a tree.
const SAVED: &str = "search.tree";
/// A longer tree is not typed into a command.
const LONGEST_IN_PLACE: usize = 300;

/// How a command names what is searched.
pub(super) enum Origin<'a> {
    Builtin(&'a str),
    File(&'a str),
    InPlace(String),
    /// It must be saved first.
    Unsaved,
}

impl<'a> Origin<'a> {
    pub fn of_text(text: &str, followed: Option<&'a Followed>) -> Self {
        let text = text.trim();
        let followed = followed.filter(|file| file.text.trim() == text);
        let example = EXAMPLES.iter().find(|(_, known)| known.trim() == text);
        match (followed, example) {
            (Some(file), _) => Self::File(&file.name),
            (None, Some((name, _))) => Self::Builtin(name),
            _ if text.len() <= LONGEST_IN_PLACE && text.contains(['[', '(', '{']) => {
                Self::InPlace(one_line(text))
            }
            _ => Self::Unsaved,
        }
    }

    fn word(&self) -> &str {
        match self {
            Self::Builtin(word) | Self::File(word) => word,
            Self::InPlace(text) => text,
            Self::Unsaved => SAVED,
        }
    }
}

pub(super) struct Command<'a> {
    pub origin: Origin<'a>,
    /// The leaf to vary, in place of drawing one search.
    pub leaf: Option<&'a str>,
    pub options: &'a [String],
}

impl Command<'_> {
    /// As the app shows it.
    pub fn json(&self, format: Format) -> Value {
        json!({
            "line": self.line(self.origin.word(), &format!("search.{format}")),
            "unsaved": matches!(self.origin, Origin::Unsaved),
        })
    }

    /// As the page that it makes quotes it, with no folder.
    pub fn quoted(&self) -> String {
        let file_name = match self.origin {
            Origin::File(path) => Path::new(path).file_name().and_then(|name| name.to_str()),
            _ => None,
        };
        self.line(file_name.unwrap_or(self.origin.word()), "page.html")
    }

    fn line(&self, source: &str, output: &str) -> String {
        let name = if self.leaf.is_some() { "vary" } else { "draw" };
        let words = ["prunetree", name, source]
            .into_iter()
            .chain(self.leaf.into_iter().flat_map(|leaf| ["--leaf", leaf]))
            .chain(self.options.iter().map(String::as_str))
            .chain(["-o", output]);
        words.map(quote).collect::<Vec<_>>().join(" ")
    }
}

/// The text on one line, where that cannot change its meaning.
fn one_line(text: &str) -> String {
    let is_safe = !text.contains(['#', '@', ';'])
        && text
            .lines()
            .all(|line| line.trim_end().ends_with([']', ')']));
    if is_safe {
        text.lines().collect::<Vec<_>>().join(" ")
    } else {
        text.into()
    }
}
