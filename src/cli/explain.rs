//! `prunetree explain`.

use std::ffi::OsString;

use super::input::Input;
use super::{interrupt, output};
use crate::args::search::SearchArgs;
use crate::args::style::NamingArgs;
use crate::args::{HELP, choice};
use crate::base::error::Error;
use crate::base::message::Language;
use crate::export::ExplainFormat;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree explain bags --lang zh
  prunetree explain \"[[3,12,8],[2,4,6],[14,5,2]]\" --ids letters --format markdown")]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place
    source: OsString,
    /// Sentences, or a table of step, node, α, β, value and action
    #[arg(short, long, default_value = "sentences", value_parser = choice::<ExplainFormat>())]
    #[arg(ignore_case = true)]
    format: ExplainFormat,
    #[command(flatten)]
    naming: NamingArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    let options = args.search.options();
    let source = Input::read(&args.source, language)?.source(&options, language)?;
    args.naming.check(&source)?;
    let trace = interrupt::searching(&options.watch, language, move || source.record())?;
    output::to_stdout(|out| {
        crate::export::explain(&trace, args.format, &args.naming.style(language), out)
    })
}
