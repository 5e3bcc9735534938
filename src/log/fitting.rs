//! Looks for a reading of a search under which nothing is wrong.
//!
//! A student who is told that a right program is wrong will break it. So a finding is `wrong` only
//! if no reading fits. Where only an unusual one does, and a common bug would give the same log, the
//! finding stays as a doubt, with that reading as its excuse.

use super::calls::Log;
use super::finding::{Excuse, Fault, Finding, Level};
use super::judge::Judgement;
use super::judged::Judged;
use super::reading::{Habit, Reading, Side, Turns};
use super::slip::Slip;
use super::{candidates, discount};
use crate::base::number::Number;
use crate::game::Player;
use crate::search::{Interval, Ties};

/// Most readings fail at once, so in a long search each is tried on this many calls first.
const SAMPLE: u32 = 400;

/// What the searches before this one have shown.
#[derive(Default)]
pub(super) struct Earlier {
    pub reading: Option<Reading>,
    /// The last that was not plain.
    pub habit: Habit,
    /// Their least and greatest leaf.
    pub leaves: Option<Interval<Number>>,
}

/// How badly a reading fits. What comes first matters most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    wrong: usize,
    /// Whether a player moves twice, as where the turn is not passed on.
    keeps_turn: bool,
    /// Whether the root's move is not among its calls.
    is_unmatched: bool,
    /// Whether it is a worse one, unless it goes by another name.
    needs_excuse: bool,
    waste: usize,
}

impl Misfit {
    fn is_odd(self) -> bool {
        self.keeps_turn || self.is_unmatched
    }
}

pub(super) fn judge(log: Log, earlier: &Earlier) -> Judged {
    let mut fitting = Fitting {
        sample: (log.calls.len() as u32 > 2 * SAMPLE).then(|| log.beginning(SAMPLE)),
        log,
        earlier,
        clean: None,
    };
    let (reading, excuse) = fitting.best_reading();
    fitting.finish(reading, excuse)
}

struct Fitting<'e> {
    log: Log,
    sample: Option<Log>,
    earlier: &'e Earlier,
    /// The reading that `log` has and its judgement, if nothing in that is wrong.
    clean: Option<(Reading, Judgement)>,
}

