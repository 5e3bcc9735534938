//! `prunetree exercise` in a folder that may hold an earlier set.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::output::{self, Batch};
use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::job::{Collected, InputFile, Job};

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
    let mut made = Collected::default();
    job.run(&mut made)?;
    let files = made.files;
    let paths: BTreeSet<_> = files.iter().map(|(path, _)| path.as_path()).collect();
    let is_new = |path: &Path| paths.contains(path);
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut old: Vec<_> = entries.map(|entry| entry.path()).collect();
    old.sort();
    // `mark` would take a problem of the old set for one of the new, so those must make way.
    let [_, teacher] = &folders;
    let outdated: Vec<_> = old
        .iter()
        .filter(|file| file.is_file() && !is_new(file) && is_made_problem(file, teacher))
        .collect();
    let mut replaced = old
        .iter()
        .filter(|file| is_new(file))
        .chain(outdated.iter().copied());
    if let Some(file) = replaced.next().filter(|_| !job.task.force) {
        return Err(error!("output.exists", file = file.display()));
    }
    for folder in &folders {
        fs::create_dir_all(folder).map_err(|cause| Error::from(cause).in_file(folder.display()))?;
    }
    let mut batch = Batch::default();
    for (path, bytes) in &files {
        output::check(path, &[])?;
        batch.write(path, |out| Ok(out.write_all(bytes)?))?;
    }
    let is_changed = |(path, bytes): &&(PathBuf, Vec<u8>)| {
        output::would_replace(path) && fs::read(path).ok().as_ref() != Some(bytes)
    };
    let changed = files.iter().filter(is_changed).map(|(path, _)| path);
    let kept: Vec<_> = changed.chain(outdated.iter().copied()).collect();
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
