//! The verdict on a whole log, as text and as JSON.

use std::io::{Read, Write};
use std::sync::Arc;

use crate::base::error::Error;
use crate::base::message::Language;
use crate::log::{Level, Listed, Survey};
use crate::narrate::{Told, Verdict};
use crate::search::Options;
use crate::write::object::{Field, Object};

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

    /// docs/logs.md describes the fields.
    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        let Self { survey, verdict } = self;
        let finding = |(listed, told): (&Listed, &Told)| {
            let Listed { search, first, .. } = listed;
            Object::default()
                .with("level", first.level())
                .with("kind", first.fault)
                .with("search", search.log.number)
                .with("line", search.log.line_of(first))
                .with("step", told.step)
                .with("node", &told.node)
                .with("count", listed.count)
                .with(
                    "cost",
                    (first.level() == Level::Waste).then_some(listed.cost),
                )
                .with("text", &told.text)
        };
        let gap = |(gap, text)| Object::default().with("kind", gap).with("text", text);
        let findings = survey.listed.iter().zip(&verdict.findings).map(finding);
        let gaps = survey.gaps.keys().zip(&verdict.gaps).map(gap);
        Object::default()
            .with("searches", survey.searches)
            .with("calls", survey.calls)
            .field("findings", Field::Objects(findings.collect()))
            .with("reading", &survey.readings)
            .field("unchecked", Field::Objects(gaps.collect()))
            .write(out)
    }
}
