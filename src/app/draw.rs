//! What `prunetree draw` does: the page for the editor, and downloads.

use serde::Deserialize;
use serde_json::{Value, json};

use super::archive::zipped;
use super::choices::{Choices, Pairs, cap, pair};
use super::context::{Context, Shell};
use super::reply::{Refusal, Reply, described};
use super::source_word::{SAVED, named_file, source_of};
use super::worksheets::Worksheets;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::job::limits::{MAX_GAME_NODES, MAX_TREE_NODES};
use crate::job::{Input, Job};
use crate::log::is_log;
use crate::notation::edit::with_options;
use crate::option::Command;
use crate::source::{FaultAt, Source};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    /// A tree's notation. It is never taken for a name or a path.
    text: String,
    /// The name of the dropped file that the text is. It is only shown.
    file: Option<String>,
    /// A built-in's name, in place of the text.
    builtin: Option<String>,
    #[serde(flatten)]
    choices: Choices,
    /// What to download, or what the equivalent command line should write.
    format: Option<String>,
    /// The switches that go with that format alone, such as `slides`.
    kind: Vec<String>,
    /// The leaf to give every value, as `prunetree vary` does, in place of one search.
    leaf: Option<String>,
    /// Whether the page to show is the quiz.
    quiz: bool,
    /// The fields of a set of worksheets, if that is what is to be downloaded.
    sheets: Option<Pairs>,
}

/// What is searched.
struct Subject {
    source: Source,
    /// Of a log of which no search is asked for, the one with the gravest finding, and its step.
    fault: Option<FaultAt>,
    /// Why it cannot be searched, if that is only because a leaf has no value. It is then a
    /// question, which is drawn as the bare tree.
    unknown: Option<Error>,
}

impl Request {
    #[cfg(feature = "serve")]
    pub(super) fn is_typed(&self) -> bool {
        self.builtin.is_none()
    }

    pub(super) fn is_a_file(&self) -> bool {
        self.file.is_some()
    }

    /// The page, and what stands beside it whether or not it can be drawn.
    pub(super) fn page(&self, context: &Context) -> Result<Reply, Refusal> {
        let subject = self.subject(context);
        let mut reply = self.equivalent(subject.as_ref().ok(), context)?;
        let drawn = subject.and_then(|subject| {
            let (key, drawn) = self.preview(&subject, context)?;
            let warnings = subject.unknown.iter().chain(subject.source.warnings());
            reply["warnings"] = warnings.map(described).collect();
            reply[key] = String::from_utf8_lossy(&drawn).into();
            Ok(())
        });
        match drawn {
            Ok(()) => Ok(Reply::Json(reply)),
            Err(error) => Err(Refusal::from(error).beside(reply)),
        }
    }

    /// The command that makes the chosen download.
    fn equivalent(&self, subject: Option<&Subject>, context: &Context) -> Result<Value, Error> {
        if let Some(fields) = &self.sheets {
            let source = subject.map(|subject| &subject.source);
            return Ok(Worksheets::new(fields, &self.choices, source)?.json());
        }
        let format = self.format()?;
        let job = self.job(format, &self.kind, subject)?;
        let source = self.source_word(context);
        let word = source.as_ref().map_or(SAVED.into(), Input::word);
        let line = job.command_line(Some(&word), Some(&format!("search.{format}")));
        Ok(json!({ "command": line, "unsaved": source.is_none() }))
    }

    /// The stepping page, or the figure of a question.
    fn preview(&self, subject: &Subject, context: &Context) -> Result<(&str, Vec<u8>), Error> {
        let (key, format) = match subject.unknown {
            Some(_) if !self.quiz => ("figure", Format::Svg),
            _ => ("page", Format::Html),
        };
        let kind = Vec::from_iter(self.quiz.then(|| "quiz".to_owned()));
        let mut job = self.job(format, &kind, Some(subject))?;
        job.style.script = context.script_place();
        if let Some(fault) = subject.fault {
            job.style.step.get_or_insert(fault.step);
        }
        let (_, drawn) = context.run(&job)?.files.pop().unwrap_or_default();
        Ok((key, drawn))
    }

