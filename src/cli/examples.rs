//! `prunetree examples`.

use super::output;
use crate::args::HELP;
use crate::base::chars::nearest;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::search::Options;
use crate::source::{EXAMPLES, Source};
use crate::write::table::aligned;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree examples
  prunetree examples bags > mine.tree")]
pub struct Args {
    /// The built-in tree to print
    name: Option<String>,
}

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    let Some(name) = &args.name else {
        return list(language);
    };
    let unknown = || {
        error!("example.unknown", name = name)
            .suggesting(nearest(name, EXAMPLES.iter().map(|(name, _)| *name)))
    };
    let (_, text) = EXAMPLES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .ok_or_else(unknown)?;
    output::to_stdout(|out| Ok(out.write_all(text.as_bytes())?))
}

fn list(language: Language) -> Result<(), Error> {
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
    output::to_stdout(|out| {
        writeln!(out, "{}", say!(language, "examples.trees"))?;
        aligned(|| trees.iter().cloned(), out)?;
        writeln!(out, "\n{}", say!(language, "examples.games"))?;
        Ok(aligned(|| games.iter().cloned(), out)?)
    })
}
