//! What a search must tell of itself so as to be drawn.

use serde_json::Value;

use crate::base::chars::{printable, shortened};
use crate::base::error::Error;
use crate::base::message::say;
use crate::export::{Column, Rows};
use crate::figure::{Code, Diagram, Legend, Rect, Shape, Style, step_number};
use crate::narrate::Voice;

/// One search in one style. Step 0 is the bare tree, and the last step is the result.
pub(crate) trait Walkthrough {
    fn style(&self) -> &Style;
    fn voice(&self) -> &Voice<'_>;
    /// The conventions in force.
    fn rules(&self) -> String;
    fn step_count(&self) -> u32;
    /// What kind of step it is.
    fn action(&self, step: u32) -> String;
    /// Its whole sentence, and then ever shorter forms of that.
    fn sentences(&self, step: u32) -> Vec<String>;
    fn diagram(&self, step: u32) -> Diagram;
    /// Of one step, or else of them all.
    fn legend(&self, step: Option<u32>) -> Legend;
    /// Each line's tag and text.
    fn pseudocode(&self) -> Vec<(&'static str, String)>;
    /// The tag of the lines that `step` runs.
    fn tag(&self, step: u32) -> &'static str;
    fn columns(&self) -> &'static [Column];
    /// The search as a table, with its header.
    fn rows(&self) -> Rows<'_>;

    /// The steps that get a slide if none are picked.
    fn usual_steps(&self) -> Vec<u32> {
        (1..=self.step_count()).collect()
    }

    /// What the diagram of `step` leaves out, if anything.
    fn omission(&self, _step: u32) -> Option<String> {
        None
    }

    /// The whole search at a glance, in `room`.
    fn overview(&self, _step: u32, _room: Rect) -> Vec<Shape> {
        Vec::new()
    }

    /// Whether the result is too large for its diagram, and so comes with the overview.
    fn needs_overview(&self) -> bool {
        false
    }

    /// What the page needs to make the steps before the result itself, if they are too many to list.
    fn replay_data(&self) -> Option<Value> {
        None
    }

    fn title(&self) -> Option<String> {
        let given = self.style().title.as_ref();
        let given = given.map(|title| printable(&shortened(title, 300)).into_owned());
        let title = given.or_else(|| self.voice().title());
        title.filter(|title| !title.trim().is_empty())
    }

    /// The title, where one is needed.
    fn name(&self) -> String {
        self.title()
            .unwrap_or_else(|| say!(self.voice(), "figure.untitled"))
    }

    /// The step that the style asks for.
    fn chosen_step(&self) -> Result<u32, Error> {
        match self.style().step {
            _ if self.style().blank => Ok(0),
            Some(step) => step_number(step, self.step_count()),
            None => Ok(self.step_count()),
        }
    }

    /// `Step 5 of 81 · Iteration 2: select`.
    fn heading(&self, step: u32) -> String {
        let last = self.step_count();
        say!(
            self.voice(),
            "page.heading",
            step = step,
            last = last,
            action = self.action(step)
        )
    }

    /// At the bare tree, that is the author's introduction.
    fn told(&self, step: u32) -> Vec<String> {
        match step {
            0 => vec![self.voice().intro()],
            _ => self.sentences(step),
        }
    }

    fn sentence(&self, step: u32) -> String {
        self.told(step).swap_remove(0)
    }

    /// The sentence, and then the small print.
    fn caption(&self, step: u32) -> Vec<String> {
        let mut told = self.sentence(step);
        if (1..self.step_count()).contains(&step) {
            told = format!("{} · {told}", self.heading(step));
        }
        let mut lines = Vec::from_iter((!told.is_empty()).then_some(told));
        lines.push(self.rules());
        lines.extend(self.omission(step));
        lines
    }

    /// If the style asks for it.
    fn code(&self) -> Option<Code> {
        let is_wanted = self.style().pseudocode;
        is_wanted.then(|| Code::new(self.pseudocode().into_iter()))
    }
}
