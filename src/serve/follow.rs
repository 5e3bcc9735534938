//! The one file that the server reads: the one named when it was started.

use std::path::Path;

use axum::Json;
use prunetree::{Error, error};
use serde_json::{Value, json};

use super::reply::{Refusal, described};
use super::{Shared, guard};
use crate::args::file;

pub fn read(path: &Path) -> Result<String, Error> {
    let found = path.metadata().map_err(|cause| error!("read", file = path.display(), cause = cause))?;
    match found.len() {
        // A pipe would block, and could not be read twice.
        _ if !found.is_file() => Err(error!("serve.follow", file = path.display())),
        length if length > guard::MAX_BYTES as u64 => Err(guard::too_large().in_file(path.display())),
        _ => file::read(path),
    }
}

/// The file as it is now, or null if there is none. The page polls this, and so also learns that the server is up.
pub(super) async fn current(app: Shared) -> Result<Json<Value>, Refusal> {
    let Some(path) = app.file.clone() else { return Ok(Json(Value::Null)) };
    let name = path.display().to_string();
    Ok(Json(match app.quick.run(move |_| Ok(read(&path))).await? {
        Ok(text) => json!({ "name": name, "text": text }),
        Err(error) => json!({ "name": name, "error": described(&error) }),
    }))
}
