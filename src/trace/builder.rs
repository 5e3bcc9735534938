//! Builds a trace from what a search did, and works out where each bound came from.
//!
//! It takes plain calls and no game, so the search need not be one of ours. A pass is `begin_pass`
//! and a visit to the root. A visit is `enter`; at an inner node `expand`, a visit and an `update`
//! for each child, and perhaps a `cutoff`; and last `exit`.

use petgraph::graph::NodeIndex;

use super::best_line;
use super::node::{Cutoff, Ending, Origin, Pass, Progress, Visit};
use super::numbers::NumberId;
use super::step::Action;
use super::tables::Tables;
use super::trace::Trace;
use crate::game::{About, Player, Score, Turn};
use crate::search::{Conventions, End, Interval, Purpose, Solution, Window};

/// The node where a value arose, and whether it arose there by clamping.
#[derive(Clone, Copy)]
struct Source {
    node: NodeIndex,
    clamped: bool,
}

/// A child that has returned, and where its value arose.
#[derive(Clone, Copy)]
struct Returned {
    child: NodeIndex,
    source: Source,
}

impl Returned {
    fn from_itself(node: NodeIndex) -> Self {
        Self {
            child: node,
            source: Source {
                node,
                clamped: false,
            },
        }
    }
}

/// A visit that has not ended.
struct Open {
    node: NodeIndex,
    visit: Visit,
    progress: Progress,
    origins: Window<Origin>,
    /// The child whose value is the best so far.
    best: Returned,
}

pub(super) struct Builder {
    /// Its nodes are added by the caller, before they are entered.
    pub tables: Tables,
    conventions: Conventions,
    stack: Vec<Open>,
    last: Returned,
    /// The window that the last update replaced.
    window_before: Window<NumberId>,
    /// How many visits were to a node that already had one.
    pub revisits: usize,
}

impl Builder {
    pub fn new(tables: Tables, conventions: Conventions) -> Self {
        Self {
            tables,
            conventions,
            stack: Vec::new(),
            last: Returned::from_itself(NodeIndex::new(0)),
            window_before: Window {
                alpha: NumberId::NEG_INFINITY,
                beta: NumberId::INFINITY,
            },
            revisits: 0,
        }
    }

    /// The node that the search is in.
    #[inline]
    pub fn current(&self) -> NodeIndex {
        self.stack
            .last()
            .map_or(NodeIndex::new(0), |open| open.node)
    }

    /// A call on the root is next.
    pub fn begin_pass(&mut self, depth: Option<u32>) {
        let first_step = self.tables.steps.len() as u32 + 1;
        let pass = match self.tables.passes.last() {
            Some(previous) if previous.depth == depth => Pass {
                first_step,
                ..*previous
            },
            _ => {
                let known = Interval {
                    low: NumberId::NEG_INFINITY,
                    high: NumberId::INFINITY,
                };
                Pass {
                    first_step,
                    depth,
                    depth_began: first_step,
                    known,
                }
            }
        };
        self.tables.passes.push(pass);
    }

    /// A visit begins. It is to a leaf, unless `expand`, `hit` or `omit` follows.
    #[inline]
    pub fn enter<S: Score>(&mut self, node: NodeIndex, purpose: Purpose, window: &Window<S>) {
        let window = window.map(|end| self.tables.numbers.id(end));
        let progress = Progress { window, best: None };
        let step = self.tables.add_step(node, Action::Leaf);
        let is_over = self.tables.graph[node].turn == Some(Turn::Terminal);
        let visit = Visit {
            first_step: step,
            last_step: step,
            window,
            // These two are set when it ends.
            value: window.alpha,
            proved: Interval {
                low: window.alpha,
                high: window.beta,
            },
            purpose,
            ending: if is_over {
                Ending::Leaf
            } else {
                Ending::Estimate
            },
            // A probe that is searched again leaves its parent as it was.
            after: self.stack.last().map_or(progress, |parent| parent.progress),
            link: 0,
        };
        let origins = self.origins_of(window, purpose);
        self.stack.push(Open {
            node,
            visit,
            progress,
            origins,
            best: Returned::from_itself(node),
        });
    }

    /// Where the ends of a child's `window` come from.
    #[inline]
    fn origins_of(&self, window: Window<NumberId>, purpose: Purpose) -> Window<Origin> {
        let fresh = if purpose == Purpose::Probe {
            Origin::Probe
        } else {
            Origin::Window
        };
        match self.stack.last() {
            None => Window {
                alpha: fresh,
                beta: fresh,
            },
            Some(parent) if self.is_chance(parent.node) => Window {
                alpha: Origin::Chance(parent.node),
                beta: Origin::Chance(parent.node),
            },
            Some(Open {
                progress, origins, ..
            }) => Window {
                alpha: if window.alpha == progress.window.alpha {
                    origins.alpha
                } else {
                    fresh
                },
                beta: if window.beta == progress.window.beta {
                    origins.beta
                } else {
                    fresh
                },
            },
        }
    }

