//! The line and the column of an error, with the text around it.

use std::ops::Range;

use super::chars::{printable, shortened};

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
    pub(super) before: String,
    pub(super) marked: String,
    pub(super) after: String,
}

impl Place {
    /// A line may be megabytes long, so a snippet keeps only this many characters on each side.
    const CONTEXT: usize = 36;

    pub(crate) fn of(text: &str, span: Range<usize>) -> Self {
        const BREAKS: [char; 2] = ['\n', '\r'];
        let (head, tail) = text.split_at_checked(span.start).unwrap_or((text, ""));
        let line = 1 + head.matches(BREAKS).count() - head.matches("\r\n").count();
        let before = head
            .rsplit(BREAKS)
            .next()
            .unwrap_or_default()
            .trim_start_matches('\u{feff}');
        let rest = tail.split(BREAKS).next().unwrap_or_default();
        let (marked, after) = rest.split_at_checked(span.len()).unwrap_or((rest, ""));
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(Self::CONTEXT) {
            Some((start, _)) => format!("…{}", &before[start..]),
            None => before.to_owned(),
        };
        let shown = |text: &str| printable(&shortened(text, Self::CONTEXT)).into_owned();
        let before = printable(&before).into_owned();
        let length = marked.chars().count();
        Self {
            line,
            column,
            length,
            before,
            marked: shown(marked),
            after: shown(after),
        }
    }
}
