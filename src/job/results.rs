//! Where a job's files, text and warnings go.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, error};
use crate::export::table::Spreadsheet;
use crate::search::Watch;

/// A front end's side of a job. Output is handed over as it is made, so none need be held whole.
pub trait Results {
    /// Has `write` write the `file`, or else the job's text.
    ///
    /// # Errors
    /// If `write` fails, or the file cannot be kept.
    fn write(
        &mut self,
        file: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error>;

    /// The same for a table, which a front end may want to show too.
    ///
    /// # Errors
    /// If the file cannot be kept.
    fn write_table(&mut self, file: Option<&Path>, table: Spreadsheet) -> Result<(), Error> {
        self.write(file, |out| Ok(table.write(out)?))
    }

    /// Takes something that the user should look at.
    fn warn(&mut self, warning: String);

    /// Runs the part of the job that a user may want to follow or stop.
    fn searching<T>(&mut self, search: impl FnOnce() -> T) -> T {
        search()
    }
}

/// A job's results, in memory.
#[derive(Debug, Default)]
pub struct Collected {
    /// Each file's name and content.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// What a command would print.
    pub text: Vec<u8>,
    /// The cells of those files that are tables.
    pub tables: Vec<Vec<Vec<String>>>,
    /// The warnings.
    pub warnings: Vec<String>,
    /// The most bytes to take in all, and the watch that can stop the writing.
    limit: Option<(usize, Watch)>,
    length: usize,
}

impl Collected {
    /// Takes at most `bytes`, and nothing once `watch` is stopped.
    pub fn within(bytes: usize, watch: &Watch) -> Self {
        Self {
            limit: Some((bytes, watch.clone())),
            ..Self::default()
        }
    }

    fn check(&self) -> Result<(), Error> {
        match &self.limit {
            Some((_, watch)) if watch.is_stopped() => Err(error!(Stopped, "stopped")),
            Some((most, _)) if self.length > *most => {
                Err(error!(Limit, "serve.output", most = most / 1_000_000))
            }
            _ => Ok(()),
        }
    }
}

/// One output on its way into a [`Collected`].
struct Collecting<'c>(&'c mut Collected, Vec<u8>);

impl Write for Collecting<'_> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.check().map_err(std::io::Error::other)?;
        self.0.length += bytes.len();
        self.1.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Results for Collected {
    fn write(
        &mut self,
        file: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut out = Collecting(self, Vec::new());
        let written = write(&mut out);
        let mut bytes = out.1;
        // If the limit made the writing fail, it is the better cause to give.
        self.check().and(written)?;
        bytes.shrink_to_fit();
        match file {
            Some(file) => self.files.push((file.into(), bytes)),
            None => self.text.append(&mut bytes),
        }
        Ok(())
    }

    fn write_table(&mut self, file: Option<&Path>, table: Spreadsheet) -> Result<(), Error> {
        self.write(file, |out| Ok(table.write(out)?))?;
        self.tables.push(table.rows);
        Ok(())
    }

    fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }
}
