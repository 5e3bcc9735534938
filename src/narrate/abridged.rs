//! Shorter and shorter tellings of a step, for a slide that has two lines for it.

use super::phrase::{Joint, Phrase};
use crate::base::message::Language;

/// The sentences to leave out, the least needed first. None that stays leans on one that goes.
const OMISSIONS: [&[&str]; 4] = [
    &[
        "window.meaning",
        "window.meaning.negamax",
        "return.alone",
        "origin.deep",
        "pass.guided",
    ],
    &[
        "origin.clamped",
        "window.bounds",
        "alpha.stays",
        "beta.stays",
        "result.ties",
        "result.reach.also",
    ],
    &[
        "cut.most",
        "cut.least",
        "cut.least.own",
        "best.range",
        "result.decided",
    ],
    &["cut.most.chance", "cut.least.chance"],
];

const OMISSIONS_FROM_RESULTS: [&[&str]; 2] = [
    &["return.exact.limited", "return.exact"],
    &["result.estimate", "result.estimate.brief"],
];

/// `told` itself, and then each shorter form of it.
pub(crate) fn abridgements(told: &Phrase) -> Vec<Phrase> {
    let mut forms = vec![told.clone(), without(told, OMISSIONS[0])];
    let mut shorter = in_brief(&forms[1]);
    for keys in &OMISSIONS[1..] {
        let next = without(&shorter, keys);
        forms.push(shorter);
        shorter = next;
    }
    forms.push(shorter.clone());
    // The last slide also tells the work done, which may take more room still.
    let is_result =
        |it: &Phrase| matches!(it, Phrase::Message(key, _) if key.starts_with("result."));
    if sentences(told).iter().any(is_result) {
        for keys in OMISSIONS_FROM_RESULTS {
            shorter = without(&shorter, keys);
            forms.push(shorter.clone());
        }
    }
    forms
}

/// `told` without the sentences that have these `keys`.
pub(super) fn without(told: &Phrase, keys: &[&str]) -> Phrase {
    let is_kept = |sentence: &&Phrase| match sentence {
        Phrase::Message(key, _) => !keys.contains(&key.as_ref()),
        _ => true,
    };
    Phrase::paragraph(sentences(told).iter().filter(is_kept).cloned().collect())
}

/// Each sentence in its brief wording, if the catalogue has one.
fn in_brief(told: &Phrase) -> Phrase {
    let mut sentences = sentences(told).to_vec();
    for sentence in &mut sentences {
        if let Phrase::Message(key, _) = sentence {
            let brief = format!("{key}.brief");
            if Language::English.template(&brief).is_some() {
                *key = brief.into();
            }
        }
    }
    Phrase::paragraph(sentences)
}

fn sentences(told: &Phrase) -> &[Phrase] {
    match told {
        Phrase::Joined(Joint::Sentences, sentences) => sentences,
        single => std::slice::from_ref(single),
    }
}
