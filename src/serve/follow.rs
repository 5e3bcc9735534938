//! The one file that the server reads: the one named when it was started.

use std::path::Path;

use serde_json::{Value, json};

use crate::app::{MAX_BYTES, described, too_large};
use crate::base::error::{Error, error};
use crate::job::InputFile;

pub fn read(path: &Path) -> Result<String, Error> {
    let found = path
        .metadata()
        .map_err(|cause| error!(Io, "read", file = path.display(), cause = cause))?;
    match found.len() {
        // A pipe would block, and could not be read twice.
        _ if !found.is_file() => Err(error!("serve.follow", file = path.display())),
        length if length > MAX_BYTES as u64 => Err(too_large().in_file(path.display())),
        _ => InputFile::on_disk(path).text(),
    }
}

/// The file as it is now. The page polls this, and so also learns that the server is up.
pub(super) fn current(path: &Path) -> Value {
    let name = path.display().to_string();
    match read(path) {
        Ok(text) => json!({ "name": name, "text": text }),
        Err(error) => json!({ "name": name, "error": described(&error) }),
    }
}
