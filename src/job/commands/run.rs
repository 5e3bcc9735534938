//! Running a job. The longer commands have files of their own.

use std::path::Path;
use std::sync::Arc;

use super::check::Check;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::setting::Setting;
use crate::compare::{Comparison, Duel};
use crate::game::{Asks, Ids};
use crate::job::checks::{Target, file_of};
use crate::job::job::Job;
use crate::job::results::Results;
use crate::log::TRACER;
use crate::option::{Command, Family};
use crate::practice::{Chosen, Exercises, read_roster};
use crate::search::Algorithm;
use crate::source::Source;
use crate::vary::Variation;

/// How a job has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    /// It is done.
    Done,
    /// It is done, and the answer that was marked or the log that was checked is wrong.
    Wrong,
}

impl Job {
    /// Does the job, and hands what it makes to `results`.
    ///
    /// # Errors
    /// If the input or an option is refused, a limit is passed, or `results` fails.
    pub fn run(&self, results: &mut impl Results) -> Result<Completion, Error> {
        self.check()?;
        let mut is_right = true;
        match self.command {
            Command::Draw => self.draw(results)?,
            Command::Explain => self.explain(results)?,
            Command::Solve => self.solve(results)?,
            Command::Compare => self.compare(results)?,
            Command::Vary => self.vary(results)?,
            Command::Lesson => self.lesson(results)?,
            Command::Exercise => self.exercise(results)?,
            Command::Mark => is_right = self.mark(results)?,
            Command::Check => is_right = self.check_log(results)?,
            Command::Examples => self.examples(results)?,
            Command::Tracer => {
                let file = self.task.output.as_deref().and_then(file_of);
                results.write(file, |out| Ok(out.write_all(TRACER.as_bytes())?))?
            }
            Command::Play | Command::Serve => {
                return Err(error!("job.interactive", command = self.command));
            }
        }
        Ok(if is_right {
            Completion::Done
        } else {
            Completion::Wrong
        })
    }

    fn explain(&self, results: &mut impl Results) -> Result<(), Error> {
        let source = self.read(results)?;
        self.check_secrecy(&source)?;
        let record = results.searching(move || self.recorded(&source))?;
        self.warn_if_cut_short(&record, results);
        let format = self.task.explain_format;
        results.write(None, |out| record.explain(format, &self.style, out))
    }

    /// Refuses to hide the leaves if the rules of the search would state two of them.
    pub(crate) fn check_secrecy(&self, source: &Source) -> Result<(), Error> {
        if source.family() != Family::Minimax {
            return Ok(());
        }
        let rules = source.conventions()?;
        let takes_bounds_from_leaves = rules.prunes_chance() && source.options().bounds.is_none();
        if self.style.hide_unread && takes_bounds_from_leaves && source.tree().is_some() {
            return Err(error!("option.secret", algorithm = rules.algorithm));
        }
        Ok(())
    }

    /// This command does not record a board game, so a limit on the record would do nothing.
    pub(super) fn check_unrecorded(&self, source: &Source) -> Result<(), Error> {
        if source.game().is_some() && self.search.max_nodes.is_some() {
            let other = format!("{} {}", self.command, self.input.short_name());
            return Err(error!(
                "option.clash",
                option = Setting::named("max-nodes"),
                other = other
            ));
        }
        Ok(())
    }

    /// The files of `compare` or `vary`, and then its JSON, or its table if there is nothing else.
    fn charts_and_text(&self) -> Result<Vec<Target>, Error> {
        let mut targets = self.targets()?;
        let printed = |format| Target { format, file: None };
        if self.task.json {
            targets.push(printed(Format::Json));
        } else if targets.is_empty() {
            targets.push(printed(Format::Text));
        }
        Ok(targets)
    }

    pub(crate) fn comparison(&self, source: &Source) -> Result<Arc<Comparison>, Error> {
        if let Some(kept) = &self.kept.comparison {
            return Ok(kept.clone());
        }
        if source.family() == Family::MaxN {
            return Err(error!(
                "family.other",
                option = Setting::new("algorithm", "maxn")
            ));
        }
        let max_visits = self.task.max_visits.unwrap_or(Comparison::MAX_VISITS);
        if max_visits == 0 {
            let option = Setting::named("max-visits");
            return Err(error!("option.positive", option = option));
        }
        Comparison::with_rows(source, &self.search, max_visits, self.task.rows).map(Arc::new)
    }

