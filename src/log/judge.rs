//! Goes through a search as the program did, and holds each call against the results before it.
//!
//! The log is all that there is, so a false alarm is worse than a miss: whatever a right program may
//! do passes.

use std::collections::BTreeMap;

use super::calls::Log;
use super::cost::needless_calls;
use super::finding::{Fault, Finding, Level};
use super::results::{self, Best, cutting_end, is_a_win, may_be_a_win};
use super::windows::{self, Windows, given_or, narrower};
use crate::base::number::Number;
use crate::search::{Interval, Ties, Window};

/// Why a call tried no more moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It had none left, as far as the log tells, or never returned.
    None,
    /// Its best value has reached this bound.
    Cutoff(Number),
    /// Its best value is the best that there is.
    Win,
    /// It had moves left, and no reason.
    Early,
}

/// What the log shows of one call.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    /// The window that it works with. An end that it was not given is infinite.
    pub window: Window<Number>,
    /// What its children prove of its value. If it returns something else, it is taken at its word.
    pub proved: Interval<Number>,
    pub stop: Stop,
    /// Whether it is checked. What a right search would never have entered is not.
    pub is_judged: bool,
}

/// A search, and all that has been found in it.
#[derive(Debug)]
pub(crate) struct Judged {
    pub log: Log,
    /// The tie rule that fits it better.
    pub ties: Ties,
    pub verdicts: Vec<Verdict>,
    /// In the order of the log.
    pub findings: Vec<Finding>,
}

/// The first finding of one fault, and how often that occurs.
pub(crate) struct Repeated<'j> {
    pub first: &'j Finding,
    pub count: u64,
    pub cost: u64,
}

impl Judged {
    pub fn new(log: Log) -> Self {
        let mut judge = Judge::of(&log, Ties::Prune);
        if !judge.findings.is_empty() {
            let other = Judge::of(&log, Ties::Keep);
            if other.misfit() < judge.misfit() {
                judge = other;
            }
        }
        let Judge {
            ties,
            verdicts,
            findings,
            ..
        } = judge;
        Self {
            log,
            ties,
            verdicts,
            findings,
        }
    }

    pub fn line_of(&self, finding: &Finding) -> u32 {
        let call = self.log.call(finding.call);
        if finding.fault.is_at_entry() {
            call.line
        } else {
            call.exit_line
        }
    }

    /// Each fault once, the gravest first and then in the order of the log.
    pub fn listed(&self) -> Vec<Repeated<'_>> {
        let mut by_fault = BTreeMap::new();
        for (nth, first) in self.findings.iter().enumerate() {
            let new = (
                nth,
                Repeated {
                    first,
                    count: 0,
                    cost: 0,
                },
            );
            let (_, repeated) = by_fault.entry(first.fault as u8).or_insert(new);
            repeated.count += 1;
            repeated.cost += first.cost;
        }
        let mut listed = Vec::from_iter(by_fault.into_values());
        listed.sort_by_key(|(nth, repeated)| (repeated.first.fault.level(), *nth));
        listed.into_iter().map(|(_, repeated)| repeated).collect()
    }
}

struct Judge<'l> {
    log: &'l Log,
    ties: Ties,
    passes_one_bound: bool,
    verdicts: Vec<Verdict>,
    findings: Vec<Finding>,
    /// The waste in the calls before this one has been counted.
    costed_until: u32,
}

impl<'l> Judge<'l> {
    fn of(log: &'l Log, ties: Ties) -> Self {
        let mut judge = Self {
            log,
            ties,
            passes_one_bound: windows::passes_one_bound(log),
            verdicts: Vec::with_capacity(log.calls.len()),
            findings: Vec::new(),
            costed_until: 0,
        };
        let window = windows::of_root(log);
        judge.visit(0, window.clone(), window, true);
        if log.has_one_player() {
            judge.findings.push(Finding::new(Fault::OnePlayer, 0));
        }
        if log.is_cut_short {
            judge.findings.push(Finding::new(Fault::EndsEarly, 0));
        }
        judge
    }

