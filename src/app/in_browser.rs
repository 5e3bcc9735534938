//! A request to the one-file app, which runs in the reader's own browser.

use super::context::{Context, MAX_BYTES, Shell, too_large};
use super::reply::{Refusal, Reply};
use super::request::{Request, Route};
use crate::base::choice::Choice;
use crate::export::canvas::fonts;
use crate::search::Watch;

/// What `serve` would answer at `/api/ROUTE`. A refusal is JSON too.
pub fn answer(route: &str, json: &str) -> Reply {
    // The page stops the work by ending its worker, so nothing uses this watch.
    let context = Context {
        shell: Shell::OneFile,
        followed: None,
        watch: Watch::default(),
    };
    let attempt = || -> Result<Reply, Refusal> {
        let request = Request::read(Route::named(route)?, json.as_bytes())?;
        if json.len() > MAX_BYTES && !request.holds_a_file() {
            return Err(too_large().into());
        }
        request.answer(&context)
    };
    attempt().unwrap_or_else(|refusal| Reply::Json(refusal.json()))
}

/// Lets PDF and PNG use the fonts in `file`, and tells whether it has any.
pub fn supply_font(file: Vec<u8>) -> bool {
    fonts::supply(file)
}
