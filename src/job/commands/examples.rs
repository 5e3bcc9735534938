//! `examples`: the list of built-ins, or one of the trees as a file.

use std::io::Write;

use crate::base::chars::nearest;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::export::table::aligned;
use crate::job::input::Input;
use crate::job::job::Job;
use crate::job::results::Results;
use crate::search::Options;
use crate::source::{EXAMPLES, Source, example};

impl Job {
    pub(super) fn examples(&self, results: &mut impl Results) -> Result<(), Error> {
        let Input::Builtin(name) = &self.input else {
            return results.write(None, |out| list(self.language(), out));
        };
        let Some(text) = example(name) else {
            let names = EXAMPLES.iter().map(|(name, _)| *name);
            return Err(error!("example.unknown", name = name).suggesting(nearest(name, names)));
        };
        results.write(None, |out| Ok(out.write_all(text.as_bytes())?))
    }
}

fn list(language: Language, out: &mut dyn Write) -> Result<(), Error> {
    let row = |name: &str| {
        let about = Source::builtin(name, &Options::default())?.about();
        let title = about.title.get(language).unwrap_or_default();
        let credited = about
            .source
            .get(language)
            .map(|source| say!(language, "name.aside", name = title, aside = source));
        Ok(vec![format!("  {name}"), credited.unwrap_or(title.into())])
    };
    let rows = Source::builtins()
        .map(row)
        .collect::<Result<Vec<_>, Error>>()?;
    let (trees, games) = rows.split_at(EXAMPLES.len());
    writeln!(out, "{}", say!(language, "examples.trees"))?;
    aligned(|| trees.iter().cloned(), out)?;
    writeln!(out, "\n{}", say!(language, "examples.games"))?;
    Ok(aligned(|| games.iter().cloned(), out)?)
}
