//! One item where it stands in the figure, with the edge into it and the room for its reason.

use serde::Serialize;

use super::drawable::Drawable;
use super::layout::Layout;
use super::parts::{Parts, parts};
use super::reserved::Reserved;
use crate::figure::scene::{Anchor, Block, Point, Rect};
use crate::figure::style::Direction;

/// How far down an edge its cut mark stands, and where a reason ends if it has the room.
const MARK_AT: f64 = 0.56;
const REASON_END: f64 = 0.74;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ItemPosition {
    #[serde(flatten)]
    pub parts: Parts,
    /// The line from the parent.
    pub edge: Vec<Point>,
    /// The part of that line which crosses the gap between the levels.
    pub slope: Option<[Point; 2]>,
    /// The room for a reason, after the last child and before the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reasons: Option<[Block; 2]>,
}

/// Item `index`, with the tree's corner at `origin`.
pub(crate) fn place(
    figure: &dyn Drawable,
    reserved: &Reserved,
    layout: &Layout,
    index: usize,
    origin: Point,
) -> ItemPosition {
    let item = &figure.selection().items[index];
    let direction = figure.style().direction;
    let at = |across: f64, along: f64| {
        let [x, y] = direction.point(across, along);
        [x + origin[0], y + origin[1]]
    };
    let level = &layout.levels[item.level as usize];
    let axis = layout.across[index];
    let mut parts = parts(figure, reserved, item);
    parts.move_by(at(axis, level.start));
    if let Some(notes) = parts
        .notes
        .as_mut()
        .filter(|_| reserved.has_notes_in_margin(item))
    {
        let label = level.label.len() as f64 * figure.lettering().name.leading();
        let [x, y] = level.label_at;
        notes.hang(at(x, y + label / 2.0), Anchor::Start);
    }
    let mut edge = Vec::new();
    let mut slope = None;
    if let Some(parent) = item.parent.map(|parent| parent as usize) {
        let above = &layout.levels[item.level as usize - 1];
        let from = layout.across[parent];
        let exit = at(from, above.start + f64::from(layout.exits[parent]));
        let [top, bottom] = [at(from, above.end), at(axis, level.start)];
        edge = vec![exit, top, bottom, parts.entry];
        edge.dedup_by(|a, b| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 0.5);
        slope = Some([top, bottom]);
    }
    let reasons = figure.reason_size(reserved, item).map(|size| {
        let [across, along] = direction.axes();
        let fan = layout.across[item.children.end as usize - 1] - axis;
        if reserved.is_squeezed_row(figure.selection(), item) {
            let leaves = &layout.levels[item.level as usize + 1];
            // It stands as near to the skipped leaves as their row allows.
            let shift = (fan - size[0] / 2.0).max(0.0);
            return [shift, -shift].map(|shift| {
                let mut block = Block::new(size, figure.lettering().reason);
                block.hang(at(axis + shift, leaves.end - size[1]), Anchor::Middle);
                block
            });
        }
        let gap = level.next - level.end;
        let reach = ((size[along] + 3.0) / gap)
            .max(REASON_END)
            .min(level.reason_reach);
        [(1.0, Anchor::Start), (-1.0, Anchor::End)].map(|(side, anchor)| {
            let beside = axis + side * (fan * reach + level.clearance + size[across] / 2.0);
            let centre = at(beside, level.end + gap * reach - size[along] / 2.0);
            Block {
                rect: Rect { centre, size },
                anchor: if direction == Direction::Down {
                    anchor
                } else {
                    Anchor::End
                },
                size: figure.lettering().reason.size,
            }
        })
    });
    ItemPosition {
        parts,
        edge,
        slope,
        reasons,
    }
}

/// The point so far `along` an edge from its mark, and so far `across` it.
fn near_mark([from, to]: [Point; 2], along: f64, across: f64) -> Point {
    let dx = to[0] - from[0];
    let dy = to[1] - from[1];
    let length = dx.hypot(dy);
    [
        from[0] + dx * MARK_AT + (dx * along - dy * across) / length,
        from[1] + dy * MARK_AT + (dy * along + dx * across) / length,
    ]
}

/// Two short bars at right angles to an edge.
pub(crate) fn cut_bars(edge: [Point; 2]) -> [[Point; 2]; 2] {
    [-3.0, 3.0].map(|along| [-8.0, 8.0].map(|across| near_mark(edge, along, across)))
}

/// An open arrowhead on an edge. It points along the edge if `sign` is 1, and back if it is −1.
pub(crate) fn arrowhead(edge: [Point; 2], sign: f64) -> [Point; 3] {
    [(-4.5, -8.0), (4.5, 0.0), (-4.5, 8.0)]
        .map(|(along, across)| near_mark(edge, sign * along, across))
}