impl Fitting<'_> {
    fn best_reading(&mut self) -> (Reading, Option<Excuse>) {
        let usual = candidates::usual(&self.log, self.earlier.reading);
        if let Some(found) = self.usual_fit(&usual) {
            return found;
        }
        let (mut nearest, wrong) = self
            .least_wrong(&usual, usize::MAX)
            .unwrap_or((usual[0], 0));
        let (_, judgement) = self.judged_as(nearest, usize::MAX);
        let slip = common_slip(&self.log, &judgement);
        let mut excuse = None;
        let mut unusual = candidates::unusual(&self.log, &usual, self.earlier.habit);
        // Where negamax gives every value, a habit from MAX's side may only mimic it.
        let mut findings = judgement.findings.iter();
        let is_negamax =
            nearest.side != Side::Max && findings.all(|it| it.fault != Fault::WrongValue);
        let may_mimic = |reading: Reading| is_negamax && reading.side == Side::Max;
        if self.log.is_a_long_chain() {
            unusual.retain(|reading| !may_mimic(*reading));
        }
        for &reading in &unusual {
            match self.fit(reading).and_then(|_| self.is_convincing(reading)) {
                Some(true) if slip == Slip::Other && !may_mimic(reading) => return (reading, None),
                Some(_) => excuse = excuse.or(Some(excuse_of(reading))),
                None => {}
            }
        }
        if excuse.is_none() && slip == Slip::Other {
            // A program with chance nodes or extra turns has its bugs too.
            unusual.retain(|it| it.habit == Habit::Plain);
            let nearer = self.least_wrong(&unusual, wrong.saturating_sub(1) / 2);
            if let Some((reading, _)) = nearer {
                reading.apply(&mut self.log, &self.earlier.leaves);
                let has_chance = self.log.chance_calls().next().is_some();
                if !has_chance || self.log.new_averages() > 0 {
                    nearest = reading;
                }
            }
        }
        (
            nearest,
            excuse.or(self.log.adjusts_results.then_some(Excuse::Arithmetic)),
        )
    }

    /// The usual reading that fits best, if any fits.
    fn usual_fit(&mut self, usual: &[Reading]) -> Option<(Reading, Option<Excuse>)> {
        let mut best: Option<(Misfit, Reading)> = None;
        for &reading in usual {
            let Some(misfit) = self.fit(reading) else {
                continue;
            };
            if best.is_none_or(|(known, _)| misfit < known) {
                best = Some((misfit, reading));
            }
            if misfit == Misfit::default() {
                break;
            }
        }
        let (misfit, fitting) = best?;
        // A root that keeps its worst move fits as the opponent's. That is likelier to be a bug.
        for &reading in usual.iter().filter(|_| misfit.is_odd()) {
            let (other, judgement) = self.judged_as(reading, 1);
            if other.wrong == 1
                && !other.is_odd()
                && judgement.at(Level::Wrong).all(|it| it.call == 0)
            {
                let is_same_place = reading.place == fitting.place;
                return Some((
                    reading,
                    Some(if is_same_place {
                        Excuse::Turns
                    } else {
                        Excuse::Place
                    }),
                ));
            }
        }
        Some((fitting, None))
    }

    /// Whether the log bears out an unusual `reading` under which nothing is wrong, or only allows
    /// it. Nothing, if it does not even do that.
    fn is_convincing(&self, reading: Reading) -> Option<bool> {
        let log = &self.log;
        let is_convincing = match reading.habit {
            Habit::Plain if log.chance_calls().next().is_none() => true,
            Habit::Plain if log.has_even_odds() => log.has_uneven_outcomes().then_some(true)?,
            Habit::Plain if log.new_averages() == 0 => return None,
            Habit::Plain => log.new_averages() > 1,
            Habit::Discount => discount::fit(log)?,
            Habit::UncalledMoves => {
                let is_shown = log.passes_over_moves && !log.reorders_moves;
                log.header.has_cache || is_shown || (log.header.has_table && !log.lists_moves())
            }
            Habit::UncalledWins => log.shows_uncalled_wins(),
            Habit::Probes => true,
            Habit::OtherBound => false,
        };
        let is_known = reading.habit != Habit::Plain && self.earlier.habit == reading.habit;
        Some(is_convincing || is_known)
    }

    /// Of `readings`, the first with the fewest wrong findings, if those are at `most` so many.
    fn least_wrong(&mut self, readings: &[Reading], most: usize) -> Option<(Reading, usize)> {
        let mut best: Option<(Reading, usize)> = None;
        let mut most = Some(most);
        for reading in self.most_promising(readings) {
            let Some(limit) = most else {
                break;
            };
            let (Misfit { wrong, .. }, _) = self.judged_as(reading, limit);
            if (1..=limit).contains(&wrong) {
                best = Some((reading, wrong));
                most = wrong.checked_sub(1);
            }
        }
        best
    }

    /// In a long search, only those of `readings` that do best on its beginning.
    fn most_promising(&mut self, readings: &[Reading]) -> Vec<Reading> {
        let wrong: Vec<_> = readings
            .iter()
            .map(|it| self.wrong_in_sample(*it))
            .collect();
        let least = wrong.iter().min();
        let promising = readings
            .iter()
            .zip(&wrong)
            .filter(|(_, it)| Some(*it) == least);
        promising.map(|(reading, _)| *reading).collect()
    }

    fn wrong_in_sample(&mut self, reading: Reading) -> usize {
        let Some(sample) = &mut self.sample else {
            return 0;
        };
        reading.apply(sample, &self.earlier.leaves);
        let judgement = Judgement::of(sample, reading.habit, Ties::Prune, usize::MAX);
        // A few leaves cannot tell what is a win.
        judgement
            .at(Level::Wrong)
            .filter(|it| it.fault != Fault::StoppedEarly)
            .count()
    }

    /// Nothing, if anything is wrong under `reading`.
    fn fit(&mut self, reading: Reading) -> Option<Misfit> {
        if self.wrong_in_sample(reading) > 0 {
            return None;
        }
        let (misfit, judgement) = self.judged_as(reading, 0);
        if misfit.wrong > 0 {
            return None;
        }
        self.clean = Some((reading, judgement));
        Some(misfit)
    }

    /// Gives `log` the `reading`. The judgement is cut short once it has more than `most_wrong`.
    fn judged_as(&mut self, reading: Reading, most_wrong: usize) -> (Misfit, Judgement) {
        let known = self.clean.take().filter(|(known, _)| *known == reading);
        let judgement = known.map(|(_, judgement)| judgement).unwrap_or_else(|| {
            reading.apply(&mut self.log, &self.earlier.leaves);
            under_better_tie_rule(&self.log, reading.habit, most_wrong)
        });
        let wrong = judgement.at(Level::Wrong).count();
        let findings = || judgement.findings.iter();
        let misfit = Misfit {
            wrong,
            keeps_turn: wrong <= most_wrong && self.log.suspect_second_move().is_some(),
            is_unmatched: findings().any(|it| it.fault == Fault::UnknownMove),
            needs_excuse: findings().any(|it| it.excuse.is_some()),
            waste: judgement.at(Level::Waste).count(),
        };
        (misfit, judgement)
    }

    fn finish(mut self, reading: Reading, excuse: Option<Excuse>) -> Judged {
        let (_, judgement) = self.judged_as(reading, usize::MAX);
        let Judgement {
            ties,
            verdicts,
            mut findings,
        } = judgement;
        let log = self.log;
        // Whatever follows the first wrong step may be its echo.
        if let Some(first) = findings.iter().position(|it| it.level() == Level::Wrong) {
            let fault = findings[first].fault;
            let mut later = findings.split_off(first);
            later.retain(|it| it.fault == fault);
            later.iter_mut().for_each(|it| it.excuse = excuse);
            findings.extend(later);
        }
        if let Some(call) = log.suspect_second_move() {
            let line = log.call(call).line;
            let is_before = |it: &Finding| log.line_of(it) < line;
            findings.insert(
                findings.partition_point(is_before),
                Finding::new(Fault::OnePlayer, call),
            );
        }
        findings.extend(log.is_cut_short.then(|| Finding::new(Fault::EndsEarly, 0)));
        Judged {
            log,
            reading,
            ties,
            verdicts,
            findings,
        }
    }
}

