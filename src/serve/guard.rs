//! What is let in: requests from the app's own page, of a bounded size.

use std::pin::Pin;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use prunetree::{Error, error};
use serde::de::DeserializeOwned;

use super::Shared;
use super::reply::Refusal;

pub const MAX_BYTES: usize = 256_000;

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
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let (name, given) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && given == port.to_string()
        && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
}

pub(super) async fn admit(app: Shared, request: Request, next: Next) -> Response {
    let mut response = match is_own(request.headers(), app.port) {
        true => next.run(request).await,
        false => Refusal::from(error!("serve.foreign", port = app.port)).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub fn too_large() -> Error {
    error!("serve.size", most = MAX_BYTES / 1000)
}

/// A request's JSON body.
pub struct Asked<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Asked<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let read = tokio::time::timeout(Duration::from_secs(10), bounded(request.into_body())).await;
        let bytes = read.map_err(|cause| error!("serve.request", cause = cause))??;
        Ok(Self(serde_json::from_slice(&bytes).map_err(|cause| error!("serve.request", cause = cause))?))
    }
}

/// What is over the limit is read and dropped: a client that is cut off while sending never sees why.
async fn bounded(mut body: Body) -> Result<Vec<u8>, Error> {
    let (mut bytes, mut length) = (Vec::new(), 0usize);
    while let Some(frame) = std::future::poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
        let data = frame.map_err(|cause| error!("serve.request", cause = cause))?.into_data().unwrap_or_default();
        length = length.saturating_add(data.len());
        if length <= MAX_BYTES {
            bytes.extend_from_slice(&data);
        }
    }
    if length > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}
