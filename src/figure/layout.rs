//! Where everything stands. It is worked out once, so nothing moves between steps.

use serde::Serialize;
use smallvec::SmallVec;

use super::parts::{Block, Parts, parts};
use super::room::Room;
use super::scene::{Anchor, Point, Rect};
use super::style::Direction;
use super::tidy::{self, Sizes, Span};
use super::unplaced::Figure;
use crate::game::Turn;
use crate::search::Order;

/// How far down an edge its cut mark stands, and where the reason beside it ends.
const MARK_AT: f64 = 0.56;
const REASON_END: f64 = 0.74;
/// The room between the outermost edge and the reason.
const CLEARANCE: f64 = 12.0;
pub(super) const MARGIN: f64 = 16.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Level {
    /// Where its band starts and ends, and where the next one starts.
    start: f64,
    end: f64,
    next: f64,
    /// Who moves here, in the margin.
    pub label: Vec<String>,
    pub label_at: Point,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// Each item's axis.
    across: Vec<f64>,
    /// How far into its band each item's edges start.
    exits: Vec<f32>,
    pub levels: Vec<Level>,
    pub size: Point,
}

/// An item where it stands in the figure.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Place {
    #[serde(flatten)]
    pub parts: Parts,
    /// The line from the parent, and the two bars that would cut it.
    pub edge: Vec<Point>,
    pub bars: Option<[[Point; 2]; 2]>,
    /// The room for a reason, after the last child and before the first.
    pub reasons: Option<[Block; 2]>,
}

struct Measured<'a> {
    spans: &'a [[f32; 2]],
    reason: Option<f64>,
    reason_first: bool,
}

impl Sizes for Measured<'_> {
    fn node(&self, index: usize) -> Span {
        self.spans[index].map(f64::from)
    }

    fn strip(&self, _: usize, fan: Span) -> Span {
        let [start, end] = fan.map(|edge| edge * REASON_END);
        let room = self.reason.map_or(0.0, |size| size + CLEARANCE);
        if self.reason_first {
            [start - room, end]
        } else {
            [start, end + room]
        }
    }

    fn gap(&self, leaves: bool) -> f64 {
        if leaves { 9.0 } else { 18.0 }
    }
}

/// Whether skipped moves, and so their reason, come before the searched ones.
pub(super) fn skips_first(figure: &Figure<'_>) -> bool {
    figure.trace.conventions().order == Order::Reversed
}

pub(super) fn lay_out(figure: &Figure<'_>, room: &Room) -> Layout {
    let items = &figure.view.items;
    let direction = figure.style.direction;
    let [across, along] = direction.axes();
    let mut levels = vec![Level::default(); figure.view.depth() as usize + 1];
    let mut movers = vec![(SmallVec::<[Turn; 3]>::new(), 0.0); levels.len()];
    let mut spans = Vec::with_capacity(items.len());
    let mut exits = Vec::with_capacity(items.len());
    for item in items {
        let mut parts = parts(figure, room, item);
        let level = item.level as usize;
        spans.push(parts.extent(across).map(|end| end as f32));
        exits.push(parts.exit[along] as f32);
        levels[level].end = levels[level].end.max(parts.extent(along)[1]);
        if let Some(turn) = figure
            .trace
            .turn(item.node)
            .filter(|turn| figure.is_inner(item) && !movers[level].0.contains(turn))
        {
            movers[level].0.push(turn);
            movers[level].1 = parts.shape.centre[along];
        }
    }
    let reason = room.reason.map(|size| size[across]);
    let (mut offsets, mut reach) = tidy::arrange(
        items,
        &Measured {
            spans: &spans,
            reason,
            reason_first: skips_first(figure),
        },
    );
    if room.is_editable {
        // The reader may reverse the order, which moves every reason to the other side.
        let spare = reason.unwrap_or(0.0) * 0.3;
        reach = if skips_first(figure) {
            [reach[0], reach[1] + spare]
        } else {
            [reach[0] - spare, reach[1]]
        };
    }

    let font = figure.lettering.name;
    for (level, (turns, _)) in levels.iter_mut().zip(&movers) {
        level.label = level_label(figure, turns);
        let label_width = if direction == Direction::Right {
            font.widest(&level.label) - 60.0
        } else {
            0.0
        };
        level.end = level.end.max(label_width);
    }
    let label_size = |level: &Level| {
        [
            font.widest(&level.label),
            level.label.len() as f64 * font.leading(),
        ]
    };
    let margin = MARGIN
        + levels
            .iter()
            .map(|level| label_size(level)[across])
            .fold(0.0, f64::max);

    // Wide fans get a taller gap, or their edges would be nearly flat.
    let mut fans = vec![0.0_f64; levels.len()];
    for (index, item) in items.iter().enumerate() {
        let Some(parent) = item.parent else {
            offsets[index] = margin + MARGIN - reach[0];
            continue;
        };
        fans[item.level as usize - 1] = fans[item.level as usize - 1].max(offsets[index].abs());
        offsets[index] += offsets[parent as usize];
    }
    let least_gap = room
        .reason
        .map_or(0.0, |size| (size[along] + 10.0) / REASON_END)
        .max(if room.is_editable { 84.0 } else { 60.0 });
    let mut at = MARGIN + (label_size(&levels[0])[along] / 2.0 - movers[0].1).max(0.0);
    for ((level, fan), (_, middle)) in levels.iter_mut().zip(fans).zip(&movers) {
        level.start = at;
        level.end += at;
        level.next = level.end + (fan * 0.2).min(170.0).max(least_gap);
        level.label_at = direction.point(MARGIN, at + middle);
        at = level.next;
    }
    let end = levels.last().map_or(0.0, |level| {
        level
            .end
            .max(level.label_at[along] + label_size(level)[along] / 2.0)
    });
    let size = direction.point(margin + 2.0 * MARGIN + reach[1] - reach[0], end + MARGIN);
    Layout {
        across: offsets,
        exits,
        levels,
        size,
    }
}

