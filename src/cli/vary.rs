//! `prunetree vary`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::input::Input;
use super::interrupt;
use super::output::{self, Batch};
use crate::args::HELP;
use crate::args::search::hiding;
use crate::args::vary::VaryArgs;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::draw::Format;
use crate::vary::Variation;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree vary \"[[3, 5], [x: ?, 4]]\" --leaf x
  prunetree vary bags --leaf 3.1 -o ranges.pdf")]
#[command(mut_args = hiding(&["Board games", "Logs", "deepen", "table", "table-size"]))]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place
    source: OsString,
    /// The leaf, by its name, letter or path
    #[arg(long, value_name = "LEAF")]
    leaf: String,
    /// Draw the ranges on a number line: svg, pdf, png, tex or html. It may be given several times
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shared: VaryArgs,
}

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    if args.shared.theme.is_some() && args.output.is_empty() {
        return Err(error!("option.needs", option = "--theme", needed = "-o"));
    }
    let mut formats = Vec::new();
    for path in &args.output {
        formats.push(Format::of(path)?);
        output::check(path, &[Path::new(&args.source)])?;
    }
    let options = args.shared.search.options();
    let source = Input::read(&args.source, language)?.source(&options, language)?;
    let variation = interrupt::searching(&options.watch, language, || {
        Variation::new(&source, &args.leaf)
    })?;
    let style = args.shared.style(language);
    let mut batch = Batch::default();
    for (path, format) in args.output.iter().zip(formats) {
        batch.write(path, |out| variation.draw(format, &style, out))?;
    }
    batch.commit()?;
    if args.json {
        output::to_stdout(|out| variation.draw(Format::Json, &style, out))?;
    } else if args.output.is_empty() {
        output::to_stdout(|out| variation.draw(Format::Text, &style, out))?;
    }
    Ok(())
}