    /// How many findings there are of each level but doubts, which say nothing of the rule.
    fn misfit(&self) -> [usize; 2] {
        let count = |level| {
            self.findings
                .iter()
                .filter(|it| it.fault.level() == level)
                .count()
        };
        [Level::Wrong, Level::Waste].map(count)
    }

    /// Returns whether the call has a value that the calls after it can be held against.
    fn visit(
        &mut self,
        index: u32,
        received: Window<Number>,
        allowed: Window<Number>,
        is_judged: bool,
    ) -> bool {
        let log = self.log;
        let call = log.call(index);
        self.verdicts.push(Verdict {
            window: received.clone(),
            proved: call
                .value
                .clone()
                .map_or(Interval::UNKNOWN, Interval::point),
            stop: Stop::None,
            is_judged,
        });
        if log.is_leaf(index) {
            return self.has_value(index, is_judged);
        }
        // A bound that is too narrow has been reported, and what follows from it need not be.
        let mut windows = Windows {
            own: received.clone(),
            allowed: narrower(allowed, received.clone()),
            received,
        };
        if log.header.has_table {
            // The table may have narrowed the window inside the call.
            let first = given_or(log, index + 1, &Window::FULL);
            windows.own = narrower(windows.own, first.clone());
            windows.allowed = narrower(windows.allowed, first);
        }
        let (best, is_whole) = self.visit_children(index, windows.clone(), is_judged);
        match best.filter(|_| is_whole && call.has_returned) {
            Some(best) => self.conclude(index, &best, &windows, is_judged),
            None => self.verdicts[index as usize].is_judged = false,
        }
        // A root may return only its move.
        (index == 0 && call.has_returned || self.has_value(index, is_judged && is_whole))
            && is_whole
    }

    fn has_value(&mut self, index: u32, is_judged: bool) -> bool {
        let call = self.log.call(index);
        let is_last = self.log.is_cut_short
            && call.end as usize == self.log.calls.len()
            && !call.has_returned;
        if call.value.is_none() && is_judged && !is_last {
            self.findings.push(Finding::new(Fault::NoValue, index));
        }
        call.value.is_some()
    }

    /// The best child, and whether every child has given a value.
    fn visit_children(
        &mut self,
        index: u32,
        mut windows: Windows,
        is_judged: bool,
    ) -> (Option<Best>, bool) {
        let log = self.log;
        let call = log.call(index);
        let player = call.player;
        let end = cutting_end(player);
        // A call that is not given the bound has no cutoff test.
        let has_test = call.window.end(end).is_some();
        let first = windows.own.clone();
        let mut best: Option<Best> = None;
        let mut is_whole = true;
        let mut has_fired = false;
        for child in log.children(index) {
            let fired = best.as_ref().filter(|best| {
                has_test && !has_fired && first.cuts(player, &best.value, self.ties)
            });
            has_fired |= fired.is_some();
            if let Some(best) = fired.filter(|_| is_judged && is_whole) {
                let finding = Finding::of(Fault::MissedCutoff, child, &best.value, first.end(end));
                let cost = if child < self.costed_until {
                    0
                } else {
                    call.end - child
                };
                self.findings.push(Finding {
                    end,
                    cost: cost.into(),
                    other: Some(best.child),
                    ..finding
                });
            }
            let is_judged = is_judged && is_whole && !has_fired;
            if is_judged {
                self.check_window(child, &windows, index == 0, best.as_ref());
            }
            let received = given_or(log, child, &Window::FULL);
            is_whole &= self.visit(child, received, windows.allowed.clone(), is_judged);
            let Some(value) = log.call(child).value.clone() else {
                continue;
            };
            windows.own.narrow(player, &value);
            windows.allowed.narrow(player, &value);
            if best
                .as_ref()
                .is_none_or(|best| player.signed(value.clone()) > player.signed(best.value.clone()))
            {
                best = Some(Best { child, value });
            }
        }
        (best, is_whole)
    }

