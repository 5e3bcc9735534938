//! Goes through a search as the program did, and holds each call against the results before it.
//!
//! The log is all that there is, so a false alarm is worse than a miss: whatever a right program may
//! do passes.

use super::calls::Log;
use super::chance;
use super::cost::needless_calls;
use super::finding::{Fault, Finding, Level};
use super::reading::Habit;
use super::results::{self, Best, cutting_end};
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
    /// It may have scored the others without a call.
    Uncalled,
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

/// What is found under one reading and one tie rule.
pub(super) struct Judgement {
    pub ties: Ties,
    pub verdicts: Vec<Verdict>,
    /// In the order of the log.
    pub findings: Vec<Finding>,
}

impl Judgement {
    /// It gives up once more than `most_wrong` findings are wrong.
    pub fn of(log: &Log, habit: Habit, ties: Ties, most_wrong: usize) -> Self {
        let mut judge = Judge {
            log,
            habit,
            ties,
            passes_one_bound: windows::passes_one_bound(log),
            verdicts: Vec::new(),
            findings: Vec::new(),
            patience: Some(most_wrong),
            costed_until: 0,
        };
        let window = windows::of_root(log);
        judge.visit(0, window.clone(), window, true);
        Self {
            ties,
            verdicts: judge.verdicts,
            findings: judge.findings,
        }
    }

    pub fn at(&self, level: Level) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |it| it.level() == level)
    }
}

struct Judge<'l> {
    log: &'l Log,
    habit: Habit,
    ties: Ties,
    passes_one_bound: bool,
    verdicts: Vec<Verdict>,
    findings: Vec<Finding>,
    /// How many more findings may be wrong. It is nothing once the judge has given up.
    patience: Option<usize>,
    /// The waste in the calls before this one has been counted.
    costed_until: u32,
}