    pub(crate) fn duel(&self, source: &Source) -> Result<Arc<Duel>, Error> {
        Algorithm::refuse_foreign(&self.task, Family::MonteCarlo)?;
        let kept = self.kept.duel.clone();
        kept.map_or_else(|| Duel::new(source).map(Arc::new), Ok)
    }

    fn compare(&self, results: &mut impl Results) -> Result<(), Error> {
        let source = self.read(results)?;
        if source.family() == Family::MonteCarlo {
            let duel = results.searching(|| self.duel(&source))?;
            for Target { format, file } in self.charts_and_text()? {
                results.write(file.as_deref(), |out| {
                    duel.draw(format, self.task.slides, &self.style, out)
                })?;
            }
            return Ok(());
        }
        self.check_unrecorded(&source)?;
        let comparison = results.searching(|| self.comparison(&source))?;
        let exhibit = self.task.exhibit.unwrap_or_default();
        let style = &self.style;
        for Target { format, file } in self.charts_and_text()? {
            results.write(file.as_deref(), |out| match format {
                Format::Text => comparison.write_text(self.language(), out),
                Format::Json => comparison.write_json(out),
                Format::Html => comparison.write_page(style, out),
                _ if self.task.slides => comparison.write_deck(exhibit, format, style, out),
                _ => comparison.draw(exhibit, format, style, out),
            })?;
        }
        Ok(())
    }

    pub(super) fn variation(&self, source: &Source) -> Result<Variation, Error> {
        Variation::new(source, self.task.leaf.as_deref().unwrap_or_default())
    }

    fn vary(&self, results: &mut impl Results) -> Result<(), Error> {
        let source = self.read(results)?;
        let variation = results.searching(|| self.variation(&source))?;
        for Target { format, file } in self.charts_and_text()? {
            results.write(file.as_deref(), |out| {
                match self.task.slides && file.is_some() {
                    true => variation.write_deck(format, &self.style, out),
                    false => variation.draw(format, &self.style, out),
                }
            })?;
        }
        Ok(())
    }

    /// The set that the options describe.
    pub(crate) fn exercise_set(&self) -> Result<Exercises, Error> {
        let mut set = self.exercises.clone();
        set.follow(&self.search)?;
        if set.mcts && self.task.asks.is_some() {
            let other = Setting::new("algorithm", Algorithm::Mcts);
            return Err(error!(
                "option.clash",
                option = Setting::named("asks"),
                other = other
            ));
        }
        set.title.clone_from(&self.style.title);
        set.ids = self.style.ids.unwrap_or(Ids::Letters);
        set.language = self.language();
        set.asks = self.task.asks.unwrap_or_else(Asks::usual);
        if let Some(file) = &self.task.roster {
            let chosen = Chosen::all(&self.task.columns)?;
            set.roster = file.read_with(|bytes| read_roster(bytes, &chosen))?;
        }
        Ok(set)
    }

    fn exercise(&self, results: &mut impl Results) -> Result<(), Error> {
        let folder = self.task.output.as_deref().unwrap_or(Path::new(""));
        self.exercise_set()?.each_file(&mut |(name, bytes)| {
            results.write(Some(&folder.join(name)), |out| Ok(out.write_all(&bytes)?))
        })
    }

    /// Returns whether nothing is wrong.
    fn check_log(&self, results: &mut impl Results) -> Result<bool, Error> {
        let check = Check::new(self.input.open()?, &self.search, self.language());
        let check = check.map_err(|error| self.input.locate(error))?;
        for warning in &check.survey.warnings {
            self.warn(&self.input.locate(warning.clone()), results);
        }
        results.write(None, |out| match self.task.json {
            true => check.write_json(out),
            false => check.write_text(out),
        })?;
        Ok(check.survey.wrong().is_none())
    }
}
