//! `prunetree draw` over HTTP: the page for the editor, and downloads.

use std::sync::Arc;

use axum::Json;
use axum::response::Response;
use prunetree::internal::{Choice, EXAMPLES, Problem, quiz};
use prunetree::{Error, Format, Source, Style, Watch, error};
use serde::Deserialize;
use serde_json::{Value, json};

use super::guard::Asked;
use super::reply::{Refusal, attachment, zipped};
use super::work::{collected, may_continue};
use super::{App, Shared, follow, words};
use crate::args::draw::Args;

const MAX_TREE_NODES: u32 = 50_000;
/// Enough for plain minimax on tic-tac-toe.
const MAX_GAME_NODES: u32 = 600_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    /// A tree's notation. It is never taken for a name or a path.
    text: String,
    /// A built-in's name, in place of the text.
    builtin: Option<String>,
    words: Vec<String>,
    /// What to download, or what the equivalent command line should write.
    format: Option<String>,
    /// The words that go with that format alone, such as `--slides`.
    kind: Vec<String>,
}

fn arguments(words: &[String]) -> Result<(Args, prunetree::Language), Error> {
    // The parser wants a SOURCE. This one is never read.
    let (args, language) = words::parsed::<Args>(&[&["-".into()], words].concat())?;
    let has_target = !args.output.is_empty() || args.open || args.format.is_some();
    if has_target { Err(error!("serve.file")) } else { Ok((args, language)) }
}

/// The text on one line, where that cannot change its meaning.
fn one_line(text: &str) -> String {
    let is_safe = !text.contains(['#', '@', ';']) && text.lines().all(|line| line.trim_end().ends_with([']', ')']));
    if is_safe { text.lines().collect::<Vec<_>>().join(" ") } else { text.into() }
}

impl Request {
    fn format(&self) -> Result<Format, Error> {
        Format::named(self.format.as_deref().unwrap_or("html"))
    }

    /// The words without the options that `format` would refuse: one set of pickers serves every format.
    fn words_for(&self, format: Format, kind: &[String]) -> Result<Vec<String>, Error> {
        words::bounded(&self.words)?;
        let clashes = |option: &[String]| {
            let together = arguments(&[option, kind].concat());
            arguments(option).is_ok() && together.and_then(|(args, _)| args.check(&[format])).is_err()
        };
        let heeded = |option: &&[String]| !clashes(option);
        let options = self.words.chunk_by(|_, next| !next.starts_with("--")).filter(heeded);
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
        style.modest = true;
        Ok((source, style, args))
    }

    /// The command that makes the download, and whether it needs the tree saved as a file first.
    fn command(&self, app: &App) -> Result<Value, Error> {
        let (format, text) = (self.format()?, self.text.trim());
        let example = || EXAMPLES.iter().find(|(_, known)| known.trim() == text).map(|(name, _)| name.to_string());
        let followed = || {
            let path = app.file.as_ref().filter(|path| follow::read(path).is_ok_and(|read| read.trim() == text))?;
            Some(path.display().to_string())
        };
        let in_place = || (text.len() <= 300 && text.contains(['[', '(', '{'])).then(|| one_line(text));
        let source = self.builtin.clone().or_else(followed).or_else(example).or_else(in_place);
        let (options, output) = (self.words_for(format, &self.kind)?, format!("search.{format}"));
        let line = ["draw", source.as_deref().unwrap_or("search.tree")]
            .into_iter()
            .chain(options.iter().map(String::as_str))
            .chain(["-o", &output]);
        Ok(json!({ "line": words::command_line(line), "unsaved": source.is_none() }))
    }
}

pub(super) async fn page(app: Shared, Asked(request): Asked<Request>) -> Result<Json<Value>, Refusal> {
    let (lane, shared) = (if request.builtin.is_some() { &app.slow } else { &app.quick }, Arc::clone(&app));
    let job = move |watch: &Watch| {
        let page = request.words_for(Format::Html, &[]).and_then(|words| {
            let (source, style, _) = request.subject(&words, watch)?;
            let trace = source.record()?;
            collected(watch, |out| prunetree::draw(&trace, Format::Html, &words::framed(style), out))
        });
        Ok((page, request.command(&shared)?))
    };
    match lane.run(job).await? {
        (Ok(page), command) => Ok(Json(json!({ "page": String::from_utf8_lossy(&page), "command": command }))),
        (Err(error), command) => Err(Refusal::from(error).with_command(command)),
    }
}

pub(super) async fn download(app: Shared, Asked(request): Asked<Request>) -> Result<Response, Refusal> {
    let job = move |watch: &Watch| {
        let format = request.format()?;
        let words = request.words_for(format, &request.kind)?;
        let (source, style, args) = request.subject(&words, watch)?;
        args.check(&[format])?;
        let name = format!("search.{format}");
        if args.quiz {
            let problem = Problem::new(&source)?;
            return Ok(attachment(&name, collected(watch, |out| quiz(&problem, &style, args.hand_in, out))?));
        }
        let trace = source.record()?;
        let Some(steps) = args.steps() else {
            return Ok(attachment(&name, collected(watch, |out| prunetree::draw(&trace, format, &style, out))?));
        };
        let (mut files, mut length) = (Vec::new(), 0);
        prunetree::slides(&trace, format, &style, &steps, |step, bytes| {
            length += bytes.len();
            files.push((step.map_or(name.clone(), |step| format!("search-{step:03}.{format}")), bytes.to_vec()));
            may_continue(watch, length)
        })?;
        Ok(match files.pop_if(|(only, _)| *only == name) {
            Some((_, bytes)) => attachment(&name, bytes),
            None => attachment("search.zip", zipped(files)?),
        })
    };
    Ok(app.slow.run(job).await?)
}
