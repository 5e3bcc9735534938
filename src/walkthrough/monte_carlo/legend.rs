//! What the signs of a Monte Carlo diagram mean.

use super::moment::Phase;
use super::monte_carlo::MonteCarlo;
use crate::figure::{Diagram, DiagramNode, Form, Legend, Role, Sample};

impl MonteCarlo<'_> {
    /// The signs of the `diagram` of a step in `phase`, or with none of any diagram.
    pub(super) fn key(&self, diagram: Option<&Diagram>, phase: Option<Phase>) -> Legend {
        let has = |test: &dyn Fn(&DiagramNode) -> bool| {
            diagram.is_none_or(|it| it.shown().any(|(.., node)| test(node)))
        };
        let has_edge = |role| has(&|node| node.edge == role && node.path != "root");
        let has_bars = has(&|node| node.bar.is_some());
        let has_playout =
            diagram.is_some_and(|it| it.playout.is_some()) || has_edge(Role::EdgePlayout);
        let square = |role| Sample::Outline(Form::Box, role);
        let best = if self.is_question() {
            "mcts.legend.last-path"
        } else {
            "mcts.legend.chosen"
        };
        let lit = match (diagram, phase) {
            (None, _) => "mcts.legend.lit",
            (_, Some(Phase::BackUp)) => "mcts.legend.gains",
            _ => "legend.current",
        };
        let has_board =
            |node: &DiagramNode| node.board.as_ref().is_some_and(|it| it.last.is_some());
        let grid = self.record.about.grid.as_ref();
        let last_move = match grid.is_some_and(|grid| grid.surface.has_squares()) {
            true => square(Role::LastMove),
            false => Sample::Outline(Form::Round, Role::LastMove),
        };
        let entries = [
            (true, Sample::Text("1/2"), "mcts.legend.count"),
            (
                has(&|it| it.shape == Role::Max),
                Sample::Outline(Form::Up, Role::Max),
                "mcts.legend.max",
            ),
            (
                has(&|it| it.shape == Role::Min),
                Sample::Outline(Form::Down, Role::Min),
                "mcts.legend.min",
            ),
            (
                has(&|it| it.shape == Role::Leaf) && !self.is_question(),
                square(Role::Leaf),
                "legend.over",
            ),
            (has_bars, square(Role::Searched), "mcts.legend.average"),
            (has_bars, square(Role::Partly), "mcts.legend.bonus"),
            (
                has_edge(Role::EdgeOpen),
                Sample::Edge(Role::EdgeOpen),
                "mcts.legend.path",
            ),
            (
                has_playout,
                Sample::Edge(Role::EdgePlayout),
                "mcts.legend.playout",
            ),
            (
                has(&|it| it.rises),
                Sample::Edge(Role::Flow),
                "mcts.legend.back-up",
            ),
            (has(&|it| it.is_lit), square(Role::Halo), lit),
            (has_edge(Role::EdgeBest), Sample::Edge(Role::EdgeBest), best),
            (grid.is_some() && has(&has_board), last_move, "legend.move"),
        ];
        Legend::of_used(entries, &self.voice)
    }
}
