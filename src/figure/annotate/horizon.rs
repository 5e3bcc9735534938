//! Where a depth limit stops the search of a typed tree.

use crate::base::message::say;
use crate::figure::figure::Figure;
use crate::figure::scene::Point;
use crate::figure::select::Scope;

pub(crate) fn words(figure: &Figure<'_>) -> String {
    say!(figure.narrator, "legend.horizon")
}

/// The room that the line's label needs, which is none if the search has no horizon.
pub(crate) fn label_size(figure: &Figure<'_>) -> Point {
    let font = figure.lettering.label;
    match depths(figure).next() {
        Some(_) => [font.width(&words(figure)), font.leading()],
        None => [0.0; 2],
    }
}

/// Each horizon that the figure may show.
pub(crate) fn depths(figure: &Figure<'_>) -> impl Iterator<Item = u32> {
    let trace = figure.trace;
    let passes = trace
        .passes()
        .iter()
        .filter(|pass| pass.first_step == pass.depth_began);
    let horizons = passes.filter_map(|pass| trace.horizon_at(pass.first_step));
    horizons.filter(|depth| level(figure, *depth).is_some())
}

/// The row of the figure that has the ply `depth`, if a row below it is drawn.
pub(crate) fn level(figure: &Figure<'_>, depth: u32) -> Option<usize> {
    let above_top = figure.trace.lineage(figure.top).len() as u32 - 1;
    let row = depth.checked_sub(above_top)?;
    let is_drawn = figure.selection.scope == Scope::Levels && row < figure.selection.depth();
    is_drawn.then_some(row as usize)
}
