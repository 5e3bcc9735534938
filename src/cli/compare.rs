//! `prunetree compare`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::input::{Input, remake};
use super::interrupt;
use super::output::{self, Batch};
use crate::args::search::SearchArgs;
use crate::args::style::require_use;
use crate::args::{HELP, choice};
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::compare::{Comparison, Exhibit};
use crate::draw::Format;
use crate::figure::Style;

const PICTURES: [Format; 3] = [Format::Svg, Format::Pdf, Format::Png];

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree compare russell-norvig -o compare.html
  prunetree compare \"[[3,12,8],[2,4,6],[14,5,2]]\" --algorithm pvs --json
  prunetree compare tictactoe --view map -o order.pdf
  prunetree compare gomoku --position h8i9h9h10i8g8 --depth 6

A search option that you give holds in every row that prunes; the others are varied.")]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place
    source: OsString,
    /// A file to write: a page with the table, a chart and the trees, or the chart and the maps as
    /// svg, pdf or png. It may be given several times
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// What a picture shows [default: both]
    #[arg(long, value_parser = choice::<Exhibit>(), ignore_case = true, requires = "output")]
    view: Option<Exhibit>,
    /// Open the first file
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
    let mut formats = Vec::new();
    for path in &args.output {
        match Format::of(path) {
            Ok(format) if format == Format::Html || PICTURES.contains(&format) => {
                formats.push(format)
            }
            _ => return Err(error!("compare.format", file = path.display())),
        }
        output::check(path, &[Path::new(&args.source)])?;
    }
    if args.view.is_some() {
        require_use("--view", &PICTURES, &formats)?;
    }
    let input = Input::read(&args.source, language)?;
    let options = args.search.options();
    let source = input.source(&options, language)?;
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
    let style = Style {
        language,
        command: Some(remake(&args.source, &input, language)),
        ..Style::default()
    };
    let mut batch = Batch::default();
    for (path, format) in args.output.iter().zip(formats) {
        batch.write(path, |out| match format {
            Format::Html => comparison.write_page(&style, out),
            _ => comparison.draw(args.view.unwrap_or_default(), format, &style, out),
        })?;
    }
    batch.commit()?;
    if args.json {
        output::to_stdout(|out| comparison.write_json(out))?;
    } else if args.output.is_empty() {
        output::to_stdout(|out| comparison.write_text(language, out))?;
    }
    match args.output.first() {
        Some(path) if args.open => output::open(path.as_os_str()),
        _ => Ok(()),
    }
}