impl Judge<'_> {
    fn find(&mut self, finding: Finding) {
        if finding.level() == Level::Wrong {
            self.patience = self.patience.and_then(|left| left.checked_sub(1));
        }
        self.findings.push(finding);
    }

    /// Whether the bounds that the log gives can be held against the values.
    fn checks_bounds(&self, index: u32) -> bool {
        !matches!(self.habit, Habit::Discount | Habit::OtherBound)
            && !self.log.call(index).is_chance
    }

    /// Whether the call may have scored any of its moves without a call.
    fn may_hide_moves(&self, index: u32) -> bool {
        self.habit == Habit::UncalledMoves && self.log.call(index).may_have_skipped()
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
            return (index == 0 && call.has_returned) || self.has_value(index, is_judged);
        }
        // A bound that is too narrow has been reported, and what follows from it need not be.
        let mut windows = Windows {
            own: received.clone(),
            allowed: narrower(allowed, received.clone()),
            received,
        };
        // A table may have narrowed the window inside the call, once it has anything in it.
        let first = given_or(log, index + 1, &Window::FULL);
        let may_remember = self.habit == Habit::UncalledMoves && index > call.ply.into();
        if log.header.has_table || (may_remember && first.alpha < first.beta) {
            windows.own = narrower(windows.own, first.clone());
            windows.allowed = narrower(windows.allowed, first);
        }
        let (best, is_whole) = self.visit_children(index, windows.clone(), is_judged);
        match best.filter(|_| is_whole && call.has_returned) {
            Some(best) if call.is_chance => self.conclude_chance(index, &best, is_judged),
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
            self.find(Finding::new(Fault::NoValue, index));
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
        let has_test = call.window.end(end).is_some() && self.checks_bounds(index);
        let first = windows.own.clone();
        let mut best: Option<Best> = None;
        let mut is_whole = true;
        let mut has_fired = false;
        for child in log.children(index) {
            if self.patience.is_none() {
                return (None, false);
            }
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
                self.find(Finding {
                    end,
                    cost: cost.into(),
                    other: Some(best.child),
                    ..finding
                });
            }
            let is_judged = is_judged && is_whole && !has_fired;
            let received = given_or(log, child, &Window::FULL);
            if self.may_hide_moves(index) {
                let bound = received.end(cutting_end(player.opponent()));
                windows.own.narrow(player, bound);
                windows.allowed.narrow(player, bound);
            }
            let is_probe = self.habit == Habit::Probes
                && windows::is_safe_probe(log, index, child, &windows.allowed);
            if is_judged && self.checks_bounds(index) && !is_probe {
                self.check_window(child, &windows, index == 0, best.as_ref());
            }
            // Below a chance node, the bounds depend on probabilities that the log does not have.
            let allowed = match call.is_chance {
                true => Window::FULL,
                false => windows.allowed.clone(),
            };
            is_whole &= self.visit(child, received, allowed, is_judged);
            let Some(value) = log.call(child).value.clone() else {
                continue;
            };
            if !(is_probe && windows::is_searched_again(log, index, child)) {
                windows.own.narrow(player, &value);
            }
            windows.allowed.narrow(player, &value);
            if best
                .as_ref()
                .is_none_or(|best| player.signed(value.clone()) > player.signed(best.value.clone()))
            {
                best = Some(Best { child, value });
            }
        }
        (best, is_whole && self.patience.is_some())
    }

    fn check_window(&mut self, child: u32, parent: &Windows, is_root: bool, best: Option<&Best>) {
        let log = self.log;
        if let Some(finding) = windows::too_narrow(log, child, parent) {
            return self.find(finding);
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
        self.find(finding);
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
            let has_test = call.window.end(end).is_some() && self.checks_bounds(index);
            return reached(&windows.own, self.ties)
                .filter(|_| has_test)
                .unwrap_or(Stop::None);
        }
        if self.may_hide_moves(index) && call.window.end(end).is_none() {
            return Stop::Uncalled;
        }
        // To cut on a tie is safe under either rule.
        let cutoff =
            reached(&windows.own, Ties::Prune).or_else(|| reached(&windows.allowed, Ties::Prune));
        let chooses_uncalled = index == 0 && log.chooses_uncalled_move();
        cutoff.unwrap_or(if log.leaves.is_a_win(call.player, call.ply, best) {
            Stop::Win
        } else if chooses_uncalled || self.may_hide_moves(index) || self.habit == Habit::Discount {
            Stop::Uncalled
        } else if log.leaves.may_be_a_win(call.player, best) {
            Stop::Win
        } else {
            Stop::Early
        })
    }

    /// Whether the call returns a value that is better than its `best` child's, and may be that of a
    /// move for which it made no call.
    fn returns_uncalled(&self, index: u32, best: &Number) -> bool {
        let log = self.log;
        let call = log.call(index);
        let Some(value) = call
            .value
            .as_ref()
            .filter(|it| call.player.better(*it, best) != best)
        else {
            return false;
        };
        let may_win =
            self.habit == Habit::UncalledWins || (index == 0 && log.chooses_uncalled_move());
        let wins = may_win
            && call.may_have_skipped()
            && log.leaves.is_quickest_win(call.player, call.ply, value);
        wins || self.may_hide_moves(index)
    }

    /// A chance node must return an average, which is then taken at its word.
    fn conclude_chance(&mut self, index: u32, best: &Best, is_judged: bool) {
        let log = self.log;
        let value = log.call(index).value.as_ref();
        if let Some(value) = value.filter(|_| is_judged && !chance::is_average(log, index)) {
            self.find(Finding::of(Fault::WrongValue, index, value, &best.value));
        }
        if !log.skipped(index).is_empty() {
            self.verdicts[index as usize].stop = Stop::Uncalled;
        }
    }

    /// Checks how a call ends whose children have all given values. `windows` are as it began.
    fn conclude(&mut self, index: u32, best: &Best, windows: &Windows, is_judged: bool) {
        let log = self.log;
        let call = log.call(index);
        let end = cutting_end(call.player);
        let value = call.value.as_ref().unwrap_or(&best.value);
        let returns_uncalled = self.returns_uncalled(index, &best.value);
        let stop = match returns_uncalled && !log.skipped(index).is_empty() {
            true => Stop::Uncalled,
            false => self.stop(index, &best.value, windows),
        };
        let proved_of = |call: u32| self.verdicts[call as usize].proved.clone();
        let is_open = call.may_have_skipped() && matches!(stop, Stop::Cutoff(_) | Stop::Early);
        let proofs = log
            .children(index)
            .map(proved_of)
            .chain(is_open.then_some(Interval::UNKNOWN));
        let proved = proofs.reduce(|one, other| one.choice(call.player, other));
        let mut proved = proved.unwrap_or(Interval::UNKNOWN);

        let early = match stop {
            Stop::Early => Some(Fault::StoppedEarly),
            Stop::Win if !log.leaves.is_a_win(call.player, call.ply, &best.value) => {
                Some(Fault::WinUnproved)
            }
            _ => None,
        };
        let early = early.map(|it| Finding::of(it, index, &best.value, windows.allowed.end(end)));
        let other_value = results::wrong_value(log, index, best, &windows.allowed);
        let is_changed = self.habit == Habit::Discount;
        let is_uncalled_value = returns_uncalled && !call.returns_an_end();
        if other_value.is_some()
            || is_changed
            || is_uncalled_value
            || (proved.low < *value && *value < proved.high)
        {
            proved = Interval::point(value.clone());
        }
        let wrong_value = other_value.filter(|_| !returns_uncalled && !is_changed);
        let may_be_uncalled =
            self.may_hide_moves(0) || returns_uncalled || log.chooses_uncalled_move();
        let of_root = (index == 0).then(|| {
            let outside = results::outside_window(log, best, &windows.allowed);
            let of_move = outside.or_else(|| results::wrong_move(log, best, proved_of));
            of_move.filter(|it| !(it.fault == Fault::UnknownMove && may_be_uncalled))
        });
        let findings = [
            call.has_unlisted_move
                .then(|| Finding::new(Fault::UnlistedMove, index)),
            early.map(|early| Finding { end, ..early }),
            wrong_value,
            of_root.flatten(),
        ];
        for finding in findings.into_iter().flatten().filter(|_| is_judged) {
            self.find(finding);
        }
        let verdict = &mut self.verdicts[index as usize];
        verdict.proved = proved;
        verdict.stop = stop;
    }
}
