//! The app's controls, by the options that they stand for. A message that names an option is
//! reworded to name its control.

use crate::base::message::{Language, say};

/// What each text box shows while it is empty.
const EXAMPLES: [(&str, &str); 9] = [
    ("position", "b2 a1"),
    ("depth", "4"),
    ("horizon", "2"),
    ("size", "4x5"),
    ("win", "10"),
    ("window", "-inf,inf"),
    ("bounds", "0,10"),
    ("set", "x=5"),
    ("leaf", "x"),
];

/// Which controls a message is about.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Form {
    #[default]
    Search,
    Worksheets,
}

pub(super) fn example(option: &str) -> &'static str {
    let found = EXAMPLES.iter().find(|(known, _)| *known == option);
    found.map_or("", |(_, example)| example)
}

/// The catalogue key of a picker's value.
pub(super) fn caption(option: &str, value: &str) -> String {
    match option {
        "algorithm" => format!("algorithm.{value}"),
        _ => format!("app.{option}.{value}"),
    }
}

/// The first option that `text` names.
pub(super) fn first_option(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("--")?;
    Some(leading_name(rest)).filter(|name| !name.is_empty())
}

impl Form {
    fn label(self, option: &str, language: Language) -> Option<&'static str> {
        let own = language.template(&format!("app.sheets.{option}"));
        let own = own.filter(|_| self == Self::Worksheets);
        own.or_else(|| language.template(&format!("app.{option}")))
    }

    /// `text` with each `--option value` as its control. One with no control is said to go under
    /// "More options".
    pub(super) fn reworded(self, text: &str, language: Language) -> String {
        let mut reworded = String::new();
        let mut has_other_option = false;
        let mut rest = text;
        while let Some((before, after)) = rest.split_once("--") {
            reworded += before;
            let option = leading_name(after);
            let Some(label) = self.label(option, language) else {
                has_other_option |= !option.is_empty();
                reworded += "--";
                rest = after;
                continue;
            };
            let (value, following) = value_of(option, &after[option.len()..], language);
            // Chinese sets a space around an option, and none around a quotation.
            let gap = if language == Language::Chinese {
                " "
            } else {
                ""
            };
            reworded.truncate(reworded.strip_suffix(gap).unwrap_or(&reworded).len());
            reworded += &match value {
                Some(value) => say!(language, "control.set", label = label, value = value),
                None => say!(language, "control", label = label),
            };
            rest = following.strip_prefix(gap).unwrap_or(following);
        }
        reworded += rest;
        if has_other_option && self == Self::Search {
            reworded += &say!(language, "control.more");
        }
        reworded
    }
}

fn leading_name(text: &str) -> &str {
    let is_part = |c: char| c.is_ascii_lowercase() || c == '-';
    &text[..text.find(|c| !is_part(c)).unwrap_or(text.len())]
}

/// The value that `rest` gives `option`, as its control shows it, and the text after that.
fn value_of<'t>(option: &str, rest: &'t str, language: Language) -> (Option<&'t str>, &'t str) {
    let Some(after_space) = rest.strip_prefix(' ') else {
        return (None, rest);
    };
    let ends = |c: char| c.is_whitespace() || "，。；）".contains(c);
    let word = after_space.split(ends).next().unwrap_or_default();
    let word = word.trim_end_matches(['.', ',', ';', ':', ')']);
    let following = &after_space[word.len()..];
    let is_typed = word.contains(|c: char| c.is_ascii_digit() || c == '=' || c == ',');
    match language.template(&caption(option, word)) {
        // The parser's name for a value, such as `<LO,HI>`, tells the reader nothing.
        _ if word.starts_with('<') => (None, following),
        Some(caption) => (Some(caption), following),
        None if is_typed => (Some(word), following),
        None => (None, rest),
    }
}
