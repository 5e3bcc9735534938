//! Writing results. Files are written aside and renamed together at the end, so a failure leaves
//! the old ones whole.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use super::interrupt;
use crate::base::error::{Error, ErrorKind, error};

pub fn to_stdout<T>(write: impl FnOnce(&mut dyn Write) -> Result<T, Error>) -> Result<T, Error> {
    buffered(std::io::stdout().lock(), write)
}

fn buffered<T>(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The file that `path` stands for once its links are followed, whether or not that file exists
/// yet.
fn destination(path: &Path) -> std::io::Result<PathBuf> {
    // The system reports a circle of links, and so the loop below ends.
    path.try_exists()?;
    let mut path = path.to_owned();
    while path.is_symlink() {
        path = folder_of(&path).join(path.read_link()?);
    }
    Ok(path)
}

/// Whether the ordinary file `output` is `input`, by any name. An input of `-` is standard input.
fn is_input(output: &Path, input: &Path) -> bool {
    // Opening a pipe to look at it could block, and writing to one replaces nothing.
    let open = |path: &Path| {
        path.is_file()
            .then(|| Handle::from_path(path).ok())
            .flatten()
    };
    let input = if input == Path::new("-") {
        Handle::stdin().ok()
    } else {
        open(input)
    };
    input.is_some() && input == open(output)
}

/// Refuses a path that cannot work, before any work is done.
pub fn check(path: &Path, inputs: &[&Path]) -> Result<(), Error> {
    let file = destination(path).unwrap_or_else(|_| path.into());
    if !path.exists() && !folder_of(&file).is_dir() {
        Err(error!("output.folder", folder = folder_of(&file).display()))
    } else if path.is_dir() {
        Err(error!("output.is-folder", file = path.display()))
    } else if inputs.iter().any(|input| is_input(path, input)) {
        Err(error!("output.input", file = path.display()))
    } else {
        Ok(())
    }
}

/// Files that appear all together, or not at all.
#[derive(Default)]
pub struct Batch {
    written: Vec<(TempPath, PathBuf)>,
}

impl Batch {
    pub fn write<T>(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let named = |error: Error| {
            if error.kind() == ErrorKind::Io {
                error.in_file(path.display())
            } else {
                error
            }
        };
        self.write_aside(path, write).map_err(named)
    }

    fn write_aside<T>(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A device or a pipe is written to, never replaced.
            return buffered(File::options().write(true).open(path)?, write);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(std::io::Error::from(std::io::ErrorKind::PermissionDenied).into());
        }
        // A link stays a link: the file that it points to is replaced.
        let target = destination(path)?;
        let aside = interrupt::track(|| {
            tempfile::Builder::new()
                .prefix(".prunetree-")
                .make_in(folder_of(&target), |path| File::create_new(path))
        })?;
        if let Some(old) = old {
            aside.as_file().set_permissions(old.permissions())?;
        }
        let result = buffered(aside.as_file(), write)?;
        self.written.push((aside.into_temp_path(), target));
        Ok(result)
    }

    pub fn commit(self) -> Result<(), Error> {
        let rename = |(aside, target): (TempPath, PathBuf)| {
            aside
                .persist(&target)
                .map_err(|failed| Error::from(failed.error).in_file(target.display()))
        };
        interrupt::undisturbed(|| self.written.into_iter().try_for_each(rename))
    }
}

/// Writes one file.
pub fn to_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut batch = Batch::default();
    batch.write(path, write)?;
    batch.commit()
}

pub fn open(target: &std::ffi::OsStr) -> Result<(), Error> {
    open::that_detached(target)
        .map_err(|cause| error!(Io, "open", file = target.to_string_lossy(), cause = cause))
}
