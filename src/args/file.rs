//! What is in a file that an argument names. `-` is standard input.

use std::io::Read;
use std::path::Path;

use crate::base::error::{Error, error};
use crate::notation::{MAX_BYTES, decode};

fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    error!(Io, "read", file = path.display(), cause = cause)
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Error> {
    Ok(match path.as_os_str() == "-" {
        true => Box::new(std::io::stdin().lock()),
        false => Box::new(std::fs::File::open(path).map_err(|cause| unreadable(path, &cause))?),
    })
}

/// One byte past the limit at most, so that an endless input is refused at once.
pub fn first_bytes(reader: impl Read, path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes)
        .map_err(|cause| unreadable(path, &cause))
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    first_bytes(open(path)?, path)
}

pub fn read(path: &Path) -> Result<String, Error> {
    decode(&bytes(path)?).map_err(|error| error.in_file(path.display()))
}
