//! The words of a command line, on their way in and on their way back out.

use std::ffi::OsString;
use std::path::Path;

use super::input::Input;

/// Keeps `-1000,1000` and `-1,4,2,6` from being taken for options, by giving them the typographic
/// minus that every reader of numbers accepts. A misspelt option is then still reported as one.
pub fn protect_negatives(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut after_name = false;
    let protect = |word: OsString| {
        let is_name = std::mem::replace(&mut after_name, word == "-o" || word == "--output");
        let number = word.to_str().and_then(|word| word.strip_prefix('-')).filter(|rest| {
            rest.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '∞')
                || rest.to_lowercase().starts_with("inf")
        });
        number.filter(|_| !is_name).map_or_else(|| word.clone(), |rest| format!("−{rest}").into())
    };
    words.into_iter().map(protect).collect()
}

/// `word` as a POSIX shell needs it.
pub fn quote(word: &str) -> String {
    let plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./,=:+@".contains(c));
    if plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// The command that a page quotes. It names no folder and no output, so the same search gives the
/// same page wherever it is made.
pub fn remake(source: &str, input: &Input) -> String {
    let (mut words, mut given) = (vec!["prunetree".to_owned()], std::env::args_os().skip(1));
    while let Some(word) = given.next() {
        let word = word.to_string_lossy();
        match (word.as_ref(), input) {
            ("-o" | "--output" | "-f" | "--format", _) => _ = given.next(),
            (word, _)
                if ["-o", "-f", "--output=", "--format=", "--open"]
                    .iter()
                    .any(|option| word.starts_with(option)) => {}
            (word, Input::File { .. }) if word == source => {
                words.push(quote(&Path::new(word).file_name().unwrap_or_default().to_string_lossy()))
            }
            (word, _) => words.push(quote(word)),
        }
    }
    words.join(" ") + " -o page.html"
}
