//! What `prunetree draw` does: the page for the editor, and downloads.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::command::{Command, Origin};
use super::context::{Context, Shell};
use super::output::{collected, may_continue, zipped};
use super::reply::{Refusal, Reply, described};
use super::{words, worksheets};
use crate::args::draw::Args;
use crate::args::vary::VaryArgs;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::draw::{Format, draw, slides};
use crate::figure::{Steps, Style};
use crate::log::is_log;
use crate::notation::edit::with_line;
use crate::notation::option_lines;
use crate::practice::quiz;
use crate::search::Watch;
use crate::source::{FaultAt, Source};
use crate::vary::Variation;

pub(super) const MAX_TREE_NODES: u32 = 50_000;
/// Enough for plain minimax on tic-tac-toe.
const MAX_GAME_NODES: u32 = 600_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Request {
    /// A tree's notation. It is never taken for a name or a path.
    text: String,
    /// The name of the dropped file that the text is. It is only shown.
    file: Option<String>,
    /// A built-in's name, in place of the text.
    builtin: Option<String>,
    words: Vec<String>,
    /// What to download, or what the equivalent command line should write.
    format: Option<String>,
    /// The words that go with that format alone, such as `--slides`.
    kind: Vec<String>,
    /// The leaf to give every value, as `prunetree vary` does, in place of one search.
    leaf: Option<String>,
    /// Whether the page to show is the quiz.
    quiz: bool,
}

/// A search, and how to draw it.
struct Subject {
    source: Source,
    style: Style,
    args: Args,
    /// Where a log goes wrong, unless one of its searches is asked for.
    fault: Option<FaultAt>,
    /// Why it cannot be searched, if that is only because a leaf has no value. It is then a
    /// question, which is drawn as the bare tree.
    unknown: Option<Error>,
}

impl Subject {
    /// The words that the app has chosen by itself, and that make the command draw the same.
    fn own_words(&self, format: Format) -> Vec<String> {
        let mut words = Vec::new();
        if let Some(FaultAt {
            search: search @ 2..,
            ..
        }) = self.fault
        {
            words.extend(["--search".into(), search.to_string()]);
        }
        if self.unknown.is_some() && can_be_blank(format) && !self.style.blank {
            words.push("--blank".into());
        }
        words
    }
}

fn can_be_blank(format: Format) -> bool {
    !matches!(format, Format::Html | Format::Json)
}

pub(super) fn arguments(words: &[String]) -> Result<(Args, Language), Refusal> {
    // The parser wants a SOURCE. This one is never read.
    let (args, language) = words::parsed::<Args>(&[&["-".into()], words].concat())?;
    let has_target = !args.output.is_empty() || args.open || args.format.is_some();
    if has_target {
        Err(error!("serve.file").into())
    } else {
        Ok((args, language))
    }
}

impl Request {
    pub(super) fn is_typed(&self) -> bool {
        self.builtin.is_none()
    }

    pub(super) fn is_a_file(&self) -> bool {
        self.file.is_some()
    }

    /// The page, and what stands beside it whether or not it can be drawn.
    pub(super) fn page(&self, context: &Context) -> Result<Reply, Refusal> {
        let format = self.format()?;
        let options = self.words_for(format, &self.kind)?;
        let kind = Vec::from_iter(self.quiz.then(|| "--quiz".to_owned()));
        let subject = self.subject(&self.words_for(Format::Html, &kind)?, context);
        let own = subject.iter().flat_map(|subject| subject.own_words(format));
        let own = own.filter(|word| word != "--blank" || self.kind.is_empty());
        let options: Vec<_> = options.into_iter().chain(own).collect();
        let command = self.command(&options, context).json(format);
        let source = subject.as_ref().ok().map(|subject| &subject.source);
        let sheets = worksheets::conventions(&self.words, source);
        let beside = Map::from_iter([("command".into(), command), ("sheets".into(), sheets)]);
        match subject.and_then(|subject| Ok(self.preview(subject, context)?)) {
            Ok(mut reply) => {
                beside
                    .into_iter()
                    .for_each(|(key, value)| reply[key] = value);
                Ok(Reply::Json(reply))
            }
            Err(mut refusal) => {
                refusal.beside = beside;
                Err(refusal)
            }
        }
    }

    /// The stepping page, or the figure of a question.
    fn preview(&self, mut subject: Subject, context: &Context) -> Result<Value, Error> {
        let is_question = subject.unknown.is_some();
        subject.style = context.framed(subject.style);
        subject.style.blank = is_question;
        subject.style.step = subject.style.step.or(subject.fault.map(|it| it.step));
        let (key, format) = match is_question {
            true => ("figure", Format::Svg),
            false => ("page", Format::Html),
        };
        let drawn = self.file(&subject, format, &context.watch)?;
        let warnings = subject.unknown.iter().chain(subject.source.warnings());
        let warnings: Vec<_> = warnings.map(described).collect();
        Ok(json!({ key: String::from_utf8_lossy(&drawn), "warnings": warnings }))
    }