    pub(super) fn download(&self, context: &Context) -> Result<Reply, Refusal> {
        let subject = self.subject(context);
        if let Some(fields) = &self.sheets {
            let source = subject.as_ref().ok().map(|subject| &subject.source);
            return Worksheets::new(fields, &self.choices, source)?.download(context);
        }
        let format = self.format()?;
        let mut job = self.job(format, &self.kind, Some(&subject?))?;
        job.quote_command(&self.source_word(context).unwrap_or(named_file(SAVED)));
        let mut files = context.run(&job)?.files;
        let name = format!("search.{format}");
        Ok(
            match files.pop_if(|(only, _)| only.as_os_str() == name.as_str()) {
                Some((_, bytes)) => Reply::File { name, bytes },
                None => Reply::File {
                    name: "search.zip".into(),
                    bytes: zipped(files)?,
                },
            },
        )
    }

    /// A file that is searched as the screen's tree is, with no options given.
    pub(super) fn saved(&self) -> Result<Reply, Refusal> {
        let job = self.choices.job(Command::Draw)?;
        let given = job.given.iter().filter(|(option, _)| option.has_line);
        let given = Vec::from_iter(given.map(|(_, setting)| setting.clone()));
        let text = match is_log(&self.text) {
            true => self.text.clone(),
            false => with_options(&self.text, &job.search, &given)?,
        };
        Ok(Reply::File {
            name: SAVED.into(),
            bytes: text.into(),
        })
    }

    fn format(&self) -> Result<Format, Error> {
        Format::named(self.format.as_deref().unwrap_or("html"))
    }

    fn subject(&self, context: &Context) -> Result<Subject, Error> {
        let mut job = self.choices.job(Command::Draw)?;
        let source = match &self.builtin {
            Some(name) => {
                cap(&mut job, MAX_GAME_NODES, context);
                Source::builtin(name, &job.search)?
            }
            None => {
                if !(self.is_a_file() && context.shell == Shell::OneFile) {
                    cap(&mut job, MAX_TREE_NODES, context);
                }
                Source::parse(&self.text, &job.search)?
            }
        };
        let (source, fault) = match source.at_fault() {
            Some((source, fault)) => (source, Some(fault)),
            None => (source, None),
        };
        let has_unknown = source
            .tree()
            .is_some_and(|it| it.first_unknown(None).is_some());
        // An unknown leaf does no harm if it is pruned, and only the search can tell that.
        let failure = (has_unknown && self.leaf.is_none()).then(|| source.solve().err());
        let unknown = failure
            .flatten()
            .filter(|it| it.code().starts_with("unknown."));
        Ok(Subject {
            source,
            fault,
            unknown,
        })
    }

    /// The job that writes `format`. It has the options that the app picks by itself too, so that
    /// its command does the same.
    fn job(
        &self,
        format: Format,
        kind: &[String],
        subject: Option<&Subject>,
    ) -> Result<Job, Error> {
        let file = format!("search.{format}");
        let mut job = match &self.leaf {
            Some(_) if !kind.is_empty() => return Err(error!("serve.vary")),
            Some(leaf) => self
                .choices
                .job_for(Command::Vary, &file, &vec![pair("leaf", leaf)])?,
            None => {
                let kind = kind.iter().map(|name| pair(name, "yes"));
                self.choices
                    .job_for(Command::Draw, &file, &kind.collect())?
            }
        };
        let Some(subject) = subject else {
            return Ok(job);
        };
        if let Some(FaultAt {
            search: search @ 2..,
            ..
        }) = subject.fault
        {
            job.set("search", search.to_string())?;
        }
        if subject.unknown.is_some() && job.has_use_for("blank", "yes") {
            job.set("blank", "yes")?;
        }
        job.source = Some(subject.source.clone());
        Ok(job)
    }

    fn source_word(&self, context: &Context) -> Option<Input> {
        match (&self.builtin, &self.file) {
            (Some(name), _) => Some(Input::Builtin(name.clone())),
            (None, Some(name)) => Some(named_file(name)),
            (None, None) => source_of(&self.text, context.followed.as_ref()),
        }
    }
}
