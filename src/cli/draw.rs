//! `prunetree draw`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::styling::{AnsiColor, Style as Colour};

use super::input::{Input, remake};
use super::interrupt;
use super::output::{self, Batch};
use crate::args::draw::{Args, is_slide_file};
use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::draw::{Drawn, Format};
use crate::figure::Style;
use crate::practice::{Problem, quiz};
use crate::trace::Trace;

/// A format, and its file unless it goes to standard output.
type Target = (Format, Option<PathBuf>);

fn targets(args: &Args) -> Result<Vec<Target>, Error> {
    let unnamed = args.format.unwrap_or(if args.quiz {
        Format::Html
    } else {
        Format::Text
    });
    let target = |path: &PathBuf| match (Format::of(path), args.format) {
        _ if path.as_os_str() == "-" => Ok((unnamed, None)),
        (Ok(named), Some(asked)) if named != asked && named != Format::Text => Err(error!(
            "option.clash",
            option = format!("-f {asked}"),
            other = format!("-o {}", path.display())
        )),
        (named, asked) => Ok((asked.map_or(named, Ok)?, Some(path.clone()))),
    };
    match (args.output.is_empty(), args.open) {
        (false, _) => args.output.iter().map(target).collect(),
        (true, false) => Ok(vec![(unnamed, None)]),
        (true, true) => {
            let format = args.format.unwrap_or(if args.steps().is_some() {
                Format::Pdf
            } else {
                Format::Html
            });
            let folder = tempfile::Builder::new()
                .prefix("prunetree-")
                .tempdir()?
                .keep();
            Ok(vec![(
                format,
                Some(folder.join(format!("search.{format}"))),
            )])
        }
    }
}

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    let targets = targets(args)?;
    args.check(
        &targets
            .iter()
            .map(|(format, _)| *format)
            .collect::<Vec<_>>(),
    )?;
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
    let input = Input::read(&args.source, language)?;
    let options = args.search.options();
    let mut style = args.style.style(language);
    style.command = Some(remake(&args.source, &input, language));
    let source = input.source(&options, language)?;
    style.check_search(source.tree().is_some(), source.conventions()?.algorithm)?;
    args.style.naming.check(&source)?;
    if args.quiz {
        return write_quiz(args, &args.problem(&source)?, &style, &targets);
    }
    let trace = interrupt::searching(&options.watch, language, move || {
        source.record_to_draw(style.blank)
    })?;
    drop(input);

    let mut batch = Batch::default();
    let mut files = Vec::new();
    let mut illegible_points = None;
    let mut undrawn_steps = 0;
    for (format, path) in targets.clone() {
        let mut save =
            |step: Option<u32>, write: &mut dyn FnMut(&mut dyn Write) -> Result<Drawn, Error>| {
                match &path {
                    None => output::to_stdout(write),
                    Some(path) => {
                        let path =
                            step.map_or(path.clone(), |step| args.slide_file(path, step, &trace));
                        output::check(&path, &inputs)?;
                        batch.write(&path, write).inspect(|_| files.push(path))
                    }
                }
            };
        let drawn = match args.steps() {
            None if format == Format::Text && path.is_none() && std::io::stdout().is_terminal() => {
                coloured(&trace, &style)?
            }
            None => save(None, &mut |out| {
                crate::draw::draw(&trace, format, &style, out)
            })?,
            Some(steps) => crate::draw::slides(&trace, format, &style, &steps, |step, bytes| {
                save(step, &mut |out| {
                    Ok(out.write_all(bytes).map(|()| Drawn::default())?)
                })
                .map(drop)
            })?,
        };
        illegible_points = illegible_points.or(drawn.illegible_points);
        undrawn_steps = undrawn_steps.max(drawn.undrawn_steps);
    }
    batch.commit()?;
    for (format, path) in &targets {
        let is_numbered = args.steps().is_some() && matches!(format, Format::Svg | Format::Png);
        if let Some(path) = path.as_ref().filter(|_| is_numbered) {
            warn_of_other_slides(path, &files, language);
        }
    }
    if let Some(points) = illegible_points {
        super::stderr::warn(
            &say!(language, "warning.wide", points = format!("{points:.1}")),
            language,
        );
    }
    if undrawn_steps > 0 {
        let warning = match style.step {
            Some(step) => say!(language, "warning.unseen.step", step = step),
            None => say!(language, "warning.unseen", count = undrawn_steps),
        };
        super::stderr::warn(&warning, language);
    }
    files
        .first()
        .filter(|_| args.open)
        .map_or(Ok(()), |file| output::open(file.as_os_str()))
}

/// An earlier deck's slides would pass for a part of this one. They stay, since the user may be
/// drawing only a few of them again.
fn warn_of_other_slides(path: &Path, written: &[PathBuf], language: Language) {
    let entries = std::fs::read_dir(output::folder_of(path))
        .into_iter()
        .flatten();
    let files = entries
        .flatten()
        .map(|it| path.with_file_name(it.file_name()));
    let mut others: Vec<_> = files
        .filter(|file| is_slide_file(file, path) && !written.contains(file))
        .collect();
    others.sort();
    let shown = |file: &PathBuf| printable(&file.display().to_string()).into_owned();
    let files = match &others[..] {
        [] => return,
        [only] => shown(only),
        [first, .., last] => format!("{} … {}", shown(first), shown(last)),
    };
    let count = others.len();
    let warning = say!(
        language,
        "warning.other-slides",
        count = count,
        files = files
    );
    super::stderr::warn(&warning, language);
}

fn write_quiz(
    args: &Args,
    problem: &Problem,
    style: &Style,
    targets: &[Target],
) -> Result<(), Error> {
    let mut batch = Batch::default();
    for (_, path) in targets {
        let write = |out: &mut dyn Write| quiz(problem, style, args.hand_in, out);
        path.as_ref()
            .map_or_else(|| output::to_stdout(write), |path| batch.write(path, write))?;
    }
    batch.commit()?;
    let file = targets.iter().find_map(|(_, path)| path.as_ref());
    file.filter(|_| args.open)
        .map_or(Ok(()), |file| output::open(file.as_os_str()))
}

/// The text tree, with each line in the colour of its branch.
fn coloured(trace: &Trace, style: &Style) -> Result<Drawn, Error> {
    let mut text = Vec::new();
    let drawn = crate::draw::draw(trace, Format::Text, style, &mut text)?;
    let mut out = anstream::stdout().lock();
    for line in String::from_utf8_lossy(&text).lines() {
        let branch = line.trim_start_matches([' ', '│']);
        let colour = match branch.chars().skip(1).take(2).collect::<String>().as_str() {
            "━━" => AnsiColor::Green.on_default().bold(),
            "╌✗" => AnsiColor::Red.on_default(),
            "╌╌" | "··" => Colour::new().dimmed(),
            _ => Colour::new(),
        };
        writeln!(
            out,
            "{}{colour}{branch}{colour:#}",
            &line[..line.len() - branch.len()]
        )?;
    }
    Ok(drawn)
}
