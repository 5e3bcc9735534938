//! What `prunetree draw` does: the page for the editor, and downloads.

use serde::Deserialize;
use serde_json::{Value, json};

use super::output::{collected, may_continue, zipped};
use super::reply::{Refusal, Reply, described};
use super::words;
use crate::args::draw::Args;
use crate::args::vary::VaryArgs;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::draw::{Format, draw, slides};
use crate::figure::Style;
use crate::practice::{Problem, quiz};
use crate::search::Watch;
use crate::source::{EXAMPLES, Source};
use crate::vary::Variation;

const MAX_TREE_NODES: u32 = 50_000;
/// Enough for plain minimax on tic-tac-toe.
const MAX_GAME_NODES: u32 = 600_000;

/// The file that the editor follows.
pub(crate) struct Followed {
    pub name: String,
    pub text: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Request {
    /// A tree's notation. It is never taken for a name or a path.
    text: String,
    /// A built-in's name, in place of the text.
    builtin: Option<String>,
    words: Vec<String>,
    /// What to download, or what the equivalent command line should write.
    format: Option<String>,
    /// The words that go with that format alone, such as `--slides`.
    kind: Vec<String>,
    /// The leaf to give every value, as `prunetree vary` does, in place of one search.
    leaf: Option<String>,
}

fn arguments(words: &[String]) -> Result<(Args, Language), Error> {
    // The parser wants a SOURCE. This one is never read.
    let (args, language) = words::parsed::<Args>(&[&["-".into()], words].concat())?;
    let has_target = !args.output.is_empty() || args.open || args.format.is_some();
    if has_target {
        Err(error!("serve.file"))
    } else {
        Ok((args, language))
    }
}

/// The text on one line, where that cannot change its meaning.
fn one_line(text: &str) -> String {
    let is_safe = !text.contains(['#', '@', ';'])
        && text
            .lines()
            .all(|line| line.trim_end().ends_with([']', ')']));
    if is_safe {
        text.lines().collect::<Vec<_>>().join(" ")
    } else {
        text.into()
    }
}

impl Request {
    fn format(&self) -> Result<Format, Error> {
        Format::named(self.format.as_deref().unwrap_or("html"))
    }

    /// The words without the options that `format` would refuse: one set of pickers serves every
    /// format.
    fn words_for(&self, format: Format, kind: &[String]) -> Result<Vec<String>, Error> {
        words::bounded(&self.words)?;
        if let Some(option) = kind.first().filter(|_| self.leaf.is_some()) {
            return Err(error!("vary.option", option = option));
        }
        let clashes = |option: &[String]| {
            let together = arguments(&[option, kind].concat());
            arguments(option).is_ok()
                && together
                    .and_then(|(args, _)| args.check(&[format]))
                    .is_err()
        };
        let is_for_draw_alone = |option: &[String]| {
            arguments(option).is_ok() && words::parsed::<VaryArgs>(option).is_err()
        };
        let applies = |option: &&[String]| match self.leaf {
            Some(_) => !is_for_draw_alone(option),
            None => !clashes(option),
        };
        let options = self
            .words
            .chunk_by(|_, next| !next.starts_with("--"))
            .filter(applies);
        Ok(options.flatten().chain(kind).cloned().collect())
    }

    fn subject(&self, words: &[String], watch: &Watch) -> Result<(Source, Style, Args), Error> {
        let (args, language) = arguments(words)?;
        let options = |nodes| words::capped(args.search.options(), nodes, watch);
        let source = match &self.builtin {
            Some(name) => Source::builtin(name, &options(MAX_GAME_NODES))?,
            None => Source::parse(&self.text, &options(MAX_TREE_NODES))?,
        };
        let mut style = args.style.style(language);
        style.lower_limits = true;
        args.style.naming.check(&source)?;
        Ok((source, style, args))
    }

