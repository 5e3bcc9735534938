//! `prunetree draw`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::styling::{AnsiColor, Style as Colour};
use prunetree::internal::{Problem, quiz};
use prunetree::{Drawn, Error, Format, Language, Steps, Style, Trace, error, say};

use super::input::Input;
use super::output::{self, Batch};
use super::search_args::SearchArgs;
use super::style_args::{StyleArgs, heeded};
use super::{HELP, choice, command_line, interrupt};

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
    pub source: String,
    /// A file to write; its extension picks the format. It may be given several times
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// The format, where no extension gives it [default: txt]
    #[arg(short, long, value_parser = choice::<Format>(), ignore_case = true)]
    format: Option<Format>,
    /// Open the result; with no -o, as a page
    #[arg(long)]
    open: bool,
    /// Draw a slide for each step: one pdf, pptx or tex (Beamer), or numbered svg or png files
    #[arg(long, conflicts_with_all = ["step", "blank"], help_heading = "What to draw")]
    slides: bool,
    /// The steps that get a slide: all, cutoffs, or a list such as 1-5,12
    #[arg(long, value_name = "LIST", conflicts_with_all = ["step", "blank"], help_heading = "What to draw")]
    steps: Option<Steps>,
    /// Make a page on which a student marks the cuts and values, and has each mistake explained
    #[arg(long, conflicts_with_all = ["slides", "steps"], help_heading = "What to draw")]
    pub quiz: bool,
    /// Leave the key out of the quiz; the student copies an answer for `prunetree mark`
    #[arg(long, requires = "quiz", help_heading = "What to draw")]
    pub hand_in: bool,
    #[command(flatten)]
    pub style: StyleArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

/// A format, and its file unless it goes to standard output.
type Target = (Format, Option<PathBuf>);

impl Args {
    /// The steps to make slides of, if slides are wanted.
    pub fn steps(&self) -> Option<Steps> {
        self.steps.clone().or(self.slides.then_some(Steps::All))
    }

    /// Whether an option says where the result goes, or in what format.
    #[cfg(feature = "serve")]
    pub fn has_target(&self) -> bool {
        !self.output.is_empty() || self.open || self.format.is_some()
    }

    fn targets(&self) -> Result<Vec<Target>, Error> {
        let unnamed = self.format.unwrap_or(if self.quiz { Format::Html } else { Format::Text });
        let target = |path: &PathBuf| match (Format::of(path), self.format) {
            _ if path.as_os_str() == "-" => Ok((unnamed, None)),
            (Ok(named), Some(asked)) if named != asked && named != Format::Text => Err(error!(
                "option.clash",
                option = format!("-f {asked}"),
                other = format!("-o {}", path.display())
            )),
            (named, asked) => Ok((asked.map_or(named, Ok)?, Some(path.clone()))),
        };
        match (self.output.is_empty(), self.open) {
            (false, _) => self.output.iter().map(target).collect(),
            (true, false) => Ok(vec![(unnamed, None)]),
            (true, true) => {
                let format = self.format.unwrap_or(if self.steps().is_some() { Format::Pdf } else { Format::Html });
                let folder = tempfile::Builder::new().prefix("prunetree-").tempdir()?.keep();
                Ok(vec![(format, Some(folder.join(format!("search.{format}"))))])
            }
        }
    }

