//! The verdict on a whole log: its findings, how it was read, and what was not checked.

use std::sync::Arc;

use super::findings;
use super::narrator::Narrator;
use super::phrase::{Joint, Phrase, phrase};
use super::voice::Voice;
use crate::base::chars::grouped;
use crate::base::message::Language;
use crate::game::About;
use crate::log::{Fault, Level, Listed, Survey};
use crate::trace::record_log;

/// One finding in words.
pub(crate) struct Told {
    pub heading: String,
    pub text: String,
    /// Where it is in its search: the step, and the path of the node.
    pub step: u32,
    pub node: String,
}

/// The verdict in one language.
pub(crate) struct Verdict {
    /// One for each that the survey lists.
    pub findings: Vec<Told>,
    /// These are empty where there is nothing to say.
    pub other_causes: String,
    pub reading: String,
    pub summary: String,
    /// One for each of the survey's gaps.
    pub gaps: Vec<String>,
}

impl Verdict {
    pub fn new(survey: &Arc<Survey>, language: Language) -> Self {
        let about = About::default();
        let voice = Voice::new(&about, language);
        let in_a_list = |key: &'static str, items: Vec<Phrase>| match items.is_empty() {
            true => String::new(),
            false => voice.tell(&phrase!(key, list = Phrase::Joined(Joint::List, items))),
        };
        let causes = survey.other_causes();
        let causes = causes.iter().map(|it| phrase!(format!("other-cause.{it}")));
        let readings = survey
            .readings
            .iter()
            .map(|it| phrase!(format!("reading.{it}")));
        let gap = |(gap, count): (_, &u64)| {
            let searches = Phrase::counted("log.searches", *count);
            voice.tell(&phrase!(format!("gap.{gap}"), searches = searches))
        };
        Self {
            findings: Vec::from_iter(
                survey
                    .listed
                    .iter()
                    .filter_map(|it| told(survey, it, language)),
            ),
            other_causes: in_a_list("log.other-causes", causes.collect()),
            reading: in_a_list("log.read-as", readings.collect()),
            summary: voice.tell(&summary(survey)),
            gaps: survey.gaps.iter().map(gap).collect(),
        }
    }

    /// What follows the findings, a line each.
    pub fn closing(&self) -> impl Iterator<Item = &String> {
        let lines = [&self.other_causes, &self.summary, &self.reading];
        lines
            .into_iter()
            .filter(|it| !it.is_empty())
            .chain(&self.gaps)
    }
}

fn told(survey: &Arc<Survey>, listed: &Listed, language: Language) -> Option<Told> {
    let trace = record_log(&listed.search, survey);
    let logged = trace.log()?;
    let Narrator { script, voice } = Narrator::new(&trace, language, None, None);
    let first = &listed.first;
    let node = logged.node(first.call);
    let mut text = vec![findings::in_full(&script, logged, first)];
    let repeats = listed.count > 1 && !matches!(first.fault, Fault::OneMove | Fault::NoSearch);
    text.extend(repeats.then(|| phrase!("log.repeats", count = grouped(listed.count))));
    text.extend(match (first.level(), listed.cost) {
        (Level::Waste, 0) => Some(phrase!("log.cost.none")),
        (Level::Waste, cost) => Some(Phrase::counted("log.cost", cost)),
        _ => None,
    });
    Some(Told {
        heading: voice.tell(&findings::heading(&script, logged, first)),
        text: voice.tell(&Phrase::paragraph(text)),
        step: trace.step_of(first, node),
        node: trace.path(node),
    })
}

fn summary(survey: &Survey) -> Phrase {
    let searches = Phrase::counted("log.searches", survey.searches);
    let checked = phrase!(
        "log.checked",
        searches = searches,
        calls = grouped(survey.calls)
    );
    let rest = match (survey.wrong(), survey.listed.is_empty()) {
        (Some(_), _) => vec![phrase!("log.mend-first")],
        (None, true) => vec![phrase!("log.consistent"), phrase!("log.cannot-show")],
        (None, false) => vec![phrase!("log.cannot-show")],
    };
    Phrase::paragraph([vec![checked], rest].concat())
}