fn level_label(figure: &Figure<'_>, turns: &[Turn]) -> Vec<String> {
    let voice = &figure.narrator.voice;
    let mut lines: Vec<_> = [Turn::Max, Turn::Min, Turn::Chance]
        .into_iter()
        .filter(|turn| turns.contains(turn))
        .map(|turn| voice.turn(turn))
        .collect();
    lines = lines.chunks(3).map(|movers| movers.join("/")).collect();
    if let [turn] = turns
        && let Some(name) = turn.player().and_then(|player| voice.cast.own_name(player))
    {
        lines.extend(
            figure
                .lettering
                .name
                .wrap(&voice.tell(&name), 150.0 * figure.lettering.unit),
        );
    }
    lines
}

/// Item `index`, with the tree's corner at `origin`.
pub(super) fn place(
    figure: &Figure<'_>,
    room: &Room,
    layout: &Layout,
    index: usize,
    origin: Point,
) -> Place {
    let item = &figure.view.items[index];
    let direction = figure.style.direction;
    let at = |across: f64, along: f64| {
        let [x, y] = direction.point(across, along);
        [x + origin[0], y + origin[1]]
    };
    let level = &layout.levels[item.level as usize];
    let axis = layout.across[index];
    let mut parts = parts(figure, room, item);
    parts.move_by(at(axis, level.start));
    let mut edge = Vec::new();
    let mut bars = None;
    if let Some(parent) = item.parent.map(|parent| parent as usize) {
        let above = &layout.levels[item.level as usize - 1];
        let from = layout.across[parent];
        let slope = [at(from, above.end), at(axis, level.start)];
        edge = vec![
            at(from, above.start + f64::from(layout.exits[parent])),
            slope[0],
            slope[1],
            parts.entry,
        ];
        edge.dedup_by(|a, b| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 0.5);
        bars = Some(cut_bars(slope));
    }
    let reasons = room
        .reason
        .filter(|_| !item.children.is_empty())
        .map(|size| {
            let [across, along] = direction.axes();
            let fan = layout.across[item.children.end as usize - 1] - axis;
            [(1.0, Anchor::Start), (-1.0, Anchor::End)].map(|(side, anchor)| {
                let beside = axis + side * (fan * REASON_END + CLEARANCE + size[across] / 2.0);
                let centre = at(
                    beside,
                    level.end + (level.next - level.end) * REASON_END - size[along] / 2.0,
                );
                let anchor = if direction == Direction::Down {
                    anchor
                } else {
                    Anchor::End
                };
                Block {
                    rect: Rect { centre, size },
                    anchor,
                    size: figure.lettering.reason.size,
                }
            })
        });
    Place {
        parts,
        edge,
        bars,
        reasons,
    }
}

/// Two short bars at right angles to an edge.
pub(super) fn cut_bars([from, to]: [Point; 2]) -> [[Point; 2]; 2] {
    let dx = to[0] - from[0];
    let dy = to[1] - from[1];
    let x = from[0] + dx * MARK_AT;
    let y = from[1] + dy * MARK_AT;
    let length = dx.hypot(dy);
    let ux = dx / length;
    let uy = dy / length;
    [-3.0, 3.0].map(|along| {
        [-8.0, 8.0].map(|across| [x + ux * along - uy * across, y + uy * along + ux * across])
    })
}
