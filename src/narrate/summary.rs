//! What can be said without the steps: players, amounts, the result in brief, and the rules in force.

use super::Narrator;
use crate::base::chars::{grouped, printable, shortened};
use crate::base::message::{Arguments, Language, Text};
use crate::base::number::Number;
use crate::game::{About, Player, Turn};
use crate::say;
use crate::search::{Algorithm, Conventions, Fail, Order, Solution, Window};

/// Speaks of one game in one language.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    about: &'a About,
    /// The language.
    pub language: Language,
    pub(crate) swap_names: bool,
}

impl<'a> Voice<'a> {
    /// With `swap_names`, the upper bound is called α and the lower one β.
    pub fn new(about: &'a About, language: Language, swap_names: bool) -> Self {
        Self { about, language, swap_names }
    }

    /// The message `key`. Names are swapped in the template, so an author's own α stays as it is.
    pub fn say(&self, key: &str, arguments: &Arguments<'_>) -> String {
        match self.language.template(key).filter(|_| self.swap_names) {
            Some(template) => {
                self.language.fill(&template.chars().map(|c| self.symbol(c)).collect::<String>(), arguments)
            }
            None => self.language.say(key, arguments),
        }
    }

    pub(crate) fn symbol(&self, standard: char) -> char {
        match standard {
            'α' if self.swap_names => 'β',
            'β' if self.swap_names => 'α',
            other => other,
        }
    }

    /// One of the author's short texts, fit to be shown.
    pub(crate) fn authored(&self, text: &Text, most: usize) -> Option<String> {
        text.get(self.language).map(|text| printable(&shortened(text, most)).into_owned())
    }

    /// The title that the author gave.
    pub fn title(&self) -> Option<String> {
        self.authored(&self.about.title, 300)
    }

    /// The rules or the question, if the author gave any.
    pub(crate) fn intro(&self) -> String {
        self.authored(&self.about.intro, 1000).unwrap_or_default()
    }

    pub(crate) fn own_name(&self, player: Player) -> Option<String> {
        self.authored(if player == Player::Max { &self.about.max } else { &self.about.min }, 40)
    }

    /// The player's name, or MAX or MIN.
    pub fn player(&self, player: Player) -> String {
        self.own_name(player).unwrap_or_else(|| self.turn(player.into()))
    }

    /// `Jia (MAX)`.
    pub(crate) fn role(&self, player: Player) -> String {
        let role = self.turn(player.into());
        self.own_name(player).map_or(role.clone(), |name| say!(self, "name.aside", name = name, aside = role))
    }

    pub(crate) fn turn(&self, turn: Turn) -> String {
        match turn {
            Turn::Max => "MAX".into(),
            Turn::Min => "MIN".into(),
            Turn::Chance => say!(self, "level.chance"),
            Turn::Terminal => String::new(),
        }
    }

    pub(crate) fn unit(&self) -> Option<String> {
        self.authored(&self.about.unit, 40)
    }

    /// `6 yuan`.
    pub fn amount(&self, number: &Number) -> String {
        self.unit()
            .map_or_else(|| number.pretty(), |unit| say!(self, "amount", value = number.pretty(), unit = unit))
    }

    /// The message `key` with `{count}`, or `key.one`.
    pub fn counted(&self, key: &str, count: u64) -> String {
        if count == 1 { say!(self, &format!("{key}.one")) } else { say!(self, key, count = grouped(count)) }
    }

    /// Who wins when `player` is to move, and whether the search was stopped early.
    pub fn outcome(&self, solution: &Solution, player: Player) -> Vec<String> {
        let outcome =
            solution.outcome.map(|outcome| say!(self, &format!("result.{outcome}"), player = self.player(player)));
        let stopped =
            solution.depth.filter(|_| solution.stopped).map(|depth| say!(self, "result.stopped", depth = depth));
        let decided = solution
            .depth
            .filter(|_| solution.decided_early)
            .map(|depth| say!(self, "result.decided", depth = depth));
        outcome.into_iter().chain(decided).chain(stopped).collect()
    }

    /// The test that the search really runs.
    pub(crate) fn cutoff_test(&self, rules: &Conventions) -> String {
        let form = match rules.algorithm {
            algorithm if !algorithm.prunes() => return say!(self, "rule.unpruned"),
            _ if !rules.tests_value() => "",
            _ if rules.prunes_chance() => ".chance",
            Algorithm::Negamax => ".own",
            _ => ".value",
        };
        say!(self, &format!("rule.{}{form}", rules.ties))
    }

