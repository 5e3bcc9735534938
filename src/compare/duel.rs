//! Alpha-beta and Monte Carlo tree search on one position, each looking at as many positions.

use std::io::Write;

use serde::Serialize;

use crate::base::chars::{grouped, printable};
use crate::base::error::{Error, error};
use crate::base::message::say;
use crate::base::setting::Setting;
use crate::export::json;
use crate::figure::{Figure, Style};
use crate::narrate;
use crate::option::Family;
use crate::search::monte_carlo::{Iteration, Record};
use crate::search::{Algorithm, Options};
use crate::source::Source;
use crate::trace::Trace;
use crate::walkthrough::Walkthrough;
use crate::walkthrough::monte_carlo::json::AnswerJson;
use crate::walkthrough::monte_carlo::{MonteCarlo, decimal};

#[derive(Debug)]
pub(crate) struct Duel {
    pub(super) trace: Trace,
    pub(super) record: Record,
    /// Whether alpha-beta, asked again, finds the sampled move as good as its own.
    is_as_good: bool,
}

/// What is said of one of the two.
pub(super) struct Side {
    pub name: String,
    pub choice: String,
    pub facts: Vec<String>,
    pub rules: String,
}

impl Duel {
    /// Alpha-beta goes first, to its depth, and its visits are the other's budget.
    pub fn new(source: &Source) -> Result<Self, Error> {
        let options = source.options();
        if source.tree().is_some_and(|tree| tree.counts.is_some()) {
            return Err(error!("duel.counts"));
        }
        if options.iterations.is_some() {
            let option = Setting::named("iterations");
            return source.as_given(Err(error!("duel.budget", option = option)));
        }
        // Outside a window alpha-beta finds only a bound, and no move to compare.
        if options.window.is_some() {
            let option = Setting::named("window");
            let other = Setting::new("algorithm", Algorithm::Mcts);
            return source.as_given(Err(error!("option.clash", option = option, other = other)));
        }
        let as_family = |family, algorithm| {
            source.with_options(Options {
                algorithm: Some(algorithm),
                ..options.only_for(family)
            })
        };
        let sampled = as_family(Family::MonteCarlo, Algorithm::Mcts);
        // Its refusals are the more to the point, so it is tried first.
        sampled.record_mcts_within(Some(1))?;
        let pruned = as_family(Family::Minimax, Algorithm::AlphaBeta);
        let trace = pruned.record_what_fits()?;
        let budget = trace.solution().counts.visits;
        let record = sampled.record_mcts_within(Some(budget))?;
        if record.answer().positions < budget {
            return Err(error!(Limit, "duel.large", count = grouped(budget)));
        }
        let is_as_good = match record.answer().line.first() {
            Some(sampled_move) => is_a_best_move(sampled_move, &trace, &pruned)?,
            None => false,
        };
        Ok(Self {
            trace,
            record,
            is_as_good,
        })
    }

    pub(super) fn title(&self, style: &Style) -> String {
        let walk = MonteCarlo::new(&self.record, style);
        let title = say!(style.language, "duel.title");
        walk.title()
            .map_or(title.clone(), |it| format!("{it} · {title}"))
    }

    /// The plies down to the deepest node of the Monte Carlo tree.
    pub(super) fn sampled_depth(&self) -> usize {
        let depth = |it: &Iteration| self.record.ancestors(it.leaf).count() - 1;
        self.record
            .iterations()
            .iter()
            .map(depth)
            .max()
            .unwrap_or(0)
    }

    pub(super) fn sides(&self, style: &Style) -> Result<[Side; 2], Error> {
        let language = style.language;
        let figure = Figure::bare(&self.trace, style)?;
        let walk = MonteCarlo::new(&self.record, style);
        let solution = self.trace.solution();
        let answer = self.record.answer();
        let plays = |word: Option<&String>| {
            let name = word
                .map(|it| narrate::move_name(&self.trace, it))
                .unwrap_or_default();
            say!(language, "duel.plays", best = printable(&name))
        };
        let looked_at = |count| say!(language, "duel.positions", count = grouped(count));
        let value = solution.value.pretty();
        let proved = match solution.estimated_at() {
            Some(depth) => say!(language, "duel.estimate", depth = depth, value = value),
            None => say!(language, "duel.proved", value = value),
        };
        let sampled = say!(
            language,
            "duel.sampled",
            count = grouped(answer.rules.iterations.into()),
            depth = self.sampled_depth(),
        );
        let average = decimal(answer.average.unwrap_or_default(), 2);
        Ok([
            Side {
                name: say!(language, "algorithm.alpha-beta"),
                choice: plays(solution.best_moves.first()),
                facts: vec![looked_at(solution.counts.visits), proved],
                rules: figure.rules(),
            },
            Side {
                name: say!(language, "algorithm.mcts"),
                choice: plays(answer.line.first()),
                facts: vec![
                    looked_at(answer.positions),
                    sampled,
                    say!(language, "duel.average", average = average),
                ],
                rules: walk.rules(),
            },
        ])
    }

    /// Whether the two agree, and what each one's answer is worth.
    pub(super) fn moral(&self, style: &Style) -> String {
        let [ours, theirs] = [
            self.trace.solution().best_moves.first(),
            self.record.answer().line.first(),
        ];
        let agreement = match (self.is_as_good, self.trace.solution().estimated) {
            _ if ours == theirs => "duel.agree",
            (true, false) => "duel.as-good",
            (true, true) => "duel.as-good.estimate",
            (false, false) => "duel.worse",
            (false, true) => "duel.differ",
        };
        style
            .language
            .paragraph(&[agreement, "duel.moral"].map(|key| say!(style.language, key)))
    }

    pub fn write_text(&self, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
        for side in self.sides(style)? {
            writeln!(out, "{} {}", side.name, side.choice)?;
            for line in side.facts.iter().chain([&side.rules]) {
                writeln!(out, "  {line}")?;
            }
        }
        Ok(writeln!(out, "\n{}", self.moral(style))?)
    }

    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        #[derive(Serialize)]
        struct Json<'d> {
            alpha_beta: json::AnswerJson<'d>,
            mcts: AnswerJson<'d>,
        }
        let both = Json {
            alpha_beta: json::AnswerJson::new(
                self.trace.solution(),
                self.trace.conventions(),
                true,
            ),
            mcts: AnswerJson::new(self.record.answer()),
        };
        json::write(&both, out)
    }
}

/// `trace` is the search of `source`. A second one is made only if that has chosen another move.
fn is_a_best_move(name: &String, trace: &Trace, source: &Source) -> Result<bool, Error> {
    if trace.solution().best_moves.contains(name) {
        return Ok(true);
    }
    let all_best = source.with_options(Options {
        all_best: Some(true),
        ..source.options().clone()
    });
    Ok(all_best.solve()?.best_moves.contains(name))
}
