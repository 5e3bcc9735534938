//! One picture that stands alone: a view with its title, legend and caption.

use super::areas::SLIDE;
use super::excerpt::Excerpts;
use super::poster_layout::{MAP_WIDTH, PosterLayout};
use super::storyboard::{Plan, Storyboard, is_homework_sized};
use crate::base::message::say;
use crate::figure::annotate::{Code, StepMarks};
use crate::figure::figure::Figure;
use crate::figure::fit::PlacedFigure;
use crate::figure::layout::MARGIN;
use crate::figure::legend::Legend;
use crate::figure::map::Map;
use crate::figure::scene::{Part, Point, Rect, Scene};

/// The room for a tree, and for an excerpt above its strip, if the whole picture is to suit a
/// slide.
const TREE_SPACE: Point = [1280.0, 580.0];
const EXCERPT_SPACE: Point = [1280.0, 560.0];
/// A tree that is at least this large in that room is left as it is.
const LARGE_ENOUGH: f64 = 0.85;
/// One with more nodes than this is too large for packing to help.
const MOST_PACKED: usize = 2000;
/// The most that one row of a map, and all of them, are high.
const MAP_ROW: f64 = 56.0;
const MAP_HEIGHT: f64 = 440.0;

pub(crate) struct Poster<'t> {
    figure: Figure<'t>,
    tree: Option<PlacedFigure<'t>>,
    /// Below a tree it is a strip.
    map: Option<Map<'t>>,
    step: u32,
}

impl<'t> Poster<'t> {
    pub fn new(Storyboard { figure, plan, cues }: Storyboard<'t>) -> Self {
        let step = cues[0].step();
        let has_map = !matches!(plan, Plan::Levels(_));
        let tree = match plan {
            Plan::Levels(mut figures) => figures.pop().map(whole_tree),
            Plan::Excerpts => {
                let mut excerpt = Excerpts::new(&figure, step).fitting(EXCERPT_SPACE);
                let [width, height] = EXCERPT_SPACE.map(|length| length / PlacedFigure::LEGIBLE);
                excerpt.spread([width, height.min(excerpt.size()[1] * 1.25)], 1.0);
                Some(excerpt)
            }
            Plan::Map => None,
        };
        Self {
            map: has_map.then(|| Map::new(figure.trace)),
            figure,
            tree,
            step,
        }
    }

    fn figure(&self) -> &Figure<'t> {
        self.tree.as_ref().map_or(&self.figure, |tree| &tree.figure)
    }

    /// How much the tree can be enlarged on a slide of its own.
    pub fn scale_on_a_slide(&self) -> f64 {
        self.tree.as_ref().map_or(1.0, |tree| tree.scale_in(SLIDE))
    }

    pub fn scene(&self) -> Scene<'_> {
        let figure = self.figure();
        let narrator = &figure.narrator;
        let code = Code::of(figure).map(|code| (code, Code::lit_at(&narrator.script, self.step)));
        let view_size = self.view_size();
        let has_map = self.map.is_some();
        let mut layout = PosterLayout::new(&figure.style, figure.title(), code, view_size, has_map);

        let marks = StepMarks::new(figure, self.step);
        let mut caption = figure.caption(self.step);
        let mut legend = Legend::of(&marks);
        match (&self.map, &self.tree) {
            (Some(map), Some(_)) => {
                let strip = map.strip(narrator, self.step, layout.band(1.3 * Map::STRIP));
                layout.parts.push(Part::new("map", strip));
            }
            (Some(map), None) => {
                let rect = Rect::from_corner(layout.origin, view_size).grown(-MARGIN);
                let (shapes, key) = map.whole(narrator, self.step, figure.lettering.label, rect);
                layout.parts.push(Part::new("map", shapes));
                legend = key;
                caption.push(say!(narrator, "map.caption"));
            }
            (None, _) => {}
        }
        let nodes = self
            .tree
            .as_ref()
            .map(|tree| tree.parts(marks, layout.origin));
        layout.finish(
            figure.name(),
            nodes.into_iter().flatten(),
            &legend,
            &caption,
        )
    }

    fn view_size(&self) -> Point {
        if let Some(tree) = &self.tree {
            return tree.size();
        }
        let rows = self.map.as_ref().map_or(0, |map| map.rows(self.step));
        let names = self.figure.lettering.label.leading();
        [
            MAP_WIDTH,
            (rows as f64 * MAP_ROW).min(MAP_HEIGHT) + names + 2.0 * MARGIN,
        ]
    }
}

/// With room to spare, unless that would make it hard to read on a slide.
fn whole_tree(figure: Figure<'_>) -> PlacedFigure<'_> {
    if figure.selection.items.len() > MOST_PACKED {
        return PlacedFigure::new(figure);
    }
    let roomy = PlacedFigure::new(figure);
    if roomy.scale_in(TREE_SPACE) >= LARGE_ENOUGH {
        return roomy;
    }
    let mut packed = PlacedFigure::fitted(roomy.figure, TREE_SPACE, PlacedFigure::LEGIBLE);
    if packed.figure.style.step.is_some() && is_homework_sized(packed.figure.trace) {
        packed = packed.squeezed(TREE_SPACE);
    }
    // It gets back the height that the slide has to spare, but no more width.
    let [width, height] = packed.size();
    packed.spread(
        [width, height.max(width * TREE_SPACE[1] / TREE_SPACE[0])],
        1.0,
    );
    packed
}
