//! Where everything stands. It is worked out once, so nothing moves between steps.

use super::drawable::Drawable;
use super::packing::Spacing;
use super::parts::parts;
use super::reserved::Reserved;
use super::tidy::{self, Sizes, Span};
use crate::figure::scene::Point;
use crate::figure::style::Direction;

pub(crate) const MARGIN: f64 = 16.0;
/// Spreading goes no further than this factor across, and this gap between levels.
const MOST_SPREAD: f64 = 1.9;
const TALLEST_GAP: f64 = 170.0;

/// One row of the tree, and the gap below it where edges and reasons are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Level {
    /// Where its band starts and ends, and where the next one starts.
    pub start: f64,
    pub end: f64,
    pub next: f64,
    /// How far down the gap a reason may reach, as a share of it. Higher up, a fan of edges is
    /// narrower, and so leaves more room beside it.
    pub reason_reach: f64,
    /// The room between the outermost edge and the reason.
    pub clearance: f64,
    /// Who moves here, in the margin.
    pub label: Vec<String>,
    pub label_at: Point,
    /// The width of the α and β that stand under that, if they do.
    notes_width: f64,
    /// How far into the band the label stands.
    middle: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// Each item's axis.
    pub across: Vec<f64>,
    /// How far into its band each item's edges start.
    pub exits: Vec<f32>,
    pub levels: Vec<Level>,
    pub size: Point,
}

/// The items' sizes, before they are put anywhere.
struct Measured<'a> {
    figure: &'a dyn Drawable,
    reserved: &'a Reserved,
    spans: Vec<[f32; 2]>,
    exits: Vec<f32>,
    levels: Vec<Level>,
}

impl Sizes for Measured<'_> {
    fn node(&self, index: usize) -> Span {
        self.spans[index].map(f64::from)
    }

    fn strip(&self, index: usize, fan: Span) -> Span {
        let item = &self.figure.selection().items[index];
        let level = &self.levels[item.level as usize];
        let [across, _] = self.figure.style().direction.axes();
        let [start, end] = fan.map(|edge| edge * level.reason_reach);
        let reason = self.figure.reason_size(self.reserved, item);
        if let Some([width, _]) =
            reason.filter(|_| self.reserved.is_squeezed_row(self.figure.selection(), item))
        {
            return [-width / 2.0, width / 2.0];
        }
        let room = reason.map_or(0.0, |size| size[across] + level.clearance);
        if self.figure.skips_first() {
            [start - room, end]
        } else {
            [start, end + room]
        }
    }

    fn gap(&self, leaves: bool) -> f64 {
        match leaves {
            _ if self.figure.selection().is_excerpt() => 14.0,
            true => self.reserved.packing.pick(9.0, 3.5),
            false => self.reserved.packing.pick(18.0, 5.0),
        }
    }
}

impl<'a> Measured<'a> {
    fn new(figure: &'a dyn Drawable, reserved: &'a Reserved) -> Self {
        let items = &figure.selection().items;
        let [across, along] = figure.style().direction.axes();
        let mut levels = vec![Level::default(); figure.selection().depth() as usize + 1];
        let labels = figure.level_labels();
        let mut widest_fans = vec![0; levels.len()];
        let mut spans = Vec::with_capacity(items.len());
        let mut exits = Vec::with_capacity(items.len());
        let mut below_leaves = 0.0;
        for (index, item) in items.iter().enumerate() {
            let parts = parts(figure, reserved, item);
            let row = item.level as usize;
            spans.push([
                parts.bounds.start(across) as f32,
                parts.bounds.end(across) as f32,
            ]);
            exits.push(parts.exit[along] as f32);
            levels[row].end = levels[row].end.max(parts.bounds.end(along));
            if let Some(notes) = parts.notes.filter(|_| parts.notes_in_margin) {
                levels[row].notes_width = levels[row].notes_width.max(notes.rect.size[0]);
            }
            if let Some([_, height]) = figure
                .reason_size(reserved, item)
                .filter(|_| reserved.is_squeezed_row(figure.selection(), item))
            {
                below_leaves = height + 4.0;
            }
            widest_fans[row] = widest_fans[row].max(item.children.len());
            if labels[row].beside == Some(index) {
                levels[row].middle = parts.board.unwrap_or(parts.shape).centre[along];
            }
        }
        levels[figure.selection().depth() as usize].end += below_leaves;
        for (row, (level, label)) in levels.iter_mut().zip(labels).enumerate() {
            (level.reason_reach, level.clearance) = match reserved.packing.spacing(row as u32) {
                Spacing::Roomy => (0.74, 12.0),
                Spacing::Tight if widest_fans[row] > 2 => (0.45, 6.0),
                _ => (0.94, 12.0),
            };
            level.label = label.lines;
            if figure.style().direction == Direction::Right {
                let overhang = reserved.packing.pick(60.0, 20.0);
                level.end = level
                    .end
                    .max(figure.lettering().name.widest(&level.label) - overhang);
            }
        }
        Self {
            figure,
            reserved,
            spans,
            exits,
            levels,
        }
    }