    /// A file that is searched as the screen's tree is, with no options given.
    pub(super) fn saved(&self) -> Result<Reply, Refusal> {
        let (args, language) = arguments(&self.words)?;
        let style = args.style.style(language);
        let mut lines = option_lines(&args.search.options());
        lines.extend(style.ids.map(|ids| ("ids", ids.to_string())));
        lines.extend(
            style
                .swap_names
                .map(|is_on| ("swap-names", is_on.to_string())),
        );
        lines.extend(args.asks.map(|asks| ("asks", asks)));
        let lines = lines.iter().rev().filter(|_| !is_log(&self.text));
        let text = lines.fold(self.text.clone(), |text, (name, value)| {
            with_line(&text, name, value)
        });
        Ok(Reply::File {
            name: "search.tree".into(),
            bytes: text.into(),
        })
    }

    pub(super) fn download(&self, context: &Context) -> Result<Reply, Refusal> {
        let format = self.format()?;
        let words = self.words_for(format, &self.kind)?;
        let mut subject = self.subject(&words, context)?;
        let words = [words, subject.own_words(format)].concat();
        subject.style.blank |= subject.unknown.is_some() && can_be_blank(format);
        subject.style.command = Some(self.command(&words, context).quoted());
        subject.args.check(&[format])?;
        Ok(match subject.args.steps() {
            Some(steps) => subject.slides(format, &steps, &context.watch)?,
            None => Reply::File {
                name: format!("search.{format}"),
                bytes: self.file(&subject, format, &context.watch)?,
            },
        })
    }

    fn format(&self) -> Result<Format, Error> {
        Format::named(self.format.as_deref().unwrap_or("html"))
    }

    /// The words without the options that `format` would refuse: one set of pickers serves every
    /// format.
    fn words_for(&self, format: Format, kind: &[String]) -> Result<Vec<String>, Error> {
        words::bounded(&self.words)?;
        let suits = |option: &[String]| match self.leaf {
            Some(_) => words::parsed::<VaryArgs>(option).is_ok(),
            None => arguments(&[option, kind].concat())
                .is_ok_and(|(args, _)| args.check(&[format]).is_ok()),
        };
        // What is wrong for every format stays, so that it is reported.
        let stays = |option: &&[String]| suits(option) || arguments(option).is_err();
        let options = words::options(&self.words).filter(stays);
        Ok(options.flatten().chain(kind).cloned().collect())
    }

    fn subject(&self, words: &[String], context: &Context) -> Result<Subject, Refusal> {
        let (args, language) = arguments(words)?;
        if self.leaf.is_some() && (args.quiz || args.steps().is_some()) {
            return Err(error!("serve.vary").into());
        }
        let capped = |nodes| words::capped(args.search.options(), nodes, &context.watch);
        let source = match &self.builtin {
            Some(name) => Source::builtin(name, &capped(MAX_GAME_NODES))?,
            None if self.is_a_file() && context.shell == Shell::OneFile => {
                Source::parse(&self.text, &args.search.options())?
            }
            None => Source::parse(&self.text, &capped(MAX_TREE_NODES))?,
        };
        let (source, fault) = match source.at_fault() {
            Some((source, fault)) => (source, Some(fault)),
            None => (source, None),
        };
        let mut style = args.style.style(language);
        style.lower_limits = true;
        args.style.naming.check(&source)?;
        let has_unknown = source
            .tree()
            .is_some_and(|tree| tree.first_unknown(None).is_some());
        let is_one_figure = self.leaf.is_none() && !args.quiz && args.steps().is_none();
        let failure = (has_unknown && is_one_figure).then(|| source.solve().err());
        let unknown = failure
            .flatten()
            .filter(|error| error.code().starts_with("unknown."));
        Ok(Subject {
            source,
            style,
            args,
            fault,
            unknown,
        })
    }

    fn command<'a>(&'a self, options: &'a [String], context: &'a Context) -> Command<'a> {
        let origin = match (&self.builtin, &self.file) {
            (Some(name), _) => Origin::Builtin(name),
            (None, Some(name)) => Origin::File(name),
            (None, None) => Origin::of_text(&self.text, context.followed.as_ref()),
        };
        Command {
            origin,
            leaf: self.leaf.as_deref(),
            options,
        }
    }

    /// The search as one file, its quiz, or the ranges of the leaf.
    fn file(&self, subject: &Subject, format: Format, watch: &Watch) -> Result<Vec<u8>, Error> {
        let Subject {
            source,
            style,
            args,
            ..
        } = subject;
        if let Some(leaf) = &self.leaf {
            let variation = Variation::new(source, leaf)?;
            return collected(watch, |out| variation.draw(format, style, out));
        }
        if args.quiz {
            let problem = args.problem(source)?;
            return collected(watch, |out| quiz(&problem, style, args.hand_in, out));
        }
        let trace = source.record_to_draw(style.blank)?;
        collected(watch, |out| draw(&trace, format, style, out))
    }
}

impl Subject {
    /// One deck, or an archive with a file for each slide.
    fn slides(&self, format: Format, steps: &Steps, watch: &Watch) -> Result<Reply, Error> {
        let name = format!("search.{format}");
        let trace = self.source.record()?;
        let mut files = Vec::new();
        let mut length = 0;
        slides(&trace, format, &self.style, steps, |step, bytes| {
            let numbered = step.map(|step| self.args.slide_file(Path::new(&name), step, &trace));
            let file = numbered.map_or(name.clone(), |path| path.display().to_string());
            files.push((file, bytes.to_vec()));
            length += bytes.len();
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
