//! An item's mark and place to shapes. `templates/js/common/paint.js` does the same on the page.

use super::board;
use super::layout::{Place, skips_first};
use super::marks::Mark;
use super::node_mark::Status;
use super::room::Room;
use super::scene::{Part, Rect, Shape};
use super::theme::Role;
use super::unplaced::Figure;

/// Item `index`, which stands at `place`.
pub(super) fn item(
    figure: &Figure<'_>,
    room: &Room,
    index: usize,
    place: Place,
    mark: Mark,
) -> Part {
    let item = &figure.view.items[index];
    let parts = place.parts;
    let faded = mark.shape == Role::Unread;
    let mut shapes = Vec::with_capacity(4);
    shapes.extend((!place.edge.is_empty()).then(|| Shape::Path {
        points: place.edge.into(),
        role: mark.edge,
    }));
    if let (Status::Cut, Some(bars)) = (mark.status, place.bars) {
        shapes.extend(bars.map(|[from, to]| Shape::segment(from, to, Role::CutMark)));
    }
    let outline = |role| Shape::Outline {
        form: parts.form,
        rect: parts.shape,
        role,
    };
    shapes.extend(mark.is_current.then(|| outline(Role::Halo)));
    shapes.push(outline(mark.shape));
    shapes
        .extend((!mark.value.is_empty()).then(|| parts.value.set(0, mark.value.into(), mark.ink)));
    shapes.extend(parts.label.map(|(block, text)| {
        block.set(
            0,
            text.into(),
            if faded { Role::Faint } else { Role::Plain },
        )
    }));
    if let Some(block) = parts.tag {
        let names = parts
            .name
            .into_iter()
            .map(|line| (line, if faded { Role::Faint } else { Role::Strong }));
        let lines = names.chain(mark.asides.into_iter().map(|line| (line, Role::Faint)));
        shapes.extend(
            lines
                .enumerate()
                .map(|(nth, (line, role))| block.set(nth, line.into(), role)),
        );
    }
    if let Some(block) = parts.notes {
        shapes.extend(
            mark.notes
                .into_iter()
                .enumerate()
                .map(|(nth, line)| block.set(nth, line, Role::Plain)),
        );
    }
    if let Some((reason, blocks)) = mark.reason.zip(place.reasons) {
        let lines = figure
            .narrator
            .voice
            .tell_each(&reason.lines(room.reason_on_two_lines));
        let block = blocks[usize::from(skips_first(figure))];
        shapes.extend(
            lines
                .into_iter()
                .enumerate()
                .map(|(nth, line)| block.set(nth, line.into(), Role::Reason)),
        );
    }
    shapes.extend(
        parts
            .board
            .map(|rect| board(figure, index, rect))
            .unwrap_or_default(),
    );
    let name = if item.node == figure.trace.root() {
        "root".into()
    } else {
        figure.trace.path(item.node)
    };
    Part { name, shapes }
}

fn board(figure: &Figure<'_>, index: usize, rect: Rect) -> Vec<Shape> {
    match (
        figure.trace.board(figure.view.items[index].node),
        &figure.trace.about().grid,
        &figure.crop,
    ) {
        (Some(position), Some(grid), Some(crop)) => {
            board::shapes(&position, grid, crop, rect, index == 0)
        }
        _ => Vec::new(),
    }
}
