//! The commands, and which file runs each.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

#[cfg(feature = "serve")]
use super::serve;
use super::stderr::complain;
use super::{
    check, chinese, compare, draw, examples, exercise, explain, language, mark, output, play,
    solve, tracer, vary,
};
use crate::args::usage::usage_error;
use crate::args::words::protect_negatives;
use crate::args::{self, HELP, choice};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::Language;

/// Shows why game-tree search prunes what it prunes
#[derive(Parser)]
#[command(version, help_template = HELP, max_term_width = 110, before_help = "\
Examples:
  prunetree draw bags -o bags.html                  a page that steps through the search
  prunetree draw \"[[3,12,8],[2,4,6],[14,5,2]]\"      your own tree, in the terminal
  prunetree draw bags --slides -o bags.pdf          a slide for each step
  prunetree examples                                the built-in trees and games")]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language of sentences, figures, pages, help and errors [default: PRUNETREE_LANG, or en]
    #[arg(long, global = true, value_parser = choice::<Language>(), ignore_case = true)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw the search: a figure, slides, a page that steps through it, or data
    Draw(Box<args::draw::Args>),
    /// Tell the search in numbered sentences, or as a trace table
    Explain(explain::Args),
    /// Give the value, the best move and the counts
    Solve(solve::Args),
    /// Put algorithms and move orders side by side
    Compare(compare::Args),
    /// Show what each value of one leaf would prune
    Vary(vary::Args),
    /// Make seeded problems, with a worksheet and its key
    Exercise(args::exercise::Args),
    /// Mark an answer, or a whole class, and say what went wrong
    Mark(Box<mark::Args>),
    /// Find where your own program's search goes wrong, from its log
    Check(check::Args),
    /// Write the Python module that logs your own program's search
    Tracer(tracer::Args),
    /// Play a board game against the computer
    Play(play::Args),
    /// Start the local web app: type a tree and see it at once, or play in a browser
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    /// List the built-in trees and games, or print one as a tree file
    Examples(examples::Args),
    /// Print a completion script for a shell
    #[command(help_template = HELP, before_help = "\
Examples:
  prunetree completions bash > ~/.local/share/bash-completion/completions/prunetree
  prunetree completions fish | source")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// The command line. A request for help, or a usage error in English, ends the program here.
fn parse(words: Vec<OsString>, language: Option<Language>) -> Result<Cli, Error> {
    if language != Some(Language::Chinese) {
        return Ok(Cli::parse_from(words));
    }
    let parsed = chinese::translated(Cli::command())
        .try_get_matches_from(words)
        .and_then(|it| Cli::from_arg_matches(&it));
    parsed.map_err(|cause| usage_error(&cause).unwrap_or_else(|| cause.exit()))
}

/// Runs the `prunetree` command on this process's arguments. It is the one function here that
/// prints.
pub fn run() -> ExitCode {
    let words = protect_negatives(std::env::args_os());
    let asked =
        match language::given(&words).map_or_else(language::of_environment, |it| Ok(Some(it))) {
            Ok(asked) => asked,
            Err(error) => return fail(&error, Language::default()),
        };
    let (command, asked) = match parse(words, asked) {
        Ok(Cli { command, lang }) => (command, lang.or(asked)),
        Err(error) => return fail(&error, Language::Chinese),
    };
    let lang = asked.unwrap_or_default();
    let done = match command {
        Command::Draw(args) => draw::run(&args, lang),
        Command::Explain(args) => explain::run(&args, lang),
        Command::Solve(args) => solve::run(&args, lang),
        Command::Compare(args) => compare::run(&args, lang),
        Command::Vary(args) => vary::run(&args, lang),
        Command::Exercise(args) => exercise::run(&args, lang),
        Command::Mark(args) => match mark::run(&args, lang) {
            Ok(false) => return ExitCode::from(1),
            marked => marked.map(drop),
        },
        Command::Check(args) => match check::run(&args, lang) {
            Ok(false) => return ExitCode::from(1),
            checked => checked.map(drop),
        },
        Command::Tracer(args) => tracer::run(&args),
        Command::Play(args) => play::run(&args, lang),
        #[cfg(feature = "serve")]
        Command::Serve(args) => serve::run(&args, asked),
        Command::Examples(args) => examples::run(&args, lang),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "prunetree", &mut script);
            output::to_stdout(|out| Ok(out.write_all(&script)?))
        }
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => fail(&error, lang),
    }
}

fn fail(error: &Error, language: Language) -> ExitCode {
    complain(error, language);
    ExitCode::from(2)
}
