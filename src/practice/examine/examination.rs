//! A program on all the trees.

use super::brief::Brief;
use super::misconception::misconception;
use super::report::Report;
use super::sample::{Sample, SampleNode};
use super::trial::{Behaviour, Fault, Reading, Trial, Verdict};
use super::{samples, shrink};
use crate::base::error::{Error, error};
use crate::base::message::Language;

/// Shrinking can get stuck, so it is tried from so many of the trees that fail.
const STARTS: usize = 4;

/// Runs `program` on trees that are made for `brief`. `program` gives nothing if it is
/// interrupted.
///
/// # Errors
/// If `program` is interrupted.
pub fn examine(
    brief: &Brief,
    language: Language,
    mut program: impl FnMut(&[SampleNode]) -> Option<Behaviour>,
) -> Result<Report, Error> {
    let mut run = |sample: Sample| {
        let behaviour = program(&sample.nodes(brief));
        let behaviour = behaviour.ok_or_else(|| error!(Stopped, "stopped"))?;
        Trial::new(sample, behaviour, brief)
    };
    let mut trials = Vec::new();
    for sample in samples::all(brief) {
        let trial = run(sample)?;
        let has_crashed = trial.behaviour.result.is_none();
        trials.push(trial);
        if has_crashed {
            break;
        }
    }
    let judge = Judge::new(brief, &trials);
    let failures = judge.gravest_failures(&trials)?;
    let mut smallest: Option<(Trial, Fault)> = None;
    for (trial, fault) in failures {
        let fails_alike = |sample: Sample| {
            let trial = run(sample)?;
            let found = judge
                .fault(&trial)?
                .filter(|it| it.verdict() == fault.verdict());
            Ok(found.map(|found| (trial, found)))
        };
        let shrunk = shrink::smallest(&trial.sample, brief, fails_alike)?;
        let shrunk = match shrunk {
            Some(shrunk) => shrunk,
            None => (
                Trial::new(trial.sample.clone(), trial.behaviour.clone(), brief)?,
                fault,
            ),
        };
        let both = smallest.into_iter().chain([shrunk]);
        smallest = both.min_by_key(|(trial, _)| shrink::size(&trial.sample));
    }
    let Some((trial, fault)) = smallest else {
        let saw_reads = judge.sees_order && trials.iter().all(|it| it.reads.is_some());
        return Ok(Report::of_success(brief, trials.len(), saw_reads, language));
    };
    let cause = misconception(std::iter::once(&trial).chain(&trials), brief, judge.reading)?;
    Report::of_failure(brief, &trial, fault, cause, language)
}

/// What all the trials together tell of how each is to be judged.
struct Judge<'b> {
    brief: &'b Brief,
    reading: Reading,
    /// Whether the leaves that are read tell the program's order of moves. They do not if it goes
    /// back to a node, and may have another order then. But that cannot excuse
    /// reading every leaf of every tree.
    sees_order: bool,
}

impl<'b> Judge<'b> {
    fn new(brief: &'b Brief, trials: &[Trial]) -> Self {
        let readings = Reading::allowed(brief);
        let faults = |reading: &&Reading| {
            let faulty = trials
                .iter()
                .filter(|it| it.fault_in_answer(**reading).is_some());
            faulty.count()
        };
        let keeps_order = trials.iter().all(|it| it.in_own_order == it.sample);
        Self {
            brief,
            reading: *readings.iter().min_by_key(faults).unwrap_or(&readings[0]),
            sees_order: keeps_order
                || trials.iter().all(Trial::reads_every_leaf)
                || !trials.iter().any(Trial::searches_again),
        }
    }

    fn fault(&self, trial: &Trial) -> Result<Option<Fault>, Error> {
        match trial.fault_in_answer(self.reading) {
            None if self.sees_order => trial.fault_in_pruning(self.brief),
            found => Ok(found),
        }
    }

    /// The first few trials that have the gravest verdict.
    fn gravest_failures<'t>(&self, trials: &'t [Trial]) -> Result<Vec<(&'t Trial, Fault)>, Error> {
        let mut failures = Vec::new();
        for trial in trials {
            failures.extend(self.fault(trial)?.map(|fault| (trial, fault)));
        }
        let gravity = |(_, fault): &(_, Fault)| fault.verdict() as usize;
        let gravest = failures
            .iter()
            .map(gravity)
            .max()
            .unwrap_or(Verdict::Right as usize);
        failures.retain(|failure| gravity(failure) == gravest);
        failures.truncate(STARTS);
        Ok(failures)
    }
}
