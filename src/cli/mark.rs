//! `prunetree mark`.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::input::Input;
use super::output::{self, Batch};
use crate::args::search::{SearchArgs, hiding};
use crate::args::{HELP, asks, choice, file};
use crate::base::error::{Error, ErrorKind, error};
use crate::base::message::Language;
use crate::figure::Style;
use crate::game::Ids;
use crate::practice::{
    Answer, AnswerSheet, Chosen, Line, Marking, Marks, Problem, ProblemSet, SiteExport, Written,
    read_points,
};
use crate::source::Source;

const PARTS: [&str; 5] = ["pruned", "read", "value", "values", "best_move"];

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree mark bags --pruned 3.2 --value 6 --move B
  prunetree mark russell-norvig --pruned none --values \"1=3,2<=2\" --json
  prunetree mark week3 --answers form.xlsx -o marks.csv --gradebook grades.csv --points 5

The exit status is 1 if the answer has a mistake, and otherwise 0. For a class it is 0 once \
the sheet is marked.")]
#[command(mut_args = hiding(&["Board games", "Logs", "deepen", "table", "table-size", "scores"]))]
#[command(group = clap::ArgGroup::new("any").args(PARTS).args(["line", "answers"]).multiple(true).required(true))]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place; for a line or a
    /// class, also a folder of .tree files
    source: OsString,
    /// The line that a hand-in page has copied
    #[arg(conflicts_with_all = PARTS)]
    line: Vec<String>,
    /// The nodes that are never visited, by path, name or letter; or `none`; or the tree without them,
    /// such as [4,[1],6]
    #[arg(long, value_name = "NODES")]
    pruned: Option<String>,
    /// The leaves that are evaluated, in place of --pruned
    #[arg(long, value_name = "LEAVES", conflicts_with = "pruned")]
    read: Option<String>,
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
    /// What is asked: some of cuts (or read), value, values and move [default: as @asks says]
    #[arg(long, value_name = "PARTS")]
    asks: Option<String>,
    /// What a right answer is worth
    #[arg(long, value_name = "N", default_value = "1")]
    points: String,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Write the result to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to call unnamed nodes in the reply [default: as the answer or the tree file calls them]
    #[arg(long, value_name = "KIND", value_parser = choice::<Ids>(), ignore_case = true)]
    ids: Option<Ids>,
    /// Mark a class: CSV, .xlsx or .ods, with copied lines in any cells, or with the columns
    /// student, problem, pruned, value and move
    #[arg(long, value_name = "FILE", help_heading = "The class")]
    #[arg(conflicts_with_all = PARTS, conflicts_with_all = ["line", "json"])]
    answers: Option<PathBuf>,
    /// Say which column is which, by its heading or its letter: value="Question 2", id=B or ignore=F
    #[arg(
        long,
        value_name = "WHAT=HEADING",
        requires = "answers",
        help_heading = "The class"
    )]
    column: Vec<String>,
    /// Also write a CSV file with a row for each student
    #[arg(
        long,
        value_name = "FILE",
        requires = "answers",
        help_heading = "The class"
    )]
    gradebook: Option<PathBuf>,
    /// Make the gradebook fit to upload: the students of this export from your course site, and one
    /// new column
    #[arg(long, value_name = "EXPORT", requires = "gradebook")]
    #[arg(help_heading = "The class")]
    like: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
}

/// `path`, unless it stands for standard output.
fn file_of(path: &Option<PathBuf>) -> Option<&Path> {
    path.as_deref().filter(|path| path.as_os_str() != "-")
}

fn write_to(
    path: &Option<PathBuf>,
    batch: &mut Batch,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    match file_of(path) {
        Some(path) => batch.write(path, write),
        None => output::to_stdout(write),
    }
}

impl Args {
    fn check_outputs(&self, trees: &[PathBuf]) -> Result<(), Error> {
        const BINARY: [&str; 6] = ["xlsx", "xls", "ods", "et", "docx", "pdf"];
        let inputs = trees
            .iter()
            .chain(&self.answers)
            .chain(&self.like)
            .map(PathBuf::as_path);
        let inputs: Vec<_> = inputs.chain([Path::new(&self.source)]).collect();
        let outputs = [file_of(&self.output), file_of(&self.gradebook)];
        for path in outputs.into_iter().flatten() {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            if BINARY.iter().any(|binary| extension == *binary) {
                return Err(error!("mark.format", file = path.display()));
            }
            output::check(path, &inputs)?;
        }
        let [sheet, gradebook] = outputs.map(|path| path.map(std::path::absolute)?.ok());
        if self.gradebook.is_some() && sheet == gradebook {
            return Err(error!("mark.same-file"));
        }
        Ok(())
    }

    fn problem(&self, input: Result<Input, Error>, language: Language) -> Result<Problem, Error> {
        let source = input?.source(&self.search.options(), language)?;
        Problem::new(&source)?.asking(asks(&self.asks)?)
    }

