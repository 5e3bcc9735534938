//! The lectures that come with the program.

use crate::base::message::Language;

/// Their names, in the order of a course.
pub(crate) const BUILTINS: [&str; 2] = ["alpha-beta", "beyond-alpha-beta"];

/// Each one's text in each language.
const TEXTS: [[&str; 2]; 2] = [
    [
        include_str!("../../examples/alpha-beta.md"),
        include_str!("../../examples/alpha-beta.zh.md"),
    ],
    [
        include_str!("../../examples/beyond-alpha-beta.md"),
        include_str!("../../examples/beyond-alpha-beta.zh.md"),
    ],
];

/// The text of the built-in lesson `name`, in any letter case.
pub(crate) fn builtin(name: &str, language: Language) -> Option<&'static str> {
    let nth = BUILTINS
        .iter()
        .position(|it| it.eq_ignore_ascii_case(name))?;
    Some(TEXTS[nth][language as usize])
}

/// Its title, which is its first line.
pub(crate) fn builtin_title(name: &str, language: Language) -> &'static str {
    let first_line = builtin(name, language).and_then(|text| text.lines().next());
    first_line.unwrap_or_default().trim_start_matches("# ")
}
