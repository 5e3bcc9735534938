//! A job that is searched once and then asked for several things, as an object in Python is.

use std::ffi::OsString;
use std::sync::Arc;

use super::job::Job;
use super::recorded::Recorded;
use super::results::Results;
use crate::base::error::Error;
use crate::base::setting::Setting;
use crate::export::json;
use crate::option::{Command, Family, OptionTable};
use crate::search::Options;
use crate::source::Source;
use crate::trace::Trace;
use crate::walkthrough::AnyRecord;

/// Options by their names, each with its value as it would be typed.
type Typed = [(String, OsString)];

impl Job {
    /// Does the searching now, and keeps what it finds for each later use.
    ///
    /// # Errors
    /// As [`run`](Self::run), but for what depends on the format.
    pub fn search_now(&mut self, results: &mut impl Results) -> Result<(), Error> {
        self.check_options()?;
        let source = self.read(results)?;
        if self.command == Command::Compare && source.family() == Family::MonteCarlo {
            self.kept.duel = Some(self.duel(&source)?);
        } else if self.command == Command::Compare {
            self.kept.comparison = Some(self.comparison(&source)?);
        } else {
            self.check_drawable(&source)?;
            let record = match source.family() {
                Family::Minimax => Recorded::Minimax(source.record()?.into()),
                _ => self.recorded(&source)?,
            };
            self.warn_if_cut_short(&record, results);
            self.kept.record = Some(record);
        }
        self.source = Some(source);
        Ok(())
    }

    /// The record that [`search_now`](Self::search_now) has made, if it is of the minimax family.
    pub fn trace(&self) -> Option<&Arc<Trace>> {
        match &self.kept.record {
            Some(Recorded::Minimax(trace)) => Some(trace),
            _ => None,
        }
    }

    /// The record of `source`, which is made only if none is kept.
    pub(super) fn recorded(&self, source: &Source) -> Result<Recorded, Error> {
        let is_bare = self.style.blank && source.tree().is_some();
        Ok(match (&self.kept.record, source.family()) {
            (Some(kept @ Recorded::Other(_)), _) => kept.clone(),
            (Some(kept), _) if !is_bare => kept.clone(),
            (_, Family::Minimax) => {
                Recorded::Minimax(source.record_to_draw(self.style.blank)?.into())
            }
            _ => Recorded::Other(AnyRecord::new(source)?),
        })
    }

    /// The fields of `solve --json`, but for the nodes.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn answer(&self, results: &mut impl Results) -> Result<(), Error> {
        self.check_options()?;
        let source = self.read(results)?;
        if source.family() != Family::Minimax {
            return self.solve_otherwise(&source, true, results);
        }
        let (solution, rules) = match self.trace() {
            Some(trace) => (trace.solution().clone(), trace.conventions().clone()),
            None => (self.solution(&source, results)?, source.conventions()?),
        };
        self.warn_if_stopped(&solution, results);
        results.write(None, |out| json::answer(&solution, &rules, out))
    }

    /// A job of `command` on the same input, with the options of this one and then `options`. What
    /// has been found is used again, unless `options` change the search.
    ///
    /// # Errors
    /// If one of `options` is refused.
    pub fn followed_by(&self, command: Command, options: &Typed) -> Result<Self, Error> {
        self.inheriting(command, options, |_, _| true)
    }

    /// The same job with `options` that say what to write. Its own are left out where they would
    /// have no effect on that.
    ///
    /// # Errors
    /// If one of `options` is refused.
    pub fn writing(&self, options: &Typed) -> Result<Self, Error> {
        // A file that showed what these hide must be refused, and not written.
        let keeps_secret = |name| ["blank", "hide-unread", "quiz", "hand-in"].contains(&name);
        self.inheriting(self.command, options, |newer, older| {
            keeps_secret(older.name) || newer.has_use_for(older.name, older.text())
        })
    }

    /// `suits` tells whether an option of this job is to be kept, beside a job with only `options`.
    fn inheriting(
        &self,
        command: Command,
        options: &Typed,
        suits: impl Fn(&Self, &Setting) -> bool,
    ) -> Result<Self, Error> {
        let set_all = |job: &mut Self| options.iter().try_for_each(|(it, to)| job.set(it, to));
        let mut next = Self::new(command, self.input.clone());
        next.spelling = self.spelling;
        let mut newer = next.clone();
        set_all(&mut newer)?;
        for (option, setting) in &self.given {
            let is_overruled = option.conflicts.iter().any(|other| newer.has(other))
                || newer
                    .in_force()
                    .any(|it| it.conflicts.contains(&option.name));
            let is_known = next.definition(option.name).is_some();
            if is_known && !is_overruled && suits(&newer, setting) {
                next.set(option.name, setting.text())?;
            }
        }
        set_all(&mut next)?;
        // A comparison also depends on its rows and its limit.
        let of_search = Options::TABLE.iter().map(|entry| entry.definition.name);
        if !of_search
            .chain(["rows", "max-visits"])
            .any(|name| newer.given.iter().any(|(it, _)| it.name == name))
        {
            next.source.clone_from(&self.source);
            next.kept = self.kept.clone();
        }
        next.quote_command(&self.input);
        Ok(next)
    }
}
