//! The lecture that comes with the program.

use crate::base::message::Language;

pub(crate) const BUILTIN: &str = "alpha-beta";

/// The text of the built-in lesson `name`, in any letter case.
pub(crate) fn builtin(name: &str, language: Language) -> Option<&'static str> {
    name.eq_ignore_ascii_case(BUILTIN)
        .then_some(match language {
            Language::English => include_str!("../../examples/alpha-beta.md"),
            Language::Chinese => include_str!("../../examples/alpha-beta.zh.md"),
        })
}
