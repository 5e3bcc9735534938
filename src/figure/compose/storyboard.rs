//! Which steps are drawn, and in which view. Nothing is laid out for good yet.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::areas::SlideAreas;
use super::cue::{self, Cue};
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::figure::figure::Figure;
use crate::figure::fit::PlacedFigure;
use crate::figure::select::{Extent, Kind};
use crate::figure::steps::Steps;
use crate::figure::style::{Style, View};
use crate::game::Ids;
use crate::trace::{Stage, Step, Trace};

const MAX_PAGES: usize = 500;
/// Each slide goes through the children of the nodes on its path. This many in all are allowed.
const MAX_CHILDREN: u64 = 10_000_000;
/// No tree with more nodes than this is legible on a slide, so it need not be tried.
const MOST_ON_A_SLIDE: usize = 200;
const HOMEWORK_LEAVES: usize = 32;
/// At this scale values are 9 points high. Only long names or a very deep tree come to less.
const SMALLEST_HOMEWORK: f64 = 0.61;
/// In a tree any deeper, a path is too long for a label.
const LONGEST_PATH: u32 = 6;

/// Where the pictures will be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    /// A typed tree is drawn whole, however large.
    Source,
    /// A finished typed tree is drawn whole, but a step must be legible on a slide.
    Picture,
    /// All must be legible.
    Slide,
}

pub(crate) enum Plan<'t> {
    /// The tree view of each stage that is drawn.
    Levels(Vec<Figure<'t>>),
    /// The focus view of each step, and the highlights for the last.
    Excerpts,
    Map,
}

pub(crate) struct Storyboard<'t> {
    /// The search in its style, with no nodes selected yet.
    pub figure: Figure<'t>,
    pub plan: Plan<'t>,
    pub cues: Vec<Cue>,
}

impl<'t> Storyboard<'t> {
    /// The storyboard of the one step that the style asks for.
    pub fn single(trace: &'t Trace, style: &Style, medium: Medium) -> Result<Self, Error> {
        if style.ask {
            return Err(error!(
                "option.needs",
                option = Setting::named("ask"),
                needed = Setting::named("slides")
            ));
        }
        let figure = Figure::bare(trace, style)?;
        let cues = vec![Cue::Step(figure.chosen_step())];
        Ok(Self::planned(figure, cues, medium, style.blank))
    }

    pub fn of_slides(trace: &'t Trace, style: &Style, steps: &Steps) -> Result<Self, Error> {
        let figure = Figure::bare(trace, style)?;
        let by_tree = steps.goes_by_the_tree();
        steps.check_view(style.view)?;
        let stages = trace
            .passes()
            .iter()
            .map(|pass| pass.first_step)
            .filter(|_| by_tree);
        let picked = steps.of(trace, is_drawn_in(&levels(&figure, stages)))?;
        check_pages(picked.len())?;
        let cues = if style.ask {
            cue::with_questions(&figure.narrator.script, &picked, steps.has_all_cutoffs())
        } else {
            picked.into_iter().map(Cue::Step).collect()
        };
        check_pages(cues.len())?;
        check_children(trace, cues.len())?;
        Ok(Self::planned(figure, cues, Medium::Slide, by_tree))
    }

    /// `needs_levels` is whether the cues make sense only in the tree view.
    fn planned(figure: Figure<'t>, cues: Vec<Cue>, medium: Medium, needs_levels: bool) -> Self {
        let trace = figure.trace;
        let style = &figure.style;
        if style.view == Some(View::Map) {
            return Self {
                figure,
                plan: Plan::Map,
                cues,
            };
        }
        let is_finished = cues.iter().all(|cue| cue.step() == trace.step_count());
        let tells_steps = medium == Medium::Slide || style.step.is_some();
        let labelled = if tells_steps {
            with_letters(&figure)
        } else {
            figure.clone()
        };
        let last_stage = || levels(&labelled, [trace.step_count()]).remove(0);
        // The first rule that applies decides.
        let is_in_excerpts = match style.view {
            Some(View::Focus) => true,
            _ if needs_levels || style.show_depth.is_some() => false,
            // The top levels of a large game would show none of its cuts.
            _ if is_finished && !trace.has_whole_tree() && last_stage().selection.folded > 0 => {
                true
            }
            Some(_) => false,
            None if style.from.is_some() || !tells_steps => false,
            None if medium == Medium::Source && trace.has_whole_tree() => false,
            // A step must be legible from the back row.
            None => trace.graph().node_count() > MOST_ON_A_SLIDE || !fits_a_slide(last_stage()),
        };
        if is_in_excerpts {
            return Self {
                figure: with_paths(figure),
                plan: Plan::Excerpts,
                cues,
            };
        }
        let plan = Plan::Levels(levels(&labelled, cues.iter().map(|cue| cue.step())));
        Self {
            figure: labelled,
            plan,
            cues,
        }
    }

    /// How many nodes all the pictures draw, where that can be very many.
    pub fn drawn_nodes(&self) -> u64 {
        let Plan::Levels(figures) = &self.plan else {
            return 0;
        };
        let most = figures
            .iter()
            .map(|figure| figure.selection.items.len())
            .max();
        (most.unwrap_or(0) * self.cues.len()) as u64
    }

