//! Several files as one download.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use crate::base::error::{Error, error};

pub fn zipped(files: Vec<(PathBuf, Vec<u8>)>) -> Result<Vec<u8>, Error> {
    let failed = |cause: zip::result::ZipError| error!(Unavailable, "render", cause = cause);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file_from_path(name, zip::write::SimpleFileOptions::default())
            .map_err(failed)?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish().map_err(failed)?.into_inner())
}
