//! What is found in all the searches of a log.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use super::finding::{Fault, Finding, Level};
use super::fitting::{self, Earlier};
use super::gaps::{Gap, OtherCause};
use super::judge::Stop;
use super::judged::Judged;
use super::leaves::widen;
use super::reader::Reader;
use super::reading::{Habit, Side, Turns};
use crate::base::error::{Error, error};
use crate::game::Player;

/// One fault, where it first shows, and how often it does in all.
#[derive(Debug)]
pub(crate) struct Listed {
    pub search: Arc<Judged>,
    pub first: Finding,
    pub count: u64,
    pub cost: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Survey {
    /// The gravest first, and then in the order of the log.
    pub listed: Vec<Listed>,
    /// How many searches and calls were checked, and how many searches the log has.
    pub searches: u64,
    pub calls: u64,
    pub searches_in_log: u32,
    /// How the searches were read, as the catalogue's keys after `reading.`.
    pub readings: Vec<&'static str>,
    /// What was not checked, and in how many searches.
    pub gaps: BTreeMap<Gap, u64>,
    pub warnings: Vec<Error>,
    /// Whether any call below a root tries several moves.
    branches: bool,
    /// Whether any search has second moves that depend on the move before, as a game's do.
    has_extra_turns: bool,
}

impl Survey {
    /// Of all the searches, or `only` of that one. It also gives the search to be `shown`.
    pub fn new(
        input: impl Read,
        node_limit: u32,
        only: Option<u32>,
        shown: u32,
    ) -> Result<(Self, Arc<Judged>), Error> {
        let mut survey = Self::default();
        let mut reader = Reader::new(input, node_limit);
        let mut earlier = Earlier::default();
        let mut kept = None;
        while let Some(log) = reader.next_search()? {
            if only.is_some_and(|only| only < log.number) {
                continue;
            }
            let judged = Arc::new(fitting::judge(log, &earlier));
            earlier.reading = Some(judged.reading);
            if judged.reading.habit != Habit::Plain {
                earlier.habit = judged.reading.habit;
            }
            for end in judged
                .log
                .leaves
                .extremes
                .iter()
                .flat_map(|it| [&it.low, &it.high])
            {
                widen(&mut earlier.leaves, end);
            }
            if only.is_none_or(|only| only == judged.log.number) {
                survey.add(&judged);
            }
            if judged.log.number == shown {
                kept = Some(judged);
            }
        }
        let count = reader.searches;
        let kept = kept.ok_or_else(|| error!("log.search", wanted = shown, count = count))?;
        survey.searches_in_log = count;
        survey.warnings = reader.warnings;
        survey.conclude();
        Ok((survey, kept))
    }

    fn add(&mut self, judged: &Arc<Judged>) {
        let log = &judged.log;
        self.searches += 1;
        self.calls += log.calls.len() as u64;
        self.branches |= !judged.tries_one_move(1);
        self.has_extra_turns |= matches!(judged.reading.turns, Turns::Free(_))
            && log.first_second_move() != log.suspect_second_move();
        for reading in readings(judged) {
            if !self.readings.contains(&reading) {
                self.readings.push(reading);
            }
        }
        // These are doubts only if the other searches are alike, which `conclude` sees to.
        let mut doubts =
            Vec::from_iter(judged.suspect_single_move().map(|it| (Fault::OneMove, it)));
        for gap in judged.gaps() {
            *self.gaps.entry(gap).or_default() += 1;
            doubts.extend((gap == Gap::Loop).then_some((Fault::RootNotLogged, 0)));
            doubts.extend((gap == Gap::NoSearch).then_some((Fault::NoSearch, 0)));
        }
        for (fault, call) in doubts {
            self.list(judged, &Finding::new(fault, call), 1, 0);
        }
        for repeated in judged.listed() {
            self.list(judged, repeated.first, repeated.count, repeated.cost);
        }
    }

