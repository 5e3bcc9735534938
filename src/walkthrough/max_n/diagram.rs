//! The tree of a max^n search at one step.

use petgraph::graph::NodeIndex;

use super::max_n::MaxN;
use crate::base::number::Number;
use crate::figure::{
    Diagram, DiagramNode, Direction, Drawable, Font, Form, Legend, Level, PlacedDiagram, Role,
    SLIDE, Sample, Scores, Weight,
};
use crate::search::Players;

const COLOURS: [Role; Players::MOST] = [
    Role::Max,
    Role::Min,
    Role::Chance,
    Role::Fourth,
    Role::Fifth,
    Role::Sixth,
];

/// What all the nodes of one picture have in common.
struct Setting {
    step: u32,
    is_stacked: bool,
    widest_score: String,
    /// The chosen line, once the search is over.
    line: Vec<NodeIndex>,
}

impl MaxN<'_> {
    /// Scores stand in a row if the tree is then legible on a slide, or no smaller than otherwise.
    pub(super) fn tree(&self, step: u32) -> Diagram {
        let scale = |diagram: &Diagram| {
            PlacedDiagram::new(diagram.clone()).scale_in([SLIDE[0] - 24.0, 550.0])
        };
        let in_rows = self.tree_with(step, false);
        if scale(&in_rows) >= PlacedDiagram::LEGIBLE || self.style.direction == Direction::Right {
            return in_rows;
        }
        let stacked = self.tree_with(step, true);
        if scale(&stacked) > scale(&in_rows) {
            stacked
        } else {
            in_rows
        }
    }

    fn tree_with(&self, step: u32, is_stacked: bool) -> Diagram {
        let graph = self.record.graph();
        let scores = graph.node_weights().flat_map(|node| &node.value);
        let width = |text: &String| Font::bold(1.0).width(text);
        let widest = scores
            .map(|it| it.pretty())
            .max_by(|a, b| width(a).total_cmp(&width(b)));
        let is_over = step as usize > self.record.decisions.len();
        let setting = Setting {
            step,
            is_stacked,
            widest_score: widest.unwrap_or_default(),
            line: if is_over {
                self.record.line()
            } else {
                Vec::new()
            },
        };
        let mut diagram = Diagram::new(self.subtree(NodeIndex::new(0), &setting), &self.style);
        let level = |ply: u32| {
            let player = ply as usize % self.record.players.count();
            Level {
                lines: Font::bold(1.0).wrap(&self.player(player), 8.0),
                colour: Some(COLOURS[player]),
                player: Some(self.player(player)),
            }
        };
        diagram.levels = (0..diagram.selection().depth()).map(level).collect();
        diagram
    }

    fn subtree(&self, node: NodeIndex, setting: &Setting) -> DiagramNode {
        let found = &self.record.graph()[node];
        let is_decided = self.decided_at[node.index()] <= setting.step;
        let number = |score: &Number| {
            if is_decided {
                score.pretty()
            } else {
                String::new()
            }
        };
        let children = self.record.children(node);
        let mut drawn = Vec::from_iter(children.iter().map(|child| self.subtree(*child, setting)));
        if let Some(player) = found.player.filter(|_| is_decided) {
            let ties = self.record.ties(node);
            for (child, drawn) in children.iter().zip(&mut drawn) {
                let is_chosen = found.choice == Some(*child);
                let is_tied = ties.contains(child);
                let weight = if is_chosen || is_tied {
                    Weight::Chosen
                } else {
                    Weight::Compared
                };
                drawn
                    .scores
                    .iter_mut()
                    .for_each(|it| it.marked = Some((player, weight)));
                drawn.edge = match is_chosen {
                    true if setting.line.contains(child) => Role::EdgeBest,
                    true => Role::EdgeOpen,
                    false if is_tied => Role::EdgeProbe,
                    false => Role::EdgeWaiting,
                };
            }
        }
        DiagramNode {
            path: Some(self.record.path(node))
                .filter(|it| !it.is_empty())
                .unwrap_or("root".into()),
            scores: Some(Scores {
                numbers: found.value.iter().map(number).collect(),
                marked: None,
                is_stacked: setting.is_stacked,
            }),
            name: Vec::from_iter(self.tag(node)),
            rooms: [setting.widest_score.clone(), String::new(), String::new()],
            shape: found
                .player
                .map_or(Role::Estimate, |player| COLOURS[player]),
            edge: Role::EdgeWaiting,
            is_lit: self.chooser(setting.step) == Some(node),
            children: drawn,
            ..DiagramNode::default()
        }
    }

    pub(super) fn key(&self, step: Option<u32>) -> Legend {
        let decisions = &self.record.decisions;
        let made = &decisions[..step
            .map_or(usize::MAX, |it| it as usize)
            .min(decisions.len())];
        let is_over = step.is_none_or(|it| it as usize > decisions.len());
        let has_ties = made.iter().any(|node| !self.record.ties(*node).is_empty());
        let has_side_choice = !is_over || made.len() > self.record.line().len();
        let entries = [
            (
                !made.is_empty(),
                Sample::Edge(Role::Arrow),
                "maxn.legend.compared",
            ),
            (
                !made.is_empty(),
                Sample::Outline(Form::Box, Role::Lit),
                "maxn.legend.highest",
            ),
            (
                !made.is_empty() && has_side_choice,
                Sample::Edge(Role::EdgeOpen),
                "maxn.legend.choice",
            ),
            (has_ties, Sample::Edge(Role::EdgeProbe), "maxn.legend.tie"),
            (is_over, Sample::Edge(Role::EdgeBest), "legend.best"),
            (
                step.and_then(|it| self.chooser(it)).is_some(),
                Sample::Outline(Form::Box, Role::Halo),
                "legend.current",
            ),
        ];
        Legend::of_used(entries, &self.voice)
    }
}