/// The slip that gives every wrong value, if nothing else is wrong.
fn common_slip(log: &Log, judgement: &Judgement) -> Slip {
    let by_player = [Player::Max, Player::Min].map(|player| Slip::of_all(log, player));
    let slip_of = |finding: &Finding| match finding.fault {
        Fault::WrongValue => by_player[log.call(finding.call).player as usize],
        _ => Slip::Other,
    };
    let below_root = judgement.at(Level::Wrong).filter(|it| it.call > 0);
    let mut slips = below_root.map(slip_of);
    let first = slips.next().unwrap_or_default();
    if slips.all(|slip| slip != Slip::Other) {
        first
    } else {
        Slip::Other
    }
}

fn under_better_tie_rule(log: &Log, habit: Habit, most_wrong: usize) -> Judgement {
    let misfit = |it: &Judgement| [Level::Wrong, Level::Waste].map(|level| it.at(level).count());
    let pruning = Judgement::of(log, habit, Ties::Prune, most_wrong);
    if pruning
        .findings
        .iter()
        .all(|it| it.fault != Fault::MissedCutoff)
    {
        return pruning;
    }
    // A program that keeps ties has no missed cutoff, and the calls after it must be judged too.
    let keeping = Judgement::of(log, habit, Ties::Keep, most_wrong);
    if misfit(&keeping) < misfit(&pruning) {
        keeping
    } else {
        pruning
    }
}

fn excuse_of(reading: Reading) -> Excuse {
    match (reading.habit, reading.turns) {
        (Habit::Plain, Turns::Cycle(_)) => Excuse::Chance,
        (Habit::Plain, _) => Excuse::Turns,
        (Habit::Discount, _) => Excuse::Discount,
        (Habit::UncalledWins | Habit::UncalledMoves, _) => Excuse::NoCall,
        (Habit::Probes | Habit::OtherBound, _) => Excuse::Bound,
    }
}
