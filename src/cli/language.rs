//! Which language the command speaks. That must be known before its words are parsed.

use std::ffi::OsString;

use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;

const VARIABLE: &str = "PRUNETREE_LANG";

/// The language that `--lang` names among `words`, or else the environment.
pub fn asked(words: &[OsString]) -> Result<Option<Language>, Error> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
    let parted = words.windows(2).find(|two| two[0] == "--lang");
    match joined.or(parted.map(|two| &*two[1])) {
        Some(name) => Ok(Some(
            Language::named(name).map_err(|it| it.in_option("lang"))?,
        )),
        None => of_environment(),
    }
}

/// A locale's name, such as `zh_CN.UTF-8`, will do.
fn of_environment() -> Result<Option<Language>, Error> {
    let value = std::env::var_os(VARIABLE).unwrap_or_default();
    let value = value.to_string_lossy();
    match value.trim().split(['_', '-', '.']).next() {
        None | Some("") => Ok(None),
        Some(tag) => Language::named(tag)
            .map(Some)
            .map_err(|_| error!("usage.language", variable = VARIABLE, found = value)),
    }
}
