//! `prunetree exercise`.

use std::fs;
use std::path::Path;

use super::output::{self, Batch};
use crate::args::exercise::Args;
use crate::args::file;
use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    let folders = ["student", "teacher"].map(|name| args.output.join(name));
    if let Some(file) = folders
        .iter()
        .flat_map(|it| it.ancestors())
        .find(|path| path.exists() && !path.is_dir())
    {
        return Err(error!("exercise.file", file = file.display()));
    }
    let files: Vec<_> = args
        .files(language)?
        .into_iter()
        .map(|(name, bytes)| (args.output.join(name), bytes))
        .collect();
    let is_new = |path: &Path| files.iter().any(|(file, _)| file == path);
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut old: Vec<_> = entries.map(|entry| entry.path()).collect();
    old.sort();
    // `mark` would take a problem of the old set for one of the new, so the whole set is replaced.
    let outdated: Vec<_> = old
        .iter()
        .filter(|file| is_made_problem(file) && !is_new(file))
        .collect();
    let mut replaced = old
        .iter()
        .filter(|file| is_new(file))
        .chain(outdated.iter().copied());
    if let Some(file) = replaced.next().filter(|_| !args.force) {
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
    for file in &outdated {
        fs::remove_file(file).map_err(|cause| Error::from(cause).in_file(file.display()))?;
    }
    let shown = |path: &Path| printable(&path.display().to_string()).into_owned();
    if let Some(file) = outdated.first() {
        super::stderr::warn(
            &say!(
                language,
                "exercise.removed",
                count = outdated.len(),
                file = shown(file)
            ),
            language,
        );
    }
    // These may be the lecturer's own work, so they stay.
    let is_ours = |file: &Path| {
        file.file_name().is_some_and(|name| {
            ["problem-", "worksheet.", "key."]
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

/// Whether `file` is a problem that this command made, and not one that someone wrote under such a
/// name.
fn is_made_problem(file: &Path) -> bool {
    let number = file
        .file_stem()
        .and_then(|stem| stem.to_str()?.strip_prefix("problem-")?.parse::<u32>().ok());
    let signature = match (
        number,
        file.extension().and_then(|extension| extension.to_str()),
    ) {
        (Some(number), Some("tree")) => {
            format!(
                "@title.zh {}",
                say!(Language::Chinese, "sheet.problem", number = number)
            )
        }
        (Some(_), Some("html")) => r#"<meta name="generator" content="prunetree">"#.into(),
        _ => return false,
    };
    file.is_file() && file::read(file).is_ok_and(|text| text.lines().any(|line| line == signature))
}
