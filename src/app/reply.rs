//! What a request gets back.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::controls::{Form, example, first_option};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Language, say};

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
    form: Form,
    /// Whether the options could not even be read.
    is_about_words: bool,
    /// What the app shows even when it cannot draw, such as the equivalent command line.
    pub(super) beside: Map<String, Value>,
}

impl Refusal {
    pub(super) fn of_words(error: Error) -> Self {
        Self {
            is_about_words: true,
            ..error.into()
        }
    }

    pub(super) fn about(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub fn json(&self) -> Value {
        let mut json = json!({ "error": in_words_of(self.form, &self.error), "command": null });
        if self.is_about_words {
            json["error"]["code"] = "serve.words".into();
        }
        for (key, value) in &self.beside {
            json[key] = value.clone();
        }
        json
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self {
            error,
            form: Form::default(),
            is_about_words: false,
            beside: Map::new(),
        }
    }
}

/// A text in every language, so that the page can switch without asking again.
pub fn translated<T>(text: impl Fn(Language) -> T) -> Vec<T> {
    Language::BOTH.map(text).into()
}

/// An error as the page shows it.
pub fn described(error: &Error) -> Value {
    in_words_of(Form::Search, error)
}

fn in_words_of(form: Form, error: &Error) -> Value {
    let message = error.message(Language::default());
    let control = first_option(&message);
    let example = control.map(example).filter(|example| !example.is_empty());
    let advice = |language: Language| match (error.kind(), error.code(), example) {
        // The library's advice is to raise a limit, which a request cannot do.
        (ErrorKind::TooManyNodes, code, _) if code != "limit.log-nodes" => {
            Some(say!(language, "serve.capped"))
        }
        (_, "usage.value", Some(example)) => {
            Some(say!(language, "control.like", example = example))
        }
        _ => error.hint_from(language, "app"),
    };
    // These are about what was typed under "More options", where options go by their own names.
    let is_about_typing = ["usage.unknown", "serve.file"].contains(&error.code());
    let hint = |language: Language| {
        let advice = advice(language)?;
        if is_about_typing {
            return Some(advice);
        }
        let more = form
            .names_another_option(&advice)
            .then(|| say!(language, "control.more"));
        Some(form.reworded(&advice, language) + &more.unwrap_or_default())
    };
    json!({
        "code": error.code(),
        "message": translated(|language| form.reworded(&error.message(language), language)),
        "hint": translated(hint),
        "place": error.place().map(|place| json!({
            "line": place.line,
            "column": place.column,
            "length": place.length,
        })),
        "arguments": BTreeMap::from_iter(error.arguments().iter().cloned()),
        "file": error.file(),
        "control": control,
    })
}
