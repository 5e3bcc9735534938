//! The integration tests, as one program so that it is linked once.

#[cfg(feature = "serve")]
mod serve_http;
mod support;
