//! Another program's search, recorded as one of ours is.

use std::sync::Arc;

use petgraph::graph::NodeIndex;

use super::builder::Builder;
use super::logged::Logged;
use super::node::{Ending, Origin};
use super::tables::Tables;
use super::trace::Trace;
use crate::base::message::Text;
use crate::base::number::Number;
use crate::game::{About, Player, Turn};
use crate::log::{Fault, Finding, Judged, Level, Log, Stop, Survey, cutting_end};
use crate::search::{Algorithm, Conventions, Counts, Interval, Purpose, Solution};

impl Judged {
    pub(crate) fn conventions(&self) -> Conventions {
        let has_chance = self.log.chance_calls().next().is_some();
        let algorithm = if has_chance {
            Algorithm::Expectiminimax
        } else if self.log.is_negamax {
            Algorithm::Negamax
        } else if self.log.has_windows() {
            Algorithm::AlphaBeta
        } else {
            Algorithm::Minimax
        };
        let window = self.verdicts[0].window.clone();
        Conventions {
            has_chance,
            ..Conventions::of_log(algorithm, self.ties, window, self.log.header.has_table)
        }
    }

    pub(crate) fn about(&self) -> About {
        About {
            title: Text::message("log.title", &[]),
            grid: self.log.boards.as_ref().map(|boards| boards.grid.clone()),
            root: self.log.call(0).player,
            ..About::default()
        }
    }
}

pub(crate) fn record_log(judged: &Arc<Judged>, survey: &Arc<Survey>) -> Trace {
    let log = &judged.log;
    let has_even_odds = log.has_even_odds();
    let mut tables = Tables {
        labels: log.names.clone(),
        ..Tables::default()
    };
    if let Some(boards) = &log.boards {
        tables.start = Some(boards.start.clone());
        tables.changes = boards.changes.clone();
    }
    let root = tables.add_node(NodeIndex::new(0), 0, None);
    let mut replay = Replay {
        judged,
        builder: Builder::new(tables, judged.conventions()),
        nodes: Vec::with_capacity(log.calls.len()),
        calls: vec![0],
        has_even_odds,
    };
    replay.builder.begin_pass(None);
    replay.visit(0, root);

    let Replay {
        builder,
        nodes,
        calls,
        ..
    } = replay;
    let solution = solution(judged, &builder.tables);
    let mut trace = builder.finish(judged.about(), solution);
    let line = chosen_line(log);
    trace.solution.line = line.iter().map(|call| log.name(*call).into()).collect();
    trace.line = line.iter().map(|call| nodes[*call as usize]).collect();
    trace.solution.best_moves = Vec::from_iter(trace.solution.line.first().cloned());
    let step = |finding: &Finding| trace.step_of(finding, nodes[finding.call as usize]);
    let mut wrong = judged
        .findings
        .iter()
        .filter(|it| it.level() == Level::Wrong || it.excuse.is_some());
    trace.logged = Some(Arc::new(Logged {
        judged: judged.clone(),
        survey: survey.clone(),
        has_even_odds,
        steps: judged.findings.iter().map(step).collect(),
        first_wrong_step: wrong.next().map(step),
        has_windows: log.has_windows(),
        lists_moves: log.lists_moves(),
        nodes,
        calls,
    }));
    trace
}

impl Trace {
    /// The step at which `finding` shows. It is about `node`.
    pub(crate) fn step_of(&self, finding: &Finding, node: NodeIndex) -> u32 {
        let Some(visit) = self.graph()[node].visits().first() else {
            return self.step_count();
        };
        match self.cutoff_of(visit) {
            _ if finding.fault.is_at_entry() => visit.first_step,
            Some(cutoff) if matches!(finding.fault, Fault::StoppedEarly | Fault::WinUnproved) => {
                cutoff.step
            }
            _ => visit.last_step,
        }
    }
}

struct Replay<'j> {
    judged: &'j Judged,
    builder: Builder,
    nodes: Vec<NodeIndex>,
    calls: Vec<u32>,
    has_even_odds: bool,
}

