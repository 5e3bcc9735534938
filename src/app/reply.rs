//! What a request gets back.

use serde_json::{Value, json};

use crate::base::error::{Error, ErrorKind};
use crate::base::message::Language;

pub(crate) enum Reply {
    Json(Value),
    /// A file to save. Its name is always one of ours.
    File {
        name: String,
        bytes: Vec<u8>,
    },
}

pub(crate) struct Refusal {
    pub error: Error,
    /// The equivalent command line, which the app shows even when it cannot draw.
    pub command: Option<Value>,
}

impl Refusal {
    pub fn json(&self) -> Value {
        json!({ "error": described(&self.error), "command": self.command })
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self {
            error,
            command: None,
        }
    }
}

/// A text in every language, so that the page can switch without asking again.
pub fn translated<T>(text: impl Fn(Language) -> T) -> Vec<T> {
    Language::BOTH.map(text).into()
}

/// An error as the page shows it.
pub fn described(error: &Error) -> Value {
    // The library's advice for these is to raise a limit, which a request cannot do.
    let capped = error.kind() == ErrorKind::TooManyNodes;
    json!({
        "code": error.code(),
        "message": translated(|language| error.message(language)),
        "hint": translated(|language| match capped {
            true => Some(language.say("serve.capped", &[])),
            false => error.hint(language),
        }),
        "place": error.place().map(|place| json!({
            "line": place.line,
            "column": place.column,
            "length": place.length,
        })),
    })
}
