//! A request's options are command-line words, read by the command line's own parsers.

use std::time::Duration;

use clap::{Args, FromArgMatches};

use super::reply::Refusal;
use crate::args::choice;
use crate::args::usage::usage_error;
use crate::args::words::protect_negatives;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::search::{Options, Watch};

const MAX_WORDS: usize = 100;
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_TABLE: usize = 32_000_000;

/// `words` as the options `T` and the language.
pub fn parsed<T: Args + FromArgMatches>(words: &[String]) -> Result<(T, Language), Refusal> {
    bounded(words)?;
    let language = clap::Arg::new("lang")
        .long("lang")
        .value_parser(choice::<Language>())
        .ignore_case(true);
    let command = clap::Command::new("prunetree")
        .no_binary_name(true)
        .disable_help_flag(true);
    // A typed option comes after a picker's, and wins.
    let command = T::augment_args(command.args_override_self(true).arg(language));
    let refused = |cause: clap::Error| {
        Refusal::of_words(usage_error(&cause).unwrap_or_else(|| error!("serve.words")))
    };
    let matches = command
        .try_get_matches_from(protect_negatives(words.iter().map(Into::into)))
        .map_err(refused)?;
    Ok((
        T::from_arg_matches(&matches).map_err(refused)?,
        matches.get_one("lang").copied().unwrap_or_default(),
    ))
}

pub fn bounded(words: &[String]) -> Result<(), Error> {
    if words.len() > MAX_WORDS {
        Err(error!(Limit, "serve.many", most = MAX_WORDS))
    } else {
        Ok(())
    }
}

/// `options` within the limits of a request. They may lower a limit, but not raise it.
pub fn capped(mut options: Options, nodes: u32, watch: &Watch) -> Options {
    options.max_nodes = Some(options.max_nodes.unwrap_or(nodes).min(nodes));
    options.time_limit = Some(options.time_limit.unwrap_or(MAX_TIME).min(MAX_TIME));
    options.table_size = options
        .table_size
        .or(options.table.then_some(MAX_TABLE))
        .map(|size| size.min(MAX_TABLE));
    options.watch = watch.clone();
    options
}

/// Each option with its values.
pub fn options(words: &[String]) -> impl Iterator<Item = &[String]> {
    words.chunk_by(|_, next| !next.starts_with("--"))
}
