//! `prunetree solve`.

use std::ffi::OsString;

use super::input::Input;
use super::{interrupt, output};
use crate::args::HELP;
use crate::args::search::SearchArgs;
use crate::base::chars::{grouped, printable};
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::export::json::solution as solution_json;
use crate::game::About;
use crate::narrate::{self, Joint, Phrase, Voice, Wording, outcome};
use crate::search::{Bound, Conventions, Solution};
use crate::trace::Trace;
use crate::write::table::aligned;

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree solve bags --json
  prunetree solve chomp --size 4x7 --all-best --table
  prunetree solve connect4 --position 4453 --depth all --deepen --table --time-limit 1")]
pub struct Args {
    /// A built-in name, a file, - for standard input, or a tree typed in place
    source: OsString,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, language: Language) -> Result<(), Error> {
    let options = args.search.options();
    let source = Input::read(&args.source, language)?.source(&options, language)?;
    source.check_searchable("solve")?;
    let (solution, trace) =
        interrupt::searching(&options.watch, language, || match source.game() {
            Some(_) if options.max_nodes.is_some() => Err(error!(
                "option.clash",
                option = "--max-nodes",
                other = format!("solve {}", args.source.display())
            )),
            Some(_) => Ok((source.solve()?, None)),
            None => source
                .record()
                .map(|trace| (trace.solution().clone(), Some(trace))),
        })?;
    let about = source.about();
    let rules = trace.as_ref().map_or_else(
        || source.conventions(),
        |trace| Ok(trace.conventions().clone()),
    )?;
    if let Some(depth) = solution.depth.filter(|_| solution.stopped) {
        super::stderr::warn(&say!(language, "result.stopped", depth = depth), language);
    }
    output::to_stdout(|out| match args.json {
        true => solution_json(&solution, &rules, trace.as_ref(), out),
        false => {
            let rows = rows(&solution, &rules, trace.as_ref(), &about, language);
            Ok(aligned(|| rows.iter().cloned(), out)?)
        }
    })
}

fn rows(
    solution: &Solution,
    rules: &Conventions,
    typed: Option<&Trace>,
    about: &About,
    language: Language,
) -> Vec<Vec<String>> {
    let voice = Voice::new(about, language);
    let named = |path: &String| match typed.and_then(|trace| trace.name(trace.find(path)?)) {
        Some(name) => say!(voice, "name.aside", name = printable(name), aside = path),
        None => path.clone(),
    };
    let moves = |moves: &[String], separator: &str| match moves {
        [] => say!(voice, "solve.none"),
        _ => moves.iter().map(named).collect::<Vec<_>>().join(separator),
    };
    let value = voice.tell(&voice.cast.amount(solution.value.clone()));
    let counts = solution.counts;
    let value = match solution
        .estimated_at()
        .filter(|_| solution.bound == Bound::Exact)
    {
        Some(depth) => say!(voice, "solve.estimate", value = value, depth = depth),
        None => say!(voice, &format!("solve.{}", solution.bound), value = value),
    };
    let rows = [
        ("value", Some(value)),
        (
            "outcome",
            solution.outcome.map(|_| {
                voice.tell(&Phrase::paragraph(outcome(
                    solution,
                    &voice.cast,
                    about.root,
                )))
            }),
        ),
        (
            if solution.bound == Bound::Exact {
                "best"
            } else {
                "reach"
            },
            Some(moves(&solution.best_moves, ", ")),
        ),
        (
            "line",
            (solution.bound == Bound::Exact).then(|| moves(&solution.line, " → ")),
        ),
        ("visits", Some(grouped(counts.visits))),
        ("leaves", Some(grouped(counts.leaves))),
        ("cutoffs", Some(grouped(counts.cutoffs))),
        ("hits", rules.table.then(|| grouped(counts.hits))),
        (
            "rules",
            Some(voice.tell(&Phrase::Joined(
                Joint::Facts,
                narrate::rules(rules, about, Wording::default()),
            ))),
        ),
    ];
    rows.into_iter()
        .filter_map(|(key, text)| Some(vec![say!(voice, &format!("solve.{key}")), text?]))
        .collect()
}
