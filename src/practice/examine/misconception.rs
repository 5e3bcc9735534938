//! Which of the misconceptions that `mark` knows a program has, if it acts on one on every tree.

use std::collections::BTreeSet;

use super::brief::{Brief, Expect};
use super::trial::{Reading, Trial};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::practice::diagnosis::forms_in_programs;
use crate::practice::misconception::Misconception;
use crate::practice::problem::{Problem, Run};
use crate::search::{Fail, Ties};

/// Those that a program can have. The others are about what a person writes down.
const OF_PROGRAMS: [Misconception; 8] = [
    Misconception::OtherTieRule,
    Misconception::NoPruning,
    Misconception::BoundAsExact,
    Misconception::MissedDeepCutoff,
    Misconception::OneSided,
    Misconception::PlayersSwapped,
    Misconception::BoundsPassedUp,
    Misconception::BoundsSwapped,
];

pub(super) fn misconception<'t>(
    trials: impl Iterator<Item = &'t Trial> + Clone,
    brief: &Brief,
    reading: Reading,
) -> Result<Option<Misconception>, Error> {
    let is_possible = |cause: &Misconception| match (brief.expect, cause) {
        (Expect::AlphaBeta, Misconception::OtherTieRule) => brief.ties.is_some(),
        (Expect::AlphaBeta, _) | (Expect::Minimax, Misconception::PlayersSwapped) => true,
        _ => false,
    };
    for cause in OF_PROGRAMS.into_iter().filter(is_possible) {
        let may_hold =
            |ties: &&Ties| cause != Misconception::OtherTieRule || brief.ties == Some(**ties);
        for ties in Ties::ALL.iter().filter(may_hold) {
            for fail in Fail::ALL {
                if always_acts_on(cause, (*ties, *fail), trials.clone(), brief, reading)? {
                    return Ok(Some(cause));
                }
            }
        }
    }
    Ok(None)
}

/// Whether one and the same form of `cause` fits every trial, under these conventions.
fn always_acts_on<'t>(
    cause: Misconception,
    (ties, fail): (Ties, Fail),
    trials: impl Iterator<Item = &'t Trial>,
    brief: &Brief,
    reading: Reading,
) -> Result<bool, Error> {
    let mut refuted = BTreeSet::new();
    for trial in trials {
        let problem = trial.in_own_order.searched(brief, ties, fail)?;
        let forms = forms_in_programs(&problem, cause);
        let differs = |nth: &usize| !acts_as(trial, reading, cause, &problem, &forms[*nth]);
        refuted.extend((0..forms.len()).filter(differs));
        if refuted.len() == forms.len() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the program has done what `run` does, which is what `cause` makes of `problem`.
fn acts_as(
    trial: &Trial,
    reading: Reading,
    cause: Misconception,
    problem: &Problem,
    run: &Run,
) -> bool {
    let returned = |index: usize| run[index].as_ref().map(|(value, _)| value);
    let (Some(answer), Some(value)) = (trial.answer(reading), returned(0)) else {
        return false;
    };
    let children = problem
        .trace
        .children(problem.trace.root())
        .zip(&trial.in_own_order.children);
    let mut equals = children.filter(|(node, _)| returned(node.index()) == Some(value));
    // Whoever takes a bound for a value lets a later move that seems as good replace the best.
    let chosen = match cause {
        Misconception::BoundAsExact => equals.next_back(),
        _ => equals.next(),
    };
    let has_move = answer.child.is_none() || answer.child == chosen.map(|(_, it)| it.id);
    let has_reads = match &trial.reads {
        // With the players swapped, it need not prune at all.
        _ if cause == Misconception::PlayersSwapped => true,
        Some(reads) => {
            let leaves = trial.leaves_of(run);
            reads.iter().all(|it| leaves.contains(it)) && leaves.iter().all(|it| reads.contains(it))
        }
        None => false,
    };
    answer.has_value(value.to_f64()) && has_move && has_reads
}