    #[inline]
    fn is_chance(&self, node: NodeIndex) -> bool {
        self.tables.graph[node].turn == Some(Turn::Chance)
    }

    /// The visit goes into the node's moves.
    #[inline]
    pub fn expand(&mut self) {
        self.classify(Ending::Complete, Action::Enter, 0);
    }

    /// The table answers, with what the visit that ended at step `stored_at` found.
    pub fn hit(&mut self, stored_at: u32) {
        self.classify(Ending::Hit, Action::Hit, stored_at);
    }

    /// The visit goes on below, where nothing is recorded.
    pub fn omit(&mut self) {
        self.classify(Ending::Unrecorded, Action::Return, 0);
    }

    #[inline]
    fn classify(&mut self, ending: Ending, action: Action, link: u32) {
        let Some(Open { visit, .. }) = self.stack.last_mut() else {
            return;
        };
        visit.ending = ending;
        visit.link = link;
        self.tables.actions[visit.first_step as usize - 1] = action;
    }

    /// The child that has just returned leaves the node with this window and best value.
    /// At a chance node `best` is the sum so far, and `proved` is the range of the average.
    #[inline]
    pub fn update<S: Score>(&mut self, window: &Window<S>, best: &S, proved: &Interval<S>) {
        let is_chance = self.is_chance(self.current());
        let Some(open) = self.stack.last_mut() else {
            return;
        };
        let Tables {
            numbers,
            averages,
            steps,
            ..
        } = &mut self.tables;
        let window = window.map(|end| numbers.id(end));
        let best = Some(numbers.id(best));
        if is_chance {
            averages.insert(steps.len() as u32, proved.map(|end| numbers.id(end)));
        } else if best != open.progress.best {
            open.best = self.last;
        }
        let Returned { child, source } = open.best;
        let origin = Origin::Ancestor {
            node: open.node,
            via: child,
            leaf: source.node,
            clamped: source.clamped,
        };
        if window.alpha != open.progress.window.alpha {
            open.origins.alpha = origin;
        }
        if window.beta != open.progress.window.beta {
            open.origins.beta = origin;
        }
        self.window_before = open.progress.window;
        self.set_progress(Progress { window, best });
    }

    #[inline]
    fn set_progress(&mut self, progress: Progress) {
        if let Some(open) = self.stack.last_mut() {
            open.progress = progress;
        }
        if let Some(visit) = self.tables.graph[self.last.child].visits.last_mut() {
            visit.after = progress;
        }
    }

    /// The cutoff test fires against this `end` of the window, and so many moves are `skipped`.
    pub fn cutoff(&mut self, end: End, skipped: usize) {
        // Testing first makes the same cuts. All that differs is that the last update never
        // happens.
        if let Some(open) = self.stack.last().filter(|_| self.conventions.test_first) {
            self.set_progress(Progress {
                window: self.window_before,
                ..open.progress
            });
        }
        let Some(open) = self.stack.last_mut() else {
            return;
        };
        if skipped == 0 {
            open.visit.ending = Ending::Spent;
            return;
        }
        open.visit.ending = Ending::Cutoff;
        open.visit.link = self.tables.cutoffs.len() as u32;
        let limit = *open.visit.window.end(end);
        let step = self.tables.add_step(open.node, Action::Cutoff);
        self.tables.cutoffs.push(Cutoff {
            node: open.node,
            step,
            by_alpha: end == End::Alpha,
            value: open.progress.best.unwrap_or(limit),
            limit,
            origin: *open.origins.end(end),
            deep: false,
            skipped_count: skipped as u32,
        });
    }

    /// The visit ends. Returns the number of its last step.
    #[inline]
    pub fn exit<S: Score>(&mut self, value: &S, proved: &Interval<S>) -> u32 {
        let Some(Open {
            node,
            mut visit,
            progress,
            best,
            ..
        }) = self.stack.pop()
        else {
            return 0;
        };
        visit.value = self.tables.numbers.id(value);
        visit.proved = proved.map(|end| self.tables.numbers.id(end));
        if matches!(
            visit.ending,
            Ending::Complete | Ending::Spent | Ending::Cutoff
        ) {
            visit.last_step = self.tables.add_step(node, Action::Return);
        }
        if visit.ending == Ending::Cutoff {
            self.finish_cutoff(&visit);
        }
        if self.stack.is_empty() {
            self.finish_pass(&visit);
        }
        let visits = &mut self.tables.graph[node].visits;
        self.revisits += usize::from(!visits.is_empty());
        visits.push(visit);

        let clamped = match progress.best {
            Some(best) => best != visit.value && !self.is_chance(node),
            // What the table answers is an end of what it has proved, unless it is clamped.
            None => visit.value != visit.proved.low && visit.value != visit.proved.high,
        };
        let source = if clamped {
            Source { node, clamped }
        } else {
            best.source
        };
        self.last = Returned {
            child: node,
            source,
        };
        visit.last_step
    }

