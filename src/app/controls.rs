//! The app's controls, by the options that they stand for. A message that names an option is
//! reworded to name its control.

use crate::base::message::{Language, say};

/// What each text box shows while it is empty.
const EXAMPLES: [(&str, &str); 10] = [
    ("position", "b2 a1"),
    ("depth", "4"),
    ("horizon", "2"),
    ("size", "4x5"),
    ("win", "10"),
    ("window", "-inf,inf"),
    ("bounds", "0,10"),
    ("set", "x=5"),
    ("leaf", "x"),
    ("search", "1"),
];

/// The options that have a picker or a tick box.
const PICKED: [&str; 18] = [
    "algorithm",
    "root",
    "ties",
    "fail",
    "order",
    "all-best",
    "test-first",
    "deepen",
    "scores",
    "eval",
    "symmetry",
    "labels",
    "shapes",
    "ids",
    "direction",
    "theme",
    "visit-order",
    "swap-names",
];
const SHEET_FIELDS: [&str; 5] = ["branching", "depth", "count", "seed", "ragged"];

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
        if self == Self::Worksheets && SHEET_FIELDS.contains(&option) {
            return language.template(&format!("app.sheets.{option}"));
        }
        let is_control = !example(option).is_empty() || PICKED.contains(&option);
        language
            .template(&format!("app.{option}"))
            .filter(|_| is_control)
    }

    /// Whether `text` names an option that can only be typed under "More options".
    pub(super) fn names_another_option(self, text: &str) -> bool {
        self == Self::Search && self.reworded(text, Language::default()).contains(" --")
    }

    /// `text` with each `--option value` as its control.
    pub(super) fn reworded(self, text: &str, language: Language) -> String {
        // Chinese sets a space around an option, and none around a quotation.
        let gap = if language == Language::Chinese {
            " "
        } else {
            ""
        };
        let mut reworded = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once("--") {
            reworded += before;
            let option = leading_name(after);
            let after = without_placeholder(&after[option.len()..]);
            let is_the_readers_text = before.ends_with(['`', '“']);
            let Some(label) = self
                .label(option, language)
                .filter(|_| !is_the_readers_text)
            else {
                reworded += &format!("--{option}");
                rest = after;
                continue;
            };
            let (value, following) = value_of(option, after, language);
            reworded.truncate(reworded.strip_suffix(gap).unwrap_or(&reworded).len());
            reworded += &match value {
                Some(value) => say!(language, "control.set", label = label, value = value),
                None => say!(language, "control", label = label),
            };
            rest = following.strip_prefix(gap).unwrap_or(following);
        }
        reworded + rest
    }
}

/// The parser's name for a value, such as ` <LO,HI>`, tells the reader nothing.
fn without_placeholder(text: &str) -> &str {
    let placeholder = text.strip_prefix(" <").and_then(|it| it.split_once('>'));
    placeholder.map_or(text, |(_, rest)| rest)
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
        Some(caption) => (Some(caption), following),
        None if is_typed => (Some(word), following),
        None => (None, rest),
    }
}
