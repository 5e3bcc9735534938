//! The observer that turns events into visits, and works out where each bound came from.

use petgraph::graph::NodeIndex;

use super::growth::Growth;
use super::node::Standing;
use super::{Cutoff, Ending, NumberId, Origin, Pass, Record, Visit};
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::game::{Game, Player, Turn};
use crate::search::{Event, Interval, Observer, Purpose, Ties, Window};

/// The node where a value arose, and whether it arose there by clamping.
#[derive(Clone, Copy)]
struct Arisen {
    node: NodeIndex,
    clamped: bool,
}

impl Arisen {
    fn at(node: NodeIndex) -> Self {
        Self { node, clamped: false }
    }
}

/// A visit that has not ended.
struct Open {
    node: NodeIndex,
    visit: Visit,
    standing: Standing,
    origins: Window<Origin>,
    /// The child whose value is the best so far, and the node where that value arose.
    best_from: (NodeIndex, Arisen),
    tried: u32,
    serial: usize,
}

pub(super) struct Recorder<W> {
    pub record: Record,
    growth: W,
    ties: Ties,
    limit: u32,
    stack: Vec<Open>,
    /// The node and the purpose of the next visit.
    next: (NodeIndex, Purpose),
    /// The node that was left last, and the node where its value arose.
    left: (NodeIndex, Arisen),
    /// The last step of each visit by serial number, kept only for a table to point into.
    exits: Option<Vec<u32>>,
    revisits: usize,
    /// How many steps and nodes there were when the last depth was finished.
    pub answered: (u32, usize),
}

impl<W> Recorder<W> {
    pub fn new(record: Record, growth: W, ties: Ties, table: bool, limit: u32) -> Self {
        let (root, exits) = (NodeIndex::new(0), table.then(|| vec![0]));
        let (next, left) = ((root, Purpose::Ordinary), (root, Arisen::at(root)));
        Self { record, growth, ties, limit, stack: Vec::new(), next, left, exits, revisits: 0, answered: (0, 0) }
    }

    #[inline]
    fn step(&mut self, node: NodeIndex) -> u32 {
        self.record.steps.push(node.index() as u32);
        self.record.steps.len() as u32
    }

    fn pass(&mut self, depth: Option<u32>) {
        let first_step = self.record.steps.len() as u32 + 1;
        let unknown = Interval { low: NumberId::NEG_INFINITY, high: NumberId::INFINITY };
        let previous = self.record.passes.last().filter(|pass| pass.depth == depth);
        let (epoch, known) = previous.map_or((first_step, unknown), |pass| (pass.epoch, pass.known));
        self.record.passes.push(Pass { first_step, depth, epoch, known });
        self.next = (NodeIndex::new(0), Purpose::Ordinary);
    }

    #[inline]
    fn enter(&mut self, window: Window<NumberId>) {
        let (node, purpose) = self.next;
        let fresh = if purpose == Purpose::Probe { Origin::Probe } else { Origin::Window };
        let origins = match self.stack.last() {
            None => Window { alpha: fresh, beta: fresh },
            Some(parent) if self.record.graph[parent.node].turn == Some(Turn::Chance) => {
                Window { alpha: Origin::Chance(parent.node), beta: Origin::Chance(parent.node) }
            }
            Some(Open { standing, origins, .. }) => Window {
                alpha: if window.alpha == standing.window.alpha { origins.alpha } else { fresh },
                beta: if window.beta == standing.window.beta { origins.beta } else { fresh },
            },
        };
        let (step, standing) = (self.step(node), Standing { window, best: None });
        let ending =
            if self.record.graph[node].turn == Some(Turn::Terminal) { Ending::Leaf } else { Ending::Estimate };
        // A probe that is searched again leaves its parent as it was.
        let after = self.stack.last().map_or(standing, |parent| parent.standing);
        let (value, proved) = (window.alpha, Interval { low: window.alpha, high: window.beta });
        let visit =
            Visit { first_step: step, last_step: step, window, value, proved, purpose, ending, after, link: 0 };
        let serial = self.exits.as_mut().map_or(0, |exits| {
            exits.push(0);
            exits.len() - 1
        });
        self.stack.push(Open {
            node,
            visit,
            standing,
            origins,
            best_from: (node, Arisen::at(node)),
            tried: 0,
            serial,
        });
    }

    #[inline]
    fn update(&mut self, window: Window<NumberId>, best: NumberId) {
        let Some(open) = self.stack.last_mut() else { return };
        if open.standing.best != Some(best) && self.record.graph[open.node].turn != Some(Turn::Chance) {
            open.best_from = self.left;
        }
        let (via, Arisen { node: leaf, clamped }) = open.best_from;
        let origin = Origin::Ancestor { node: open.node, via, leaf, clamped };
        if window.alpha != open.standing.window.alpha {
            open.origins.alpha = origin;
        }
        if window.beta != open.standing.window.beta {
            open.origins.beta = origin;
        }
        open.standing = Standing { window, best: Some(best) };
        if let Some(child) = self.record.graph[self.left.0].visits.last_mut() {
            child.after = open.standing;
        }
    }

    fn cutoff(&mut self, by_alpha: bool, skipped: usize) {
        let Some(open) = self.stack.last_mut() else { return };
        if skipped == 0 {
            open.visit.ending = Ending::Spent;
            return;
        }
        (open.visit.ending, open.visit.link) = (Ending::Cutoff, self.record.cutoffs.len() as u32);
        let Open { node, visit: Visit { window, .. }, standing, origins, .. } = *open;
        let (limit, origin) = if by_alpha { (window.alpha, origins.alpha) } else { (window.beta, origins.beta) };
        let (step, value) = (self.step(node), standing.best.unwrap_or(limit));
        self.record.cutoffs.push(Cutoff {
            node,
            step,
            by_alpha,
            value,
            limit,
            origin,
            deep: false,
            skipped_count: skipped as u32,
        });
    }

