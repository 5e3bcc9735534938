//! An item's mark and place to shapes. `templates/js/common/paint.js` does the same on the page.

use super::drawable::Drawable;
use super::item_position::{ItemPosition, arrowhead, cut_bars};
use super::parts::Parts;
use crate::figure::annotate::{Heading, Mark, Status};
use crate::figure::board::Cells;
use crate::figure::scene::{Block, Form, Line, Part, Role, Shape};
use crate::figure::select::Item;

/// `reason` has the lines that say why its moves are cut.
pub(crate) fn item(
    figure: &dyn Drawable,
    item: &Item,
    place: ItemPosition,
    mark: Mark,
    reason: Vec<String>,
) -> Part {
    let mut shapes = edge(&place, &mark);
    let parts = place.parts;
    node(figure, item, &parts, &mark, &mut shapes);
    let faded_or = |role| {
        if mark.shape.is_faded() {
            Role::Faint
        } else {
            role
        }
    };
    if !mark.value.is_empty() {
        shapes.push(parts.value.set(0, mark.value.into(), mark.ink));
    }
    if let Some((block, text)) = parts.label {
        shapes.push(block.set(0, text.into(), faded_or(Role::Plain)));
    }
    let names = parts
        .name
        .into_iter()
        .map(|line| (line.into(), faded_or(Role::Strong)));
    let asides = mark
        .asides
        .into_iter()
        .map(|line| (line.into(), Role::Faint));
    write(parts.tag, names.chain(asides), &mut shapes);
    if let Some((block, nth)) = parts.notes.zip(mark.flow.note) {
        let lit = mark
            .notes
            .get(nth)
            .map(|line| block.around(nth, &line.text));
        shapes.extend(lit.map(|rect| Shape::outline(Form::Box, rect, Role::Lit)));
    }
    write(
        parts.notes,
        mark.notes.into_iter().map(|line| (line, Role::Plain)),
        &mut shapes,
    );
    let side = usize::from(figure.skips_first());
    let reason = reason.into_iter().map(|line| (line.into(), Role::Reason));
    write(
        place.reasons.map(|blocks| blocks[side]),
        reason,
        &mut shapes,
    );
    Part {
        name: figure.path(item),
        shapes,
    }
}

fn write(block: Option<Block>, lines: impl Iterator<Item = (Line, Role)>, shapes: &mut Vec<Shape>) {
    if let Some(block) = block {
        shapes.extend(
            lines
                .enumerate()
                .map(|(nth, (line, role))| block.set(nth, line, role)),
        );
    }
}

fn edge(place: &ItemPosition, mark: &Mark) -> Vec<Shape> {
    let mut shapes = Vec::with_capacity(6);
    let Some(slope) = place.slope else {
        return shapes;
    };
    let mut points = place.edge.clone();
    points.extend(place.parts.past_notes.filter(|_| mark.notes.is_empty()));
    if mark.flow.heading.is_some() {
        shapes.push(Shape::path(&points, Role::Flow));
    }
    shapes.push(Shape::path(&points, mark.edge));
    if let Some(heading) = mark.flow.heading {
        let sign = if heading == Heading::Down { 1.0 } else { -1.0 };
        shapes.push(Shape::path(&arrowhead(slope, sign), Role::Arrow));
    }
    if mark.status == Status::Cut {
        shapes.extend(cut_bars(slope).map(|bar| Shape::path(&bar, Role::CutMark)));
    }
    shapes
}

/// The shape, or the board with its badge.
fn node(figure: &dyn Drawable, item: &Item, parts: &Parts, mark: &Mark, shapes: &mut Vec<Shape>) {
    if mark.is_current || mark.flow.is_source {
        shapes.push(Shape::outline(parts.form, parts.shape, Role::Halo));
        shapes.extend(
            parts
                .board
                .map(|board| Shape::outline(Form::Box, board, Role::Halo)),
        );
    }
    if let Some(rect) = parts.board
        && let Some(board) = figure.board(item)
        && let Some((grid, crop)) = figure.surface()
    {
        let cells = Cells { grid, crop, rect };
        shapes.extend(cells.shapes(&board));
        if parts.coordinates {
            shapes.extend(cells.coordinates());
        }
    }
    shapes.push(Shape::outline(parts.form, parts.shape, mark.shape));
    // A fault's heavy outline would blot out so small a shape.
    let role = match mark.shape {
        Role::Wrong | Role::Waste => Role::Leaf,
        role => role,
    };
    shapes.extend(
        parts
            .symbol
            .map(|(form, rect)| Shape::outline(form, rect, role)),
    );
}
