//! Words that are neither plain numbers nor names: `?`, `~5`, and the infinities of programs.

use crate::base::chars::{fold, folded};
use crate::base::number::Number;

/// `?` is a leaf that has no value.
pub(super) fn is_unknown(word: &str) -> bool {
    word.chars().map(fold).eq(['?'])
}

/// What follows the sign of an estimate: the `5` of `~5`.
pub(super) fn after_tilde(word: &str) -> Option<&str> {
    let rest = word.strip_prefix(|c| matches!(fold(c), '~' | '≈' | '∼'))?;
    Some(rest.trim_start())
}

pub(super) fn is_estimate(word: &str) -> bool {
    after_tilde(word).and_then(Number::read).is_some()
}

/// `math.inf`, `-np.inf` or `float('-inf')`.
pub(super) fn infinity(word: &str) -> Option<Number> {
    let word = folded(word);
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(&word);
    let number = match unsigned.strip_prefix("float(") {
        Some(argument) => argument.trim_matches(['"', '\'', ' ', ')']).parse().ok()?,
        None if ["math.inf", "np.inf", "numpy.inf"].contains(&unsigned) => Number::INFINITY,
        None => return None,
    };
    let signed = if word.starts_with('-') {
        -number
    } else {
        number
    };
    Some(signed).filter(|number| !number.is_finite())
}

/// The length of the special word at the start of `rest`, if it goes on past the `length` at which
/// any other word would end: `~ 5` or `float('inf')`.
pub(super) fn longer(rest: &str, length: usize, ends_word: fn(char) -> bool) -> Option<usize> {
    let (word, after) = rest.split_at(length);
    if after_tilde(word) == Some("") {
        let number = after.trim_start_matches(' ');
        let end = rest.len() - number.len() + number.find(ends_word).unwrap_or(number.len());
        return is_estimate(&rest[..end]).then_some(end);
    }
    if word.ends_with("float") {
        let (at, bracket) = after
            .char_indices()
            .take(20)
            .find(|(_, c)| fold(*c) == ')')?;
        let end = length + at + bracket.len_utf8();
        return infinity(&rest[..end]).map(|_| end);
    }
    None
}

pub(super) fn is_special(word: &str) -> bool {
    is_unknown(word) || is_estimate(word) || infinity(word).is_some()
}

/// A quick test that nearly every text fails.
pub(super) fn may_be_in(text: &str) -> bool {
    let is_sign = |c| matches!(fold(c), '?' | '~' | '≈' | '∼');
    text.contains(is_sign) || folded(text).contains(".inf")
}
