//! Slots to a diagram, with what each node shows. `templates/js/walkthrough/marks.js` does the same
//! for the steps of an iteration.

use petgraph::graph::NodeIndex;

use super::moment::{Moment, Phase, decimal};
use super::monte_carlo::MonteCarlo;
use super::slots::{Plan, Slot, Stage};
use crate::base::message::say;
use crate::figure::{Diagram, DiagramNode, Drawable, Font, Form, Level, Playout, Role};
use crate::game::{Player, Turn, WinCount};
use crate::narrate::Phrase;
use crate::search::monte_carlo::{Iteration, root};

const LONGEST_PAIR: usize = 10;

/// What one picture shows in its slots.
pub(super) struct Showing<'s> {
    pub stage: &'s Stage,
    /// The step, if it is one of an iteration.
    pub moment: Option<&'s Moment<'s>>,
    pub count: &'s dyn Fn(NodeIndex) -> WinCount,
    /// The nodes whose edges are heavy.
    pub line: &'s [NodeIndex],
}

/// What all the nodes of a picture go by.
struct Setting<'s> {
    showing: &'s Showing<'s>,
    /// In a typed tree, the nodes of the playout.
    trail: Vec<NodeIndex>,
    /// The value that fills a bar's room.
    highest_ucb: f64,
    /// Only an excerpt needs it, where any move may come to any slot.
    label_room: String,
}

/// The symbol and the colour of a node.
pub(super) fn look(turn: Turn) -> (Form, Role) {
    match turn {
        Turn::Max => (Form::Up, Role::Max),
        Turn::Min => (Form::Down, Role::Min),
        Turn::Chance | Turn::Terminal => (Form::Box, Role::Leaf),
    }
}

/// Two moves as one label, unless that would be long.
fn two_moves(first: &str, second: &str) -> Option<String> {
    Some(format!("{first}, {second}")).filter(|it| it.chars().count() <= LONGEST_PAIR)
}

