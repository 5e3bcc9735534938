//! A quote that is never closed would take the rows below it into its cell, and with them other
//! students' answers.

use std::collections::BTreeSet;

/// `text` with each such quote closed at the end of its own line, and the numbers of those lines.
pub(super) fn closed(text: &str, delimiter: char) -> (String, BTreeSet<u64>) {
    let mut mended = String::with_capacity(text.len());
    let mut lines = BTreeSet::new();
    let mut line = 1;
    let mut rest = text;
    while !rest.is_empty() {
        let quoted = quoted_length(rest, delimiter);
        // A cell ends at the next delimiter after its quotes. One that is left open takes its line.
        let is_end = |c| c == '\n' || (c == delimiter && quoted.is_some());
        let start = quoted.unwrap_or(0);
        let end = rest[start..]
            .find(is_end)
            .map_or(rest.len(), |at| start + at);
        let (cell, after) = rest.split_at(end);
        mended += cell;
        if quoted.is_none() {
            mended.push('"');
            lines.insert(line);
        }
        let (separator, after) = after.split_at(after.len().min(1));
        mended += separator;
        line += (cell.matches('\n').count() + separator.matches('\n').count()) as u64;
        rest = after;
    }
    (mended, lines)
}

/// The length of the quoted part of the cell that `text` begins with: 0 if it has none, and nothing
/// if it is left open.
fn quoted_length(text: &str, delimiter: char) -> Option<usize> {
    if !text.starts_with('"') {
        return Some(0);
    }
    let mut end = 1;
    loop {
        end += text[end..].find('"')? + 1;
        // Two quotes stand for one.
        if !text[end..].starts_with('"') {
            break;
        }
        end += 1;
    }
    // A quote further down that does not end a cell is another row's opening one.
    let next = text[end..].trim_start_matches(' ').chars().next();
    let ends_cell = next.is_none_or(|c| c == delimiter || c == '\n');
    (ends_cell || !text[..end].contains('\n')).then_some(end)
}
