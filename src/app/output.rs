//! A reply's bytes: gathered within a limit, and only while somebody waits for them.

use std::io::{Cursor, Write};

use crate::base::error::{Error, error};
use crate::search::Watch;

const MAX_OUTPUT: usize = 50_000_000;

/// Whether a job that has made `length` bytes may go on.
pub fn may_continue(watch: &Watch, length: usize) -> Result<(), Error> {
    match length {
        _ if watch.is_stopped() => Err(error!(Stopped, "stopped")),
        ..=MAX_OUTPUT => Ok(()),
        _ => Err(error!(Limit, "serve.output", most = MAX_OUTPUT / 1_000_000)),
    }
}

/// What `write` writes, cut short as [`may_continue`] says.
pub fn collected<T>(
    watch: &Watch,
    write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
) -> Result<Vec<u8>, Error> {
    struct Sink<'a>(&'a Watch, Vec<u8>);
    impl Write for Sink<'_> {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            may_continue(self.0, self.1.len()).map_err(std::io::Error::other)?;
            self.1.write(bytes)
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut sink = Sink(watch, Vec::new());
    let written = write(&mut sink);
    may_continue(watch, sink.1.len())
        .and(written)
        .map(|_| sink.1)
}

pub fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>, Error> {
    let failed = |cause: zip::result::ZipError| error!(Unavailable, "render", cause = cause);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .map_err(failed)?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish().map_err(failed)?.into_inner())
}
