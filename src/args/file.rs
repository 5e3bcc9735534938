//! What is in a file that an argument names.

use std::io::Read;
use std::path::Path;

use crate::base::error::{Error, error};
use crate::notation::{MAX_BYTES, decode};

pub fn read(path: &Path) -> Result<String, Error> {
    decode(&bytes(path)?).map_err(|error| error.in_file(path.display()))
}

/// `-` is standard input. This reads one byte past the limit at most, so that an endless input is
/// refused at once.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let unreadable =
        |cause: std::io::Error| error!(Io, "read", file = path.display(), cause = cause);
    let reader: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(std::io::stdin().lock()),
        false => Box::new(std::fs::File::open(path).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    let read = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(unreadable)
}