    #[inline]
    fn exit(&mut self, value: NumberId, proved: Interval<NumberId>) {
        let Some(Open { node, mut visit, standing, best_from, serial, .. }) = self.stack.pop() else { return };
        (visit.value, visit.proved) = (value, proved);
        if matches!(visit.ending, Ending::Complete | Ending::Spent | Ending::Cutoff) {
            visit.last_step = self.step(node);
        }
        if visit.ending == Ending::Cutoff {
            self.finish_cutoff(&visit);
        }
        if let Some(exits) = &mut self.exits {
            exits[serial] = visit.last_step;
        }
        if self.stack.is_empty() {
            self.finish_pass(&visit);
        }
        let visits = &mut self.record.graph[node].visits;
        self.revisits += usize::from(!visits.is_empty());
        visits.push(visit);
        let is_players = self.record.graph[node].turn.and_then(Turn::player).is_some();
        let clamped = is_players && standing.best.is_some_and(|best| best != value);
        self.left = (node, if clamped { Arisen { node, clamped } } else { best_from.1 });
    }

    fn finish_cutoff(&mut self, visit: &Visit) {
        let Record { cutoffs, graph, numbers, .. } = &mut self.record;
        let cutoff = &mut cutoffs[visit.link as usize];
        if graph[cutoff.node].turn == Some(Turn::Chance) {
            cutoff.value = visit.value;
        }
        // The node is cut off as if by this player's opponent.
        let held = if cutoff.by_alpha { Player::Min } else { Player::Max };
        let parent_would_cut = self.stack.last().is_some_and(|parent| {
            let own = parent.standing.best.filter(|_| graph[parent.node].turn == Some(held.opponent().into()));
            let window = own.map(|best| Window { alpha: numbers.get(best), beta: numbers.get(best) });
            window.is_some_and(|window| window.cuts(held, &numbers.get(cutoff.value), self.ties))
        });
        cutoff.deep = matches!(cutoff.origin, Origin::Ancestor { .. }) && !parent_would_cut;
    }

    fn finish_pass(&mut self, root: &Visit) {
        let Record { passes, numbers, .. } = &mut self.record;
        let (value, window) = (numbers.get(root.value), root.window.map(|id| numbers.get(*id)));
        if let Some(Pass { known, .. }) = passes.last_mut() {
            known.high = if value < window.beta { root.value } else { known.high };
            known.low = if value > window.alpha { root.value } else { known.low };
        }
    }

    #[inline]
    fn check_size(&self) -> Result<(), Error> {
        if self.record.graph.node_count() + self.revisits <= self.limit as usize {
            Ok(())
        } else if self.record.typed {
            Err(error!("limit.visits", most = grouped(self.limit.into())))
        } else {
            Err(error!("limit.search", most = grouped(self.limit.into())))
        }
    }
}

impl<G: Game, W: Growth<G>> Observer<G> for Recorder<W> {
    #[inline(always)]
    fn observe(&mut self, event: Event<'_, G>) -> Result<(), Error> {
        let numbers = &mut self.record.numbers;
        match (event, self.stack.last_mut()) {
            (Event::Pass { depth }, _) => self.pass(depth),
            (Event::Answered, _) => {
                self.answered = (self.record.steps.len() as u32, self.record.graph.node_count())
            }
            (Event::Intend(Purpose::Research), _) => self.next = (self.left.0, Purpose::Research),
            (Event::Intend(purpose), _) => self.next.1 = purpose,
            (Event::Enter { window }, _) => {
                let window = window.map(|end| numbers.id(end));
                self.enter(window);
            }
            (Event::Expand { state, moves }, Some(open)) => {
                open.visit.ending = Ending::Complete;
                self.growth.expand(&mut self.record, open.node, state, moves);
                self.check_size()?;
            }
            (Event::Descend { action, from, to }, Some(open)) => {
                self.next = (
                    self.growth.descend(&mut self.record, open.node, open.tried, action, [from, to]),
                    Purpose::Ordinary,
                );
                open.tried += 1;
            }
            (Event::Hit { stored_by }, Some(open)) => {
                open.visit.ending = Ending::Hit;
                open.visit.link = self.exits.as_ref().map_or(0, |exits| exits[stored_by as usize]);
            }
            (Event::Omit, Some(open)) => open.visit.ending = Ending::Unrecorded,
            (Event::Update { window, best, proved }, open) => {
                if open.is_some_and(|open| self.record.graph[open.node].turn == Some(Turn::Chance)) {
                    let step = self.record.steps.len() as u32;
                    self.record.averages.insert(step, proved.map(|end| numbers.id(end)));
                }
                let (window, best) = (window.map(|end| numbers.id(end)), numbers.id(best));
                self.update(window, best);
            }
            (Event::Cutoff { by_alpha, skipped }, _) => self.cutoff(by_alpha, skipped),
            (Event::Exit { value, proved }, _) => {
                let (value, proved) = (numbers.id(value), proved.map(|end| numbers.id(end)));
                self.exit(value, proved);
            }
            (Event::Expand { .. } | Event::Descend { .. } | Event::Hit { .. } | Event::Omit, None) => {}
        }
        Ok(())
    }
}
