//! One picture that stands alone: a view with its title, legend and caption.

use super::areas::SLIDE;
use super::excerpt::Excerpts;
use super::storyboard::{Plan, Storyboard, is_homework_sized};
use crate::base::message::say;
use crate::figure::annotate::{Code, StepMarks};
use crate::figure::figure::Figure;
use crate::figure::layout::{MARGIN, PlacedFigure};
use crate::figure::legend::Legend;
use crate::figure::map::Map;
use crate::figure::scene::{Column, Font, Part, Point, Rect, Role, Scene};

/// A tree narrower than this is centred over its caption.
const LEAST_WIDTH: f64 = 600.0;
/// A caption's lines are no longer than this, however wide the tree.
const LONGEST_LINE: f64 = 1300.0;
/// The room for a tree, and for an excerpt above its strip, if the whole picture is to suit a
/// slide.
const TREE_SPACE: Point = [1280.0, 580.0];
const EXCERPT_SPACE: Point = [1280.0, 560.0];
/// A tree that is at least this large in that room is left as it is.
const LARGE_ENOUGH: f64 = 0.85;
/// One with more nodes than this is too large for packing to help.
const MOST_PACKED: usize = 2000;
/// A map's width, and the most that one row, and all of them, are high.
const MAP_WIDTH: f64 = 1180.0;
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
        let style = &figure.style;
        let unit = figure.lettering.unit;
        let code = Code::of(figure, f64::INFINITY);
        let code_size = code
            .as_ref()
            .map_or([0.0; 2], |code| code.size().map(|it| it + 2.0 * MARGIN));
        let view_size = self.view_size();
        let has_text = figure.title().is_some() || style.legend || style.caption;
        let least_width = match self.map {
            Some(_) => MAP_WIDTH,
            None if has_text => LEAST_WIDTH * unit,
            None => 0.0,
        };
        let width = least_width.max(view_size[0] + code_size[0]);
        let mut column = Column {
            centre: width / 2.0,
            width: (width - 2.0 * MARGIN).min(LONGEST_LINE * unit),
            y: 0.0,
        };
        let mut parts = Vec::new();
        if let Some(title) = figure.title() {
            column.y = MARGIN;
            parts.push(Part::new(
                "title",
                column.paragraph(&title, Font::bold(22.0 * unit), Role::Strong),
            ));
        }
        let origin = [(width - view_size[0] - code_size[0]) / 2.0, column.y];
        if let Some(code) = code {
            let corner = [origin[0] + view_size[0] + MARGIN, origin[1] + MARGIN];
            parts.push(Part::new(
                "code",
                code.shapes(corner, &Code::lit_at(&figure.narrator.script, self.step)),
            ));
        }
        column.y += view_size[1].max(code_size[1]);

        let marks = StepMarks::new(figure, self.step);
        let mut caption = figure.caption(self.step);
        let mut legend = Legend::of(&marks);
        match (&self.map, &self.tree) {
            (Some(map), Some(_)) => {
                let rect = Rect::from_corner(
                    [MARGIN, column.y + 6.0],
                    [width - 2.0 * MARGIN, 1.3 * Map::STRIP],
                );
                parts.push(Part::new(
                    "map",
                    map.strip(&figure.narrator, self.step, rect),
                ));
                column.y = rect.end(1) + 6.0;
            }
            (Some(map), None) => {
                let rect = Rect::from_corner(origin, view_size).grown(-MARGIN);
                let (shapes, key) =
                    map.whole(&figure.narrator, self.step, figure.lettering.label, rect);
                parts.push(Part::new("map", shapes));
                legend = if style.legend { key } else { Legend::default() };
                caption.push(say!(figure.narrator, "map.caption"));
            }
            (None, _) => {}
        }
        if style.legend {
            parts.push(Part::new("legend", legend.rows(&mut column, unit)));
        }
        if style.caption {
            let mut shapes = Vec::new();
            for (nth, text) in caption.iter().enumerate() {
                let (size, role) = if nth == 0 {
                    (16.0, Role::Plain)
                } else {
                    (14.0, Role::Faint)
                };
                shapes.extend(column.paragraph(text, Font::plain(size * unit), role));
            }
            parts.push(Part::new("caption", shapes));
        }
        if style.legend || style.caption {
            column.y += MARGIN * 0.6;
        }
        let nodes = self.tree.as_ref().map(|tree| tree.parts(marks, origin));
        Scene {
            size: [width, column.y],
            title: figure.name(),
            description: caption.join("\n"),
            parts: Box::new(nodes.into_iter().flatten().chain(parts)),
        }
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
