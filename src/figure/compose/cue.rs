//! What one slide is about, and where a deck stops to ask the class.

use crate::narrate::{Decision, Phrase, Script, sentence};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cue {
    /// A step is told. Step 0 is the bare tree.
    Step(u32),
    /// The step before a question is told, with no hint of the answer.
    LeadIn(Decision),
    Question(Decision),
    /// The answer is to go on. If it is to cut, the cutoff's own step answers.
    GoOn(Decision),
}

impl Cue {
    pub fn step(self) -> u32 {
        match self {
            Self::Step(step) => step,
            Self::LeadIn(decision) | Self::Question(decision) | Self::GoOn(decision) => {
                decision.step
            }
        }
    }

    pub(super) fn decision(self) -> Option<Decision> {
        match self {
            Self::Step(_) => None,
            Self::LeadIn(decision) | Self::Question(decision) | Self::GoOn(decision) => {
                Some(decision)
            }
        }
    }

    /// What is said, unless this is the bare tree.
    pub(super) fn words(self, script: &Script<'_>) -> Option<Phrase> {
        Some(match self {
            Self::Step(0) => return None,
            Self::Step(step) => sentence(script, step),
            Self::LeadIn(decision) => decision.lead_in(script),
            Self::Question(decision) => decision.question(script),
            Self::GoOn(decision) => decision.why_go_on(script),
        })
    }
}

/// `steps`, with a question before each of their cutoffs, and at as many near misses. Those are
/// picked among the steps, or if `anywhere`, from the whole search.
pub(super) fn with_questions(script: &Script<'_>, steps: &[u32], anywhere: bool) -> Vec<Cue> {
    let is_picked = |step: u32| steps.binary_search(&step).is_ok();
    let asked = Decision::worth_asking(script, |decision| {
        if decision.cuts {
            is_picked(decision.step + 1)
        } else {
            anywhere || is_picked(decision.step)
        }
    });
    let told = |step: &u32| {
        let decision = asked.iter().find(|decision| decision.step == *step);
        decision.map_or(Cue::Step(*step), |decision| Cue::LeadIn(*decision))
    };
    let mut cues: Vec<_> = steps.iter().map(told).collect();
    for decision in asked {
        cues.push(Cue::Question(decision));
        cues.extend((!decision.cuts).then_some(Cue::GoOn(decision)));
    }
    // The sort is stable, so a step still comes before its question, and that before its answer.
    cues.sort_by_key(|cue| cue.step());
    cues
}