    /// From where to where the tree reaches across, with its items on these `axes`.
    fn reach(&self, axes: &[f64]) -> Span {
        let mut reach = tidy::NOTHING;
        for (index, item) in self.figure.selection().items.iter().enumerate() {
            let mut span = self.node(index);
            if let Some(last) = item.children.clone().last() {
                let fan = axes[last as usize] - axes[index];
                span = tidy::union(span, self.strip(index, [-fan, fan]));
            }
            reach = tidy::union(reach, span.map(|end| axes[index] + end));
        }
        if self.reserved.is_reversible {
            let [across, _] = self.figure.style().direction.axes();
            let spare = self
                .reserved
                .reason(0)
                .map_or(0.0, |size| size[across] * 0.3);
            if self.figure.skips_first() {
                reach[1] += spare;
            } else {
                reach[0] -= spare;
            }
        }
        reach
    }

    /// The least gap below each level. Wide fans need more, or their edges would be nearly flat.
    fn gaps(&self, axes: &[f64]) -> Vec<f64> {
        let Self {
            figure, reserved, ..
        } = self;
        let [_, along] = figure.style().direction.axes();
        let least = reserved.packing.pick(60.0, 32.0).max(reserved.least_gap);
        let mut gaps = vec![least; self.levels.len() - 1];
        for (index, item) in figure.selection().items.iter().enumerate() {
            let Some(last) = item.children.clone().last() else {
                continue;
            };
            let row = item.level as usize;
            let fan = (axes[last as usize] - axes[index]) * reserved.packing.pick(0.2, 0.09);
            let beside = figure.reason_size(reserved, item);
            let beside = beside.filter(|_| !reserved.is_squeezed_row(figure.selection(), item));
            let reason = beside.map_or(0.0, |size| {
                (size[along] + reserved.packing.pick(10.0, 3.0)) / self.levels[row].reason_reach
            });
            gaps[row] = gaps[row].max(fan.min(TALLEST_GAP)).max(reason);
        }
        gaps
    }
}

/// Lays the tree out as small as it can be, and then spreads it towards `fill`.
pub(crate) fn lay_out(figure: &dyn Drawable, reserved: &Reserved, fill: Point) -> Layout {
    let direction = figure.style().direction;
    let [across, along] = direction.axes();
    let measured = Measured::new(figure, reserved);
    let font = figure.lettering().name;
    let label_size = |level: &Level| {
        [
            font.widest(&level.label),
            level.label.len() as f64 * font.leading(),
        ]
    };
    let margin = reserved.packing.pick(MARGIN, 6.0);
    // Any nearer, and a level's label would pass for part of its first node's name.
    let clear_of_labels = reserved.packing.pick(0.0, 14.0);
    let labels = measured
        .levels
        .iter()
        .map(|level| label_size(level)[across].max(level.notes_width))
        .fold(0.0, f64::max);
    let horizon = figure.horizon_size()[across];
    let (labels, after_tree) = match direction {
        Direction::Down => (labels.max(horizon), margin),
        Direction::Right => (labels, margin + horizon),
    };
    let before_tree = labels + 2.0 * margin + clear_of_labels;
    let beside_tree = before_tree + after_tree;

    let mut axes = tidy::arrange(&figure.selection().items, &measured);
    let mut gaps = measured.gaps(&axes);
    let [start, end] = measured.reach(&axes);
    let spread = ((fill[across] - beside_tree) / (end - start)).clamp(1.0, MOST_SPREAD);
    axes.iter_mut().for_each(|axis| *axis *= spread);
    let [start, end] = measured.reach(&axes);
    axes.iter_mut()
        .for_each(|axis| *axis += before_tree - start);

    let Measured {
        mut levels, exits, ..
    } = measured;
    let top = margin + (label_size(&levels[0])[along] / 2.0 - levels[0].middle).max(0.0);
    if let Some(last) = levels.last_mut() {
        last.end = last.end.max(last.middle + label_size(last)[along] / 2.0);
    }
    let bands: f64 = levels.iter().map(|level| level.end).sum();
    widen(&mut gaps, fill[along] - top - bands - margin);
    let mut at = top;
    for (level, gap) in levels.iter_mut().zip(gaps.into_iter().chain([margin])) {
        level.start = at;
        level.end += at;
        level.next = level.end + gap;
        level.label_at = direction.point(margin, at + level.middle);
        at = level.next;
    }
    Layout {
        across: axes,
        exits,
        levels,
        size: direction.point(beside_tree + end - start, at),
    }
}

/// Raises the smallest `gaps` to one height, so that all together come to `total` if they can.
fn widen(gaps: &mut [f64], total: f64) {
    let mut sorted = gaps.to_vec();
    sorted.sort_by(f64::total_cmp);
    let mut rest = total;
    while let Some(largest) = sorted.last()
        && *largest > rest / sorted.len() as f64
    {
        rest -= largest;
        sorted.pop();
    }
    if !sorted.is_empty() {
        let even = (rest / sorted.len() as f64).min(TALLEST_GAP);
        gaps.iter_mut().for_each(|gap| *gap = gap.max(even));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn spare_height_goes_to_the_smallest_gaps() {
        let widened = |total| {
            let mut gaps = [30.0, 90.0, 40.0];
            super::widen(&mut gaps, total);
            gaps
        };
        assert_eq!(widened(100.0), [30.0, 90.0, 40.0]);
        assert_eq!(widened(210.0), [60.0, 90.0, 60.0]);
        assert_eq!(widened(300.0), [100.0; 3]);
    }
}
