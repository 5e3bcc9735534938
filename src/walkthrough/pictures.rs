//! A walkthrough as one picture, or as slides.

use super::walkthrough::Walkthrough;
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::figure::areas::{SlideAreas, usual_top};
use crate::figure::{
    Drawable, Legend, MAP_WIDTH, Panel, Part, PlacedDiagram, PosterLayout, Rect, SLIDE, Scene,
    Slide, StepSlide, Steps, View, check_pages,
};

const OVERVIEW_HEIGHT: f64 = 270.0;
/// How much a small tree may be enlarged on a slide.
const ZOOM: f64 = 1.5;
/// The most nodes in all the pictures of one file.
const MOST_DRAWN: u64 = 100_000;

/// Refuses so many `pictures` of the search if they would take too long.
pub(super) fn check_size(
    walk: &dyn Walkthrough,
    pictures: usize,
    format: Format,
) -> Result<(), Error> {
    let nodes = walk.diagram(walk.step_count()).selection().items.len();
    let count = (nodes * pictures) as u64;
    let most = MOST_DRAWN / if walk.style().lower_limits { 8 } else { 1 };
    if count > most {
        let [count, most] = [count, most].map(grouped);
        return Err(error!(
            Limit,
            "limit.diagram",
            count = count,
            most = most,
            format = format
        ));
    }
    Ok(())
}

/// The picture of `step`, and the scale at which its tree would fit a slide.
pub(crate) fn poster(walk: &dyn Walkthrough, step: u32) -> (Scene<'static>, f64) {
    let style = walk.style();
    let code = walk.code().map(|code| (code, vec![walk.tag(step)]));
    let mut caption = walk.caption(step);
    if style.view == Some(View::Map) {
        let size = [MAP_WIDTH, 1.5 * OVERVIEW_HEIGHT];
        let mut layout = PosterLayout::new(style, walk.title(), code, size, true);
        let room = Rect::from_corner(layout.origin, size).grown(-16.0);
        caption.retain(|line| Some(line) != walk.omission(step).as_ref());
        layout
            .parts
            .push(Part::new("map", walk.overview(step, room)));
        let scene = layout.finish(
            walk.name(),
            std::iter::empty(),
            &Legend::default(),
            &caption,
        );
        return (scene, 1.0);
    }
    let tree = PlacedDiagram::roomy(walk.diagram(step).without_hidden());
    let has_overview = has_overview(walk, step);
    let mut layout = PosterLayout::new(style, walk.title(), code, tree.size(), has_overview);
    if has_overview {
        let overview = walk.overview(step, layout.band(OVERVIEW_HEIGHT));
        layout.parts.push(Part::new("map", overview));
    }
    let nodes = tree.parts(layout.origin).into_iter();
    let scene = layout.finish(walk.name(), nodes, &walk.legend(Some(step)), &caption);
    (scene, tree.scale_in(SLIDE))
}

pub(super) fn has_overview(walk: &dyn Walkthrough, step: u32) -> bool {
    step == walk.step_count() && walk.needs_overview() && walk.style().view.is_none()
}

/// What one slide shows of a step.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub step: u32,
    is_overview: bool,
}

pub(crate) struct Deck<'w> {
    walk: &'w dyn Walkthrough,
    pub cues: Vec<Cue>,
    areas: SlideAreas,
    /// What the class is asked about the bare tree.
    pub question: Option<String>,
}

impl<'w> Deck<'w> {
    /// A slide for each of `steps`. The pictures begin at `top`, or else below the title.
    pub fn new(walk: &'w dyn Walkthrough, steps: &[u32], top: Option<f64>) -> Result<Self, Error> {
        check_pages(steps.len())?;
        check_size(walk, steps.len(), Format::Pdf)?;
        let is_overview = walk.style().view == Some(View::Map);
        let mut cues = Vec::new();
        for &step in steps {
            cues.push(Cue { step, is_overview });
            cues.extend(has_overview(walk, step).then_some(Cue {
                step,
                is_overview: true,
            }));
        }
        let top = top.unwrap_or(usual_top(walk.title().is_some()));
        Ok(Self {
            walk,
            cues,
            areas: SlideAreas::new(walk.style(), walk.code(), false, top),
            question: None,
        })
    }

    /// The numbers of `steps`. The default is all of a short search, and a few of a long one.
    pub fn picked(walk: &dyn Walkthrough, steps: &Steps) -> Result<Vec<u32>, Error> {
        match *steps == Steps::default() {
            true => Ok(walk.usual_steps()),
            false => steps.up_to(walk.step_count()),
        }
    }

    /// The smallest scale at which a tree is drawn.
    pub fn least_scale(&self) -> f64 {
        let trees = self.cues.iter().filter(|cue| !cue.is_overview);
        let scale = |cue: &Cue| {
            PlacedDiagram::new(self.walk.diagram(cue.step)).scale_in(self.areas.tree.size)
        };
        trees
            .clone()
            .take(1)
            .chain(trees.rev().take(1))
            .map(scale)
            .fold(ZOOM, f64::min)
    }

    pub fn slides(&self) -> impl ExactSizeIterator<Item = Slide> {
        self.cues.iter().enumerate().map(|(nth, cue)| Slide {
            is_overlay: nth > 0,
            ..self.slide(*cue)
        })
    }

    fn slide(&self, Cue { step, is_overview }: Cue) -> Slide {
        let walk = self.walk;
        let room = self.areas.tree;
        let mut facts = Vec::from_iter((step > 0).then(|| walk.heading(step)));
        facts.extend(walk.style().caption.then(|| walk.rules()));
        let mut told = walk.told(step);
        if let Some(question) = self.question.clone().filter(|_| step == 0) {
            told.retain(|it| !it.is_empty());
            told.push(question);
            told = vec![walk.voice().language.paragraph(&told)];
        }
        let mut slide = StepSlide {
            title: walk.title(),
            tree: None,
            parts: Vec::new(),
            lit: vec![walk.tag(step)],
            legend: None,
            told,
            is_introduction: step == 0,
            footer: facts.join(" · "),
        };
        if is_overview {
            slide
                .parts
                .push(Part::new("map", walk.overview(step, room.grown(-18.0))));
        } else {
            let mut tree = PlacedDiagram::new(walk.diagram(step));
            let scale = tree.spread(room.size, ZOOM);
            slide.tree = Some(Panel::centred(
                tree.parts([0.0; 2]),
                tree.size(),
                scale,
                room,
            ));
            slide.legend = walk.style().legend.then(|| walk.legend(Some(step)));
        }
        slide.set_in(&self.areas)
    }
}