    fn list(&mut self, search: &Arc<Judged>, first: &Finding, count: u64, cost: u64) {
        let is_same =
            |it: &&mut Listed| (it.first.fault, it.first.level()) == (first.fault, first.level());
        match self.listed.iter_mut().find(is_same) {
            Some(known) => {
                known.count += count;
                known.cost += cost;
            }
            None => self.listed.push(Listed {
                search: search.clone(),
                first: first.clone(),
                count,
                cost,
            }),
        }
    }

    fn conclude(&mut self) {
        let line = |it: &Listed| it.search.log.line_of(&it.first);
        self.listed.retain(|it| match it.first.fault {
            Fault::OneMove => !self.branches,
            Fault::OnePlayer => !self.has_extra_turns,
            Fault::RootNotLogged => it.count > 1,
            Fault::NoSearch => it.count == self.searches,
            _ => true,
        });
        self.listed.sort_by_key(|it| (it.first.level(), line(it)));
        // One bug shows in many ways, so only the first way is told, and what came before it.
        if let Some(first) = self.wrong().map(line) {
            self.listed
                .retain(|it| line(it) <= first && it.first.excuse.is_none());
        }
        for listed in &self.listed {
            match listed.first.fault {
                Fault::OneMove => self.gaps.remove(&Gap::OneMove),
                Fault::RootNotLogged => self.gaps.remove(&Gap::Loop),
                Fault::NoSearch => self.gaps.remove(&Gap::NoSearch),
                _ => None,
            };
        }
        if let Some(wrong) = self.wrong() {
            // The bug may have made the other searches look like anything.
            self.readings = readings(&wrong.search);
        }
        let is_first = |reading: &&str| reading.ends_with("-first");
        if self.readings.iter().copied().filter(is_first).count() > 1 {
            self.readings.retain(|reading| !is_first(reading));
            self.readings.insert(0, "either-first");
        }
        if ["opponents", "extra-turns"]
            .iter()
            .any(|it| self.readings.contains(it))
        {
            self.readings.retain(|reading| *reading != "alternate");
        }
        if self.branches {
            self.gaps.remove(&Gap::OneMove);
        }
    }

    /// The first finding that is wrong.
    pub fn wrong(&self) -> Option<&Listed> {
        self.listed
            .first()
            .filter(|it| it.first.level() == Level::Wrong)
    }

    /// What a right program might do that looks the same as that.
    pub fn other_causes(&self) -> Vec<OtherCause> {
        let causes = self.wrong().map(|it| it.search.other_causes(&it.first));
        causes.unwrap_or_default()
    }
}

/// What has been assumed of a search, and what is unusual in it.
fn readings(judged: &Judged) -> Vec<&'static str> {
    let Judged { log, reading, .. } = judged;
    let root = log.call(0);
    let assumes_players = log
        .inner_calls()
        .any(|it| log.call(it).stated_player.is_none());
    let has_chance = log.chance_calls().next().is_some();
    let moves_twice = log.first_second_move().is_some();
    let starts = assumes_players && !log.is_negamax && !root.is_chance;
    let readings = [
        ("max-first", starts && root.player == Player::Max),
        ("min-first", starts && root.player == Player::Min),
        ("alternate", assumes_players && !has_chance && !moves_twice),
        (
            "opponents",
            moves_twice && matches!(reading.turns, Turns::Cycle(_)),
        ),
        (
            "extra-turns",
            moves_twice && !matches!(reading.turns, Turns::Cycle(_)),
        ),
        (
            "mover",
            reading.side == Side::Mover && log.header.is_negamax.is_none(),
        ),
        ("last-mover", reading.side == Side::LastMover),
        ("chance", has_chance),
        ("discount", reading.habit == Habit::Discount),
        ("uncalled-wins", reading.habit == Habit::UncalledWins),
        ("uncalled-moves", reading.habit == Habit::UncalledMoves),
        ("probes", reading.habit == Habit::Probes),
        (
            "stops-at-wins",
            judged.verdicts.iter().any(|it| it.stop == Stop::Win),
        ),
    ];
    let holding = readings
        .into_iter()
        .filter(|(_, holds)| *holds && !log.is_leaf(0));
    holding.map(|(key, _)| key).collect()
}
