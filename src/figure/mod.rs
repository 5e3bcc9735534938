//! A recorded search as a picture: view (what is shown), layout (where), marks (what it says at a
//! step), scene (shapes with roles) and theme (their colours).

mod board;
mod font;
mod layout;
mod legend;
mod marks;
mod paint;
mod parts;
mod room;
mod scene;
mod slide;
mod style;
mod theme;
mod tidy;
mod view;

pub(crate) use board::Crop;
pub(crate) use font::{Type, is_in_bundled_font};
pub(crate) use marks::{Mark, Marks};
pub(crate) use paint::Frame;
pub(crate) use scene::{Anchor, Form, Line, Part, Point, Rect, Scene, Shape};
pub(crate) use slide::Deck;
pub use style::{Direction, Labels, Shapes, Style};
pub use theme::Theme;
pub(crate) use theme::{Ink, Role};
pub(crate) use view::{Extent, Item, Kind, View};

use crate::base::chars::{grouped, printable, shortened};
use crate::base::error::{Error, error};
use crate::game::Ids;
use crate::narrate::{Finder, Narrator};
use crate::say;
use crate::trace::Trace;

/// One search in one style, ready to be drawn at any step.
pub(crate) struct Figure<'t> {
    pub trace: &'t Trace,
    pub style: Style,
    pub narrator: Narrator<'t>,
    pub view: View,
    pub crop: Option<Crop>,
    /// How many visits have begun by each step, if nodes are numbered.
    order: Vec<u32>,
    /// Whether the reader can change the search, so that the layout must suit others too.
    editable: bool,
    /// Every shape has room for this number at least.
    least_number: &'static str,
    room: room::Room,
    layout: layout::Layout,
}

impl<'t> Figure<'t> {
    /// Decides what is shown. Text and DOT need no more than this.
    pub fn unplaced(trace: &'t Trace, style: &Style, usual: Option<Extent>) -> Result<Self, Error> {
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
        if let Some(step) = style.step.filter(|step| !(1..=trace.step_count()).contains(step)) {
            return Err(error!("step", found = step, last = trace.step_count()));
        }
        let top = style.from.as_ref().map_or(Ok(trace.root()), |from| Finder::default().find(trace, from))?;
        let usual = usual.unwrap_or(if trace.is_typed() { Extent::Whole } else { Extent::Readable });
        let view = View::new(trace, top, style.show_depth.map_or(usual, Extent::Levels));
        let mut order = Vec::new();
        if style.visit_order {
            order.push(0);
            trace.all_steps().for_each(|step| {
                order.push(order[order.len() - 1] + u32::from(step.number == step.visit.first_step))
            });
        }
        let (narrator, style, (room, layout)) = (style.narrator(trace), style.clone(), Default::default());
        Ok(Self {
            trace,
            style,
            narrator,
            crop: Crop::of(trace, &view),
            view,
            order,
            editable: false,
            least_number: "0",
            room,
            layout,
        })
    }

    /// Leaves room for what a reader may type into the leaves.
    pub fn editable(self) -> Self {
        let small = self.view.items.len() <= 24;
        Self { editable: true, least_number: if small { "000" } else { "0" }, ..self }
    }

    pub fn placed(mut self) -> Self {
        self.room = self.measure_room();
        self.layout = self.lay_out();
        self
    }

    /// The size of the tree with its margin labels.
    pub fn size(&self) -> Point {
        self.layout.size
    }

    pub fn reason_on_two_lines(&self) -> bool {
        self.room.reason_on_two_lines
    }

    /// The step that the style asks for: 0 is the bare tree.
    pub fn chosen_step(&self) -> u32 {
        if self.style.blank { 0 } else { self.style.step.unwrap_or(self.trace.step_count()) }
    }

    pub fn title(&self) -> Option<String> {
        let given = self.style.title.as_ref().map(|title| printable(&shortened(title, 300)).into_owned());
        given.or_else(|| self.narrator.voice.title()).filter(|title| !title.trim().is_empty())
    }

    /// The title, where one is needed.
    pub fn name(&self) -> String {
        self.title().unwrap_or_else(|| say!(self.narrator, "figure.untitled"))
    }

    pub fn rules(&self) -> String {
        self.rules_at(self.trace.step_count())
    }

    /// The rules under the figure at `step`. A bare tree may be a question on pruning, so it does not rule that out.
    pub fn rules_at(&self, step: u32) -> String {
        let (voice, conventions) = (&self.narrator.voice, self.trace.conventions());
        let mut rules = voice.rules(conventions, self.style.direction == Direction::Right);
        if step == 0 && !conventions.algorithm.prunes() {
            rules.retain(|rule| *rule != voice.cutoff_test(conventions));
        }
        rules.join(" · ")
    }

    /// What is not drawn, if anything.
    pub fn omissions(&self) -> Vec<String> {
        let (narrator, top) = (&self.narrator, self.view.items[0].node);
        let from = (top != self.trace.root()).then(|| say!(narrator, "caption.from", node = narrator.node(top)));
        let folded = say!(narrator, "caption.folded", depth = self.view.depth(), count = grouped(self.view.folded));
        let unrecorded =
            self.trace.recorded_plies().map(|depth| say!(narrator, "caption.unrecorded", depth = depth));
        from.into_iter().chain((self.view.folded > 0).then_some(folded)).chain(unrecorded).collect()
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
        let (narrator, last) = (&self.narrator, self.trace.step_count());
        let mut lines = match step {
            0 => Vec::from_iter(Some(self.sentence(0)).filter(|intro| !intro.is_empty())),
            _ if step == last && self.style.step.is_none() => vec![capitalized(&narrator.summary().join(" · "))],
            _ => vec![format!(
                "{} · {}",
                say!(narrator, "caption.step", step = step, last = last),
                narrator.sentence(step)
            )],
        };
        lines.push(self.rules_at(step));
        lines.extend(narrator.progress().filter(|_| step == last));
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
}

fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
