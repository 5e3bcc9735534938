//! The text of a file that an argument names.

use std::io::Read;
use std::path::Path;

use crate::base::error::{Error, error};
use crate::notation::{MAX_BYTES, decode};

pub fn read(path: &Path) -> Result<String, Error> {
    read_from(
        std::fs::File::open(path)
            .map_err(|cause| error!(Io, "read", file = path.display(), cause = cause))?,
        path,
    )
}

/// Reads one byte past the limit at most, so that an endless input is refused at once.
pub fn read_from(reader: impl Read, path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    reader
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| error!(Io, "read", file = path.display(), cause = cause))?;
    decode(&bytes).map_err(|error| error.in_file(path.display()))
}
