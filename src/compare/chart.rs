//! Where things go in the chart of leaves against depth. Its scale is logarithmic, so a slope is a
//! branching factor.

use super::comparison::Row;
use crate::base::chars::grouped;

const LEFT: f64 = 100.0;
const RIGHT: f64 = 620.0;
const TOP: f64 = 24.0;
const BOTTOM: f64 = 400.0;
/// The least distance between two lines' numbers.
const GAP: f64 = 17.0;

type Point = (i32, i32);

pub(super) struct Chart {
    /// The place and the text of each mark on an axis.
    pub depths: Vec<(i32, String)>,
    pub decades: Vec<(i32, String)>,
    pub curves: Vec<Curve>,
}

pub(super) struct Curve {
    pub points: Vec<Point>,
    /// The depth that hit a limit, above the scale. No line leads there, since its true height is
    /// unknown.
    pub stopped: Option<Point>,
    /// Where the search's number stands.
    pub tag: Point,
}

impl Chart {
    pub fn new(rows: &[Row]) -> Self {
        let reach = |row: &Row| row.by_depth.len() + usize::from(row.result.is_err());
        let deepest = rows.iter().map(reach).max().unwrap_or(0).max(2);
        let most = rows
            .iter()
            .flat_map(|row| &row.by_depth)
            .map(|found| found.counts.leaves)
            .max()
            .unwrap_or(1);
        let decades = most.max(1).ilog10() + 1;
        let x = |at: usize| (LEFT + (RIGHT - LEFT) * at as f64 / (deepest - 1) as f64) as i32;
        let y = |leaves: u64| {
            (BOTTOM - (BOTTOM - TOP) * (leaves.max(1) as f64).log10() / f64::from(decades)) as i32
        };
        let curve = |row: &Row| {
            let points: Vec<_> = (0..)
                .zip(&row.by_depth)
                .map(|(at, found)| (x(at), y(found.counts.leaves)))
                .collect();
            let stopped = row
                .result
                .is_err()
                .then(|| (x(points.len()), TOP as i32 - 10));
            let (end_x, end_y) = stopped.or(points.last().copied()).unwrap_or_default();
            Curve {
                points,
                stopped,
                tag: (end_x + 10, end_y + 5),
            }
        };
        let mut curves: Vec<_> = rows.iter().map(curve).collect();
        spread(&mut curves);
        Self {
            depths: (0..deepest)
                .step_by(deepest.div_ceil(16))
                .map(|at| (x(at), (at + 1).to_string()))
                .collect(),
            decades: (0..=decades)
                .map(|power| 10u64.saturating_pow(power))
                .map(|n| (y(n), grouped(n)))
                .collect(),
            curves,
        }
    }
}

/// Numbers that would overlap stand side by side.
fn spread(curves: &mut [Curve]) {
    for at in 1..curves.len() {
        let (placed, tag) = curves.split_at_mut(at);
        let tag = &mut tag[0].tag;
        let near = |a: i32, b: i32| f64::from(a.abs_diff(b)) < GAP - 4.0;
        while placed
            .iter()
            .any(|other| near(other.tag.0, tag.0) && near(other.tag.1, tag.1))
        {
            tag.0 += GAP as i32;
        }
    }
}
