//! The map of a search as a grid: a row for each ply, and a column for each pixel.
//!
//! A node's width is shared equally among all its moves. What is narrower than a column is merged
//! into it, so the grid's size does not grow with the search.

use std::cell::RefCell;
use std::ops::Range;

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use crate::figure::scene::Role;
use crate::figure::select::Moves;
use crate::trace::{Ending, Moment, State, Trace};

/// A node this many columns wide ends in a blank one, which parts it from the next.
const PARTED: usize = 6;

/// How much of a cell's width is what. All but `searched` hold for the rows below it too.
#[derive(Clone, Copy, Default)]
struct Shares {
    searched: f64,
    pruned: f64,
    known: f64,
    waiting: f64,
}

impl Shares {
    fn add(&mut self, other: Self, weight: f64) {
        self.searched += other.searched * weight;
        self.pruned += other.pruned * weight;
        self.known += other.known * weight;
        self.waiting += other.waiting * weight;
    }

    fn role(self) -> Role {
        if self.searched > 0.0 {
            // The rest of the width lies below leaves, where there is nothing to search.
            let unsearched = self.pruned + self.known + self.waiting;
            if self.searched >= unsearched {
                Role::Searched
            } else {
                Role::Partly
            }
        } else if self.known > self.pruned {
            Role::Known
        } else if self.pruned > 0.0 {
            Role::Pruned
        } else {
            Role::Paper
        }
    }
}

/// The shares, ply by ply, of subtrees that are narrower than a column. They are kept by node and
/// by the visit's first step, so that the slides of a deck need not work them out again.
#[derive(Default)]
pub(super) struct Profiles(RefCell<FxHashMap<(NodeIndex, u32), Vec<Shares>>>);

pub(super) struct MapCells<'a, 't> {
    trace: &'t Trace,
    moment: &'a Moment<'t>,
    profiles: &'a Profiles,
    shares: Vec<Vec<Shares>>,
    partings: Vec<(usize, usize)>,
    /// The middles of the root's moves, and of the nodes that were asked for.
    pub middles: FxHashMap<NodeIndex, f64>,
    wanted: &'a [NodeIndex],
}

impl<'a, 't> MapCells<'a, 't> {
    pub fn new(
        trace: &'t Trace,
        moment: &'a Moment<'t>,
        [columns, rows]: [usize; 2],
        wanted: &'a [NodeIndex],
        profiles: &'a Profiles,
    ) -> Self {
        let mut cells = Self {
            trace,
            moment,
            profiles,
            shares: vec![vec![Shares::default(); columns]; rows],
            partings: Vec::new(),
            middles: FxHashMap::default(),
            wanted,
        };
        cells.add_node(trace.root(), moment.state(trace.root()), 0, 0..columns);
        cells
    }

    /// What to draw in each cell, row by row.
    pub fn roles(&self) -> Vec<Vec<Role>> {
        let mut above = vec![Shares::default(); self.shares[0].len()];
        let mut roles = Vec::new();
        for row in &self.shares {
            for (total, cell) in above.iter_mut().zip(row) {
                total.searched = 0.0;
                total.add(*cell, 1.0);
            }
            roles.push(Vec::from_iter(above.iter().map(|shares| shares.role())));
        }
        for &(row, column) in &self.partings {
            roles[row][column] = Role::Paper;
        }
        roles
    }

    /// A node that is one column wide or more.
    fn add_node(&mut self, node: NodeIndex, state: State<'t>, row: usize, columns: Range<usize>) {
        if row <= 1 || self.wanted.contains(&node) {
            self.middles
                .insert(node, (columns.start + columns.end) as f64 / 2.0);
        }
        for (shares, row) in self.own_shares(node, state).into_iter().zip(row..) {
            for cell in self
                .shares
                .get_mut(row)
                .map_or(&mut [][..], |cells| &mut cells[columns.clone()])
            {
                cell.add(shares, 1.0);
            }
        }
        if state.visit().is_none() || row >= self.shares.len() {
            return;
        }
        if columns.len() >= PARTED && columns.end < self.shares[0].len() {
            self.partings.push((row, columns.end - 1));
        }
        let Moves {
            tried,
            skipped,
            untried,
        } = Moves::below(self.trace, self.moment, node, state);
        let children = [tried, skipped, untried].concat();
        let width = columns.len() as f64 / children.len() as f64;
        let edge = |nth: f64| columns.start as f64 + nth * width;
        for (nth, child) in children.into_iter().enumerate() {
            let state = self.moment.state_below(Some(state), child);
            let [start, end] = [nth, nth + 1].map(|nth| edge(nth as f64).round() as usize);
            if width >= 1.0 {
                self.add_node(child, state, row + 1, start..end);
            } else {
                self.add_sliver(child, state, row + 1, edge(nth as f64 + 0.5), width);
            }
        }
    }

    /// A node that is only `width` of the column in which its `middle` lies.
    fn add_sliver(
        &mut self,
        node: NodeIndex,
        state: State<'t>,
        row: usize,
        middle: f64,
        width: f64,
    ) {
        if let Some(place) = self.wanted.iter().position(|wanted| *wanted == node) {
            self.middles
                .extend(self.wanted[place..].iter().map(|below| (*below, middle)));
        }
        // The finished search shows all of a node's visits, and an open visit is still growing.
        let key = match state {
            State::Done(visit) if visit.is_expanded() && !self.moment.is_final() => {
                Some((node, visit.first_step))
            }
            _ => None,
        };
        let mut profiles = self.profiles.0.borrow_mut();
        let profile = key
            .and_then(|key| profiles.remove(&key))
            .unwrap_or_else(|| {
                let mut profile = Vec::new();
                self.add_to_profile(node, state, 0, 1.0, &mut profile);
                profile
            });
        for (cells, shares) in self.shares.iter_mut().skip(row).zip(&profile) {
            cells[middle as usize].add(*shares, width);
        }
        profiles.extend(key.map(|key| (key, profile)));
    }

    fn add_to_profile(
        &self,
        node: NodeIndex,
        state: State<'t>,
        ply: usize,
        weight: f64,
        profile: &mut Vec<Shares>,
    ) {
        profile.resize(profile.len().max(ply + 2), Shares::default());
        for (total, shares) in profile[ply..].iter_mut().zip(self.own_shares(node, state)) {
            total.add(shares, weight);
        }
        let children = self.trace.children(node);
        let weight = weight / children.len() as f64;
        for child in children.filter(|_| state.visit().is_some()) {
            let state = self.moment.state_below(Some(state), child);
            self.add_to_profile(child, state, ply + 1, weight, profile);
        }
    }

    /// What the node alone adds to its own row, and to the next.
    fn own_shares(&self, node: NodeIndex, state: State<'t>) -> [Shares; 2] {
        let mut shares = [Shares::default(); 2];
        match state {
            State::Open(visit) | State::Done(visit) => {
                shares[0].searched = 1.0;
                if visit.ending == Ending::Hit && self.trace.children(node).len() == 0 {
                    shares[1].known = 1.0;
                }
            }
            State::Cut(_) => shares[0].pruned = 1.0,
            // The map stops at a cut move, so this can only be a move below a table hit.
            State::Unread => shares[0].known = 1.0,
            State::Waiting | State::Beyond => shares[0].waiting = 1.0,
        }
        shares
    }
}
