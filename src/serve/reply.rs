//! Errors and files as responses.

use std::io::{Cursor, Write};

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use prunetree::internal::Choice;
use prunetree::{Error, Language, error};
use serde_json::{Value, json};

pub struct Refusal {
    error: Error,
    /// The equivalent command line, which the app shows even when it cannot draw.
    command: Option<Value>,
}

impl Refusal {
    pub fn with_command(self, command: Value) -> Self {
        Self { command: Some(command), ..self }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, command: None }
    }
}

/// A text in every language, so that the page can switch without asking again.
pub fn translated<T>(text: impl Fn(Language) -> T) -> Vec<T> {
    Language::ALL.iter().copied().map(text).collect()
}

/// An error as the page shows it.
pub fn described(error: &Error) -> Value {
    // The library's advice for these is to raise a limit, which a request cannot do.
    let capped = ["limit.nodes", "limit.visits", "limit.search"].contains(&error.code());
    json!({
        "code": error.code(),
        "message": translated(|language| error.message(language)),
        "hint": translated(|language| if capped { Some(language.say("serve.capped", &[])) } else { error.hint(language) }),
        "place": error.place().map(|place| json!({ "line": place.line, "column": place.column, "length": place.length })),
    })
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.error.code() {
            "serve.request" => StatusCode::BAD_REQUEST,
            "serve.foreign" => StatusCode::FORBIDDEN,
            "serve.route" => StatusCode::NOT_FOUND,
            "serve.size" => StatusCode::PAYLOAD_TOO_LARGE,
            "serve.busy" => StatusCode::SERVICE_UNAVAILABLE,
            "serve.fault" => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, Json(json!({ "error": described(&self.error), "command": self.command }))).into_response()
    }
}

/// `bytes` to be saved as `name`, which is always one of ours.
pub fn attachment(name: &str, bytes: Vec<u8>) -> Response {
    ([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], bytes).into_response()
}

pub fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>, Error> {
    let failed = |cause: zip::result::ZipError| error!("render", cause = cause);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).map_err(failed)?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish().map_err(failed)?.into_inner())
}
