//! A file that a job reads.

use std::ffi::OsStr;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::error::{Error, error};
use crate::base::setting::SetTo;
use crate::notation::{MAX_BYTES, decode};
use crate::option::{Kind, Value};

/// A file on the disk, or one that a front end has been handed. The path `-` is standard input.
#[derive(Clone, Debug)]
pub struct InputFile {
    /// Where it is, or what it is called.
    pub path: PathBuf,
    content: Option<Arc<[u8]>>,
}

impl InputFile {
    /// The file at `path`.
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            content: None,
        }
    }

    /// A file whose `name` is only shown.
    pub fn given(name: &str, content: &[u8]) -> Self {
        Self {
            path: name.into(),
            content: Some(content.into()),
        }
    }

    pub(crate) fn is_on_disk(&self) -> bool {
        self.content.is_none()
    }

    pub(crate) fn is_standard_input(&self) -> bool {
        self.content.is_none() && self.path == Path::new("-")
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read>, Error> {
        Ok(match &self.content {
            Some(content) => Box::new(Cursor::new(content.clone())),
            None if self.is_standard_input() => Box::new(std::io::stdin().lock()),
            None => Box::new(std::fs::File::open(&self.path).map_err(|it| self.unreadable(&it))?),
        })
    }

    /// One byte past the limit at most, so that an endless input is refused at once.
    pub(super) fn first_bytes(&self, reader: impl Read) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let read = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|cause| self.unreadable(&cause))?;
        Ok(bytes)
    }

    /// What `read` makes of the bytes. An error names this file.
    pub(crate) fn read_with<T>(
        &self,
        read: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let bytes = self.first_bytes(self.open()?)?;
        read(&bytes).map_err(|error| error.in_file(self.path.display()))
    }

    /// The file as text.
    ///
    /// # Errors
    /// If it cannot be read, is too long, or is not text.
    pub fn text(&self) -> Result<String, Error> {
        self.read_with(decode)
    }

    fn unreadable(&self, cause: &std::io::Error) -> Error {
        error!(Io, "read", file = self.path.display(), cause = cause)
    }
}

impl Value for InputFile {
    fn kind() -> Kind {
        Kind::File
    }

    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self::on_disk(text))
    }

    fn read_word(word: &OsStr) -> Result<Self, Error> {
        Ok(Self::on_disk(word))
    }

    fn states(&self) -> Vec<SetTo> {
        self.path.states()
    }
}
