//! As much of a large search as can be read: the focus view of a step, or the highlights of the
//! whole.

use crate::figure::figure::Figure;
use crate::figure::fit::{PlacedFigure, cell_size};
use crate::figure::layout::Packing;
use crate::figure::scene::Point;
use crate::figure::select::{Budget, Highlights, Scope, focus_around};

const MOST_ROWS: usize = 7;
/// A board with smaller cells than this is worth giving up a row or a sibling for.
const LEAST_CELL: f64 = 11.0;
const MOST_SIBLINGS: usize = 4;

/// Makes excerpts of one step, of any size.
pub(crate) struct Excerpts<'f, 't> {
    figure: &'f Figure<'t>,
    step: u32,
    highlights: Option<Highlights<'t>>,
}

impl<'f, 't> Excerpts<'f, 't> {
    pub fn new(figure: &'f Figure<'t>, step: u32) -> Self {
        let is_finished = step == figure.trace.step_count();
        Self {
            figure,
            step,
            highlights: is_finished
                .then(|| Highlights::new(figure.trace, figure.top, &figure.unfolded)),
        }
    }

    pub fn within(&self, budget: Budget) -> Figure<'t> {
        let Self { figure, step, .. } = *self;
        let (branch, scope) = match &self.highlights {
            Some(highlights) => (highlights.within(budget), Scope::Highlights),
            None => {
                let branch = focus_around(figure.trace, &figure.trace.at(step), budget);
                (branch, Scope::Focus { step })
            }
        };
        figure.with_excerpt(branch, scope, step)
    }

    /// The largest that is legible in `space`: with the most rows, and then the most siblings.
    pub fn fitting(&self, space: Point) -> PlacedFigure<'t> {
        let placed = |rows, siblings| {
            PlacedFigure::packed(self.within(Budget { rows, siblings }), Packing::NARROW)
        };
        let fits = |placed: &PlacedFigure<'_>| placed.scale_in(space) >= PlacedFigure::LEGIBLE;
        let is_clear = |placed: &PlacedFigure<'_>| {
            let figure = &placed.figure;
            let cell = figure
                .crop
                .as_ref()
                .map(|crop| cell_size(figure, crop, false));
            fits(placed) && cell.is_none_or(|cell| cell >= LEAST_CELL)
        };
        // A refutation takes three rows, and fewer than two would not show that they are the rule.
        let (fewest_rows, fewest_siblings) = if self.highlights.is_some() {
            (3, 2)
        } else {
            (2, 1)
        };
        let mut all_rows = (fewest_rows..=MOST_ROWS).rev();
        let rows = all_rows.find(|rows| is_clear(&placed(*rows, fewest_siblings)));
        let rows = rows.unwrap_or(fewest_rows);
        let widths = |most| (0..=most).rev().map(|siblings| placed(rows, siblings));
        let clear = widths(MOST_SIBLINGS)
            .take(MOST_SIBLINGS - fewest_siblings)
            .find(is_clear);
        let found = clear.or_else(|| widths(fewest_siblings).find(fits));
        found.unwrap_or_else(|| placed(rows, 0))
    }
}
