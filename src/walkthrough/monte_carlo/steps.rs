//! The steps of a Monte Carlo tree search.

use serde_json::Value;

use super::answer::conventions;
use super::moment::{Moment, Phase};
use super::monte_carlo::MonteCarlo;
use super::slots::Plan;
use crate::base::chars::grouped;
use crate::base::choice::Choice;
use crate::base::message::say;
use crate::export::{Column, Rows};
use crate::figure::{Anchor, Diagram, Font, Legend, Rect, Role, Shape, Style};
use crate::narrate::Voice;
use crate::search::{Choose, Wins};
use crate::walkthrough::walkthrough::Walkthrough;

/// A search with more iterations than this gets slides of only a few, unless more are picked.
const SHORT_SEARCH: usize = 25;
/// How far those are looked for.
const LOOKED_AT: usize = 2000;

impl Walkthrough for MonteCarlo<'_> {
    fn style(&self) -> &Style {
        &self.style
    }

    fn voice(&self) -> &Voice<'_> {
        &self.voice
    }

    fn rules(&self) -> String {
        conventions(self.record.rules(), &self.voice)
    }

    fn step_count(&self) -> u32 {
        self.record.step_count()
    }

    fn action(&self, step: u32) -> String {
        let Some((nth, phase)) = self.place_of(step) else {
            return say!(self.voice, "action.result");
        };
        let phase = say!(self.voice, &format!("mcts.phase.{phase}"));
        say!(
            self.voice,
            "mcts.action",
            number = grouped(nth as u64 + 1),
            phase = phase
        )
    }

    fn sentences(&self, step: u32) -> Vec<String> {
        let parts = match self.place_of(step) {
            Some((nth, phase)) => self.during(nth, phase, |moment| self.tell(moment)),
            None => self.result(),
        };
        // A question's answer is in its last sentence, and in any other step the first says most.
        let kept = usize::from(self.is_question() && parts.len() > 1);
        let (body, ending) = parts.split_at(parts.len() - kept);
        let form = |length| {
            self.voice
                .language
                .paragraph(&[&body[..length], ending].concat())
        };
        (1..=body.len()).rev().map(form).collect()
    }

    fn diagram(&self, step: u32) -> Diagram {
        let Some((nth, phase)) = self.place_of(step) else {
            return self.resting_diagram(step > 0);
        };
        let stage = self.stage_of(nth);
        self.during(nth, phase, |moment| self.step_diagram(stage, moment))
    }

    fn legend(&self, step: Option<u32>) -> Legend {
        let phase = step
            .and_then(|step| self.place_of(step))
            .map(|(_, phase)| phase);
        self.key(step.map(|step| self.diagram(step)).as_ref(), phase)
    }

    fn pseudocode(&self) -> Vec<(&'static str, String)> {
        let rules = self.record.rules();
        let reward = match rules.wins {
            Wins::Mover => "    if mover(n) won r: wins(n) += 1",
            Wins::Max => "    if MAX won r: wins(n) += 1",
        };
        let choice = match rules.choose {
            Choose::Visits => "return the most visited move",
            Choose::Average => "return the best average move",
        };
        let lines = [
            ("plain", "repeat:"),
            ("select", "  n ← root"),
            ("select", "  while all n’s moves are tried:"),
            ("select", "    n ← child with highest UCB"),
            ("expand", "  n ← n’s first untried move"),
            ("simulate", "  r ← random playout from n"),
            ("back-up", "  for n and each ancestor:"),
            ("back-up", "    visits(n) += 1"),
            ("back-up", reward),
            ("result", choice),
        ];
        lines.map(|(tag, text)| (tag, text.into())).into()
    }

    fn tag(&self, step: u32) -> &'static str {
        match self.place_of(step) {
            Some((_, phase)) => phase.name(),
            None if step == 0 => "",
            None => "result",
        }
    }

    fn columns(&self) -> &'static [Column] {
        self.table_columns()
    }

    fn rows(&self) -> Rows<'_> {
        self.table()
    }

    /// Of a long search: the first iteration, the first that chooses by UCB, the first that takes a
    /// worse-looking move, and the result.
    fn usual_steps(&self) -> Vec<u32> {
        let count = self.record.iterations().len();
        if count <= SHORT_SEARCH {
            return (1..=self.step_count()).collect();
        }
        let first_that = |holds: fn(&Moment<'_>) -> bool| {
            (0..count.min(LOOKED_AT)).find(|nth| self.during(*nth, Phase::Select, holds))
        };
        let chooses = first_that(|it| !it.selections.is_empty());
        let explores = first_that(|it| {
            it.selections
                .first()
                .is_some_and(|it| it.better_looking().is_some())
        });
        let mut picked = Vec::from_iter([Some(0), chooses, explores].into_iter().flatten());
        picked.dedup();
        let steps = picked
            .into_iter()
            .flat_map(|nth| 4 * nth as u32 + 1..=4 * nth as u32 + 4);
        steps.chain([self.step_count()]).collect()
    }

    fn omission(&self, step: u32) -> Option<String> {
        let key = match self.place_of(step) {
            Some((nth, _)) if matches!(self.stage_of(nth).plan, Plan::Excerpt { .. }) => {
                "mcts.caption.excerpt"
            }
            None if step > 0 && !self.ends_whole() => "mcts.caption.most-visited",
            _ => return None,
        };
        Some(say!(self.voice, key))
    }

    fn overview(&self, step: u32, room: Rect) -> Vec<Shape> {
        let done = (step as usize / 4).min(self.record.iterations().len());
        let font = Font::bold(17.4);
        let body = room.inset([0.0, font.leading() + 6.0], [0.0; 2]);
        let map = body.inset([0.0; 2], [0.45 * body.size[0], 0.0]);
        let chart = body.inset([0.58 * body.size[0], 0.0], [0.0; 2]);
        let heading = |(key, below): (&str, Rect)| {
            let words = say!(self.voice, key);
            let size = font.fitting(&words, below.size[0]).size;
            let at = [below.start(0), room.start(1) + font.leading() / 2.0];
            Shape::text(at, Anchor::Start, size, words, Role::Strong)
        };
        let headings = [("mcts.map", map), ("mcts.chart", chart)].map(heading);
        [
            headings.into(),
            self.map(done, map, None),
            self.chart(done, chart),
        ]
        .concat()
    }

    fn needs_overview(&self) -> bool {
        !self.is_question() && (!self.ends_whole() || self.record.iterations().len() > SHORT_SEARCH)
    }

    fn replay_data(&self) -> Option<Value> {
        (!self.is_question()).then(|| self.templates())
    }
}
