//! `prunetree exercise`.

use std::fs;
use std::path::Path;

use prunetree::internal::printable;
use prunetree::{Error, Language, error, say};

use super::output::{self, Batch};
use crate::args::exercise::Args;

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    let folders = ["student", "teacher"].map(|name| args.output.join(name));
    if let Some(file) = folders.iter().flat_map(|it| it.ancestors()).find(|path| path.exists() && !path.is_dir()) {
        return Err(error!("exercise.file", file = file.display()));
    }
    let files: Vec<_> =
        args.files(language)?.into_iter().map(|(name, bytes)| (args.output.join(name), bytes)).collect();
    let is_new = |path: &Path| files.iter().any(|(file, _)| file == path);
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut old: Vec<_> = entries.map(|entry| entry.path()).collect();
    old.sort();
    if let Some(file) = old.iter().find(|file| is_new(file)).filter(|_| !args.force) {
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
    batch.commit()?;
    let shown = |path: &Path| printable(&path.display().to_string()).into_owned();
    // A student could be handed a page of the old set, and be marked against a tree of the new one.
    let is_ours = |file: &Path| {
        file.file_name().is_some_and(|name| {
            ["problem-", "worksheet.", "key."].iter().any(|start| name.to_string_lossy().starts_with(start))
        })
    };
    if let Some(file) = old.iter().find(|file| is_ours(file) && !is_new(file)) {
        super::warn(&say!(language, "exercise.stale", file = shown(file)), language);
    }
    let [student, teacher] = folders.map(|folder| shown(&folder));
    output::to_stdout(|out| {
        Ok(writeln!(out, "{}", say!(language, "exercise.done", student = student, teacher = teacher))?)
    })
}