    /// The command that makes the download, and whether it needs the tree saved as a file first.
    fn command(&self, followed: Option<&Followed>) -> Result<Value, Error> {
        let format = self.format()?;
        let text = self.text.trim();
        let example = || {
            EXAMPLES
                .iter()
                .find(|(_, known)| known.trim() == text)
                .map(|(name, _)| name.to_string())
        };
        let followed = || {
            followed
                .filter(|file| file.text.trim() == text)
                .map(|file| file.name.clone())
        };
        let in_place =
            || (text.len() <= 300 && text.contains(['[', '(', '{'])).then(|| one_line(text));
        let source = self
            .builtin
            .clone()
            .or_else(followed)
            .or_else(example)
            .or_else(in_place);
        let options = self.words_for(format, &self.kind)?;
        let output = format!("search.{format}");
        let command = if self.leaf.is_some() { "vary" } else { "draw" };
        let leaf = self.leaf.iter().flat_map(|leaf| ["--leaf", leaf]);
        let line = [command, source.as_deref().unwrap_or("search.tree")]
            .into_iter()
            .chain(leaf)
            .chain(options.iter().map(String::as_str))
            .chain(["-o", &output]);
        Ok(json!({ "line": words::command_line(line), "unsaved": source.is_none() }))
    }

    /// The search as one file, or else the ranges of the leaf.
    fn file(
        &self,
        source: &Source,
        format: Format,
        style: &Style,
        watch: &Watch,
    ) -> Result<Vec<u8>, Error> {
        if let Some(leaf) = &self.leaf {
            let variation = Variation::new(source, leaf)?;
            return collected(watch, |out| variation.draw(format, style, out));
        }
        let trace = source.record_to_draw(style.blank)?;
        collected(watch, |out| draw(&trace, format, style, out))
    }

    pub(super) fn is_typed(&self) -> bool {
        self.builtin.is_none()
    }

    pub(super) fn page(
        &self,
        followed: Option<&Followed>,
        watch: &Watch,
    ) -> Result<Reply, Refusal> {
        let page = self.words_for(Format::Html, &[]).and_then(|words| {
            let (source, style, _) = self.subject(&words, watch)?;
            let page = self.file(&source, Format::Html, &words::framed(style), watch)?;
            Ok((
                page,
                source.warnings().iter().map(described).collect::<Vec<_>>(),
            ))
        });
        let command = self.command(followed)?;
        match page {
            Ok((page, warnings)) => Ok(Reply::Json(json!({
                "page": String::from_utf8_lossy(&page),
                "command": command,
                "warnings": warnings,
            }))),
            Err(error) => Err(Refusal {
                error,
                command: Some(command),
            }),
        }
    }

    pub(super) fn download(&self, watch: &Watch) -> Result<Reply, Error> {
        let format = self.format()?;
        let words = self.words_for(format, &self.kind)?;
        let (source, style, args) = self.subject(&words, watch)?;
        args.check(&[format])?;
        let name = format!("search.{format}");
        if args.quiz {
            let problem = Problem::new(&source)?;
            let bytes = collected(watch, |out| quiz(&problem, &style, args.hand_in, out))?;
            return Ok(Reply::File { name, bytes });
        }
        let Some(steps) = args.steps() else {
            let bytes = self.file(&source, format, &style, watch)?;
            return Ok(Reply::File { name, bytes });
        };
        let trace = source.record()?;
        let mut files = Vec::new();
        let mut length = 0;
        slides(&trace, format, &style, &steps, |step, bytes| {
            length += bytes.len();
            files.push((
                step.map_or(name.clone(), |step| format!("search-{step:03}.{format}")),
                bytes.to_vec(),
            ));
            may_continue(watch, length)
        })?;
        Ok(match files.pop_if(|(only, _)| *only == name) {
            Some((name, bytes)) => Reply::File { name, bytes },
            None => Reply::File {
                name: "search.zip".into(),
                bytes: zipped(files)?,
            },
        })
    }
}