    fn finish_cutoff(&mut self, visit: &Visit) {
        let mut cutoff = self.tables.cutoffs[visit.link as usize];
        if self.is_chance(cutoff.node) {
            cutoff.value = visit.value;
        }
        if cutoff.origin == Origin::Window && self.is_at_bounds(&cutoff) {
            cutoff.origin = Origin::Bounds;
        }
        cutoff.deep =
            matches!(cutoff.origin, Origin::Ancestor { .. }) && !self.would_parent_cause(&cutoff);
        self.tables.cutoffs[visit.link as usize] = cutoff;
    }

    /// Whether the limit of `cutoff` is an end of the known range of scores.
    fn is_at_bounds(&self, cutoff: &Cutoff) -> bool {
        let Interval { low, high } = self.conventions.unread();
        let end = if cutoff.by_alpha { low } else { high };
        end.is_finite() && end == self.tables.numbers.get(cutoff.limit)
    }

    /// Whether the parent's own best value is enough for `cutoff`.
    fn would_parent_cause(&self, cutoff: &Cutoff) -> bool {
        let Tables { graph, numbers, .. } = &self.tables;
        // α is MAX's bound, and β is MIN's.
        let owner = if cutoff.by_alpha {
            Player::Max
        } else {
            Player::Min
        };
        let parent = self
            .stack
            .last()
            .filter(|parent| graph[parent.node].turn == Some(owner.into()));
        let Some(best) = parent.and_then(|parent| parent.progress.best) else {
            return false;
        };
        let best = numbers.get(best);
        let value = numbers.get(cutoff.value);
        self.conventions.ties.cuts(owner.opponent(), &value, &best)
    }

    fn finish_pass(&mut self, root: &Visit) {
        let Tables {
            passes, numbers, ..
        } = &mut self.tables;
        let Some(Pass { known, .. }) = passes.last_mut() else {
            return;
        };
        let value = numbers.get(root.value);
        if value < numbers.get(root.window.beta) {
            known.high = root.value;
        }
        if value > numbers.get(root.window.alpha) {
            known.low = root.value;
        }
    }

    /// The trace, whose last step is the result.
    pub fn finish(self, about: About, solution: Solution) -> Trace {
        let mut tables = self.tables;
        if let Some(last) = tables.actions.last_mut() {
            *last = Action::Result;
        }
        tables.graph.shrink_to_fit();
        tables.steps.shrink_to_fit();
        tables.actions.shrink_to_fit();
        let mut trace = Trace::new(tables, about, self.conventions, solution);
        best_line::add(&mut trace);
        trace
    }
}

#[cfg(test)]
mod tests {
    use super::super::growth::Whole;
    use super::*;
    use crate::search::{Options, solve};

    /// No search of ours would read the 9 after the 2.
    #[test]
    fn a_search_that_forgot_to_cut_is_recorded_as_it_ran() {
        let options = Options::default();
        let tree = crate::notation::read("[3, [2, 9]]", &options).unwrap().tree;
        let conventions = Conventions::new(&tree, &options).unwrap();
        let mut builder = Builder::new(Whole::tables(&tree), conventions);
        let raised = Window {
            alpha: 3,
            ..Window::FULL
        };
        let read = |builder: &mut Builder, leaf, value, best| {
            builder.enter(NodeIndex::new(leaf), Purpose::Ordinary, &raised);
            builder.exit(&value, &Interval::point(value));
            builder.update(&raised, &best, &Interval::UNKNOWN);
        };

        builder.begin_pass(None);
        builder.enter(NodeIndex::new(0), Purpose::Ordinary, &Window::<i32>::FULL);
        builder.expand();
        read(&mut builder, 1, 3, 3);
        builder.enter(NodeIndex::new(2), Purpose::Ordinary, &raised);
        builder.expand();
        read(&mut builder, 3, 2, 2);
        read(&mut builder, 4, 9, 2);
        builder.exit(&2, &Interval::point(2));
        builder.update(&raised, &3, &Interval::UNKNOWN);
        builder.exit(&3, &Interval::point(3));
        let trace = builder.finish(About::default(), solve(&tree, &options).unwrap());

        let actions: Vec<_> = trace.steps().map(|step| step.action.to_string()).collect();
        assert_eq!(
            actions.join(" "),
            "enter leaf enter leaf leaf return result"
        );
        assert_eq!(
            (trace.cutoffs().len(), trace.leaves_read()),
            (0, Some((3, 3)))
        );
        assert_eq!(trace.solution().line, ["1"]);
    }
}
