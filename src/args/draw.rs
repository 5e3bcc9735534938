//! The options of `draw`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::common::{HELP, asks, choice};
use super::search::SearchArgs;
use super::style::{StyleArgs, require_use};
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::draw::Format;
use crate::figure::Steps;
use crate::practice::Problem;
use crate::source::Source;
use crate::trace::Trace;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree draw bags -o bags.html -o bags.pdf
  prunetree draw \"[[3,12,8],[2,4,6],[14,5,2]]\" --labels interval -o figure.tex
  prunetree draw bags --slides --lang zh -o bags.pptx
  prunetree draw russell-norvig --quiz -o quiz.html
  prunetree draw tictactoe --position \"b2 a1 c3 a3 a2\" -o endgame.png")]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place
    pub source: OsString,
    /// A file to write; its extension picks the format. It may be given several times
    #[arg(short, long, value_name = "FILE")]
    pub output: Vec<PathBuf>,
    /// The format, where no extension gives it [default: txt]
    #[arg(short, long, value_parser = choice::<Format>(), ignore_case = true)]
    pub format: Option<Format>,
    /// Open the result; with no -o, as a page
    #[arg(long)]
    pub open: bool,
    /// Draw a slide for each step: one pdf, pptx or tex (Beamer), or numbered svg or png files
    #[arg(long, conflicts_with_all = ["step", "blank"], help_heading = "What to draw")]
    slides: bool,
    /// The steps that get a slide: a list such as 1-5,12, in which `all`, `cutoffs`, `drawn` (all
    /// but those folded away) and `blank` (the bare tree) may stand too
    #[arg(long, value_name = "LIST", conflicts_with_all = ["step", "blank"])]
    #[arg(help_heading = "What to draw")]
    steps: Option<Steps>,
    /// Make a page on which a student marks the cuts and values, and has each mistake explained
    #[arg(long, conflicts_with_all = ["slides", "steps"], help_heading = "What to draw")]
    pub quiz: bool,
    /// Leave the key out of the quiz; the student copies an answer for `prunetree mark`
    #[arg(long, requires = "quiz", help_heading = "What to draw")]
    pub hand_in: bool,
    /// What the quiz asks: some of cuts, value, values and move [default: as the tree's @asks says]
    #[arg(
        long,
        value_name = "PARTS",
        requires = "quiz",
        help_heading = "What to draw"
    )]
    pub asks: Option<String>,
    #[command(flatten)]
    pub style: StyleArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

impl Args {
    /// What the quiz is on.
    pub fn problem(&self, source: &Source) -> Result<Problem, Error> {
        Problem::new(source)?.asking(asks(&self.asks)?)
    }

    /// The steps to make slides of, if slides are wanted.
    pub fn steps(&self) -> Option<Steps> {
        self.steps.clone().or(self.slides.then(Steps::default))
    }

    /// `step.svg` becomes `step-07.svg`, padded so that the files sort in order.
    pub fn slide_file(&self, path: &Path, number: u32, trace: &Trace) -> PathBuf {
        // With questions the slides are numbered by their places, of which there are under 1,000.
        let last = if self.style.ask {
            999
        } else {
            trace.step_count()
        };
        let width = last.to_string().len().max(2);
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0width$}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    }

    /// Refuses the options that would have no effect on `formats`.
    pub fn check(&self, formats: &[Format]) -> Result<(), Error> {
        use Format::{Pdf, Png, Pptx, Svg, Tex};
        if self.steps().is_some() {
            formats.iter().try_for_each(|format| {
                require_use(
                    if self.slides { "--slides" } else { "--steps" },
                    &[Pdf, Pptx, Tex, Svg, Png],
                    &[*format],
                )
            })?;
        }
        let are_pages = formats.iter().all(|format| *format == Format::Html);
        if self.style.ask && self.steps().is_none() && !are_pages {
            return Err(error!(
                "option.needs",
                option = "--ask",
                needed = "--slides"
            ));
        }
        if let Some(steps) = self.steps() {
            steps.check_view(self.style.style(Language::default()).view)?;
        }
        if self.quiz {
            formats
                .iter()
                .try_for_each(|format| require_use("--quiz", &[Format::Html], &[*format]))?;
        }
        self.style.check(formats)
    }
}

/// Whether [`Args::slide_file`] could have made `file` from `path`.
pub fn is_slide_file(file: &Path, path: &Path) -> bool {
    let [stem, wanted] =
        [file, path].map(|it| it.file_stem().unwrap_or_default().to_string_lossy());
    let number = stem.strip_prefix(&format!("{wanted}-")).unwrap_or_default();
    number.len() > 1 && number.parse::<u32>().is_ok() && file.extension() == path.extension()
}