    /// How many pictures tell of a step before the result in a part of the tree that is left out.
    pub fn undrawn_steps(&self) -> usize {
        let Plan::Levels(figures) = &self.plan else {
            return 0;
        };
        let is_drawn = is_drawn_in(figures);
        let steps = self
            .cues
            .iter()
            .map(|cue| cue.step())
            .filter(|step| (1..self.figure.trace.step_count()).contains(step));
        steps
            .filter(|step| !is_drawn(&self.figure.trace.step(*step)))
            .count()
    }
}

/// The tree view of each stage that one of `steps` is in. They come in order.
fn levels<'t>(figure: &Figure<'t>, steps: impl IntoIterator<Item = u32>) -> Vec<Figure<'t>> {
    let mut stages: Vec<_> = steps
        .into_iter()
        .map(|step| figure.trace.stage_at(step))
        .collect();
    stages.dedup();
    let view = |stage| {
        let mut view = figure.with_levels(figure.usual_extent(), stage);
        view.name_only_what_is_drawn();
        view
    };
    stages.into_iter().map(view).collect()
}

/// Whether it is a typed tree of so few leaves that seeing all of it matters more than the last
/// point of type.
pub(crate) fn is_homework_sized(trace: &Trace) -> bool {
    let nodes = trace.graph().node_indices();
    let mut leaves = nodes.filter(|node| trace.children(*node).len() == 0);
    trace.has_whole_tree() && leaves.nth(HOMEWORK_LEAVES).is_none()
}

fn fits_a_slide(figure: Figure<'_>) -> bool {
    if figure.trace.graph().node_count() > MOST_ON_A_SLIDE || figure.selection.folded > 0 {
        return false;
    }
    let space = SlideAreas::of(&figure, false, None).tree.size;
    let tree = PlacedFigure::fitted(figure, space, PlacedFigure::LEGIBLE);
    if is_homework_sized(tree.figure.trace) {
        tree.squeezed(space).scale_in(space) >= SMALLEST_HOMEWORK
    } else {
        tree.scale_in(space) >= PlacedFigure::LEGIBLE
    }
}

/// With its nodes called as they are on its slides, if those show it whole.
pub(crate) fn named_as_on_slides(figure: Figure<'_>) -> Figure<'_> {
    if !needs_labels(&figure) || figure.trace.graph().node_count() > MOST_ON_A_SLIDE {
        return figure;
    }
    let lettered = with_letters(&figure);
    if fits_a_slide(lettered.with_levels(Extent::Whole, Stage::ALL)) {
        lettered
    } else {
        figure
    }
}

/// Tells whether `figures` show a step. All that they show of a folded node's search is what it
/// returns.
fn is_drawn_in(figures: &[Figure<'_>]) -> impl Fn(&Step<'_>) -> bool + use<> {
    let folded_by_node = |figure: &Figure<'_>| {
        let nodes = figure
            .selection
            .items
            .iter()
            .filter(|item| item.kind == Kind::Node);
        (
            figure.selection.stage,
            nodes.map(|item| (item.node, item.folded > 0)).collect(),
        )
    };
    let stages: Vec<(Stage, FxHashMap<NodeIndex, bool>)> =
        figures.iter().map(folded_by_node).collect();
    move |step| {
        let stage = stages.iter().find(|(stage, _)| stage.contains(step.number));
        let is_folded = stage.and_then(|(_, nodes)| nodes.get(&step.node));
        is_folded.is_some_and(|is_folded| !is_folded || step.ends_visit())
    }
}

/// Whether this is a typed tree whose labels nobody has chosen.
fn needs_labels(figure: &Figure<'_>) -> bool {
    !figure.trace.has_move_names()
        && figure.style.ids.is_none()
        && figure.narrator.script.names.ids == Ids::None
}

/// With letters on the inner nodes, so that those which a sentence names can be found.
fn with_letters<'t>(figure: &Figure<'t>) -> Figure<'t> {
    let mut figure = figure.clone();
    if needs_labels(&figure) {
        figure.narrator.script.names.letter_inner_nodes();
    }
    figure
}

/// With a label on every node, since an excerpt does not let a reader count siblings.
fn with_paths(mut figure: Figure<'_>) -> Figure<'_> {
    if needs_labels(&figure) {
        let is_deep = figure.trace.height() > LONGEST_PATH;
        figure.style.ids = Some(if is_deep { Ids::Letters } else { Ids::Paths });
        figure.narrator = figure.style.narrator(figure.trace);
    }
    figure
}

pub(crate) fn check_pages(count: usize) -> Result<(), Error> {
    if count > MAX_PAGES {
        return Err(error!(
            Limit,
            "limit.pages",
            count = grouped(count as u64),
            most = MAX_PAGES
        ));
    }
    Ok(())
}

fn check_children(trace: &Trace, pages: usize) -> Result<(), Error> {
    let counts = trace
        .graph()
        .node_indices()
        .map(|node| trace.children(node).len() as u64);
    let widest = counts.max().unwrap_or(0);
    if widest * pages as u64 > MAX_CHILDREN {
        let most = grouped(MAX_CHILDREN);
        return Err(error!(
            Limit,
            "limit.fan",
            pages = pages,
            count = grouped(widest),
            most = most
        ));
    }
    Ok(())
}
