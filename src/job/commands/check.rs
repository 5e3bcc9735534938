//! The verdict on a whole log, as text and as JSON.

use std::io::{Read, Write};
use std::sync::Arc;

use serde::Serialize;

use crate::base::error::Error;
use crate::base::message::Language;
use crate::export::json;
use crate::log::{Fault, Gap, Level, Listed, Survey};
use crate::narrate::{Told, Verdict};
use crate::search::Options;

pub(crate) struct Check {
    pub survey: Arc<Survey>,
    verdict: Verdict,
}

impl Check {
    /// Checks each search of the log, or the one that `options` pick.
    pub fn new(input: impl Read, options: &Options, language: Language) -> Result<Self, Error> {
        let only = options.search;
        let (survey, _) = Survey::new(input, options.node_limit(), only, only.unwrap_or(1))?;
        let survey = Arc::new(survey);
        Ok(Self {
            verdict: Verdict::new(&survey, language),
            survey,
        })
    }

    pub fn write_text(&self, out: &mut dyn Write) -> Result<(), Error> {
        for Told { heading, text, .. } in &self.verdict.findings {
            writeln!(out, "{heading}\n{text}\n")?;
        }
        for line in self.verdict.closing() {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    /// docs/json.md describes the fields.
    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        let Self { survey, verdict } = self;
        let findings = survey.listed.iter().zip(&verdict.findings);
        let gaps = survey.gaps.keys().zip(&verdict.gaps);
        let whole = Json {
            searches: survey.searches,
            calls: survey.calls,
            findings: findings
                .map(|(listed, told)| FindingJson::new(listed, told))
                .collect(),
            reading: &survey.readings,
            unchecked: gaps
                .map(|(kind, text)| GapJson { kind: *kind, text })
                .collect(),
        };
        json::write(&whole, out)
    }
}

#[derive(Serialize)]
struct Json<'c, R> {
    searches: u64,
    calls: u64,
    findings: Vec<FindingJson<'c>>,
    reading: R,
    unchecked: Vec<GapJson<'c>>,
}

#[derive(Serialize)]
struct FindingJson<'c> {
    level: Level,
    kind: Fault,
    search: u32,
    line: u32,
    step: u32,
    node: &'c str,
    count: u64,
    cost: Option<u64>,
    text: &'c str,
}

impl<'c> FindingJson<'c> {
    fn new(listed: &Listed, told: &'c Told) -> Self {
        let Listed { search, first, .. } = listed;
        Self {
            level: first.level(),
            kind: first.fault,
            search: search.log.number,
            line: search.log.line_of(first),
            step: told.step,
            node: &told.node,
            count: listed.count,
            cost: (first.level() == Level::Waste).then_some(listed.cost),
            text: &told.text,
        }
    }
}

#[derive(Serialize)]
struct GapJson<'c> {
    kind: Gap,
    text: &'c str,
}