impl MonteCarlo<'_> {
    pub(super) fn draw(&self, top: &Slot, showing: &Showing<'_>) -> Diagram {
        let plan = &showing.stage.plan;
        let moment = showing.moment;
        let played = moment
            .filter(|it| it.phase >= Phase::Simulate)
            .and_then(Moment::iteration);
        let has_own_trail = matches!(plan, Plan::Typed(_)) && !self.is_question();
        let selections = moment.iter().flat_map(|it| &it.selections);
        let trail = played.filter(|_| has_own_trail).map(|it| {
            let nodes = self.record.ancestors(it.last_node);
            Vec::from_iter(nodes.take_while(|node| *node != it.leaf))
        });
        let setting = Setting {
            showing,
            trail: trail.unwrap_or_default(),
            highest_ucb: selections.map(|it| it.best().total()).fold(1.0, f64::max),
            label_room: match plan {
                Plan::Excerpt { .. } => self.label_room(),
                _ => String::new(),
            },
        };
        let mut diagram = Diagram::new(self.fill(top, 0, &setting), &self.style);
        diagram.surface = self.surface().cloned();
        diagram.levels = self.levels(top, plan, diagram.selection().depth());
        diagram.has_playout_room = !has_own_trail && moment.and_then(Moment::iteration).is_some();
        diagram.playout = played.filter(|_| !has_own_trail).map(|it| self.trail(it));
        diagram
    }

    fn fill(&self, slot: &Slot, level: usize, setting: &Setting<'_>) -> DiagramNode {
        let Showing { stage, count, .. } = setting.showing;
        let children = slot
            .children
            .iter()
            .map(|it| self.fill(it, level + 1, setting));
        let room = self.count_room(slot.most_visits);
        let has_label =
            level > 0 && (self.record.typed.is_none() || !matches!(stage.plan, Plan::Typed(_)));
        let mut drawn = DiagramNode {
            is_hidden: true,
            is_badge: true,
            label: has_label.then(String::new),
            rooms: [room.clone(), setting.label_room.clone(), String::new()],
            has_bar_room: stage.bar_levels.get(level) == Some(&true),
            shape: Role::Waiting,
            edge: Role::EdgeWaiting,
            children: children.collect(),
            ..DiagramNode::default()
        };
        let Some(node) = slot.node else {
            return if slot.more > 0 {
                self.bundle(slot.more, drawn)
            } else {
                drawn
            };
        };
        let path = self.part_name(node);
        for bundle in drawn.children.iter_mut().filter(|it| it.form == Form::Pill) {
            bundle.path = format!("{path} …");
        }
        drawn.path = path;
        drawn.label = drawn.label.map(|_| self.way_to(node, level));
        drawn.form = look(self.record.turn(node)).0;
        drawn.value = count(node).to_string();
        drawn.board = self.record.board(node);
        drawn.name.extend(self.tag(node).filter(|_| !has_label));
        if let Some(value) = self.leaf_value(node).filter(|_| !has_label) {
            drawn
                .name
                .insert(0, std::mem::replace(&mut drawn.value, value));
            drawn.rooms = [String::new(), String::new(), room];
            drawn.is_badge = false;
        }
        self.mark(node, &mut drawn, setting);
        drawn
    }

    /// The label of the edge into `node`, which is drawn on `level`. An edge that skips levels has
    /// the last two moves if they are short, since the sentence names the parent too.
    fn way_to(&self, node: NodeIndex, level: usize) -> String {
        let lineage = Vec::from_iter(self.record.ancestors(node));
        let skipped = lineage.len() - 1 - level;
        if skipped == 0 {
            return self.label(node);
        }
        match two_moves(&self.label(lineage[1]), &self.label(node)) {
            Some(moves) if skipped == 1 => moves,
            Some(moves) => format!("… {moves}"),
            None => format!("… {}", self.label(node)),
        }
    }

    fn bundle(&self, more: usize, empty: DiagramNode) -> DiagramNode {
        DiagramNode {
            is_hidden: false,
            is_badge: false,
            form: Form::Pill,
            value: self.voice.tell(&Phrase::counted("tag.more", more as u64)),
            rooms: Default::default(),
            ..empty
        }
    }

    /// Shows `node` if the search has come to it, with its part in the step.
    fn mark(&self, node: NodeIndex, drawn: &mut DiagramNode, setting: &Setting<'_>) {
        let Showing {
            stage,
            moment,
            count,
            line,
        } = setting.showing;
        let path = moment.map_or(&[][..], Moment::path_so_far);
        let is_known = count(node).visits > 0 || path.contains(&node) || node == root();
        let is_typed = matches!(stage.plan, Plan::Typed(_)) && self.record.is_typed(node);
        drawn.is_hidden = !is_known && !is_typed;
        if is_known {
            drawn.shape = look(self.record.turn(node)).1;
        }
        drawn.edge = match is_known {
            _ if line.contains(&node) => Role::EdgeBest,
            _ if path.contains(&node) => Role::EdgeOpen,
            _ if setting.trail.contains(&node) => Role::EdgePlayout,
            true => Role::Edge,
            false => Role::EdgeWaiting,
        };
        let Some(moment) = moment else { return };
        drawn.rises = moment.phase == Phase::BackUp && path.contains(&node);
        drawn.is_lit = match moment.phase {
            Phase::BackUp => drawn.rises && moment.reward(node) > 0.0,
            _ => setting.trail.first().or(path.last()) == Some(&node),
        };
        let mut selections = moment
            .selections
            .iter()
            .filter(|_| moment.phase == Phase::Select);
        let bar = selections.find_map(|selection| {
            let terms = selection.terms(node).filter(|_| drawn.has_bar_room)?;
            let shares = [terms.average, terms.bonus].map(|it| it / setting.highest_ucb);
            Some((decimal(terms.total(), selection.decimals()), shares))
        });
        drawn.bar = bar;
    }

    /// As wide as any count with at most so many `visits`.
    fn count_room(&self, visits: u32) -> String {
        let rules = self.record.rules();
        let digits = "0".repeat(visits.to_string().len());
        let fraction = match rules.scale {
            _ if !self.has_fractions => "",
            Some(_) if visits < 10 => ".00",
            _ => ".0",
        };
        format!("{digits}{fraction}/{digits}")
    }

    /// As wide as the label of any edge. A move further down may be a digit wider than the root's.
    fn label_room(&self) -> String {
        let width = |text: &String| Font::plain(1.0).width(text);
        let moves = self.record.graph()[root()].children().take(100);
        let widest = moves
            .map(|it| self.label(it))
            .max_by(|a, b| width(a).total_cmp(&width(b)));
        let widest = widest.unwrap_or_default();
        format!("…  {}0", two_moves(&widest, &widest).unwrap_or(widest))
    }

    /// Who moves on each level, if that is one player. The lowest level of an excerpt has none.
    fn levels(&self, top: &Slot, plan: &Plan, depth: u32) -> Vec<Level> {
        let depth = if matches!(plan, Plan::Excerpt { .. }) {
            1
        } else {
            depth
        };
        let mut row = vec![top];
        let mut levels = Vec::new();
        for _ in 0..=depth {
            let nodes = row.iter().filter_map(|slot| slot.node);
            let known = nodes.filter(|it| {
                self.record.is_typed(*it) || self.record.graph()[*it].count.visits > 0
            });
            let mut movers =
                Vec::from_iter(known.filter_map(|node| self.record.turn(node).player()));
            movers.dedup();
            levels.push(match movers[..] {
                [mover] => self.level(mover),
                _ => Level::default(),
            });
            row = row.iter().flat_map(|slot| &slot.children).collect();
        }
        levels
    }

    fn level(&self, mover: Player) -> Level {
        let name = self
            .voice
            .terms
            .own_name(mover)
            .map(|it| self.voice.tell(&it));
        let mut lines = vec![self.voice.turn(mover.into())];
        lines.extend(name.iter().flat_map(|it| Font::bold(1.0).wrap(it, 8.0)));
        Level {
            lines,
            ..Level::default()
        }
    }

    fn trail(&self, iteration: &Iteration) -> Playout {
        let record = self.record;
        let length = match iteration.playout_length {
            0 => String::new(),
            moves => self
                .voice
                .tell(&Phrase::counted("mcts.moves", moves.into())),
        };
        Playout {
            from: record.path(iteration.leaf),
            length,
            outcome: self.short_outcome(iteration),
            board: record
                .boards
                .as_ref()
                .map(|it| it.get(&iteration.last_board)),
        }
    }

    /// In two lines, of which the first may be empty.
    pub(super) fn short_outcome(&self, iteration: &Iteration) -> [String; 2] {
        if self.record.rules().scale.is_some() {
            return [Player::Max, Player::Min].map(|it| self.worth(iteration, it));
        }
        let words = match self.winner(iteration) {
            Some(winner) => say!(self.voice, "mcts.end.win", player = self.player(winner)),
            None => say!(self.voice, "mcts.end.draw"),
        };
        [String::new(), words]
    }
}
