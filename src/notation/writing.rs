//! Names and texts, as a tree file writes them.

use crate::base::message::Language;
use crate::base::number::Number;
use crate::game::About;

/// The lines for the texts that hold whatever the leaves are. A story may not.
pub(crate) fn text_lines(about: &About) -> String {
    let texts = [
        ("title", &about.title),
        ("intro", &about.intro),
        ("source", &about.source),
        ("max", &about.max),
        ("min", &about.min),
        ("unit", &about.unit),
    ];
    let mut lines = String::new();
    for (name, text) in texts {
        for language in [None].into_iter().chain(Language::BOTH.map(Some)) {
            let tag = language.map(|it| format!(".{}", it.tag()));
            if let Some(words) = text.written(language) {
                let words = quoted(&words.replace(char::is_control, " "));
                lines += &format!("@{name}{} {words}\n", tag.unwrap_or_default());
            }
        }
    }
    lines
}

/// `name` as the notation must have it: in quotes, unless it is a plain word.
pub(crate) fn quoted(name: &str) -> String {
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && Number::read(name).is_none();
    if is_word {
        name.into()
    } else {
        format!("\"{}\"", name.replace('\\', r"\\").replace('"', "\\\""))
    }
}
