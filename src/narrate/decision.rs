//! "Cut, or go on?": the moments at which a class can be asked, and what is said at them.

use petgraph::graph::NodeIndex;

use super::abridged::without;
use super::code::lit_lines;
use super::phrase::{Phrase, phrase};
use super::script::Script;
use super::steps::sentence;
use crate::base::number::Number;
use crate::search::{Interval, Tag, Window};
use crate::trace::{Action, Trace};

/// A child has returned, and its parent has moves left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decision {
    /// The step at which the child returns.
    pub step: u32,
    pub node: NodeIndex,
    /// Whether the next step is a cutoff.
    pub cuts: bool,
}

impl Decision {
    /// The decision that follows step `number`, if one does.
    pub fn after(trace: &Trace, number: u32) -> Option<Self> {
        let step = trace.step(number);
        let node = trace.parent(step.node).filter(|_| step.ends_visit())?;
        let next = trace.step(number + 1);
        let cuts = next.action == Action::Cutoff;
        // A probe that is searched again has decided nothing yet.
        let goes_on = next.node != node && next.node != step.node;
        (cuts || goes_on).then_some(Self {
            step: number,
            node,
            cuts,
        })
    }

    /// Of the decisions that are `allowed`, those that cut, and as many of the nearest misses.
    pub fn worth_asking(script: &Script<'_>, allowed: impl Fn(&Self) -> bool) -> Vec<Self> {
        let trace = script.trace;
        let decisions = (1..trace.step_count()).filter_map(|step| Self::after(trace, step));
        let (mut asked, misses): (Vec<_>, Vec<_>) = decisions
            .filter(allowed)
            .partition(|decision| decision.cuts);
        let mut misses: Vec<_> = misses
            .into_iter()
            .map(|miss| (miss.margin(script), miss))
            .collect();
        misses.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        let wanted = asked.len().max(1);
        asked.extend(misses.into_iter().take(wanted).map(|(_, miss)| miss));
        asked
    }

    /// The step at which the node's window is what the test will see. That is before the child's
    /// value has changed it, if the test comes first.
    pub fn window_step(self, trace: &Trace) -> u32 {
        if trace.conventions().test_first {
            self.step - 1
        } else {
            self.step
        }
    }

    fn window(self, script: &Script<'_>) -> Window<Number> {
        let trace = script.trace;
        let visit = trace.graph()[self.node].visit_at(self.step);
        let progress = visit.map(|visit| trace.progress(self.node, visit, self.window_step(trace)));
        progress.map_or(Window::FULL, |it| script.seen_window(self.node, it.window))
    }

    fn best(self, script: &Script<'_>) -> Number {
        let best = script.trace.step(self.step).visit.after.best;
        best.map_or(Number::ZERO, |best| script.seen(self.node, best))
    }

    fn maximizes(self, script: &Script<'_>) -> bool {
        script.trace.mover(self.node) == Some(script.side(self.node))
    }

    /// How far the test is from firing.
    fn margin(self, script: &Script<'_>) -> f64 {
        let Window { alpha, beta } = self.window(script).map(Number::to_f64);
        let best = self.best(script).to_f64();
        match script.trace.average_after(self.step) {
            Some(Interval { low, high }) => (high.to_f64() - alpha).min(beta - low.to_f64()),
            None if self.maximizes(script) => beta - best,
            None => best - alpha,
        }
    }

    /// The lines of pseudocode that decide.
    pub fn tests(self, script: &Script<'_>) -> Vec<Tag> {
        match script.trace.mover(self.node) {
            None => vec![Tag::LowAverage, Tag::HighAverage],
            Some(_) if self.maximizes(script) => vec![Tag::MaxCutoff],
            Some(_) => vec![Tag::MinCutoff],
        }
    }

    /// The lines of pseudocode that the step runs before the test.
    pub fn lines_before(self, script: &Script<'_>) -> Vec<Tag> {
        let lit = lit_lines(script, script.trace.step(self.step));
        let mut tags: Vec<_> = lit.into_iter().map(|(tag, _)| tag).collect();
        if script.trace.conventions().test_first {
            tags.retain(|tag| !matches!(tag, Tag::RaiseAlpha | Tag::LowerBeta));
        }
        tags
    }

    /// The step's own sentence, without what would tell the answer.
    pub fn lead_in(self, script: &Script<'_>) -> Phrase {
        let mut hints = vec!["test.tie", "alpha.stays", "beta.stays"];
        if script.trace.conventions().test_first {
            hints.extend(["alpha.rises", "beta.falls"]);
        }
        without(&sentence(script, self.step), &hints)
    }

    /// It is worded alike whatever the answer.
    pub fn question(self, script: &Script<'_>) -> Phrase {
        let Window { alpha, beta } = self.window(script);
        let node = script.names.node(self.node);
        let state = match script.trace.average_after(self.step) {
            Some(Interval { low, high }) => {
                phrase!("ask.average", node = node, low = low, high = high)
            }
            None => phrase!("ask.best", node = node, best = self.best(script)),
        };
        phrase!("ask.question", state = state, alpha = alpha, beta = beta)
    }

    /// The answer, if it is to go on.
    pub fn why_go_on(self, script: &Script<'_>) -> Phrase {
        let Window { alpha, beta } = self.window(script);
        let node = script.names.node(self.node);
        let best = self.best(script);
        let (key, limit) = if self.maximizes(script) {
            ("ask.below", beta)
        } else {
            ("ask.above", alpha)
        };
        match script.trace.mover(self.node) {
            None => phrase!("ask.overlaps", node = node),
            Some(_) if best == limit => phrase!("ask.tie", node = node, best = best),
            Some(_) => phrase!(key, node = node, best = best, limit = limit),
        }
    }
}
