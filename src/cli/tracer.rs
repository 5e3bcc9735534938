//! `prunetree tracer`.

use std::hash::Hasher;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::output;
use crate::args::{HELP, file};
use crate::base::error::{Error, error};
use crate::log::TRACER;

/// The [`fingerprint`] of each tracer that was released before this one.
const EARLIER_TRACERS: [u64; 1] = [0x859f_8897_0c11_18de];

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
    let path = args.output.as_deref();
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return output::to_stdout(write);
    };
    output::check(path, &[])?;
    if output::would_replace(path) && !is_tracer_or_empty(path) {
        return Err(error!("tracer.replace", file = path.display()));
    }
    output::to_file(path, write)
}

/// A tracer with anything added may hold a student's program, so only an unchanged one counts.
fn is_tracer_or_empty(path: &Path) -> bool {
    let is_tracer = |hash| hash == fingerprint(TRACER) || EARLIER_TRACERS.contains(&hash);
    file::read(path).is_ok_and(|text| text.is_empty() || is_tracer(fingerprint(&text)))
}

fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.replace("\r\n", "\n").as_bytes());
    hasher.finish()
}
