//! A search's figure that has been laid out, and so can be drawn at any step.

use super::horizon_line;
use crate::figure::annotate::{Status, StepMarks, horizon};
use crate::figure::figure::Figure;
use crate::figure::layout::{Placed, paint};
use crate::figure::scene::{Part, Point, Scene, Shape};

pub(crate) type PlacedFigure<'t> = Placed<Figure<'t>>;

impl<'t> PlacedFigure<'t> {
    /// The shapes of each item and of the levels' labels, with the tree's corner at `origin`.
    pub fn parts<'a>(
        &'a self,
        marks: StepMarks<'a, 't>,
        origin: Point,
    ) -> impl Iterator<Item = Part> + 'a {
        let items = self.figure.selection.items.iter().enumerate();
        let depth = self.figure.trace.horizon_at(marks.step());
        let horizon = depth.map(|depth| Part::new("horizon", self.horizon(depth, origin)));
        // Children first, so that a parent's shape covers the ends of its edges.
        let nodes = items.rev().filter_map(move |(index, item)| {
            let mut mark = marks.get(index)?;
            let is_on_path = mark.is_current || mark.status == Status::Open;
            if self.reserved.has_notes_in_margin(item) && !is_on_path {
                mark.notes.clear();
            }
            let is_split = self.reserved.splits_reason(item.level);
            let reason = mark.reason.as_ref().map(|reason| reason.lines(is_split));
            let reason = self
                .figure
                .narrator
                .voice
                .tell_each(&reason.unwrap_or_default());
            let place = self.place(index, origin);
            Some(paint::item(&self.figure, item, place, mark, reason))
        });
        let levels = Part::new("levels", self.level_labels(origin));
        nodes.chain([levels]).chain(horizon)
    }

    fn horizon(&self, depth: u32, origin: Point) -> Vec<Shape> {
        horizon_line::shapes(&self.figure, &self.layout, depth, origin)
    }

    /// The line at each depth limit that some step has.
    pub fn horizons(&self) -> impl Iterator<Item = (u32, Vec<Shape>)> {
        horizon::depths(&self.figure).map(|depth| (depth, self.horizon(depth, [0.0; 2])))
    }

    /// The tree alone at `step`.
    pub fn scene(&self, step: u32) -> Scene<'_> {
        Scene {
            size: self.size(),
            title: self.figure.name(),
            description: self.figure.caption(step).join("\n"),
            parts: Box::new(self.parts(StepMarks::new(&self.figure, step), [0.0; 2])),
        }
    }
}
