//! `prunetree exercise` in a folder that may hold an earlier set.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::output::{self, Batch};
use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::job::{InputFile, Job, Results};

/// The files of a set, each written aside as soon as it is made.
#[derive(Default)]
struct NewSet {
    may_replace: bool,
    batch: Batch,
    paths: BTreeSet<PathBuf>,
    /// Those that will replace a file with other content.
    changed: Vec<PathBuf>,
}

impl Results for NewSet {
    fn write(
        &mut self,
        file: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let path = file.unwrap_or(Path::new(""));
        if path.symlink_metadata().is_ok() && !self.may_replace {
            return Err(exists(path));
        }
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).map_err(|cause| Error::from(cause).in_file(folder.display()))?;
        output::check(path, &[])?;
        self.batch.write(path, |out| Ok(out.write_all(&bytes)?))?;
        if output::would_replace(path) && fs::read(path).ok() != Some(bytes) {
            self.changed.push(path.into());
        }
        self.paths.insert(path.into());
        Ok(())
    }

    /// Making a set gives none.
    fn warn(&mut self, _: String) {}
}

fn exists(file: &Path) -> Error {
    error!("output.exists", file = file.display())
}

pub fn run(job: &Job) -> Result<(), Error> {
    let language = job.language();
    let set = job.task.output.clone().unwrap_or_default();
    let folders = ["student", "teacher"].map(|name| set.join(name));
    if let Some(file) = folders
        .iter()
        .flat_map(|it| it.ancestors())
        .find(|path| path.exists() && !path.is_dir())
    {
        return Err(error!("exercise.file", file = file.display()));
    }
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut old: Vec<_> = entries.map(|entry| entry.path()).collect();
    old.sort();
    let missing = folders
        .iter()
        .flat_map(|it| it.ancestors())
        .filter(|it| !it.exists());
    let mut missing = Vec::from_iter(missing.map(Path::to_owned));
    let mut made = NewSet {
        may_replace: job.task.force,
        ..NewSet::default()
    };
    let outcome = job.run(&mut made);
    let NewSet {
        batch,
        paths,
        changed,
        ..
    } = made;
    let is_new = |path: &Path| paths.contains(path);
    // `mark` would take a problem of the old set for one of the new, so those must make way.
    let [_, teacher] = &folders;
    let outdated: Vec<_> = old
        .iter()
        .filter(|file| file.is_file() && !is_new(file) && is_made_problem(file, teacher))
        .collect();
    let in_the_way = outdated.first().filter(|_| !job.task.force);
    if let Some(error) = outcome.err().or(in_the_way.map(|file| exists(file))) {
        drop(batch);
        missing.sort();
        missing
            .iter()
            .rev()
            .for_each(|folder| _ = fs::remove_dir(folder));
        return Err(error);
    }
    let kept: Vec<_> = changed.iter().chain(outdated.iter().copied()).collect();
    let aside = keep_copies(&kept, &set)?;
    batch.commit()?;
    for file in outdated {
        fs::remove_file(file).map_err(|cause| Error::from(cause).in_file(file.display()))?;
    }
    let shown = |path: &Path| printable(&path.display().to_string()).into_owned();
    if !kept.is_empty() {
        let folder = shown(&aside);
        let moved = say!(
            language,
            "exercise.moved",
            count = kept.len(),
            folder = folder
        );
        super::stderr::warn(&moved, language);
    }
    // These may be the lecturer's own work, so they stay.
    let is_ours = |file: &Path| {
        file.file_name().is_some_and(|name| {
            [
                "problem-",
                "worksheet.",
                "worksheets.",
                "key.",
                "short-key.",
            ]
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        })
    };
    if let Some(file) = old
        .iter()
        .find(|file| is_ours(file) && !is_new(file) && file.exists())
    {
        super::stderr::warn(
            &say!(language, "exercise.stale", file = shown(file)),
            language,
        );
    }
    let [student, teacher] = folders.map(|folder| shown(&folder));
    output::to_stdout(|out| {
        Ok(writeln!(
            out,
            "{}",
            say!(
                language,
                "exercise.done",
                student = student,
                teacher = teacher
            )
        )?)
    })
}

/// Copies `files` into a new folder in `set`, and returns that. They may have been handed out, or
/// edited.
fn keep_copies(files: &[&PathBuf], set: &Path) -> Result<PathBuf, Error> {
    let mut names = (1..).map(|number| set.join(format!("old-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    for file in files {
        let target = aside.join(file.strip_prefix(set).unwrap_or(file));
        fs::create_dir_all(target.parent().unwrap_or(&aside))
            .and_then(|()| fs::copy(file, &target))
            .map_err(|cause| Error::from(cause).in_file(file.display()))?;
    }
    Ok(aside)
}

/// Whether `file` is the tree, a page or a student's sheet of a problem that this command made, and
/// not of one that someone wrote under such a name. The tree in the `teacher` folder tells which.
fn is_made_problem(file: &Path, teacher: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let stem = match name.rsplit_once('.') {
        Some((stem, "tree" | "html")) => stem.to_owned(),
        Some((student, "pdf" | "tex")) => format!("{student}-01"),
        _ => return false,
    };
    let Some((owner, number)) = stem.rsplit_once('-') else {
        return false;
    };
    let tree = teacher.join(format!("{stem}.tree"));
    let (Ok(number), true) = (number.parse::<u32>(), tree.is_file()) else {
        return false;
    };
    let text = InputFile::on_disk(tree).text().unwrap_or_default();
    let title = say!(Language::Chinese, "sheet.problem", number = number);
    let is_signed = text
        .lines()
        .any(|line| line == format!("@title.zh {title}"));
    is_signed && (owner == "problem" || text.contains("\n@student "))
}
