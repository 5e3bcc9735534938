//! From the process's arguments to its exit status.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::ArgMatches;

use super::help::{self, Detail};
use super::stderr::{complain, warn};
use super::{exercise, language, output, play, terminal, tracer};
use crate::base::choice::Choice;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Language, say};
use crate::base::setting::Setting;
use crate::job::{Completion, Input, InputFile, Job, words};
use crate::option::Command;

/// Runs the `prunetree` command on this process's arguments. It is the one function here that
/// prints.
pub fn run() -> ExitCode {
    run_on(std::env::args_os()).into()
}

/// The same on other `words`, of which the first names the program. It returns the exit status.
pub fn run_on(words: impl Iterator<Item = OsString>) -> u8 {
    let words = words::protected(words);
    let asked = language::asked(&words);
    let language = asked.clone().ok().flatten().unwrap_or_default();
    match asked.and_then(|asked| obey(words, asked)) {
        Ok(Completion::Done) => 0,
        Ok(Completion::Wrong) => 1,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            complain(&error, language);
            2
        }
    }
}

fn obey(words: Vec<OsString>, asked: Option<Language>) -> Result<Completion, Error> {
    let language = asked.unwrap_or_default();
    let detail = match words.iter().any(|word| word == "-h") {
        true => Detail::Brief,
        false => Detail::Full,
    };
    let mut parser = help::parser(language, detail);
    // A request for help ends the program here.
    let matches = parser
        .try_get_matches_from_mut(words)
        .map_err(|cause| words::usage_error(&cause).unwrap_or_else(|| cause.exit()))?;
    let Some((name, matches)) = matches.subcommand() else {
        return Ok(Completion::Done);
    };
    if let Ok(Some(shell)) = matches.try_get_one::<clap_complete::Shell>("SHELL") {
        let mut script = Vec::new();
        let mut parser = help::parser(language, Detail::Full);
        clap_complete::generate(*shell, &mut parser, "prunetree", &mut script);
        output::to_stdout(|out| Ok(out.write_all(&script)?))?;
        return Ok(Completion::Done);
    }
    let job = job(Command::named(name)?, matches, language)?;
    job.check()?;
    match job.command {
        Command::Exercise => exercise::run(&job)?,
        Command::Play => play::run(&job)?,
        #[cfg(feature = "serve")]
        Command::Serve => super::serve::run(&job, asked)?,
        Command::Tracer => {
            tracer::check_target(&job)?;
            return terminal::run(job);
        }
        _ => return terminal::run(job),
    }
    Ok(Completion::Done)
}

fn job(command: Command, matches: &ArgMatches, language: Language) -> Result<Job, Error> {
    let mut job = Job::new(command, Input::None);
    job.spelling = Setting::as_flag;
    for (name, value) in words::given(command, matches) {
        job.set(name, value)?;
    }
    if let Ok(Some(line)) = matches.try_get_many::<OsString>("LINE") {
        job.set("line", Vec::from_iter(line.cloned()).join(" ".as_ref()))?;
    }
    // The language may have come from the environment.
    if job.style.language != language {
        job.set("lang", language.name())?;
    }
    let word = help::input_name(command).and_then(|name| matches.get_one::<OsString>(name));
    if let Some(word) = word {
        job.input = input(command, word, language)?;
    }
    job.quote_command(&job.input.clone());
    Ok(job)
}

fn input(command: Command, word: &OsString, language: Language) -> Result<Input, Error> {
    let input = match command {
        Command::Check | Command::Serve => return Ok(Input::File(InputFile::on_disk(word))),
        Command::Play | Command::Examples => return Ok(Input::Builtin(word.display().to_string())),
        Command::Lesson => Input::lesson(word),
        _ => Input::named(word)?,
    };
    if let Input::Builtin(name) = &input
        && Path::new(name).is_file()
    {
        warn(&say!(language, "warning.shadow", name = name), language);
    }
    Ok(input)
}
