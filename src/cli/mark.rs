//! `prunetree mark`.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::input::Input;
use super::output;
use crate::args::search::{SearchArgs, hiding};
use crate::args::{HELP, choice, file};
use crate::base::error::{Error, ErrorKind, error};
use crate::base::message::Language;
use crate::figure::Style;
use crate::game::Ids;
use crate::practice::{Answer, AnswerSheet, Marking, Problem, mark_class};

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree mark bags --pruned 3.2 --value 6 --move B
  prunetree mark russell-norvig --pruned none --values \"1=3,2<=2\" --json
  prunetree mark week3 --answers class.csv -o marks.csv

The exit status is 0 for a right answer and 1 for a wrong one. For a class it is 0 once \
the sheet is marked.")]
#[command(mut_args = hiding(&[
    "Board games", "depth", "deepen", "table", "table-size", "scores",
]))]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place; with --answers, a
    /// folder of .tree files
    source: OsString,
    /// The nodes that are never visited, by path, name or letter; or `none`
    #[arg(long, value_name = "NODES", required_unless_present = "answers")]
    pruned: Option<String>,
    /// The value of the root
    #[arg(long, value_name = "V")]
    value: Option<String>,
    /// What other nodes return: 1=3 says the number; 1==3, 2<=2 and 3>=5 also say whether it is
    /// exact
    #[arg(long, value_name = "NODE=V,…")]
    values: Option<String>,
    /// The best move, by the child of the root that it leads to
    #[arg(long = "move", value_name = "NODE")]
    best_move: Option<String>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Mark a class: a CSV file with the columns student, problem and pruned, and value and move if
    /// they were asked
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["pruned", "value", "values", "best_move", "json"])]
    answers: Option<PathBuf>,
    /// Write the result to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to call unnamed nodes in the reply [default: as the answer or the tree file calls them]
    #[arg(long, value_name = "KIND", value_parser = choice::<Ids>(), ignore_case = true)]
    ids: Option<Ids>,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    fn write<T>(&self, write: impl FnOnce(&mut dyn Write) -> Result<T, Error>) -> Result<T, Error> {
        let Some(path) = self.file() else {
            return output::to_stdout(write);
        };
        let mut batch = output::Batch::default();
        let written = batch.write(path, write)?;
        batch.commit().map(|()| written)
    }

    fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| path.as_os_str() != "-")
    }

    fn check_output(&self, inputs: &[&Path]) -> Result<(), Error> {
        let Some(path) = self.file() else {
            return Ok(());
        };
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ["xlsx", "xls", "ods", "et", "docx", "pdf"]
            .iter()
            .any(|binary| extension == *binary)
        {
            return Err(error!("mark.format", file = path.display()));
        }
        output::check(path, inputs)
    }
}

/// Returns whether the answer is right.
pub fn run(args: &Args, language: Language) -> Result<bool, Error> {
    let mut style = Style {
        language,
        ids: args.ids,
        ..Style::default()
    };
    if let Some(sheet) = &args.answers {
        return class(args, sheet, &style).map(|()| true);
    }
    args.check_output(&[Path::new(&args.source)])?;
    let problem = Problem::new(
        &Input::read(&args.source, language)?.source(&args.search.options(), language)?,
    )?;
    let pruned = args.pruned.as_deref().unwrap_or_default();
    let answer = Answer::read(
        &problem,
        pruned,
        [&args.value, &args.values, &args.best_move].map(Option::as_deref),
    )?;
    style.ids = style.ids.or(answer.ids());
    let marking = Marking::new(&answer);
    match args.write(|out| {
        if args.json {
            marking.write_json(&style, out)
        } else {
            marking.write_text(&style, out)
        }
    }) {
        // A reader that stops early must not turn a wrong answer into a right one.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(marking.is_right()),
    }
}

fn class(args: &Args, sheet: &Path, style: &Style) -> Result<(), Error> {
    let files = tree_files(Path::new(&args.source))?;
    let options = args.search.options();
    args.check_output(
        &files
            .iter()
            .map(PathBuf::as_path)
            .chain([sheet])
            .collect::<Vec<_>>(),
    )?;
    let text = if sheet.as_os_str() == "-" {
        file::read_from(std::io::stdin().lock(), sheet)
    } else {
        file::read(sheet)
    }?;
    let answers = AnswerSheet::read(&text).map_err(|error| error.in_file(sheet.display()))?;
    let names: Vec<_> = files
        .iter()
        .map(|file| {
            file.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into()
        })
        .collect();
    let load =
        |at: usize| Problem::new(&Input::file(&files[at])?.source(&options, style.language)?);
    for warning in args.write(|out| mark_class(&answers, &names, &load, style, out))? {
        super::stderr::warn(&warning, style.language);
    }
    Ok(())
}

/// The `.tree` files of the `teacher` folder that `exercise` made, or else of `folder` itself.
fn tree_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let within = |folder: &Path| {
        let paths = std::fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut files: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|it| it == "tree"))
            .collect();
        files.sort();
        Some(files).filter(|files| !files.is_empty())
    };
    let found = within(&folder.join("teacher")).or_else(|| within(folder));
    found.ok_or_else(|| error!("class.folder", folder = folder.display()))
}
