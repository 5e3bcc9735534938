//! What the reader has chosen, as a job.

use serde::Deserialize;

use super::context::Context;
use super::controls::as_control;
use crate::base::error::{Error, error};
use crate::job::{Input, Job, definitions, words};
use crate::option::Command;

const MAX_OPTIONS: usize = 100;

/// Options by name, each with its value.
pub(super) type Pairs = Vec<(String, String)>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Choices {
    /// What the controls are set to.
    options: Pairs,
    /// What is typed under "More options": the words of `prunetree draw`.
    words: Vec<String>,
}

impl Choices {
    /// Every option in order. One that is typed comes after its control's, and so wins.
    pub fn all(&self) -> Result<Pairs, Error> {
        if self.options.len() + self.words.len() > MAX_OPTIONS {
            return Err(error!(Limit, "serve.many", most = MAX_OPTIONS));
        }
        let typed = words::read(Command::Draw, &self.words)?.into_iter();
        let typed: Pairs = typed
            .map(|(name, value)| (name.into(), value.display().to_string()))
            .collect();
        if typed
            .iter()
            .any(|(name, _)| ["output", "open", "format"].contains(&&**name))
        {
            return Err(error!("serve.file"));
        }
        Ok([self.options.clone(), typed].concat())
    }

    /// A job with those of the reader's options that `command` takes.
    pub fn job(&self, command: Command) -> Result<Job, Error> {
        let mut chosen = self.all()?;
        chosen.retain(|(name, _)| definitions(command).any(|option| option.name == name));
        job(command, &chosen)
    }

    /// A job that writes `file`, with the options in `kind` and those of the reader's that have a
    /// use beside them. One set of controls serves every format.
    pub fn job_for(&self, command: Command, file: &str, kind: &Pairs) -> Result<Job, Error> {
        let writing = |options: &Pairs| {
            let mut job = job(command, options)?;
            job.set("output", file).map(|()| job)
        };
        let bare = writing(kind)?;
        let mut chosen = self.all()?;
        chosen.retain(|(name, value)| bare.has_use_for(name, value));
        // The leaf reads best straight after the source, and a kind of drawing just before its file.
        match command {
            Command::Vary => writing(&[kind.clone(), chosen].concat()),
            _ => writing(&[chosen, kind.clone()].concat()),
        }
    }
}

pub(super) fn job(command: Command, options: &Pairs) -> Result<Job, Error> {
    let mut job = Job::new(command, Input::None);
    job.spelling = as_control;
    job.style.lower_limits = true;
    for (name, value) in options {
        // A request must never make the server read or write a file.
        if job.definition(name).is_some_and(|it| (it.kind)().is_file()) {
            return Err(error!("serve.file"));
        }
        job.set(name, value)?;
    }
    Ok(job)
}

/// Holds `job` to the limits of a request, and lets it be stopped.
pub(super) fn cap(job: &mut Job, nodes: u32, context: &Context) {
    job.lower_limits(nodes);
    job.search.watch = context.watch.clone();
}

pub(super) fn pair(name: &str, value: impl ToString) -> (String, String) {
    (name.into(), value.to_string())
}
