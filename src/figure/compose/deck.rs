//! A slide for each cue of a storyboard.

use std::cell::Cell;

use super::areas::{BELOW_TITLE, SlideAreas};
use super::cue::Cue;
use super::excerpt::Excerpts;
use super::slide::{Panel, Slide};
use super::step_slide::StepSlide;
use super::storyboard::{Plan, Storyboard, is_homework_sized};
use crate::base::choice::Choice;
use crate::base::message::say;
use crate::figure::annotate::{Code, StepMarks};
use crate::figure::figure::Figure;
use crate::figure::fit::PlacedFigure;
use crate::figure::legend::Legend;
use crate::figure::map::Map;
use crate::figure::scene::{Font, Part, Rect};
use crate::figure::select::Extent;
use crate::narrate::{Script, abridgements};

/// How much a small tree may be enlarged, and how much an excerpt, whose size changes from step to
/// step.
const ZOOM: f64 = 1.7;
const EXCERPT_ZOOM: f64 = 1.4;

pub(crate) struct Deck<'t> {
    pub figure: Figure<'t>,
    pub cues: Vec<Cue>,
    /// What the class is asked about the bare tree.
    pub question: Option<String>,
    areas: SlideAreas,
    /// In the tree view, each stage's tree and its scale. It stays in place from slide to slide.
    trees: Vec<(PlacedFigure<'t>, f64)>,
    /// A strip under the focus view, or the whole picture of the map view.
    map: Option<Map<'t>>,
    is_in_excerpts: bool,
    least_scale: Cell<f64>,
}

impl<'t> Deck<'t> {
    /// The pictures begin at `top`, or else below the figure's title.
    pub fn new(Storyboard { figure, plan, cues }: Storyboard<'t>, top: Option<f64>) -> Self {
        // A lesson's text takes the room of the strip.
        let has_text = top.is_some_and(|top| top > BELOW_TITLE + Map::STRIP / 2.0);
        let is_in_excerpts = matches!(plan, Plan::Excerpts);
        let areas = SlideAreas::of(&figure, is_in_excerpts && !has_text, top);
        let space = areas.tree.size;
        let fill = |figure| {
            let mut tree = PlacedFigure::fitted(figure, space, 1.25);
            if is_homework_sized(tree.figure.trace) {
                tree = tree.squeezed(space);
            }
            let scale = tree.spread(space, ZOOM);
            (tree, scale)
        };
        let (trees, map) = match plan {
            Plan::Levels(figures) => (figures.into_iter().map(fill).collect(), None),
            Plan::Excerpts | Plan::Map => (Vec::new(), Some(Map::new(figure.trace))),
        };
        Self {
            figure,
            cues,
            question: None,
            areas,
            trees,
            map,
            is_in_excerpts,
            least_scale: Cell::new(ZOOM),
        }
    }

    /// The smallest scale at which a tree has been drawn so far.
    pub fn least_scale(&self) -> f64 {
        self.least_scale.get()
    }

    pub fn slides(&self) -> impl ExactSizeIterator<Item = Slide> {
        self.cues.iter().enumerate().map(|(nth, cue)| Slide {
            is_overlay: nth > 0,
            ..self.slide(*cue)
        })
    }

    pub fn slide(&self, cue: Cue) -> Slide {
        let step = cue.step();
        let narrator = &self.figure.narrator;
        let space = self.areas.tree.size;
        let strip = self.areas.strip;
        match &self.map {
            // Nothing is in focus yet, so the bare tree is as many levels as can be read.
            Some(_) if self.is_in_excerpts && step == 0 => {
                let stage = self.figure.trace.stage_at(step);
                let levels = self.figure.with_levels(Extent::Readable, stage);
                let room = self.areas.tree.with(strip.unwrap_or(self.areas.tree));
                let mut tree = PlacedFigure::fitted(levels, room.size, PlacedFigure::LEGIBLE);
                let scale = tree.spread(room.size, EXCERPT_ZOOM);
                self.with_tree(cue, &tree, room, scale, Vec::new())
            }
            Some(map) if self.is_in_excerpts => {
                let mut tree = Excerpts::new(&self.figure, step).fitting(space);
                let scale = tree.spread(space, EXCERPT_ZOOM);
                let strip = strip.map(|it| Part::new("map", map.strip(narrator, step, it)));
                self.with_tree(cue, &tree, self.areas.tree, scale, Vec::from_iter(strip))
            }
            Some(map) => {
                let font = Font::plain(self.figure.lettering.label.size * PlacedFigure::LEGIBLE);
                let (shapes, key) = map.whole(narrator, step, font, self.areas.tree.grown(-10.0));
                self.finish(cue, &self.figure, None, key, vec![Part::new("map", shapes)])
            }
            None => {
                let stages = self.trees.iter().rev();
                let mut begun =
                    stages.filter(|(tree, _)| tree.figure.selection.stage.first_step <= step);
                let (tree, scale) = begun.next().unwrap_or(&self.trees[0]);
                self.with_tree(cue, tree, self.areas.tree, *scale, Vec::new())
            }
        }
    }