    /// The algorithm and each rule in force. `sideways` says that siblings stand above each other.
    pub fn rules(&self, rules: &Conventions, sideways: bool) -> Vec<String> {
        let prunes = rules.algorithm.prunes();
        let turned = if sideways && matches!(rules.order, Order::Given | Order::Reversed) { ".right" } else { "" };
        let mut out = vec![
            say!(self, &format!("algorithm.{}", rules.algorithm)),
            self.cutoff_test(rules),
            say!(self, &format!("rule.{}{turned}", rules.order)),
        ];
        out.extend(rules.first_move.as_ref().map(|name| say!(self, "rule.first", name = name)));
        if rules.window != Window::FULL {
            out.push(say!(
                self,
                "rule.window",
                alpha = rules.window.alpha.pretty(),
                beta = rules.window.beta.pretty()
            ));
        }
        out.extend(rules.depth.map(|depth| say!(self, "rule.depth", depth = depth)));
        if let Some((low, high)) = rules.bounds.as_ref().filter(|_| prunes) {
            let key = if self.about.has_found(&rules.bounds) { "rule.bounds.found" } else { "rule.bounds" };
            out.push(say!(self, key, low = low.pretty(), high = high.pretty()));
        }
        let switches = [
            (rules.fail == Fail::Hard, "rule.hard"),
            (rules.all_best && prunes, "rule.all-best"),
            (rules.test_first, "rule.test-first"),
            (rules.deepen, "rule.deepen"),
            (rules.table, "rule.table"),
            (rules.algorithm == Algorithm::Negamax, "rule.negamax"),
            (matches!(rules.algorithm, Algorithm::Pvs | Algorithm::Mtdf), "rule.merged"),
            (self.swap_names && prunes, "rule.swapped"),
        ];
        out.extend(switches.into_iter().filter(|(on, _)| *on).map(|(_, key)| say!(self, key)));
        out
    }
}

impl Narrator<'_> {
    /// The result in a few phrases: `value 6 yuan, by B`, `read 5 of 6 leaves`, `1 cutoff`.
    pub(crate) fn summary(&self) -> Vec<String> {
        let (trace, solution, rules) = (self.trace, self.trace.solution(), self.trace.conventions());
        let value = format!("{}{}", solution.bound.sign(), self.voice.amount(&solution.value));
        let mut out = vec![match self.best_moves().next() {
            Some(best) => self.say("summary.by", &[("value", &value), ("move", &self.choice(best))]),
            None => say!(self, "summary.value", value = value),
        }];
        out.extend(solution.estimated_at().map(|_| say!(self, "summary.estimate")));
        let counts = solution.counts;
        if let Some((read, total)) = trace.leaves_read().filter(|(_, total)| *total > 1) {
            out.push(say!(self, "summary.read", read = grouped(read), total = grouped(total)));
            out.extend(
                (counts.leaves > read).then(|| say!(self, "summary.reread", count = grouped(counts.leaves))),
            );
        } else {
            out.push(self.voice.counted("summary.leaves", counts.leaves));
        }
        out.extend(rules.algorithm.prunes().then(|| self.voice.counted("summary.cutoffs", counts.cutoffs)));
        out.extend(rules.table.then(|| self.voice.counted("summary.hits", counts.hits)));
        out.extend((counts.passes > 1).then(|| self.voice.counted("summary.passes", counts.passes)));
        out
    }

    /// How the passes closed in on the value, if there were several.
    pub(crate) fn progress(&self) -> Option<String> {
        let (trace, last) = (self.trace, self.trace.passes().last().filter(|_| self.trace.passes().len() > 1)?);
        let brief = |mut all: Vec<String>| {
            if all.len() > 9 {
                all.splice(4..all.len() - 4, ["…".to_owned()]);
            }
            all.join(" → ")
        };
        if trace.conventions().algorithm == Algorithm::Mtdf {
            let passes = trace
                .passes()
                .iter()
                .filter(|pass| pass.epoch == last.epoch)
                .map(|pass| trace.interval(pass.known));
            let bounds = passes.map(|known| format!("[{}, {}]", known.low.pretty(), known.high.pretty()));
            return Some(say!(self, "caption.passes", bounds = brief(bounds.collect())));
        }
        let visits = trace.graph()[trace.root()].visits().iter();
        let values =
            visits.map(|visit| format!("{}{}", trace.bound(visit).sign(), trace.number(visit.value).pretty()));
        Some(say!(self, "caption.depths", values = brief(values.collect())))
    }
}
