//! How much of the tree each step shows: all of it for as long as that is legible on a slide, and
//! then an excerpt.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashSet;

use super::diagram::Showing;
use super::moment::{Moment, Phase};
use super::monte_carlo::MonteCarlo;
use super::slots::{Plan, Slot, Stage};
use crate::figure::{Diagram, PlacedDiagram, Point};
use crate::game::WinCount;
use crate::search::monte_carlo::{Replay, root};

/// The room for a tree on a slide with a title, and what pseudocode takes of that.
const SLIDE_ROOM: Point = [1256.0, 552.0];
const CODE_WIDTH: f64 = 380.0;
/// A typed tree is whole down to this scale, at which its counts are 9 points high.
const SMALLEST_TYPED: f64 = 0.7;
/// A growing one is whole down to this scale.
const SMALLEST_GROWN: f64 = 0.98;
/// No tree is legible that has more nodes than this, or more iterations if it grows.
const MOST_TYPED: usize = 120;
const MOST_GROWN: usize = 40;
/// How many of the root's moves an excerpt shows at most, and the result at least.
const MOST_MOVES: usize = 9;
const FIRST_MOVES: usize = 4;

impl MonteCarlo<'_> {
    pub(super) fn stages(&self) -> &[Stage] {
        self.stages.get_or_init(|| {
            let all = self.record.iterations().len();
            let mut stages = Vec::from_iter(self.typed_stage().or_else(|| self.grown_stage()));
            // Each further digit in the counts takes room, so each power of ten is a new stage.
            while stages.last().is_none_or(|stage| stage.until < all) {
                let next = stages.last().map_or(0, |stage| stage.until) + 1;
                let until = 10_usize.pow(next.ilog10() + 1) - 1;
                stages.push(self.excerpt_stage(until.min(all)));
            }
            stages
        })
    }

    pub(super) fn stage_of(&self, nth: usize) -> &Stage {
        let stages = self.stages();
        let found = stages.iter().find(|stage| nth < stage.until);
        found.unwrap_or(&stages[stages.len() - 1])
    }

    /// One step of an iteration.
    pub(super) fn step_diagram(&self, stage: &Stage, moment: &Moment<'_>) -> Diagram {
        let showing = Showing {
            stage,
            moment: Some(moment),
            count: &|node| moment.count(node),
            line: &[],
        };
        match &stage.plan {
            Plan::Typed(top) | Plan::Grown(top) => self.draw(top, &showing),
            Plan::Excerpt { moves } => {
                let top = Slot::excerpt(self.record, *moves, stage.until as u32, moment);
                self.draw(&top, &showing)
            }
        }
    }

    /// The last step of `stage`. Every other is laid out as this is.
    pub(super) fn sample(&self, stage: &Stage) -> PlacedDiagram {
        let last = stage.until.saturating_sub(1);
        PlacedDiagram::new(self.during(last, Phase::BackUp, |it| self.step_diagram(stage, it)))
    }

    fn room(&self) -> Point {
        let code = if self.style.pseudocode {
            CODE_WIDTH
        } else {
            0.0
        };
        [SLIDE_ROOM[0] - code, SLIDE_ROOM[1]]
    }

    fn typed_stage(&self) -> Option<Stage> {
        let graph = self.record.graph();
        let is_small = self.record.typed.as_ref()?.nodes.len() <= MOST_TYPED;
        if !is_small && !self.is_question() {
            return None;
        }
        let is_shown = |node| self.record.is_typed(node) || graph[node].count.visits > 0;
        let visits = |node: NodeIndex| is_shown(node).then(|| graph[node].count.visits);
        let top = Slot::of(self.record, root(), &visits, false);
        let stage = self.whole_stage(self.record.iterations().len(), Plan::Typed(top));
        let is_legible = || self.sample(&stage).scale_in(self.room()) >= SMALLEST_TYPED;
        (self.is_question() || is_legible()).then_some(stage)
    }

    fn grown_stage(&self) -> Option<Stage> {
        let grown = |until| {
            let top = self.after(until, |counts| {
                let visits = |node| Some(counts.count(node).visits).filter(|it| *it > 0);
                Slot::of(self.record, root(), &visits, false)
            });
            self.whole_stage(until, Plan::Grown(top))
        };
        let stages = (1..=self.record.iterations().len().min(MOST_GROWN)).map(grown);
        let is_legible = |stage: &Stage| self.sample(stage).scale_in(self.room()) >= SMALLEST_GROWN;
        stages.take_while(is_legible).last()
    }

    fn whole_stage(&self, until: usize, plan: Plan) -> Stage {
        let mut replay = Replay::new(self.record);
        let mut deepest = 0;
        for nth in 0..until.max(1) {
            replay.seek(nth);
            let path = self.record.ancestors(self.record.leaf(nth));
            let visited = path.filter(|node| *node != root() && replay.count(*node).visits > 0);
            deepest = deepest.max(visited.count());
        }
        let bar_levels = (0..=deepest).map(|level| level > 0).collect();
        Stage {
            until,
            plan,
            bar_levels,
        }
    }

    fn excerpt_stage(&self, until: usize) -> Stage {
        let with = |moves| Stage {
            until,
            plan: Plan::Excerpt { moves },
            bar_levels: vec![false, true],
        };
        let mut stages = (3..=MOST_MOVES).rev().map(with);
        let fitting = stages.find(|stage| self.is_narrow_enough(&self.sample(stage)));
        fitting.unwrap_or_else(|| with(2))
    }

    fn is_narrow_enough(&self, placed: &PlacedDiagram) -> bool {
        placed.size()[0] * PlacedDiagram::LEGIBLE <= self.room()[0]
    }

    /// Whether the last stage has every node.
    pub(super) fn ends_whole(&self) -> bool {
        let last = self.stage_of(self.record.iterations().len());
        !matches!(last.plan, Plan::Excerpt { .. })
    }

    /// The tree before the search, or after it.
    pub(super) fn resting_diagram(&self, is_over: bool) -> Diagram {
        let record = self.record;
        let done = if is_over {
            record.iterations().len()
        } else {
            0
        };
        let plan = match &self.stage_of(done).plan {
            Plan::Typed(top) if is_over => Plan::Typed(top.clone()),
            // Room for what the search adds would tell where it goes.
            Plan::Typed(_) => Plan::Typed(Slot::of(
                record,
                root(),
                &|it| record.is_typed(it).then_some(0),
                false,
            )),
            Plan::Grown(top) if is_over => Plan::Grown(top.clone()),
            _ if is_over => return self.most_visited(),
            _ => Plan::Grown(Slot::of(record, root(), &|_| None, false)),
        };
        let line = match is_over {
            true if self.is_question() => record.lineage(record.leaf(done - 1)),
            true => self.chosen_move(),
            false => Vec::new(),
        };
        self.after(done, |counts| {
            self.still(plan, &|node| counts.count(node), &line)
        })
    }

    fn chosen_move(&self) -> Vec<NodeIndex> {
        let mut line = self.record.rules().chosen_line(self.record.graph());
        line.truncate(1);
        line
    }

    fn still(
        &self,
        plan: Plan,
        count: &dyn Fn(NodeIndex) -> WinCount,
        line: &[NodeIndex],
    ) -> Diagram {
        let stage = &Stage {
            until: 0,
            plan,
            bar_levels: Vec::new(),
        };
        let showing = Showing {
            stage,
            moment: None,
            count,
            line,
        };
        match &stage.plan {
            Plan::Typed(top) | Plan::Grown(top) => self.draw(top, &showing),
            Plan::Excerpt { .. } => self.draw(&Slot::default(), &showing),
        }
    }

    /// The chosen move, and as many other nodes as fit a slide: the root's best few moves, and
    /// then the most visited first.
    fn most_visited(&self) -> Diagram {
        let graph = self.record.graph();
        let chosen = self.chosen_move();
        let picture = |shown: &FxHashSet<NodeIndex>| {
            let visits = |node| shown.contains(&node).then_some(0);
            let top = Slot::of(self.record, root(), &visits, true);
            self.still(Plan::Grown(top), &|node| graph[node].count, &chosen)
        };
        let rank =
            |node: NodeIndex, is_first: bool| (is_first, graph[node].count.visits, Reverse(node));
        let mut shown = FxHashSet::from_iter(chosen.iter().copied());
        let mut moves = Vec::from_iter(graph[root()].children());
        moves.sort_by_key(|it| Reverse(rank(*it, false)));
        let ranked = moves
            .iter()
            .enumerate()
            .map(|(nth, it)| rank(*it, nth < FIRST_MOVES || chosen.contains(it)));
        let mut waiting = BinaryHeap::from_iter(ranked);
        // Once a node is left out, no less visited one may be shown on its level.
        let mut full_levels = FxHashSet::default();
        for _ in 0..MOST_TYPED {
            let Some((_, visits, Reverse(node))) = waiting.pop() else {
                break;
            };
            if visits == 0 {
                continue;
            }
            let lineage = self.record.lineage(node);
            let level = lineage.len() - 1;
            let is_attached = lineage[1..level].iter().all(|it| shown.contains(it));
            if shown.insert(node) {
                let fits = || {
                    let scale = PlacedDiagram::new(picture(&shown)).scale_in(self.room());
                    scale >= PlacedDiagram::LEGIBLE
                };
                if !is_attached || full_levels.contains(&level) || !fits() {
                    shown.remove(&node);
                    full_levels.insert(level);
                }
            }
            waiting.extend(graph[node].children().map(|it| rank(it, false)));
        }
        picture(&shown)
    }
}
