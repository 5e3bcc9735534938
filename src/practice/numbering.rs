//! Which problem a cell of an answer sheet means.

use crate::base::chars::folded;
use crate::base::error::{Error, error};

/// What may stand before a problem's number.
const PREFIXES: [&str; 11] = [
    "", "p", "q", "第", "problem", "exercise", "question", "题号", "题目", "问题", "题",
];

/// The problem that `cell` means: by its file's name, or by the one number in both, as in `3` for
/// `problem-03`.
pub(super) fn choose(names: &[String], cell: &str) -> Result<usize, Error> {
    let plain = folded(cell).to_lowercase();
    let wanted = plain
        .trim()
        .trim_end_matches(".tree")
        .trim_end_matches(".html");
    let number = |text: &str| {
        let whole = text
            .split_once(['.', ','])
            .filter(|(_, part)| part.bytes().all(|byte| byte == b'0'));
        let text = whole
            .map_or(text, |(whole, _)| whole)
            .trim_end_matches(['题', ' ']);
        text.trim_start_matches(|c: char| !c.is_ascii_digit())
            .parse::<u64>()
            .ok()
    };
    let fitting = |fits: &dyn Fn(&str) -> bool| {
        (0..names.len())
            .filter(|at| fits(&names[*at]))
            .collect::<Vec<_>>()
    };
    let mut found = fitting(&|name| folded(name).to_lowercase() == wanted);
    let prefix = wanted
        .split(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default()
        .trim_end_matches([' ', '-', '_', '#']);
    let is_numbered = PREFIXES.contains(&prefix);
    if let Some(wanted) = number(wanted).filter(|_| found.is_empty() && is_numbered) {
        found = fitting(&|name| number(name) == Some(wanted));
    }
    match found[..] {
        [at] => Ok(at),
        [] => Err(error!("class.problem", found = cell)),
        [one, other, ..] => Err(error!(
            "class.problems",
            found = cell,
            one = names[one],
            other = names[other]
        )),
    }
}
