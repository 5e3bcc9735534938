//! Tidy-tree layout across the levels (Reingold and Tilford, with Kennedy's symmetric packing).

use crate::figure::select::Item;

/// From where to where something reaches across the tree.
pub(super) type Span = [f64; 2];

/// The empty span.
pub(super) const NOTHING: Span = [f64::INFINITY, f64::NEG_INFINITY];

/// A parent moves up to this far to stand over its middle child, since an edge that is almost
/// upright looks like a mistake.
const NEARLY_UPRIGHT: f64 = 8.0;

/// Each level has two rows: its nodes, then the strip below them where edges and reasons are.
type Contour = Vec<Span>;

pub(super) trait Sizes {
    /// The reach of an item and its labels, from its axis.
    fn node(&self, index: usize) -> Span;
    /// The reach of the strip under an item whose outer children stand at `fan`.
    fn strip(&self, index: usize, fan: Span) -> Span;
    /// The least distance between two subtrees, of which neither or at least one has children.
    fn gap(&self, leaves: bool) -> f64;
}

/// Returns each item's axis, with the root's at 0. A parent is centred over its outer children, or
/// nearly so, and no two spans in one row overlap.
pub(super) fn arrange(items: &[Item], sizes: &impl Sizes) -> Vec<f64> {
    let mut axes = vec![0.0; items.len()];
    subtree(items, 0, sizes, &mut axes);
    // So far each is an offset from its parent's.
    for (index, item) in items.iter().enumerate() {
        axes[index] += item.parent.map_or(0.0, |parent| axes[parent as usize]);
    }
    axes
}

fn subtree(items: &[Item], index: usize, sizes: &impl Sizes, offsets: &mut [f64]) -> Contour {
    let children = items[index].children.start as usize..items[index].children.end as usize;
    if children.is_empty() {
        return vec![sizes.node(index)];
    }
    let contours: Vec<_> = children
        .clone()
        .map(|child| subtree(items, child, sizes, offsets))
        .collect();
    // Packing from one side would push small subtrees up against that side, so average the two.
    let from_left = pack(contours.iter(), sizes, 1.0);
    let from_right = pack(contours.iter().rev(), sizes, -1.0);
    let last = contours.len() - 1;
    let average = |nth: usize| (from_left[nth] + from_right[last] - from_right[last - nth]) / 2.0;
    let mut axis = average(last) / 2.0;
    if last % 2 == 0 && (average(last / 2) - axis).abs() < NEARLY_UPRIGHT {
        axis = average(last / 2);
    }
    let fan = [-axis, average(last) - axis];
    let mut contour = vec![sizes.node(index), sizes.strip(index, fan)];
    for (nth, (child, below)) in children.zip(&contours).enumerate() {
        let offset = average(nth) - axis;
        offsets[child] = offset;
        contour.resize(contour.len().max(below.len() + 2), NOTHING);
        for (row, [start, end]) in contour[2..].iter_mut().zip(below) {
            *row = union(*row, [start + offset, end + offset]);
        }
    }
    contour
}

/// How far each subtree stands from the first, when each is as close as it may be to those before.
fn pack<'a>(
    contours: impl Iterator<Item = &'a Contour>,
    sizes: &impl Sizes,
    sign: f64,
) -> Vec<f64> {
    let oriented = |&[start, end]: &Span| {
        if sign > 0.0 {
            [start, end]
        } else {
            [-end, -start]
        }
    };
    // How far the subtrees placed so far reach in each row.
    let mut front = Vec::<f64>::new();
    let mut after_leaf = false;
    let place = |contour: &Contour| {
        let is_leaf = contour.len() == 1;
        let gap = sizes.gap(after_leaf && is_leaf);
        after_leaf = is_leaf;
        let needed = front
            .iter()
            .zip(contour)
            .map(|(front, row)| front - oriented(row)[0] + gap);
        let at = needed.reduce(f64::max).unwrap_or(0.0);
        front.resize(front.len().max(contour.len()), f64::NEG_INFINITY);
        front
            .iter_mut()
            .zip(contour)
            .for_each(|(front, row)| *front = front.max(at + oriented(row)[1]));
        at
    };
    contours.map(place).collect()
}

pub(super) fn union(a: Span, b: Span) -> Span {
    [a[0].min(b[0]), a[1].max(b[1])]
}