impl Replay<'_> {
    fn visit(&mut self, index: u32, node: NodeIndex) {
        let log = &self.judged.log;
        let call = log.call(index);
        let verdict = &self.judged.verdicts[index as usize];
        self.nodes.push(node);
        self.calls[node.index()] = index;
        let is_leaf = log.is_leaf(index);
        let recorded = &mut self.builder.tables.graph[node];
        recorded.turn = Some(if is_leaf { Turn::Terminal } else { call.turn() });
        recorded.change = log
            .boards
            .as_ref()
            .map_or(0, |it| it.change_ids[index as usize]);
        self.builder.enter(node, Purpose::Ordinary, &verdict.window);
        let best = if is_leaf {
            None
        } else {
            self.visit_children(index, node)
        };

        // A root that returns only its move has its best child's value.
        let implied = best.clone().filter(|_| index == 0 && call.has_returned);
        let value = call.value.clone().or(implied);
        let stand_in = best.unwrap_or(Number::ZERO);
        self.builder
            .exit(value.as_ref().unwrap_or(&stand_in), &verdict.proved);
        let visits = &mut self.builder.tables.graph[node].visits;
        if let Some(visit) = visits
            .last_mut()
            .filter(|it| value.is_none() && it.ending != Ending::Cutoff)
        {
            visit.ending = Ending::Unfinished;
        }
    }

    /// Returns the best of their values, or at a chance node their mean.
    fn visit_children(&mut self, index: u32, node: NodeIndex) -> Option<Number> {
        let log = &self.judged.log;
        let player = log.call(index).player;
        let verdict = &self.judged.verdicts[index as usize];
        let tables = &mut self.builder.tables;
        let first = tables.graph.node_count() as u32;
        let entered = log.children(index).map(|child| log.call(child).name);
        let is_chance = log.call(index).is_chance;
        let count = log.children(index).count();
        let share = Number::ONE.over(&Number::from(count as i64));
        let odds = (is_chance && self.has_even_odds)
            .then(|| Arc::new((share.clone(), format!("1/{count}"))));
        for name in entered.chain(log.skipped(index).iter().copied()) {
            tables.add_node(node, name + 1, odds.clone());
        }
        tables.graph[node].children = first..tables.graph.node_count() as u32;
        self.calls.resize(tables.graph.node_count(), 0);
        self.builder.expand();

        let mut window = verdict.window.clone();
        let mut best = None;
        for (child, child_node) in log.children(index).zip(first..) {
            self.visit(child, child_node.into());
            if let Some(value) = log.call(child).value.clone() {
                let better = match best {
                    _ if is_chance => best.unwrap_or(Number::ZERO).plus(&value.weighted(&share)),
                    Some(best) => player.better(best, value),
                    None => value,
                };
                if !is_chance {
                    window.narrow(player, &better);
                }
                self.builder.update(&window, &better, &Interval::UNKNOWN);
                best = Some(better);
            }
        }
        self.stop(index, player);
        best
    }

    fn stop(&mut self, index: u32, player: Player) {
        let stop = &self.judged.verdicts[index as usize].stop;
        let skipped = self.judged.log.skipped(index).len();
        if *stop == Stop::None {
            return;
        }
        self.builder.cutoff(cutting_end(player), skipped);
        // A program may keep its bounds where the log does not show them.
        let Tables {
            cutoffs, numbers, ..
        } = &mut self.builder.tables;
        if let (Stop::Cutoff(limit), Some(cutoff), 1..) = (stop, cutoffs.last_mut(), skipped)
            && cutoff.limit != numbers.id(limit)
        {
            cutoff.limit = numbers.id(limit);
            cutoff.origin = Origin::Window;
        }
        if let (Stop::Win | Stop::Uncalled | Stop::Early, Some(cutoff)) = (stop, cutoffs.last_mut())
        {
            cutoff.origin = Origin::Window;
        }
    }
}

/// The move that the root chose, or else its first best one, and then the best replies.
fn chosen_line(log: &Log) -> Vec<u32> {
    let best_child = |call: u32| {
        let player = log.call(call).player;
        let valued = log
            .children(call)
            .filter(|child| log.call(*child).value.is_some() && !log.call(call).is_chance);
        valued.min_by_key(|child| log.call(*child).value.clone().map(|it| -player.signed(it)))
    };
    let first = log.chosen_call().or_else(|| best_child(0));
    let first = first.filter(|_| log.call(0).has_returned);
    std::iter::successors(first, |call| best_child(*call)).collect()
}

fn solution(judged: &Judged, tables: &Tables) -> Solution {
    let log = &judged.log;
    let root = tables.graph[NodeIndex::new(0)].visits().first();
    let value = root.map_or(Number::ZERO, |visit| tables.numbers.get(visit.value));
    let calls = 0..log.calls.len() as u32;
    let counts = Counts {
        visits: calls.len() as u64,
        leaves: calls.filter(|call| log.is_leaf(*call)).count() as u64,
        cutoffs: tables.cutoffs.len() as u64,
        skipped: tables
            .cutoffs
            .iter()
            .map(|it| u64::from(it.skipped_count))
            .sum(),
        hits: 0,
        passes: 1,
    };
    Solution {
        bound: judged.verdicts[0].proved.bound(&value),
        value,
        best_moves: Vec::new(),
        line: Vec::new(),
        candidates: Vec::new(),
        counts,
        outcome: None,
        depth: None,
        stopped: false,
        estimated: false,
        decided_early: false,
        by_depth: Vec::new(),
    }
}