    /// Refuses the options that would have no effect on `formats`.
    pub fn check(&self, formats: &[Format]) -> Result<(), Error> {
        use Format::{Pdf, Png, Pptx, Svg, Tex};
        if self.steps().is_some() {
            formats.iter().try_for_each(|format| heeded("--slides", &[Pdf, Pptx, Tex, Svg, Png], &[*format]))?;
        }
        if self.quiz {
            formats.iter().try_for_each(|format| heeded("--quiz", &[Format::Html], &[*format]))?;
        }
        self.style.check(formats)
    }
}

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    let targets = args.targets()?;
    args.check(&targets.iter().map(|(format, _)| *format).collect::<Vec<_>>())?;
    let inputs = [Path::new(&args.source)];
    for (format, path) in &targets {
        match path {
            Some(path) => output::check(path, &inputs)?,
            None if args.steps().is_some() && matches!(format, Format::Svg | Format::Png) => {
                return Err(error!("slides.files", format = format));
            }
            None if format.is_binary() && std::io::stdout().is_terminal() => {
                return Err(error!("output.terminal", format = format));
            }
            None => {}
        }
    }
    let (input, options, mut style) =
        (Input::read(&args.source, language)?, args.search.options(), args.style.style(language));
    style.command = Some(command_line::remake(&args.source, &input));
    let source = input.source(&options)?;
    if args.quiz {
        return write_quiz(args, &Problem::new(&source)?, &style, &targets);
    }
    let trace = interrupt::searching(&options.watch, language, move || source.record())?;
    drop(input);

    let (mut batch, mut files, mut too_small) = (Batch::default(), Vec::new(), None);
    for (format, path) in targets {
        let mut save =
            |step: Option<u32>, write: &mut dyn FnMut(&mut dyn Write) -> Result<Drawn, Error>| match &path {
                None => output::to_stdout(write),
                Some(path) => {
                    let path = step.map_or(path.clone(), |step| numbered(path, step, trace.steps()));
                    output::check(&path, &inputs)?;
                    batch.write(&path, write).inspect(|_| files.push(path))
                }
            };
        let drawn = match args.steps() {
            None if format == Format::Text && path.is_none() && std::io::stdout().is_terminal() => {
                coloured(&trace, &style)?
            }
            None => save(None, &mut |out| prunetree::draw(&trace, format, &style, out))?,
            Some(steps) => prunetree::slides(&trace, format, &style, &steps, |step, bytes| {
                save(step, &mut |out| Ok(out.write_all(bytes).map(|()| Drawn::default())?)).map(drop)
            })?,
        };
        too_small = too_small.or(drawn.too_small);
    }
    batch.commit()?;
    if let Some(points) = too_small {
        super::warn(&say!(language, "warning.wide", points = format!("{points:.1}")), language);
    }
    files.first().filter(|_| args.open).map_or(Ok(()), |file| output::open(file.as_os_str()))
}

fn write_quiz(args: &Args, problem: &Problem, style: &Style, targets: &[Target]) -> Result<(), Error> {
    let mut batch = Batch::default();
    for (_, path) in targets {
        let write = |out: &mut dyn Write| quiz(problem, style, args.hand_in, out);
        path.as_ref().map_or_else(|| output::to_stdout(write), |path| batch.write(path, write))?;
    }
    batch.commit()?;
    let file = targets.iter().find_map(|(_, path)| path.as_ref());
    file.filter(|_| args.open).map_or(Ok(()), |file| output::open(file.as_os_str()))
}

/// `step.svg` becomes `step-07.svg`, padded so that the files sort in order.
fn numbered(path: &Path, step: u32, last: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{step:0width$}", width = last.to_string().len().max(2)));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// The text tree, with each line in the colour of its branch.
fn coloured(trace: &Trace, style: &Style) -> Result<Drawn, Error> {
    let mut text = Vec::new();
    let drawn = prunetree::draw(trace, Format::Text, style, &mut text)?;
    let mut out = anstream::stdout().lock();
    for line in String::from_utf8_lossy(&text).lines() {
        let branch = line.trim_start_matches([' ', '│']);
        let colour = match branch.chars().skip(1).take(2).collect::<String>().as_str() {
            "━━" => AnsiColor::Green.on_default().bold(),
            "╌✗" => AnsiColor::Red.on_default(),
            "╌╌" => Colour::new().dimmed(),
            _ => Colour::new(),
        };
        writeln!(out, "{}{colour}{branch}{colour:#}", &line[..line.len() - branch.len()])?;
    }
    Ok(drawn)
}
