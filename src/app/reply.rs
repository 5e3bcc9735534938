//! What a request gets back.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::controls::as_control;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Language, say};
use crate::base::setting::{Setting, Spelling};

/// The answer to a request.
pub enum Reply {
    /// Something to show.
    Json(Value),
    /// A file to save.
    File {
        /// Always one of our own.
        name: String,
        /// Its content.
        bytes: Vec<u8>,
    },
}

pub(crate) struct Refusal {
    error: Error,
    spelling: Spelling,
    /// What the app shows even when it cannot draw, such as the equivalent command line.
    beside: Value,
}

impl Refusal {
    pub(super) fn beside(self, beside: Value) -> Self {
        Self { beside, ..self }
    }

    pub(super) fn spelled(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    pub fn json(&self) -> Value {
        let mut json = self.beside.clone();
        json["error"] = spelled(&self.error, self.spelling);
        let others = self.error.all().skip(1);
        json["error"]["others"] = others.map(|it| spelled(it, self.spelling)).collect();
        json
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self {
            error,
            spelling: as_control,
            beside: json!({}),
        }
    }
}

/// A text in every language, so that the page can switch without asking again.
pub fn translated<T>(text: impl Fn(Language) -> T) -> Vec<T> {
    Language::BOTH.map(text).into()
}

/// An error as the page shows it.
pub fn described(error: &Error) -> Value {
    spelled(error, as_control)
}

fn spelled(error: &Error, spelling: Spelling) -> Value {
    json!({
        "code": error.code(),
        "message": translated(|language| error.spelled_message(language, spelling)),
        "hint": translated(|language| hint(error, language, spelling)),
        "place": error.place().map(|place| json!({
            "line": place.line,
            "column": place.column,
            "length": place.length,
        })),
        "arguments": BTreeMap::from_iter(error.arguments(Language::default(), spelling)),
        "file": error.file(),
        "control": error.option(),
    })
}

fn hint(error: &Error, language: Language, spelling: Spelling) -> Option<String> {
    // The library's advice is to raise a limit, which a request cannot do.
    if error.kind() == ErrorKind::TooManyNodes && error.code() != "limit.log-nodes" {
        return Some(say!(language, "serve.capped"));
    }
    let mut hint = error.spelled_hint("app", language, spelling)?;
    let advice = error.advice("app", language).unwrap_or_default();
    let must_be_typed = |it: Setting| spelling(&it, language) == it.as_flag(language);
    if Setting::all_in(advice).any(must_be_typed) {
        hint += &say!(language, "control.more");
    }
    Some(hint)
}
