//! What `prunetree exercise` does: the whole set, as one archive.

use serde::Deserialize;
use serde_json::{Value, json};

use super::controls::{Form, first_option};
use super::output::zipped;
use super::reply::{Refusal, Reply, translated};
use super::words;
use crate::args::exercise::Args;
use crate::base::choice::Choice;
use crate::base::error::error;
use crate::base::message::{Language, say};
use crate::practice::Exercises;
use crate::search::Depth;
use crate::source::Source;

/// A set cannot be stopped half made, so it is kept to what takes a few seconds.
const MAX_LEAVES: u64 = 1500;
const MAX_PROBLEMS: u32 = 50;

/// The conventions that a set can follow. It is always of alpha-beta.
const FOLLOWED: [&str; 10] = [
    "--root max",
    "--root min",
    "--ties prune",
    "--ties keep",
    "--fail soft",
    "--fail hard",
    "--order given",
    "--order reversed",
    "--ids letters",
    "--ids paths",
];
/// What needs no remark: it holds for every set, or is about the one tree or game on the screen.
const BESIDE_THE_POINT: [&str; 9] = [
    "--algorithm alpha-beta",
    "--lang",
    "--set",
    "--position",
    "--size",
    "--win",
    "--eval",
    "--symmetry",
    "--branching",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    words: Vec<String>,
}

impl Request {
    pub(super) fn download(&self) -> Result<Reply, Refusal> {
        let files = exercises(&self.words)?.files();
        let files = files.map_err(|error| Refusal::from(error).about(Form::Worksheets))?;
        Ok(Reply::File {
            name: "worksheets.zip".into(),
            bytes: zipped(files)?,
        })
    }
}

/// The set that `words` ask for.
fn exercises(words: &[String]) -> Result<Exercises, Refusal> {
    // The parser wants a folder. This one is never used.
    let parsed = words::parsed::<Args>(&[&["--output=-".into()], words].concat());
    let (args, language) = parsed.map_err(|refusal| refusal.about(Form::Worksheets))?;
    if args.output.as_os_str() != "-" || args.roster.is_some() {
        return Err(error!("serve.file").into());
    }
    let leaves = u64::from(args.branching)
        .saturating_pow(args.depth)
        .saturating_mul(args.count.into());
    if leaves > MAX_LEAVES || args.count > MAX_PROBLEMS {
        let error = error!(
            Limit,
            "serve.set",
            problems = MAX_PROBLEMS,
            leaves = MAX_LEAVES
        );
        return Err(error.into());
    }
    Ok(args.exercises(language)?)
}

/// The words that give a set the conventions on the screen, and a note of which those are and of
/// which it cannot follow. `source` has those of the `@` lines, if the text could be read.
pub(super) fn conventions(words: &[String], source: Option<&Source>) -> Value {
    let mut in_force = source.map(conventions_of).unwrap_or_default();
    for given in words::options(words).map(|option| option.join(" ").replacen('=', " ", 1)) {
        in_force.retain(|other| first_option(other) != first_option(&given));
        in_force.push(given);
    }
    in_force.retain(|option| {
        let name = option.split(' ').next().unwrap_or_default();
        !BESIDE_THE_POINT.contains(&name) && !BESIDE_THE_POINT.contains(&option.as_str())
    });
    let (followed, unused): (Vec<_>, Vec<_>) = in_force
        .into_iter()
        .partition(|option| FOLLOWED.contains(&option.as_str()));
    let note = |language: Language| {
        let list = |options: &[String]| {
            let reworded = |option: &String| Form::Search.reworded(option, language);
            language.list(options.iter().map(reworded))
        };
        let mut sentences = vec![match followed.is_empty() {
            true => say!(language, "sheets.usual"),
            false => say!(language, "sheets.followed", list = list(&followed)),
        }];
        if !unused.is_empty() {
            sentences.push(say!(language, "sheets.unused", list = list(&unused)));
        }
        language.paragraph(&sentences)
    };
    let words: Vec<_> = followed.iter().flat_map(|it| it.split(' ')).collect();
    json!({ "words": words, "note": translated(note) })
}

/// What `source` is searched by, as options.
fn conventions_of(source: &Source) -> Vec<String> {
    fn picked(name: &str, choice: Option<impl Choice>) -> Option<String> {
        choice.map(|choice| format!("--{name} {}", choice.name()))
    }
    let switched = |name: &str, is_on: bool| is_on.then(|| format!("--{name}"));
    let options = source.options();
    let about = source.about();
    let first = source.tree().and_then(|tree| tree.nodes[0].turn.player());
    let written_root = first.filter(|player| *player != Default::default());
    let conventions = [
        picked("algorithm", options.algorithm),
        picked("root", options.root.or(written_root)),
        picked("ties", options.ties),
        picked("fail", options.fail),
        picked("order", options.order),
        picked(
            "ids",
            Some(about.ids).filter(|ids| *ids != Default::default()),
        ),
        picked("scores", options.scores),
        switched("depth", matches!(options.depth, Some(Depth::Plies(_)))),
        switched("window", options.window.is_some()),
        switched("bounds", options.bounds.is_some()),
        switched("all-best", options.all_best == Some(true)),
        switched("test-first", options.test_first == Some(true)),
        switched("deepen", options.deepen),
        switched("swap-names", about.swap_names),
    ];
    conventions.into_iter().flatten().collect()
}