    /// The problems in `trees`, or else the one that SOURCE is.
    fn problems(&self, trees: &[PathBuf], language: Language) -> Result<ProblemSet, Error> {
        let mut problems = ProblemSet::default();
        for file in trees {
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            problems.add(&name, self.problem(Input::file(file), language));
        }
        if trees.is_empty() {
            let problem = self.problem(Input::read(&self.source, language), language)?;
            problems.add(&problem.number().unwrap_or(1).to_string(), Ok(problem));
        }
        Ok(problems)
    }

    /// What the gradebook calls the assignment: the name of its folder, its file or its built-in.
    fn title(&self) -> String {
        let source = Path::new(&self.source);
        let is_named = source.exists() || Source::builtins().any(|name| name == source.as_os_str());
        let path = source.canonicalize().unwrap_or(source.into());
        let name = if path.is_dir() {
            path.file_name()
        } else {
            path.file_stem()
        };
        let name = name.filter(|_| is_named).map(|name| name.to_string_lossy());
        name.unwrap_or("prunetree".into()).into()
    }

    fn line(&self) -> Result<Option<Line>, Error> {
        let text = self.pruned.clone().filter(|text| Line::is_in(text));
        let text = text.unwrap_or_else(|| self.line.join(" "));
        let mut lines = Line::all_in(&text);
        match lines.len() {
            0 if text.is_empty() => Ok(None),
            0 => Err(error!("line.none", found = text)),
            1 => lines.pop().transpose(),
            _ => Err(error!("line.several")),
        }
    }

    fn written(&self) -> Written {
        let given = |part: &Option<String>| part.clone().unwrap_or_default();
        Written {
            pruned: given(&self.pruned),
            read: given(&self.read),
            value: given(&self.value),
            values: given(&self.values),
            best_move: given(&self.best_move),
        }
    }
}

/// Returns whether the answer is right.
pub fn run(args: &Args, language: Language) -> Result<bool, Error> {
    let style = Style {
        language,
        ids: args.ids,
        ..Style::default()
    };
    asks(&args.asks)?;
    let line = args.line()?;
    let source = Path::new(&args.source);
    let is_folder = source.is_dir() && (line.is_some() || args.answers.is_some());
    if !is_folder && source.join("teacher").is_dir() {
        return Err(error!("mark.folder", folder = source.display()));
    }
    let trees = if is_folder {
        tree_files(source)?
    } else {
        Vec::new()
    };
    args.check_outputs(&trees)?;
    if let Some(sheet) = &args.answers {
        class(args, sheet, &args.problems(&trees, language)?, &style)?;
        Ok(true)
    } else if let Some(line) = line {
        let problems = args.problems(&trees, language)?;
        one(args, problems.answered_by(&line)?, &line.written, style)
    } else {
        let problem = args.problem(Input::read(&args.source, language), language)?;
        one(args, &problem, &args.written(), style)
    }
}

fn one(args: &Args, problem: &Problem, written: &Written, mut style: Style) -> Result<bool, Error> {
    if problem.asks_pruning()
        && args.line.is_empty()
        && args.pruned.is_none()
        && args.read.is_none()
    {
        return Err(error!(
            "usage.missing",
            option = "--pruned <NODES> | --read <LEAVES>"
        ));
    }
    let answer = Answer::read(problem, written)?;
    style.ids = style.ids.or(answer.ids());
    let mut marking = Marking::new(&answer);
    if args.line()?.is_some() {
        marking = marking.asked(problem.asked_to_hand_in());
    }
    marking.points = read_points(&args.points)?;
    let mut batch = Batch::default();
    let written = write_to(&args.output, &mut batch, |out| match args.json {
        true => marking.write_json(&style, out),
        false => marking.write_text(&style, out),
    });
    match written.and_then(|()| batch.commit()) {
        // A reader that stops early must not turn a wrong answer into a right one.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(marking.is_right()),
    }
}

fn class(args: &Args, path: &Path, problems: &ProblemSet, style: &Style) -> Result<(), Error> {
    let points = read_points(&args.points)?;
    let mut chosen = Chosen::all(&args.column)?;
    let export = args.like.as_ref().map(|path| {
        let export = SiteExport::read(&file::bytes(path)?, &mut chosen);
        export.map_err(|error| error.in_file(path.display()))
    });
    let export = export.transpose()?;
    let sheet = AnswerSheet::read(&file::bytes(path)?, &chosen, problems);
    let sheet = sheet.map_err(|error| error.in_file(path.display()))?;
    let marks = Marks::new(&sheet, problems, export.as_ref(), style, &points);
    let mut batch = Batch::default();
    if args.gradebook.is_some() {
        write_to(&args.gradebook, &mut batch, |out| {
            marks.write_gradebook(&args.title(), out)
        })?;
    }
    match write_to(&args.output, &mut batch, |out| marks.write_sheet(out)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error),
        _ => batch.commit()?,
    }
    for warning in marks.warnings() {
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
