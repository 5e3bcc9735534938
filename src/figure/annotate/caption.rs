//! The words above and below a figure.

use crate::base::chars::{grouped, printable, shortened};
use crate::base::message::say;
use crate::figure::figure::Figure;
use crate::figure::select::Scope;
use crate::figure::style::Direction;
use crate::narrate::{self, Joint, Phrase, Wording};
use crate::search::{Conventions, Order};

impl Figure<'_> {
    pub fn title(&self) -> Option<String> {
        let given = self
            .style
            .title
            .as_ref()
            .map(|title| printable(&shortened(title, 300)).into_owned());
        given
            .or_else(|| self.narrator.voice.title())
            .filter(|title| !title.trim().is_empty())
    }

    /// The title, where one is needed.
    pub fn name(&self) -> String {
        self.title()
            .unwrap_or_else(|| say!(self.narrator, "figure.untitled"))
    }

    pub fn rules(&self) -> String {
        self.rules_at(self.trace.step_count())
    }

    /// The rules under the figure at `step`.
    pub fn rules_at(&self, step: u32) -> String {
        let trace = self.trace;
        let mut rules = trace.conventions().clone();
        if rules.deepen && step < trace.step_count() {
            rules.depth = trace.passes()[trace.pass_at(step)].depth;
        }
        self.narrator
            .voice
            .tell(&self.wording_of(&rules, step == 0))
    }

    /// `conventions` as this figure would word them.
    pub fn wording_of(&self, conventions: &Conventions, is_question: bool) -> Phrase {
        if let Some(logged) = self.trace.log() {
            return Phrase::Joined(Joint::Facts, narrate::rules_of_log(logged));
        }
        let wording = Wording {
            is_sideways: self.style.direction == Direction::Right,
            swap_names: self.narrator.voice.swap_names,
            is_redrawn: self.style.reorder,
            hides_unread: self.style.hide_unread,
            is_question,
        };
        Phrase::Joined(
            Joint::Facts,
            narrate::rules(conventions, self.trace.about(), wording),
        )
    }

    /// What is not drawn, if anything.
    pub fn omissions(&self) -> Vec<String> {
        let narrator = &self.narrator;
        let mut lines = Vec::new();
        if self.top != self.trace.root() {
            lines.push(say!(
                narrator,
                "caption.from",
                node = narrator.node(self.top)
            ));
        }
        match self.selection.scope {
            Scope::Highlights => lines.push(say!(narrator, "caption.chosen")),
            Scope::Focus { .. } => lines.push(say!(narrator, "caption.focus")),
            Scope::Levels if self.selection.folded == 0 => {}
            Scope::Levels => {
                let depth = self.selection.depth();
                let count = grouped(self.selection.folded);
                lines.push(say!(
                    narrator,
                    "caption.folded",
                    depth = depth,
                    count = count
                ));
            }
        }
        if let Some(depth) = self.trace.recorded_plies() {
            lines.push(say!(narrator, "caption.unrecorded", depth = depth));
        }
        if self
            .trace
            .log()
            .is_some_and(|it| it.judged.log.is_cut_short)
        {
            lines.push(say!(narrator, "log.caption.ended"));
        }
        lines
    }

    /// How many leaves were read, and in which order, so that two searches can be compared.
    pub fn work_done(&self) -> Option<String> {
        let trace = self.trace;
        let narrator = &self.narrator;
        let order = trace.conventions().order;
        let is_sideways = self.style.direction == Direction::Right;
        let order = match order {
            Order::Given | Order::Reversed if is_sideways => format!("rule.{order}.right"),
            _ => format!("rule.{order}"),
        };
        let order = say!(narrator, &order);
        let read = narrator.voice.tell(&narrate::leaves_read(trace));
        let mut work = vec![say!(narrator, "slide.work", read = read, order = order)];
        work.extend(
            narrator
                .convergence()
                .filter(|_| trace.conventions().deepen),
        );
        let work = narrator.voice.language.paragraph(&work);
        trace.has_pseudocode().then_some(work)
    }

    /// `Step 12 of 14`, and the pass if there are several.
    pub fn position(&self, step: u32) -> String {
        let Self {
            trace, narrator, ..
        } = self;
        let position = say!(
            narrator,
            "caption.step",
            step = step,
            last = trace.step_count()
        );
        match trace.passes().len() {
            1 => position,
            last => {
                let pass = say!(
                    narrator,
                    "caption.pass",
                    pass = trace.pass_at(step) + 1,
                    last = last
                );
                format!("{position} · {pass}")
            }
        }
    }

    /// What is said at `step`. At the bare tree, that is the author's introduction.
    pub fn sentence(&self, step: u32) -> String {
        match step {
            0 => self.narrator.voice.intro(),
            _ => self.narrator.sentence(step),
        }
    }

    /// The caption's paragraphs: the result or the step's sentence, then the small print.
    pub fn caption(&self, step: u32) -> Vec<String> {
        let narrator = &self.narrator;
        let last = self.trace.step_count();
        let mut lines = match step {
            0 => Vec::from_iter(Some(self.sentence(0)).filter(|intro| !intro.is_empty())),
            _ if step == last && self.style.step.is_none() => {
                let summary = capitalized(&narrator.summary());
                match narrate::gravest(&narrator.script) {
                    Some(fault) => vec![format!("{summary} · {}", narrator.voice.tell(&fault))],
                    None => vec![summary],
                }
            }
            _ => vec![format!(
                "{} · {}",
                self.position(step),
                narrator.sentence(step)
            )],
        };
        lines.push(self.rules_at(step));
        lines.extend(narrator.convergence().filter(|_| step == last));
        let solution = self.trace.solution();
        lines.extend(
            solution
                .depth
                .filter(|_| solution.stopped && step == last)
                .map(|depth| say!(narrator, "result.stopped", depth = depth)),
        );
        lines.extend(self.omissions());
        lines
    }
}

fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}
