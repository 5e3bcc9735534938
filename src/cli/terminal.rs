//! A job's results as files on the disk, text on standard output, and warnings on standard error.

use std::io::{BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use super::output::{self, Batch};
use super::{interrupt, stderr};
use crate::base::chars::printable;
use crate::base::error::{Error, ErrorKind, error};
use crate::base::format::Format;
use crate::base::message::say;
use crate::job::{Completion, Job, Results, Target};
use crate::option::Command;

struct Terminal<'j> {
    job: &'j Job,
    /// The files that must not be replaced.
    inputs: Vec<PathBuf>,
    batch: Batch,
    written: Vec<PathBuf>,
}

pub fn run(mut job: Job) -> Result<Completion, Error> {
    if job.command == Command::Draw && job.task.open && job.task.outputs.is_empty() {
        let file = file_to_open(&job)?;
        job.set("output", file)?;
    }
    let stdout = std::io::stdout();
    job.style.is_coloured =
        stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never;
    let mut terminal = Terminal {
        job: &job,
        inputs: job.files_read(),
        batch: Batch::default(),
        written: Vec::new(),
    };
    let targets = job.targets()?;
    for target in &targets {
        terminal.check(target)?;
    }
    let verdict = job.run(&mut terminal)?;
    let Terminal { batch, written, .. } = terminal;
    batch.commit()?;
    let decks = targets.iter().filter(|target| job.is_numbered(target));
    for file in decks.filter_map(|target| target.file.as_ref()) {
        warn_of_other_slides(file, &written, &job);
    }
    if let Some(file) = written.first().filter(|_| job.task.open) {
        output::open(file.as_os_str())?;
    }
    Ok(verdict)
}

/// A file in a new temporary folder, which stays for the program that opens it.
fn file_to_open(job: &Job) -> Result<PathBuf, Error> {
    let usual = job.task.slide_steps().map_or(Format::Html, |_| Format::Pdf);
    let format = job.task.format.unwrap_or(usual);
    let folder = tempfile::Builder::new().prefix("prunetree-").tempdir()?;
    Ok(folder.keep().join(format!("search.{format}")))
}

impl Terminal<'_> {
    /// Refuses what cannot work, before any work is done.
    fn check(&self, target: &Target) -> Result<(), Error> {
        let is_garbled = target.format.is_binary() && std::io::stdout().is_terminal();
        match &target.file {
            Some(file) => output::check(file, &self.inputs),
            None if is_garbled && !self.job.is_numbered(target) => {
                Err(error!("output.terminal", format = target.format))
            }
            None => Ok(()),
        }
    }
}

impl Results for Terminal<'_> {
    fn write(
        &mut self,
        file: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let written = match file {
            Some(file) => {
                output::check(file, &self.inputs)?;
                self.written.push(file.into());
                self.batch.write(file, write)
            }
            None if self.job.style.is_coloured => {
                let mut out = BufWriter::new(anstream::stdout().lock());
                write(&mut out).and_then(|()| Ok(out.flush()?))
            }
            None => output::to_stdout(write),
        };
        match written {
            // A reader that stops early must not lose the files, or make a wrong answer right.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            _ => written,
        }
    }

    fn warn(&mut self, warning: String) {
        stderr::warn(&warning, self.job.language());
    }

    fn searching<T>(&mut self, search: impl FnOnce() -> T) -> T {
        interrupt::searching(&self.job.search.watch, self.job.language(), search)
    }
}

/// An earlier deck's slides would pass for a part of this one. They stay, since the user may be
/// drawing only a few of them again.
fn warn_of_other_slides(deck: &Path, written: &[PathBuf], job: &Job) {
    let entries = std::fs::read_dir(output::folder_of(deck));
    let entries = entries.into_iter().flatten().flatten();
    let mut others = Vec::from_iter(entries.map(|it| deck.with_file_name(it.file_name())));
    others.retain(|file| is_slide_of(file, deck) && !written.contains(file));
    others.sort();
    let shown = |file: &PathBuf| printable(&file.display().to_string()).into_owned();
    let files = match &others[..] {
        [] => return,
        [only] => shown(only),
        [first, .., last] => format!("{} … {}", shown(first), shown(last)),
    };
    let language = job.language();
    let warning = say!(
        language,
        "warning.other-slides",
        count = others.len(),
        files = files
    );
    stderr::warn(&warning, language);
}

/// Whether `file` is called as a slide of `deck` would be.
fn is_slide_of(file: &Path, deck: &Path) -> bool {
    let [stem, wanted] =
        [file, deck].map(|it| it.file_stem().unwrap_or_default().to_string_lossy());
    let number = stem.strip_prefix(&format!("{wanted}-")).unwrap_or_default();
    number.len() > 1 && number.parse::<u32>().is_ok() && file.extension() == deck.extension()
}
