//! `prunetree check`.

use std::path::PathBuf;

use super::{output, stderr};
use crate::args::{HELP, file};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::Language;
use crate::check::Check;
use crate::search::Options;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree check search.jsonl
  prunetree check search.jsonl --search 3 --json

`prunetree tracer` writes the Python module that makes such a log. The exit status is 1 if \
anything is wrong.")]
pub struct Args {
    /// The log of your program's search, or - for standard input
    log: PathBuf,
    /// Check only this search of the log, from 1 [default: all]
    #[arg(long, value_name = "N")]
    search: Option<u32>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// The most nodes in one search [default: 2000000]
    #[arg(long, value_name = "N")]
    max_nodes: Option<u32>,
}

/// Returns whether nothing is wrong.
pub fn run(args: &Args, language: Language) -> Result<bool, Error> {
    let options = Options {
        search: args.search,
        max_nodes: args.max_nodes,
        ..Options::default()
    };
    let in_file = |error: Error| error.in_file(args.log.display());
    let check = Check::new(file::open(&args.log)?, &options, language).map_err(in_file)?;
    for warning in &check.survey.warnings {
        stderr::warn(&in_file(warning.clone()).report(language), language);
    }
    let written = output::to_stdout(|out| match args.json {
        true => check.write_json(out),
        false => check.write_text(out),
    });
    match written {
        // A reader that stops early must not turn a wrong search into a right one.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(check.survey.wrong().is_none()),
    }
}
