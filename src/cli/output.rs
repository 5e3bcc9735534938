//! Writing results. Files are written aside and renamed together at the end, so a failure leaves
//! the old ones whole.

use std::collections::BTreeMap;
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

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Where the bytes go that are written to a path.
enum Destination {
    /// A file that the program already has open, as `/dev/stdout` stands for number 1.
    Descriptor(u32),
    /// A device or a pipe.
    Stream,
    /// An ordinary file, which need not exist yet. The path has no links left in it.
    File(PathBuf),
}

impl Destination {
    fn of(path: &Path) -> Result<Self, Error> {
        // The system reports a circle of links, and so the loop below ends.
        path.try_exists()?;
        let mut path = path.to_owned();
        loop {
            let folder = folder_of(&path);
            let folder = folder
                .canonicalize()
                .map_err(|_| error!("output.folder", folder = folder.display()))?;
            if let Some(number) = descriptor(&folder, &path) {
                return Ok(Self::Descriptor(number));
            } else if path.is_symlink() {
                path = folder.join(path.read_link()?);
            } else if path.exists() && !path.is_file() {
                return Ok(Self::Stream);
            } else {
                return Ok(Self::File(
                    folder.join(path.file_name().unwrap_or_default()),
                ));
            }
        }
    }
}

/// The number of the open file that `path` names, if its `folder` is the one that lists those.
fn descriptor(folder: &Path, path: &Path) -> Option<u32> {
    if folder != Path::new("/dev/fd").canonicalize().ok()? {
        return None;
    }
    path.file_name()?.to_str()?.parse().ok()
}

/// Says which file a failed read or write was of.
fn in_file(error: Error, path: &Path) -> Error {
    match error.kind() {
        ErrorKind::Io => error.in_file(path.display()),
        _ => error,
    }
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
pub fn check(path: &Path, inputs: &[PathBuf]) -> Result<(), Error> {
    Destination::of(path).map_err(|error| in_file(error, path))?;
    if path.is_dir() {
        Err(error!("output.is-folder", file = path.display()))
    } else if inputs.iter().any(|input| is_input(path, input)) {
        Err(error!("output.input", file = path.display()))
    } else {
        Ok(())
    }
}

/// Whether writing to `path` would take the place of a file that is there.
pub fn would_replace(path: &Path) -> bool {
    matches!(Destination::of(path), Ok(Destination::File(file)) if file.exists())
}

/// Files that appear all together, or not at all.
#[derive(Default)]
pub struct Batch {
    /// By the file that each will replace.
    written: BTreeMap<PathBuf, Written>,
}

struct Written {
    /// What the user called the file.
    name: PathBuf,
    temporary: TempPath,
}

impl Batch {
    pub fn write<T>(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let written = Destination::of(path).and_then(|destination| match destination {
            // The shell may write before us and after us, so its own place in the file is used.
            Destination::Descriptor(1) => to_stdout(write),
            Destination::Descriptor(2) => buffered(std::io::stderr().lock(), write),
            Destination::Descriptor(_) | Destination::Stream => {
                buffered(File::options().append(true).open(path)?, write)
            }
            Destination::File(file) => self.write_aside(path, file, write),
        });
        written.map_err(|error| in_file(error, path))
    }

    /// A link stays a link: the `file` that `name` leads to is replaced.
    fn write_aside<T>(
        &mut self,
        name: &Path,
        file: PathBuf,
        write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let old = fs::metadata(&file).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(std::io::Error::from(std::io::ErrorKind::PermissionDenied).into());
        }
        let aside = interrupt::track(|| {
            tempfile::Builder::new()
                .prefix(".prunetree-")
                .make_in(folder_of(&file), |path| File::create_new(path))
        })?;
        if let Some(old) = old {
            aside.as_file().set_permissions(old.permissions())?;
        }
        let result = buffered(aside.as_file(), write)?;
        if let Some(earlier) = self.written.get(&file)
            && fs::read(&earlier.temporary)? != fs::read(aside.path())?
        {
            let one = earlier.name.display();
            return Err(error!("output.twice", one = one, other = name.display()));
        }
        let written = Written {
            name: name.into(),
            temporary: aside.into_temp_path(),
        };
        self.written.insert(file, written);
        Ok(result)
    }

    pub fn commit(self) -> Result<(), Error> {
        let rename = |(file, written): (PathBuf, Written)| {
            let renamed = written.temporary.persist(file);
            renamed.map_err(|failed| in_file(failed.error.into(), &written.name))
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

/// Writes `files` as the command would, for another program. None may replace one of `inputs`.
///
/// # Errors
/// If one cannot be written. Then none is.
#[cfg(feature = "notebook")]
pub fn save(files: &[(PathBuf, Vec<u8>)], inputs: &[PathBuf]) -> Result<(), Error> {
    interrupt::leave_signals_alone();
    let mut batch = Batch::default();
    for (path, bytes) in files {
        check(path, inputs)?;
        batch.write(path, |out| Ok(out.write_all(bytes)?))?;
    }
    batch.commit()
}

pub fn open(target: &std::ffi::OsStr) -> Result<(), Error> {
    open::that_detached(target)
        .map_err(|cause| error!(Io, "open", file = target.to_string_lossy(), cause = cause))
}
