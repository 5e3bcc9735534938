//! Finding the ranges.
//!
//! A search does nothing with the leaf's value but compare it with other numbers. So one search
//! tells of every value between two neighbours among the numbers that it was compared with, and the line can
//! be swept from the left: a point, the open stretch after it, the next point, and so on.

use super::range::{Course, Range, Value};
use super::watcher::Watcher;
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::Player;
use crate::game::tree::Tree;
use crate::search::{self, Conventions, Interval, Options};

/// The most visits that all the searches together may make.
const MAX_VISITS: u64 = 20_000_000;
/// Each range lists its unread leaves, so the ranges times the nodes must stay below this.
const MAX_LISTED: usize = 4_000_000;

pub(super) struct Sweep<'a> {
    /// Its varied leaves are changed for each search.
    tree: Tree,
    leaves: &'a [u32],
    /// Whose sides they are written from.
    sides: Vec<Player>,
    /// The values that the bounds allow the leaf.
    domain: Interval<Number>,
    rules: &'a Conventions,
    options: &'a Options,
    visits: u64,
}

impl<'a> Sweep<'a> {
    pub fn new(
        tree: &Tree,
        leaves: &'a [u32],
        rules: &'a Conventions,
        options: &'a Options,
    ) -> Self {
        let has = |side: &Player| {
            leaves
                .iter()
                .any(|leaf| tree.nodes[*leaf as usize].side == *side)
        };
        let sides: Vec<_> = [Player::Max, Player::Min].into_iter().filter(has).collect();
        let allowed = sides.iter().map(|side| side.signed(rules.unread()));
        Self {
            domain: allowed.fold(Interval::UNKNOWN, Interval::intersection),
            sides,
            tree: tree.clone(),
            leaves,
            rules,
            options,
            visits: 0,
        }
    }

    /// The ranges in order, merged wherever nothing differs.
    pub fn ranges(mut self) -> Result<Vec<Range>, Error> {
        let Interval { low, high } = self.domain.clone();
        let mut points: Vec<_> = self.as_leaf_values(self.other_numbers()).collect();
        points.sort_unstable();
        points.dedup();
        let mut ranges = Vec::new();
        let mut at = low;
        loop {
            if at.is_finite() {
                let (point, _) = self.search_at(at.clone())?;
                self.add(&mut ranges, point)?;
            }
            if at >= high {
                return Ok(ranges);
            }
            let next = points.get(points.partition_point(|point| *point <= at));
            let stretch = self.stretch_after(at, next.unwrap_or(&high))?;
            at = stretch.high.clone();
            let count = ranges.len();
            self.add(&mut ranges, stretch)?;
            let was_absorbed = ranges.len() == count;
            if was_absorbed
                && self.leaves.len() == 1
                && let Some(last) = ranges.last_mut()
            {
                at = self.gallop(last, &points)?;
            }
        }
    }

    /// Stretches `range` over the later `points` in strides that double, and returns its new end.
    ///
    /// This is only for a leaf that stands once. As its value rises, it can move α or β at a node,
    /// but never both, and always in one direction. So each cutoff comes or goes once at most, and a
    /// search that is the same at two values is the same between them.
    fn gallop(&mut self, range: &mut Range, points: &[Number]) -> Result<Number, Error> {
        let mut place = points.partition_point(|point| *point <= range.high);
        let mut stride = 1;
        let high = self.domain.high.clone();
        while let Some(point) = points.get(place).filter(|point| **point < high) {
            let (far, _) = self.search_at(point.clone())?;
            if far.course != range.course || far.value.at(point) != range.value.at(point) {
                break;
            }
            range.high = point.clone();
            range.includes_high = false;
            place += stride;
            stride *= 2;
        }
        Ok(range.high.clone())
    }

    /// The numbers of the rest of the tree, and those that the root starts with.
    fn other_numbers(&self) -> impl Iterator<Item = Number> {
        let nodes = (0..).zip(&self.tree.nodes);
        let others = nodes.filter(|(index, _)| self.leaves.binary_search(index).is_err());
        let window = self.rules.starting_window();
        let Interval { low, high } = self.rules.unread();
        let numbers = others.filter_map(|(_, node)| node.value.clone());
        numbers.chain([window.alpha, window.beta, low, high])
    }

    /// The leaf's values at which it equals one of `numbers`, or else its own negative.
    fn as_leaf_values(
        &self,
        numbers: impl Iterator<Item = Number>,
    ) -> impl Iterator<Item = Number> {
        let zero = (self.sides.len() > 1).then_some(Number::ZERO);
        let from_each_side = |number: Number| {
            self.sides
                .iter()
                .map(move |side| side.signed(number.clone()))
        };
        numbers.flat_map(from_each_side).chain(zero)
    }

    /// The open range that starts at `low`. Nothing can change before `next`.
    fn stretch_after(&mut self, low: Number, next: &Number) -> Result<Range, Error> {
        let sample = match (low.is_finite(), next.is_finite()) {
            (true, true) => low.plus(next).over(&2.into()),
            (true, false) => low.plus(&Number::ONE),
            (false, true) => next.minus(&Number::ONE),
            (false, false) => Number::ZERO,
        };
        let (Range { value, course, .. }, met) = self.search_at(sample.clone())?;
        // No other number of the tree is equal to the sample.
        let own = self
            .sides
            .iter()
            .find(|side| value == Value::Fixed(side.signed(sample.clone())));
        let later = self
            .as_leaf_values(met.into_iter())
            .filter(|point| *point > low);
        let high = later.fold(self.domain.high.clone(), Number::min);
        Ok(Range {
            low,
            high,
            includes_low: false,
            includes_high: false,
            value: own.map_or(value, |side| Value::Own(*side)),
            course,
        })
    }

    /// The range of `x` alone, and the numbers that the search compares it with.
    fn search_at(&mut self, x: Number) -> Result<(Range, Vec<Number>), Error> {
        for leaf in self.leaves {
            let leaf = &mut self.tree.nodes[*leaf as usize];
            leaf.value = Some(leaf.side.signed(x.clone()));
        }
        let mut watcher = Watcher::new(
            self.sides
                .iter()
                .map(|side| side.signed(x.clone()))
                .collect(),
        );
        let solution = search::run(&self.tree, self.rules, self.options, &mut watcher)?;
        let mut read = watcher.read.iter();
        if let Some(other) = read.find(|node| self.tree.nodes[**node as usize].is_unknown()) {
            let leaf = self.tree.word_for(*other);
            return Err(error!("vary.other", leaf = leaf, value = x));
        }
        self.visits += solution.counts.visits;
        if self.visits > MAX_VISITS {
            return Err(error!(Limit, "vary.visits", most = grouped(MAX_VISITS)));
        }
        let range = Range {
            low: x.clone(),
            high: x,
            includes_low: true,
            includes_high: true,
            value: Value::Fixed(solution.value),
            course: Course {
                bound: solution.bound,
                // The root's children are the nodes from 1 on, as their paths are.
                best_move: solution
                    .best_moves
                    .first()
                    .and_then(|path| path.parse().ok()),
                read: watcher.read,
            },
        };
        Ok((range, watcher.met))
    }

    fn add(&self, ranges: &mut Vec<Range>, range: Range) -> Result<(), Error> {
        let own = match ranges.last_mut() {
            Some(last) => last.absorb(range),
            None => Some(range),
        };
        ranges.extend(own);
        if ranges.len() > 1 && ranges.len() * self.tree.nodes.len() > MAX_LISTED {
            return Err(error!(
                Limit,
                "vary.listed",
                most = grouped(MAX_LISTED as u64)
            ));
        }
        Ok(())
    }
}
