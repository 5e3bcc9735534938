//! How the command that does what the app does would name the reader's tree.

use super::context::Followed;
use crate::job::{Input, InputFile};
use crate::source::EXAMPLES;

/// What Save calls a tree.
pub(super) const SAVED: &str = "search.tree";
/// A longer tree is not typed into a command.
const LONGEST_IN_PLACE: usize = 300;

/// The SOURCE that stands for `text`, unless that must be saved first.
pub(super) fn source_of(text: &str, followed: Option<&Followed>) -> Option<Input> {
    let text = text.trim();
    if let Some(file) = followed.filter(|file| file.text.trim() == text) {
        return Some(named_file(&file.name));
    }
    if let Some(example) = EXAMPLES.iter().find(|it| it.text.trim() == text) {
        return Some(Input::Builtin(example.name.into()));
    }
    let fits = text.len() <= LONGEST_IN_PLACE && text.contains(['[', '(', '{']);
    fits.then(|| Input::Text(one_line(text)))
}

/// A file that is only named, and never read.
pub(super) fn named_file(name: &str) -> Input {
    Input::File(InputFile::given(name, &[]))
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
