//! `prunetree compare`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::input::{Input, remake};
use super::{interrupt, output};
use crate::args::HELP;
use crate::args::search::SearchArgs;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::compare::Comparison;
use crate::draw::Format;
use crate::figure::Style;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree compare russell-norvig -o compare.html
  prunetree compare \"[[3,12,8],[2,4,6],[14,5,2]]\" --algorithm pvs --json
  prunetree compare gomoku --position h8i9h9h10i8g8 --depth 6

A search option that you give holds in every row that prunes; the others are varied.")]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place
    source: OsString,
    /// Write a page with the table, a chart and the trees
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    /// Open the page
    #[arg(long, requires = "output")]
    open: bool,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    /// The most visits that each search may make
    #[arg(long, value_name = "N", default_value_t = Comparison::MAX_VISITS)]
    #[arg(help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    max_visits: u64,
}

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    if let Some(path) = &args.output {
        if Format::of(path) != Ok(Format::Html) {
            return Err(error!("compare.format", file = path.display()));
        }
        output::check(path, &[Path::new(&args.source)])?;
    }
    let input = Input::read(&args.source, language)?;
    let options = args.search.options();
    let source = input.source(&options)?;
    if source.game().is_some() && options.max_nodes.is_some() {
        return Err(error!(
            "option.clash",
            option = "--max-nodes",
            other = format!("compare {}", args.source.display())
        ));
    }
    let comparison = interrupt::searching(&options.watch, language, || {
        Comparison::new(&source, &options, args.max_visits)
    })?;
    if let Some(path) = &args.output {
        let style = Style {
            language,
            command: Some(remake(&args.source, &input)),
            ..Style::default()
        };
        output::to_file(path, |out| comparison.write_page(&style, out))?;
    }
    match &args.output {
        _ if args.json => output::to_stdout(|out| comparison.write_json(out))?,
        None => output::to_stdout(|out| comparison.write_text(language, out))?,
        Some(_) => {}
    }
    args.output
        .as_ref()
        .filter(|_| args.open)
        .map_or(Ok(()), |path| output::open(path.as_os_str()))
}
