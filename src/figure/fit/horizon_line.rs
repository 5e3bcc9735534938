//! The horizon as a line across the tree.

use crate::figure::annotate::horizon::{label_size, level, words};
use crate::figure::figure::Figure;
use crate::figure::layout::Layout;
use crate::figure::scene::{Anchor, Point, Role, Shape};
use crate::figure::style::Direction;

/// The room between the line and its label, and at its other end.
const GAP: f64 = 8.0;

/// The line below the ply `depth`, with the tree's corner at `origin`. It crosses the faded edges,
/// and its label stands clear of the tree, where those of the levels do.
pub(super) fn shapes(
    figure: &Figure<'_>,
    layout: &Layout,
    depth: u32,
    origin: Point,
) -> Vec<Shape> {
    let Some(level) = level(figure, depth).map(|row| &layout.levels[row]) else {
        return Vec::new();
    };
    let direction = figure.style.direction;
    let [across, _] = direction.axes();
    let middle = f64::midpoint(level.end, level.next);
    let at = |across: f64| {
        let [x, y] = direction.point(across, middle);
        [x + origin[0], y + origin[1]]
    };
    let font = figure.lettering.label;
    let room = label_size(figure)[across];
    let end = layout.size[across] - GAP;
    // Sideways, the levels' labels are too close to each other for one more.
    let (label, line) = match direction {
        Direction::Down => {
            let start = level.label_at[0];
            (start + room / 2.0, [start + room + GAP, end])
        }
        Direction::Right => (end - room / 2.0, [GAP, end - room]),
    };
    vec![
        Shape::path(&line.map(at), Role::Horizon),
        Shape::text(
            at(label),
            Anchor::Middle,
            font.size,
            words(figure),
            Role::Plain,
        ),
    ]
}
