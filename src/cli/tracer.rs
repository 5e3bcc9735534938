//! `prunetree tracer`.

use std::io::Write;
use std::path::PathBuf;

use super::output;
use crate::args::HELP;
use crate::base::error::Error;
use crate::log::TRACER;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree tracer -o prunetrace.py

In your program, write `from prunetrace import traced`, and `@traced` above each search function. \
Running it then writes search.jsonl, for `prunetree check` and `prunetree draw`.")]
pub struct Args {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Error> {
    let write = |out: &mut dyn Write| Ok(out.write_all(TRACER.as_bytes())?);
    match args
        .output
        .as_deref()
        .filter(|path| path.as_os_str() != "-")
    {
        Some(path) => output::check(path, &[]).and_then(|()| output::to_file(path, write)),
        None => output::to_stdout(write),
    }
}
