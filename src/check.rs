//! The findings of a whole log, as text and as JSON.

use std::io::{Read, Write};
use std::sync::Arc;

use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::game::About;
use crate::log::{Fault, Judged, Level, Reader};
use crate::narrate::{self, Narrator, Phrase, Voice};
use crate::search::Options;
use crate::trace::record_log;
use crate::write::object::{Field, Object};

/// One fault, where it first shows, and how often it does in all.
struct Listed {
    fault: Fault,
    search: u32,
    line: u32,
    step: u32,
    node: String,
    text: String,
    count: u64,
    cost: u64,
}

pub(crate) struct Check {
    language: Language,
    listed: Vec<Listed>,
    /// How many searches and calls were checked, and whether the log has more searches than one.
    searches: u64,
    calls: u64,
    is_one_of_several: bool,
    lists_moves: bool,
    pub warnings: Vec<Error>,
}

impl Check {
    /// Checks each search of the log, or the one that `options` pick.
    pub fn new(input: impl Read, options: &Options, language: Language) -> Result<Self, Error> {
        let mut check = Self {
            language,
            listed: Vec::new(),
            searches: 0,
            calls: 0,
            is_one_of_several: false,
            lists_moves: true,
            warnings: Vec::new(),
        };
        let mut reader = Reader::new(input, options.node_limit());
        while let Some(search) = reader.next_search()? {
            if options.search.is_none_or(|wanted| wanted == search.number) {
                check.add(&Judged::new(search).into());
            }
        }
        if let Some(wanted) = options.search.filter(|_| check.searches == 0) {
            return Err(error!(
                "log.search",
                wanted = wanted,
                count = reader.searches
            ));
        }
        check.listed.sort_by_key(|it| (it.fault.level(), it.line));
        check.is_one_of_several = reader.searches > 1;
        check.warnings = reader.warnings;
        Ok(check)
    }

    fn add(&mut self, judged: &Arc<Judged>) {
        self.searches += 1;
        self.calls += judged.log.calls.len() as u64;
        self.lists_moves &= judged.log.lists_moves();
        // Only a fault that is new needs the steps and the sentences.
        let mut trace = None;
        for repeated in judged.listed() {
            let first = repeated.first;
            if let Some(known) = self.listed.iter_mut().find(|it| it.fault == first.fault) {
                known.count += repeated.count;
                known.cost += repeated.cost;
                continue;
            }
            let trace = &*trace.get_or_insert_with(|| record_log(judged));
            let Some(logged) = trace.logged() else {
                continue;
            };
            let node = logged.node(first.call);
            let Narrator { script, voice } = Narrator::new(trace, self.language, None, None);
            self.listed.push(Listed {
                fault: first.fault,
                search: judged.log.number,
                line: judged.line_of(first),
                step: trace.step_of(first, node),
                node: trace.path(node),
                text: voice.tell(&narrate::finding(&script, logged, first)),
                count: repeated.count,
                cost: repeated.cost,
            });
        }
    }

    pub fn has_wrong(&self) -> bool {
        self.listed
            .iter()
            .any(|it| it.fault.level() == Level::Wrong)
    }

    fn tell(&self, phrase: &Phrase) -> String {
        Voice::new(&About::default(), self.language).tell(phrase)
    }

    fn text(&self, listed: &Listed) -> String {
        let extent = self.tell(&narrate::extent(listed.fault, listed.count, listed.cost));
        self.language.paragraph(&[listed.text.clone(), extent])
    }

    pub fn write_text(&self, out: &mut dyn Write) -> Result<(), Error> {
        let language = self.language;
        for listed in &self.listed {
            let Listed {
                search, line, step, ..
            } = listed;
            let level = say!(language, &format!("level.{}", listed.fault.level()));
            let key = if self.is_one_of_several {
                "log.heading.search"
            } else {
                "log.heading"
            };
            let heading = say!(
                language,
                key,
                level = level,
                search = search,
                step = step,
                line = line
            );
            writeln!(out, "{heading}\n{}\n", self.text(listed))?;
        }
        let searches = self.tell(&Phrase::counted("log.searches", self.searches));
        let calls = grouped(self.calls);
        let mut closing = vec![say!(
            language,
            "log.checked",
            searches = searches,
            calls = calls
        )];
        closing.extend(
            self.listed
                .is_empty()
                .then(|| say!(language, "log.consistent")),
        );
        closing.extend((!self.lists_moves).then(|| say!(language, "log.no-moves")));
        Ok(writeln!(out, "{}", language.paragraph(&closing))?)
    }

    /// docs/logs.md describes the fields.
    pub fn write_json(&self, out: &mut dyn Write) -> Result<(), Error> {
        let finding = |listed: &Listed| {
            let level = listed.fault.level();
            Object::default()
                .with("level", level)
                .with("kind", listed.fault)
                .with("search", listed.search)
                .with("line", listed.line)
                .with("step", listed.step)
                .with("node", &listed.node)
                .with("count", listed.count)
                .with("cost", (level == Level::Waste).then_some(listed.cost))
                .with("text", self.text(listed))
        };
        Object::default()
            .with("searches", self.searches)
            .with("calls", self.calls)
            .field(
                "findings",
                Field::Objects(self.listed.iter().map(finding).collect()),
            )
            .write(out)
    }
}