    fn check_window(&mut self, child: u32, parent: &Windows, is_root: bool, best: Option<&Best>) {
        let log = self.log;
        if let Some(finding) = windows::too_narrow(log, child, parent) {
            return self.findings.push(finding);
        }
        // A leaf has no use for its window.
        if log.is_leaf(child) || self.passes_one_bound {
            return;
        }
        let Some(mut finding) = windows::too_wide(log, child, parent, is_root) else {
            return;
        };
        finding.other = best.map(|best| best.child);
        if child >= self.costed_until {
            finding.cost = needless_calls(log, child, &parent.allowed, self.ties);
            self.costed_until = log.call(child).end;
        }
        self.findings.push(finding);
    }

    /// Why the call has tried no more moves.
    fn stop(&self, index: u32, best: &Number, windows: &Windows) -> Stop {
        let log = self.log;
        let call = log.call(index);
        let end = cutting_end(call.player);
        let reached = |window: &Window<Number>, ties| {
            window
                .cuts(call.player, best, ties)
                .then(|| Stop::Cutoff(window.end(end).clone()))
        };
        if log.skipped(index).is_empty() {
            let has_test = call.window.end(end).is_some();
            return reached(&windows.own, self.ties)
                .filter(|_| has_test)
                .unwrap_or(Stop::None);
        }
        // To cut on a tie is safe under either rule.
        let cutoff =
            reached(&windows.own, Ties::Prune).or_else(|| reached(&windows.allowed, Ties::Prune));
        let wins = is_a_win(log, call.player, best) || may_be_a_win(log, call.player, best);
        cutoff.unwrap_or(if wins { Stop::Win } else { Stop::Early })
    }

    /// Checks how a call ends whose children have all given values. `windows` are as it began.
    fn conclude(&mut self, index: u32, best: &Best, windows: &Windows, is_judged: bool) {
        let log = self.log;
        let call = log.call(index);
        let end = cutting_end(call.player);
        let stop = self.stop(index, &best.value, windows);
        let proved_of = |call: u32| self.verdicts[call as usize].proved.clone();
        let may_have_skipped = call.skipped.as_ref().is_none_or(|it| !it.is_empty());
        let is_open = may_have_skipped && matches!(stop, Stop::Cutoff(_) | Stop::Early);
        let proofs = log
            .children(index)
            .map(proved_of)
            .chain(is_open.then_some(Interval::UNKNOWN));
        let proved = proofs.reduce(|one, other| one.choice(call.player, other));
        let mut proved = proved.unwrap_or(Interval::UNKNOWN);

        let early = match stop {
            Stop::Early => Some(Fault::StoppedEarly),
            Stop::Win if may_be_a_win(log, call.player, &best.value) => Some(Fault::WinUnproved),
            _ => None,
        };
        let early = early.map(|it| Finding::of(it, index, &best.value, windows.allowed.end(end)));
        let wrong_value = results::wrong_value(log, index, best, &windows.allowed);
        let value = call.value.as_ref().unwrap_or(&best.value);
        if wrong_value.is_some() || (proved.low < *value && *value < proved.high) {
            proved = Interval::point(value.clone());
        }
        let of_root = (index == 0).then(|| {
            let outside = results::outside_window(log, best, &windows.allowed);
            outside.or_else(|| results::wrong_move(log, best, proved_of))
        });
        let findings = [
            call.has_unlisted_move
                .then(|| Finding::new(Fault::UnlistedMove, index)),
            early.map(|early| Finding { end, ..early }),
            wrong_value,
            of_root.flatten(),
        ];
        self.findings
            .extend(findings.into_iter().flatten().filter(|_| is_judged));
        let verdict = &mut self.verdicts[index as usize];
        verdict.proved = proved;
        verdict.stop = stop;
    }
}
