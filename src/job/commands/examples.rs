//! `examples`: the list of built-ins, or a tree or a lesson as a file.

use std::io::Write;

use crate::base::chars::nearest;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::export::table::aligned;
use crate::job::input::Input;
use crate::job::job::Job;
use crate::job::results::Results;
use crate::lesson::{BUILTINS, builtin, builtin_title};
use crate::search::Options;
use crate::source::{EXAMPLES, Source, example, topic};

impl Job {
    pub(super) fn examples(&self, results: &mut impl Results) -> Result<(), Error> {
        let Input::Builtin(name) = &self.input else {
            return results.write(None, |out| list(self.language(), out));
        };
        let Some(text) = example(name).or(builtin(name, self.language())) else {
            let names = EXAMPLES.iter().map(|it| it.name).chain(BUILTINS);
            return Err(error!("example.unknown", name = name).suggesting(nearest(name, names)));
        };
        results.write(None, |out| Ok(out.write_all(text.as_bytes())?))
    }
}

fn list(language: Language, out: &mut dyn Write) -> Result<(), Error> {
    let lesson = |name| {
        (
            "lessons",
            vec![format!("  {name}"), builtin_title(name, language).into()],
        )
    };
    let mut entries = Vec::from(BUILTINS.map(lesson));
    for name in Source::builtins() {
        let about = Source::builtin(name, &Options::default())?.about();
        let title = about.title.get(language).unwrap_or_default();
        let credit = |source| say!(language, "name.aside", name = title, aside = source);
        let credited = about.source.get(language).map_or(title.into(), credit);
        entries.push((topic(name), vec![format!("  {name}"), credited]));
    }
    for entries in entries.chunk_by(|one, other| one.0 == other.0) {
        writeln!(
            out,
            "{}",
            say!(language, &format!("topic.{}", entries[0].0))
        )?;
        aligned(|| entries.iter().map(|(_, row)| row.clone()), out)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "{}", say!(language, "examples.print"))?)
}
