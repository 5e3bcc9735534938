//! A request's options are command-line words, read by the command line's own parsers.

use std::time::Duration;

use clap::{Args, FromArgMatches};

use crate::args::choice;
use crate::args::words::{protect_negatives, quote};
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::figure::Style;
use crate::search::{Options, Watch};

const MAX_WORDS: usize = 100;
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_TABLE: usize = 32_000_000;

/// `words` as the options `T` and the language.
pub fn parsed<T: Args + FromArgMatches>(words: &[String]) -> Result<(T, Language), Error> {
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
        let text = cause.to_string();
        let lines: Vec<_> = text
            .lines()
            .take_while(|line| !line.is_empty())
            .map(str::trim)
            .collect();
        error!(
            "serve.words",
            cause = lines.join(" ").trim_start_matches("error: ")
        )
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

/// `style` for a page inside the app.
pub fn framed(mut style: Style) -> Style {
    style.linked_script = true;
    style
}

pub fn command_line<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().fold("prunetree".into(), |line, word| {
        format!("{line} {}", quote(word))
    })
}