    fn with_tree(
        &self,
        cue: Cue,
        tree: &PlacedFigure<'t>,
        room: Rect,
        scale: f64,
        others: Vec<Part>,
    ) -> Slide {
        self.least_scale.set(self.least_scale().min(scale));
        let marks = StepMarks::new(&tree.figure, cue.step()).asking(cue.decision());
        let legend = Legend::of(&marks);
        let parts = tree.parts(marks, [0.0; 2]).collect();
        let panel = Panel::centred(parts, tree.size(), scale, room);
        self.finish(cue, &tree.figure, Some(panel), legend, others)
    }

    /// Adds the code, the legend and the texts to the `tree` and the other `parts`.
    fn finish(
        &self,
        cue: Cue,
        figure: &Figure<'t>,
        tree: Option<Panel>,
        legend: Legend,
        parts: Vec<Part>,
    ) -> Slide {
        let slide = StepSlide {
            title: figure.title(),
            tree,
            parts,
            lit: self.lit(cue, &figure.narrator.script),
            legend: figure.style.legend.then_some(legend),
            told: self.told(cue, figure),
            is_introduction: cue.step() == 0,
            footer: self.footer(cue.step(), figure),
        };
        slide.set_in(&self.areas)
    }

    /// The tags of the lit lines, if there is pseudocode.
    fn lit(&self, cue: Cue, script: &Script<'_>) -> Vec<&'static str> {
        let tags = match cue {
            _ if self.areas.code.is_none() => Vec::new(),
            Cue::Question(decision) | Cue::GoOn(decision) => decision.tests(script),
            Cue::LeadIn(decision) => decision.lines_before(script),
            Cue::Step(step) => return Code::lit_at(script, step),
        };
        tags.into_iter().map(Choice::name).collect()
    }

    /// The step's sentence, and then ever shorter forms of it.
    fn told(&self, cue: Cue, figure: &Figure<'t>) -> Vec<String> {
        let voice = &figure.narrator.voice;
        let told = match cue.words(&figure.narrator.script) {
            Some(words) => voice.tell_each(&abridgements(&words)),
            None => vec![voice.intro()],
        };
        let closing = self.closing(cue.step(), figure);
        let with_closing = |text: String| {
            let sentences = [text].into_iter().chain(closing.clone());
            let sentences = Vec::from_iter(sentences.filter(|it| !it.is_empty()));
            voice.language.paragraph(&sentences)
        };
        told.into_iter().map(with_closing).collect()
    }

    /// What follows the sentence: the question, or at the end the work that the search took.
    fn closing(&self, step: u32, figure: &Figure<'t>) -> Option<String> {
        match step {
            0 => self.question.clone(),
            _ if step == figure.trace.step_count() => figure.work_done(),
            _ => None,
        }
    }

    fn footer(&self, step: u32, figure: &Figure<'t>) -> String {
        let mut facts = Vec::from_iter((step > 0).then(|| figure.position(step)));
        if figure.style.caption {
            facts.push(figure.rules_at(step));
            facts.extend(figure.omissions());
            if self.map.is_some() && !self.is_in_excerpts {
                facts.push(say!(figure.narrator, "map.caption.short"));
            }
        }
        facts.join(" · ")
    }
}
