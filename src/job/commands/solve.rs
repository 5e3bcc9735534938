//! `solve`: the value, the best moves and the counts.

use crate::base::chars::{grouped, printable};
use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::export::json;
use crate::export::table::aligned;
use crate::job::job::Job;
use crate::job::results::Results;
use crate::narrate::{self, Joint, Phrase, Voice, Wording, outcome};
use crate::option::Family;
use crate::search::{Bound, Conventions, Solution};
use crate::source::Source;

impl Job {
    pub(super) fn solve(&self, results: &mut impl Results) -> Result<(), Error> {
        let language = self.language();
        let source = self.read(results)?;
        if source.family() != Family::Minimax {
            return self.solve_otherwise(&source, self.task.json, results);
        }
        // The JSON of a typed tree tells of every node, which takes a record.
        let listed = source.tree().filter(|_| self.task.json);
        let trace = listed.map(|_| results.searching(|| source.record()));
        let trace = trace.transpose()?;
        let solution = match &trace {
            Some(trace) => trace.solution().clone(),
            None => self.solution(&source, results)?,
        };
        let rules = source.conventions()?;
        self.warn_if_stopped(&solution, results);
        results.write(None, |out| {
            if self.task.json {
                return json::solution(&solution, &rules, trace.as_ref(), out);
            }
            let rows = rows(&solution, &rules, &source, language);
            Ok(aligned(|| rows.iter().cloned(), out)?)
        })
    }

    pub(crate) fn solution(
        &self,
        source: &Source,
        results: &mut impl Results,
    ) -> Result<Solution, Error> {
        source.check_searchable("solve")?;
        self.check_unrecorded(source)?;
        results.searching(|| source.solve())
    }

    pub(crate) fn warn_if_stopped(&self, solution: &Solution, results: &mut impl Results) {
        if let Some(depth) = solution.depth.filter(|_| solution.stopped) {
            results.warn(say!(self.language(), "result.stopped", depth = depth));
        }
    }
}

fn rows(
    solution: &Solution,
    rules: &Conventions,
    source: &Source,
    language: Language,
) -> Vec<Vec<String>> {
    let about = &source.about();
    let name_at = |path: &str| source.tree()?.node_at(path)?.name.as_deref();
    let voice = Voice::new(about, language);
    let named = |path: &String| match name_at(path) {
        Some(name) => say!(voice, "name.aside", name = printable(name), aside = path),
        None => path.clone(),
    };
    let short_name = |path: &str| printable(name_at(path).unwrap_or(path)).into_owned();
    let moves = |moves: &[String], separator: &str| match moves {
        [] => say!(voice, "solve.none"),
        _ => moves.iter().map(named).collect::<Vec<_>>().join(separator),
    };
    let value = voice.tell(&voice.terms.amount(solution.value.clone()));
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
                    &voice.terms,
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
        (
            "depths",
            rules
                .deepen
                .then(|| narrate::by_depth(solution, short_name)),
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
