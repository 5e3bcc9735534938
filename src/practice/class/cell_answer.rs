//! A submission read as an answer, allowing for what a spreadsheet may have done to its cells.

use super::cells::is_blank;
use super::submission::Submission;
use super::time::month_named;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::{Asks, Part};
use crate::practice::marking::{Answer, Written, score};
use crate::practice::problem::Problem;

/// The answer, and a doubt if it may have been another that would score less. One that may have
/// scored more is refused, since only the student knows.
pub(super) fn answer<'p>(
    problem: &'p Problem,
    submission: &Submission,
    asks: Asks,
) -> Result<(Answer<'p>, Option<Error>), Error> {
    let mut written = submission.written.clone();
    if submission.is_any_list && asks.has(Part::Read) {
        written.read = std::mem::take(&mut written.pruned);
    }
    written.value = with_point(&written.value).unwrap_or(written.value);
    if submission.is_bare {
        check_spilt(problem, submission, &written.value)?;
        let cell = list(&mut written);
        if is_blank(cell) && !problem.asks_pruning() {
            cell.clear();
        } else if is_blank(cell) && !cell.is_empty() {
            return Err(error!("answer.blank", found = cell));
        }
    }
    let cell = list(&mut written).clone();
    let answer = Answer::read(problem, &written).map_err(|error| {
        let mut parts = [&cell, &written.value, &written.best_move].into_iter();
        parts.find_map(|part| as_date(part)).unwrap_or(error)
    });
    let own_score = answer.as_ref().ok().map(|answer| score(answer, asks));
    let mut doubt = None;
    for path in paths_behind(&cell).filter(|_| submission.is_bare) {
        list(&mut written).clone_from(&path);
        let Ok(other) = Answer::read(problem, &written) else {
            continue;
        };
        let other_score = Some(score(&other, asks));
        if other_score > own_score {
            return Err(error!("class.mangled", found = cell, path = path));
        }
        if other_score < own_score {
            doubt = Some(error!("class.as-written", found = cell, path = path));
        }
    }
    Ok((answer?, doubt))
}

fn list(written: &mut Written) -> &mut String {
    match written.read.is_empty() {
        true => &mut written.pruned,
        false => &mut written.read,
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `2,1` as `2.1`. With three places the comma may mark thousands.
fn with_point(cell: &str) -> Option<String> {
    let (whole, part) = cell.split_once(',')?;
    let is_decimal = is_digits(whole.trim_start_matches(['-', '−'])) && is_digits(part);
    (is_decimal && part.len() != 3).then(|| format!("{whole}.{part}"))
}

/// The other paths that a spreadsheet would save as `cell`, having taken them for a number.
fn paths_behind(cell: &str) -> impl Iterator<Item = String> {
    let decimal = cell.split_once(['.', ',']);
    let decimal = decimal.filter(|(whole, part)| is_digits(whole) && is_digits(part));
    let paths =
        decimal.map(|(whole, part)| ["", "0", "00"].map(|zeros| format!("{whole}.{part}{zeros}")));
    paths.into_iter().flatten().filter(move |path| path != cell)
}

/// What to say of `02-Mar`, `3月2日`, `2026-03-02` or `3/2/2026`, which were never typed as dates.
fn as_date(cell: &str) -> Option<Error> {
    let text = cell.to_lowercase();
    let date = text.split([' ', 't']).next().filter(|_| text.contains(':'));
    let words = date
        .unwrap_or(&text)
        .split(['-', '/', '.', ' ', '年', '月', '日']);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_year = |word: &&str| word.len() == 4 && is_digits(word);
    let is_dated = text.contains('月')
        || words.iter().any(|word| month_named(word).is_some())
        || (words.len() == 3 && words.iter().any(is_year));
    let number = |word: &&str| month_named(word).or(word.parse().ok());
    let numbers: Option<Vec<_>> = words.iter().filter(|it| !is_year(it)).map(number).collect();
    match numbers?[..] {
        [one, other, ..] if is_dated => {
            Some(error!("class.date", found = cell, one = one, other = other))
        }
        _ => None,
    }
}

/// A list with commas and no quotes runs on into the cells after it.
fn check_spilt(problem: &Problem, submission: &Submission, value: &str) -> Result<(), Error> {
    let is_part =
        |cell: &&String| cell.parse::<Number>().is_ok() || Answer::pruning(problem, cell).is_ok();
    if let Some(stray) = submission.strays.iter().find(is_part) {
        return Err(error!("class.stray", found = stray));
    }
    let is_a_score = |value| problem.tree.scores().any(|score| *score == value);
    let is_path = value.contains('.') && problem.trace.find(value).is_some();
    // An average need be no leaf's value.
    if is_path && !problem.trace.conventions().has_chance && !value.parse().is_ok_and(is_a_score) {
        return Err(error!("class.spilt", found = value));
    }
    Ok(())
}
