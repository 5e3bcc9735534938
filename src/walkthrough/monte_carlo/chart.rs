//! Each root move's share of the visits, as the iterations go by.

use std::cmp::Reverse;

use petgraph::graph::NodeIndex;

use super::monte_carlo::MonteCarlo;
use crate::base::chars::grouped;
use crate::base::message::say;
use crate::figure::{Anchor, Font, Form, Rect, Role, Shape};
use crate::search::monte_carlo::{Replay, root};

const SAMPLES: usize = 80;
/// The most visited moves get these, and a name. The next few are only pale lines.
const CURVES: [Role; 7] = [
    Role::Curve5,
    Role::Curve4,
    Role::Curve2,
    Role::Curve6,
    Role::Curve3,
    Role::Curve8,
    Role::Curve9,
];
const MOST_CURVES: usize = 30;

impl MonteCarlo<'_> {
    /// The chart of the first `done` iterations.
    pub(super) fn chart(&self, done: usize, room: Rect) -> Vec<Shape> {
        let font = Font::plain(17.4);
        let mut moves = Vec::from_iter(self.record.graph()[root()].children());
        self.after(done, |counts| {
            moves.retain(|it| counts.count(*it).visits > 0);
            moves.sort_by_key(|it| Reverse(counts.count(*it).visits));
        });
        moves.truncate(MOST_CURVES);
        let named = CURVES.len().min((room.size[1] / font.size - 1.5) as usize);
        let names = Vec::from_iter(moves.iter().take(named).map(|it| self.label(*it)));
        let name_width = Font::bold(font.size).widest(&names).min(room.size[0] / 4.0);
        let before = [font.width("100%") + 8.0, font.leading() / 2.0];
        let plot = room.inset(before, [name_width + 22.0, font.leading() + 4.0]);
        let text = |at, anchor, text: String| Shape::text(at, anchor, font.size, text, Role::Faint);

        let mut shapes = vec![Shape::outline(Form::Box, plot, Role::Frame)];
        let shares = self.shares(&moves, done);
        let highest = shares.iter().flatten().copied().fold(0.0, f64::max);
        let top = [10, 20, 40, 60]
            .into_iter()
            .find(|it| f64::from(*it) >= highest)
            .unwrap_or(100);
        let height = |percent: f64| plot.end(1) - plot.size[1] * percent / f64::from(top);
        for percent in [0, top / 2, top] {
            let y = height(percent.into());
            shapes.push(Shape::segment(
                [plot.start(0), y],
                [plot.end(0), y],
                Role::Grid,
            ));
            shapes.push(text(
                [plot.start(0) - 6.0, y],
                Anchor::End,
                format!("{percent}%"),
            ));
        }
        let below = plot.end(1) + 4.0 + font.leading() / 2.0;
        shapes.push(text([plot.start(0), below], Anchor::Start, "0".into()));
        shapes.push(text(
            [plot.centre[0], below],
            Anchor::Middle,
            say!(self.voice, "mcts.solve.iterations"),
        ));
        shapes.push(text(
            [plot.end(0), below],
            Anchor::End,
            grouped(done as u64),
        ));

        let curve = |shares: &Vec<f64>| {
            let x =
                |nth: usize| plot.start(0) + plot.size[0] * (nth + 1) as f64 / shares.len() as f64;
            Vec::from_iter(
                shares
                    .iter()
                    .enumerate()
                    .map(|(nth, it)| [x(nth), height(*it)]),
            )
        };
        let curves = Vec::from_iter(shares.iter().map(curve));
        for (nth, curve) in curves.iter().enumerate().rev() {
            shapes.push(Shape::path(
                curve,
                CURVES[..named].get(nth).copied().unwrap_or(Role::Frame),
            ));
        }
        // The names come from the top down, and each leaves room for those below it.
        let mut lowest = f64::NEG_INFINITY;
        for (nth, (name, curve)) in names.iter().zip(&curves).enumerate() {
            let end = curve[curve.len() - 1];
            let room_for_rest = plot.end(1) - (names.len() - 1 - nth) as f64 * font.size;
            lowest = end[1].min(room_for_rest).max(lowest + font.size);
            // A line from the curve to its name would look like a last rise or fall.
            let [from, to] = [7.0, 17.0].map(|gap| [end[0] + gap, lowest]);
            shapes.push(Shape::segment(from, to, CURVES[nth]));
            let size = Font::bold(font.size).fitting(name, name_width).size;
            shapes.push(Shape::text(
                [end[0] + 20.0, lowest],
                Anchor::Start,
                size,
                name,
                Role::Strong,
            ));
        }
        shapes
    }

    /// For each of `moves`, its percentage at evenly spaced moments.
    fn shares(&self, moves: &[NodeIndex], done: usize) -> Vec<Vec<f64>> {
        let mut shares = vec![Vec::new(); moves.len()];
        let mut counts = Replay::new(self.record);
        let samples = SAMPLES.min(done).max(1);
        for sample in 1..=samples {
            counts.seek(done * sample / samples);
            let total = f64::from(counts.count(root()).visits);
            for (shares, node) in shares.iter_mut().zip(moves) {
                shares.push(100.0 * f64::from(counts.count(*node).visits) / total);
            }
        }
        shares
    }
}
