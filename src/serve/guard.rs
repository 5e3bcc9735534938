//! What is let in: requests from the app's own page, of a bounded size.

use std::pin::Pin;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::response::Failure;
use crate::app::{MAX_BYTES, too_large};
use crate::base::error::error;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data: blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Another site can reach loopback through the reader's browser, but it cannot forge these headers.
fn is_own(headers: &HeaderMap, port: u16) -> bool {
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
        .unwrap_or_default();
    let (name, given) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && given == port.to_string()
        && headers
            .get_all(header::ORIGIN)
            .iter()
            .all(|origin| *origin == format!("http://{host}"))
}

pub(super) async fn admit(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match is_own(request.headers(), port) {
        true => next.run(request).await,
        false => Failure::new(StatusCode::FORBIDDEN, error!("serve.foreign", port = port))
            .into_response(),
    };
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

fn malformed(cause: impl std::fmt::Display) -> Failure {
    Failure::new(
        StatusCode::BAD_REQUEST,
        error!("serve.request", cause = cause),
    )
}

/// A request's bytes, unless there are too many or they are too slow in coming.
pub async fn read(body: Body) -> Result<Vec<u8>, Failure> {
    tokio::time::timeout(Duration::from_secs(10), bounded(body))
        .await
        .map_err(malformed)?
}

/// What is over the limit is read and dropped: a client that is cut off while sending never sees
/// why.
async fn bounded(mut body: Body) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let mut length = 0usize;
    while let Some(frame) =
        std::future::poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await
    {
        let data = frame.map_err(malformed)?.into_data().unwrap_or_default();
        length = length.saturating_add(data.len());
        if length <= MAX_BYTES {
            bytes.extend_from_slice(&data);
        }
    }
    if length > MAX_BYTES {
        Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, too_large()))
    } else {
        Ok(bytes)
    }
}
