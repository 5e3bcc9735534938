//! Which problem a cell of an answer sheet means.

use crate::base::chars::folded;

/// What may stand before a problem's number.
const PREFIXES: [&str; 11] = [
    "", "p", "q", "第", "problem", "exercise", "question", "题号", "题目", "问题", "题",
];

/// `cell` as a file's name would be without its extension.
pub(super) fn stem(cell: &str) -> String {
    let plain = folded(cell).to_lowercase();
    let stem = plain
        .trim()
        .trim_end_matches(".tree")
        .trim_end_matches(".html");
    stem.to_owned()
}

/// The number that `name` ends in, as 3 for `problem-03` or `3.0`.
pub(super) fn last_number(name: &str) -> Option<u32> {
    let decimal = name.split_once(['.', ',']);
    let whole = decimal.filter(|(_, part)| part.bytes().all(|byte| byte == b'0'));
    let digits = whole
        .map_or(name, |(whole, _)| whole)
        .trim_end_matches(['题', ' '])
        .trim_start_matches(|c: char| !c.is_ascii_digit());
    digits.parse().ok()
}

/// The number that `cell` gives, if it says no more than "problem 3".
pub(super) fn number_in(cell: &str) -> Option<u32> {
    let stem = stem(cell);
    let prefix = stem.split(|c: char| c.is_ascii_digit()).next()?;
    let is_numbered = PREFIXES.contains(&prefix.trim_end_matches([' ', '-', '_', '#']));
    last_number(&stem).filter(|_| is_numbered)
}
