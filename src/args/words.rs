//! The words of a command line, on their way in and on their way back out.

use std::ffi::OsString;

/// Keeps `-1000,1000` and `-1,4,2,6` from being taken for options, by giving them the typographic
/// minus that every reader of numbers accepts. A misspelt option is then still reported as one.
pub fn protect_negatives(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut after_name = false;
    let protect = |word: OsString| {
        let is_name = std::mem::replace(&mut after_name, word == "-o" || word == "--output");
        let number = word
            .to_str()
            .and_then(|word| word.strip_prefix('-'))
            .filter(|rest| {
                rest.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '∞')
                    || rest.to_lowercase().starts_with("inf")
            });
        number
            .filter(|_| !is_name)
            .map_or_else(|| word.clone(), |rest| format!("−{rest}").into())
    };
    words.into_iter().map(protect).collect()
}
