//! A figure that knows what it shows and says, but not where. Text and DOT need no more.

use super::board::Crop;
use super::font::Lettering;
use super::scene::Form;
use super::style::{Direction, Shapes, Style};
use super::view::{Extent, Item, Kind, View};
use crate::base::chars::{grouped, printable, shortened};
use crate::base::error::{Error, error};
use crate::base::message::say;
use crate::game::{Ids, Turn};
use crate::narrate::{self, Finder, Joint, Narrator, Phrase, Wording, phrase};
use crate::search::Conventions;
use crate::trace::{Ending, Trace};

/// One search in one style.
pub(crate) struct Figure<'t> {
    pub trace: &'t Trace,
    pub style: Style,
    pub narrator: Narrator<'t>,
    pub view: View,
    pub crop: Option<Crop>,
    pub(super) lettering: Lettering,
    /// How many visits have begun by each step, if nodes are numbered.
    pub(super) order: Vec<u32>,
}

impl<'t> Figure<'t> {
    /// `usual` is how much of the tree to show if the style does not say.
    pub fn new(trace: &'t Trace, style: &Style, usual: Option<Extent>) -> Result<Self, Error> {
        if !(6.0..=72.0).contains(&style.font_size) {
            return Err(error!(
                "option.range",
                option = "--font-size",
                low = 6,
                high = 72,
                found = style.font_size
            ));
        }
        if style.ids.is_some_and(|ids| ids != Ids::None) && !trace.is_typed() {
            return Err(error!("option.board", option = "--ids"));
        }
        if let Some(step) = style
            .step
            .filter(|step| !(1..=trace.step_count()).contains(step))
        {
            return Err(error!("step", found = step, last = trace.step_count()));
        }
        let top = style
            .from
            .as_ref()
            .map_or(Ok(trace.root()), |from| Finder::default().find(trace, from))?;
        let usual = usual.unwrap_or(if trace.is_typed() {
            Extent::Whole
        } else {
            Extent::Readable
        });
        let view = View::new(trace, top, style.show_depth.map_or(usual, Extent::Levels));
        Ok(Self {
            trace,
            style: style.clone(),
            narrator: style.narrator(trace),
            crop: Crop::of(trace, &view),
            view,
            lettering: Lettering::new(style.font_size),
            order: if style.visit_order {
                visit_order(trace)
            } else {
                Vec::new()
            },
        })
    }

    /// The step that the style asks for: 0 is the bare tree.
    pub fn chosen_step(&self) -> u32 {
        if self.style.blank {
            0
        } else {
            self.style.step.unwrap_or(self.trace.step_count())
        }
    }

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
        self.narrator
            .voice
            .tell(&self.wording_of(self.trace.conventions(), step == 0))
    }

    /// `conventions` as this figure would word them.
    pub fn wording_of(&self, conventions: &Conventions, is_question: bool) -> Phrase {
        let wording = Wording {
            is_sideways: self.style.direction == Direction::Right,
            swap_names: self.narrator.voice.swap_names,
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
        let top = self.view.items[0].node;
        let from = (top != self.trace.root())
            .then(|| say!(narrator, "caption.from", node = narrator.node(top)));
        let folded = say!(
            narrator,
            "caption.folded",
            depth = self.view.depth(),
            count = grouped(self.view.folded)
        );
        let unrecorded = self
            .trace
            .recorded_plies()
            .map(|depth| say!(narrator, "caption.unrecorded", depth = depth));
        from.into_iter()
            .chain((self.view.folded > 0).then_some(folded))
            .chain(unrecorded)
            .collect()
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
                vec![capitalized(&narrator.summary())]
            }
            _ => vec![format!(
                "{} · {}",
                say!(narrator, "caption.step", step = step, last = last),
                narrator.sentence(step)
            )],
        };
        lines.push(self.rules_at(step));
        lines.extend(narrator.convergence().filter(|_| step == last));
        let solution = self.trace.solution();
        lines.extend(
            solution
                .depth
                .filter(|_| solution.stopped)
                .map(|depth| say!(narrator, "result.stopped", depth = depth)),
        );
        lines.extend(self.omissions());
        lines
    }

    pub(crate) fn form(&self, item: &Item) -> Form {
        let visits = self.trace.graph()[item.node].visits();
        match self.trace.turn(item.node) {
            _ if item.kind != Kind::Node => Form::Pill,
            None | Some(Turn::Terminal) => Form::Box,
            _ if !visits.is_empty()
                && visits.iter().all(|visit| visit.ending == Ending::Estimate) =>
            {
                Form::Pill
            }
            Some(turn) => self.form_of(turn),
        }
    }

    pub(super) fn form_of(&self, turn: Turn) -> Form {
        match (turn, self.style.shapes) {
            (Turn::Max, Shapes::Triangles) => Form::Up,
            (Turn::Min, Shapes::Triangles) => Form::Down,
            (Turn::Chance, Shapes::Triangles) | (Turn::Min, Shapes::Boxes) => Form::Round,
            (Turn::Chance, Shapes::Boxes) => Form::Diamond,
            (Turn::Max, Shapes::Boxes) | (Turn::Terminal, _) => Form::Box,
        }
    }

    /// Whether the item is a node at which someone moves, drawn as such.
    pub(crate) fn is_inner(&self, item: &Item) -> bool {
        !matches!(self.trace.turn(item.node), None | Some(Turn::Terminal))
            && self.form(item) != Form::Pill
    }

    pub(crate) fn edge_label(&self, item: &Item) -> Option<String> {
        item.parent.filter(|_| item.kind == Kind::Node)?;
        let action = self
            .trace
            .name(item.node)
            .filter(|_| !self.trace.is_typed());
        match (action, self.trace.odds(item.node)) {
            (Some(action), Some((_, odds))) => Some(format!("{action} ({odds})")),
            (action, odds) => action
                .or(odds.map(|(_, odds)| odds.as_str()))
                .map(str::to_owned),
        }
        .map(|text| printable(&shortened(&text, 90)).into_owned())
    }

    /// What a bundle of siblings says.
    pub fn bundle(&self, kind: Kind) -> Option<Phrase> {
        match kind {
            Kind::Node => None,
            Kind::Skipped(count) => Some(phrase!("tag.skipped", count = grouped(count.into()))),
            Kind::More(count) => Some(phrase!("tag.more", count = grouped(count.into()))),
        }
    }
}

fn visit_order(trace: &Trace) -> Vec<u32> {
    let mut order = vec![0];
    let mut visits = 0;
    for step in trace.steps() {
        visits += u32::from(step.begins_visit());
        order.push(visits);
    }
    order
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
