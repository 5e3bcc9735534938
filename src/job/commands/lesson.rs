//! `lesson`: a Markdown file as a deck, a page of notes, or Markdown with pictures.

use std::path::Path;

use crate::base::chars::nearest;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::figure::ScriptPlace;
use crate::job::checks::Target;
use crate::job::input::Input;
use crate::job::job::Job;
use crate::job::results::Results;
use crate::lesson::{BUILTINS, Block, Lesson, builtin, with_pictures, write_deck, write_notes};
use crate::option::{Case, OptionTable};

impl Job {
    pub(super) fn lesson(&self, results: &mut impl Results) -> Result<(), Error> {
        let targets = self.targets()?;
        let lesson = self.read_lesson()?;
        let formats = Vec::from_iter(targets.iter().map(|target| target.format));
        let faults = lesson.parts.iter().flat_map(|part| part.faults(&formats));
        let mut errors = Vec::from_iter(faults);
        let mut unused = self.defaults();
        let mut blocks = Vec::new();
        for index in 0..lesson.fences.len() {
            match self.block(&lesson, index, results) {
                Ok((mut block, made_by)) => {
                    unused.retain(|default| !made_by.given.iter().any(|(_, it)| it == default));
                    block.style.script = ScriptPlace::Host;
                    blocks.push(block);
                }
                Err(error) if self.search.watch.is_stopped() => return Err(error),
                Err(error) => errors.push(error),
            }
        }
        Error::all_of(errors)?;
        for option in unused {
            self.warn(&error!("lesson.unused", option = option), results);
        }
        for Target { format, file } in targets {
            let file = file.unwrap_or_default();
            let style = &self.style;
            match format {
                Format::Text => write_markdown(&lesson, &blocks, &file, results),
                Format::Html => {
                    results.write(Some(&file), |out| write_notes(&lesson, &blocks, style, out))
                }
                _ => results.write(Some(&file), |out| {
                    write_deck(&lesson, &blocks, format, style, out)
                }),
            }?;
        }
        Ok(())
    }

    pub(crate) fn read_lesson(&self) -> Result<Lesson, Error> {
        match &self.input {
            Input::File(file) => Lesson::read(&file.text()?, &self.input.word()),
            Input::Builtin(name) => {
                let meant = nearest(name, BUILTINS).or(Some(BUILTINS[0]));
                let unknown = || error!("lesson.unknown", name = name).suggesting(meant);
                let text = builtin(name, self.language()).ok_or_else(unknown)?;
                let of_search = self.search.refused_in(Case::BuiltinLesson);
                match of_search.or(self.style.refused_in(Case::BuiltinLesson)) {
                    Some(option) => Err(error!("lesson.builtin", option = option, name = name)),
                    None => Lesson::read(text, name),
                }
            }
            input => Lesson::read(&input.word(), "lesson.md"),
        }
    }
}

/// The pictures go into the folder of `file`.
fn write_markdown(
    lesson: &Lesson,
    blocks: &[Block],
    file: &Path,
    results: &mut impl Results,
) -> Result<(), Error> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut pictures = Vec::new();
    let text = with_pictures(lesson, blocks, &stem, &mut pictures)?;
    results.write(Some(file), |out| Ok(out.write_all(text.as_bytes())?))?;
    for (name, svg) in pictures {
        results.write(Some(&file.with_file_name(name)), |out| {
            Ok(out.write_all(&svg)?)
        })?;
    }
    Ok(())
}
