//! Replies and refusals as HTTP responses.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::app::{Refusal, Reply};
use crate::base::error::Error;

pub struct Failure {
    status: StatusCode,
    refusal: Refusal,
}

impl Failure {
    pub fn new(status: StatusCode, error: Error) -> Self {
        Self {
            status,
            refusal: error.into(),
        }
    }
}

/// The request was understood, and cannot be met.
impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self {
            status: StatusCode::UNPROCESSABLE_ENTITY,
            refusal,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Refusal::from(error).into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(self.refusal.json())).into_response()
    }
}

pub fn of(reply: Reply) -> Response {
    match reply {
        Reply::Json(json) => Json(json).into_response(),
        Reply::File { name, bytes } => (
            [(
                header::CONTENT_DISPOSITION,
                format!("attachment; filename=\"{name}\""),
            )],
            bytes,
        )
            .into_response(),
    }
}
