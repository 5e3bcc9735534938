//! What a legend can explain, and which of it a figure uses.

use crate::base::message::say;
use crate::figure::annotate::{HIDDEN, StepMarks};
use crate::figure::figure::Figure;
use crate::figure::scene::{Form, Role};
use crate::figure::select::Kind;
use crate::figure::style::Labels;
use crate::game::Turn;
use crate::log::Level;
use crate::search::Revisits;
use crate::trace::Ending;

/// In the order of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Max,
    Min,
    Chance,
    Leaf,
    Estimate,
    Waiting,
    Unread,
    Beyond,
    Hidden,
    Unknown,
    Cut,
    Best,
    Wrong,
    Waste,
    Path,
    Current,
    Flow,
    Probe,
    Research,
    Hit,
    Bound,
    Interval,
    Order,
    LastMove,
    Won,
}

/// How a legend shows a sign.
#[derive(Clone, Copy)]
pub(crate) enum Sample {
    Outline(Form, Role),
    Edge(Role),
    Text(&'static str),
}

impl Sign {
    fn of_mover(turn: Turn) -> Option<Self> {
        match turn {
            Turn::Max => Some(Self::Max),
            Turn::Min => Some(Self::Min),
            Turn::Chance => Some(Self::Chance),
            Turn::Terminal => None,
        }
    }

    fn for_question_mark(figure: &Figure<'_>) -> Self {
        if figure.style.hide_unread {
            Self::Hidden
        } else {
            Self::Unknown
        }
    }

    fn of_role(role: Role) -> Option<Self> {
        Some(match role {
            Role::Leaf => Self::Leaf,
            Role::Estimate => Self::Estimate,
            Role::Waiting => Self::Waiting,
            Role::Unread => Self::Unread,
            Role::Hit => Self::Hit,
            Role::Wrong => Self::Wrong,
            Role::Waste => Self::Waste,
            Role::EdgeCut => Self::Cut,
            Role::EdgeBest => Self::Best,
            Role::EdgeOpen => Self::Path,
            Role::EdgeProbe => Self::Probe,
            Role::EdgeResearch => Self::Research,
            _ => return None,
        })
    }

    /// Its sample and its words. In a bare tree the shapes have no colour yet.
    pub(crate) fn entry(self, figure: &Figure<'_>, is_blank: bool) -> (Sample, String) {
        let voice = &figure.narrator.voice;
        let has_whole_tree = figure.trace.has_whole_tree();
        let may_have_faults = figure.trace.may_have_faults();
        let revisits = figure.trace.conventions().algorithm.descriptor().revisits;
        let mover = |turn, role| {
            let role = if is_blank { Role::Waiting } else { role };
            (
                Sample::Outline(figure.form_of(turn), role),
                voice.turn(turn),
            )
        };
        let grid = figure.trace.about().grid.as_ref();
        let has_squares = grid.is_some_and(|grid| grid.surface.has_squares());
        let square = |role| Sample::Outline(Form::Box, role);
        let (sample, key) = match self {
            Self::Max => return mover(Turn::Max, Role::Max),
            Self::Min => return mover(Turn::Min, Role::Min),
            Self::Chance => return mover(Turn::Chance, Role::Chance),
            Self::Leaf if has_whole_tree => (square(Role::Leaf), "legend.read"),
            Self::Leaf if may_have_faults => (square(Role::Leaf), "log.legend.leaf"),
            Self::Leaf => (square(Role::Leaf), "legend.over"),
            Self::Estimate if has_whole_tree => (Sample::Text("≈"), "legend.estimate"),
            Self::Estimate => (
                Sample::Outline(Form::Pill, Role::Estimate),
                "legend.estimate",
            ),
            Self::Waiting => (square(Role::Waiting), "legend.waiting"),
            Self::Unread if has_whole_tree && revisits == Revisits::Never => {
                (square(Role::Unread), "legend.unread")
            }
            Self::Unread => (square(Role::Unread), "legend.skipped"),
            Self::Beyond => (square(Role::Beyond), "legend.beyond"),
            Self::Hidden => (Sample::Text(HIDDEN), "legend.hidden"),
            Self::Unknown => (Sample::Text(HIDDEN), "legend.unknown"),
            Self::Cut => (Sample::Edge(Role::EdgeCut), "legend.cut"),
            Self::Wrong => (square(Role::Wrong), "log.legend.wrong"),
            Self::Waste => (square(Role::Waste), "log.legend.waste"),
            Self::Best if may_have_faults => (Sample::Edge(Role::EdgeBest), "log.legend.line"),
            Self::Best => (Sample::Edge(Role::EdgeBest), "legend.best"),
            Self::Path => (Sample::Edge(Role::EdgeOpen), "legend.path"),
            Self::Current => (square(Role::Halo), "legend.current"),
            Self::Flow => (Sample::Edge(Role::Flow), "legend.flow"),
            Self::Probe => (Sample::Edge(Role::EdgeProbe), "note.probe"),
            Self::Research => (Sample::Edge(Role::EdgeResearch), "note.re-search"),
            Self::Hit if has_whole_tree => (
                Sample::Outline(figure.form_of(Turn::Max), Role::Hit),
                "action.hit",
            ),
            Self::Hit => (square(Role::Hit), "action.hit"),
            Self::Bound => (Sample::Text("≤ ≥"), "legend.bound"),
            Self::Interval => (Sample::Text("[ , ]"), "legend.interval"),
            Self::Order => (Sample::Text("#"), "legend.order"),
            Self::LastMove if has_squares => (square(Role::LastMove), "legend.move"),
            Self::LastMove => (Sample::Outline(Form::Round, Role::LastMove), "legend.move"),
            Self::Won => (Sample::Edge(Role::Won), "legend.won"),
        };
        (sample, say!(voice, key))
    }

    /// All that the figure shows at the step of its `marks`, and nothing else.
    pub fn used(marks: &StepMarks<'_, '_>) -> Vec<Self> {
        let figure = marks.figure;
        let trace = figure.trace;
        let mut signs = Vec::new();
        for (index, item) in figure.selection.items.iter().enumerate() {
            let Some(mark) = marks.get(index) else {
                continue;
            };
            let is_node = item.kind == Kind::Node;
            let board = figure.turn(item).and_then(|_| trace.board(item.node));
            let won = board.as_ref().zip(trace.about().grid.as_ref());
            let others = [
                (mark.value == HIDDEN, Self::for_question_mark(figure)),
                (is_node && figure.shows_estimate(item.node), Self::Estimate),
                (mark.value.starts_with('≈'), Self::Estimate),
                (is_node && mark.shape == Role::Beyond, Self::Beyond),
                (mark.is_current || mark.flow.is_source, Self::Current),
                (mark.flow.heading.is_some(), Self::Flow),
                (mark.value.starts_with(['≤', '≥']), Self::Bound),
                (
                    figure.style.labels == Labels::Interval && !mark.notes.is_empty(),
                    Self::Interval,
                ),
                (figure.style.visit_order && marks.step() > 0, Self::Order),
                (
                    board.as_ref().is_some_and(|board| board.last.is_some()),
                    Self::LastMove,
                ),
                (
                    won.is_some_and(|(board, grid)| board.winning_row(grid).is_some()),
                    Self::Won,
                ),
            ];
            let found = [
                figure
                    .turn(item)
                    .filter(|_| figure.is_inner(item))
                    .and_then(Self::of_mover),
                // A bundle says in words what it is, and all of a bare tree is waiting.
                Self::of_role(mark.shape).filter(|_| is_node && marks.step() > 0),
                Self::of_role(mark.edge).filter(|_| item.parent.is_some()),
            ];
            let others = others.into_iter().filter(|(is_used, _)| *is_used);
            for sign in found
                .into_iter()
                .flatten()
                .chain(others.map(|(_, sign)| sign))
            {
                if !signs.contains(&sign) {
                    signs.push(sign);
                }
            }
        }
        signs.sort();
        signs
    }

    /// For a page, whose figure changes: what the algorithm may come to show. If it `is_editable`,
    /// that is whatever the leaves are.
    pub fn possible(figure: &Figure<'_>, is_editable: bool) -> Vec<Self> {
        let trace = figure.trace;
        let rules = trace.conventions();
        let labels = figure.style.labels;
        let prunes = trace.may_cut();
        let findings = || trace.log().into_iter().flat_map(|it| &it.judged.findings);
        let has = |level| findings().any(|finding| finding.level() == level);
        let cuts = prunes && (is_editable || !trace.cutoffs().is_empty());
        let probes = rules.algorithm.descriptor().revisits == Revisits::AfterProbe;
        let is_used = |ending| {
            let nodes = trace.graph().node_weights();
            let mut visits = nodes.flat_map(|node| node.visits());
            visits.any(|visit| visit.ending == ending)
        };
        let nodes = || figure.selection.nodes();
        let is_unknown =
            |node| trace.is_unknown(node) && figure.given(node).as_deref() == Some(HIDDEN);
        let signs = [
            (true, Self::Max),
            (true, Self::Min),
            (rules.has_chance, Self::Chance),
            (trace.has_whole_tree() || is_used(Ending::Leaf), Self::Leaf),
            (
                is_used(Ending::Estimate) || nodes().any(|node| figure.shows_estimate(node)),
                Self::Estimate,
            ),
            (trace.horizon_at(1).is_some(), Self::Beyond),
            (
                trace.has_whole_tree() && (cuts || rules.table),
                Self::Unread,
            ),
            (cuts, Self::Cut),
            (true, Self::Best),
            (has(Level::Wrong), Self::Wrong),
            (has(Level::Waste), Self::Waste),
            (cuts, Self::Flow),
            (
                figure.style.hide_unread || nodes().any(is_unknown),
                Self::for_question_mark(figure),
            ),
            (trace.about().grid.is_some(), Self::LastMove),
            (probes, Self::Probe),
            (probes, Self::Research),
            (trace.may_hit_table(), Self::Hit),
            (prunes && labels != Labels::None, Self::Bound),
            (labels == Labels::Interval, Self::Interval),
            (figure.style.visit_order, Self::Order),
        ];
        let possible = signs.into_iter().filter(|(is_possible, _)| *is_possible);
        possible.map(|(_, sign)| sign).collect()
    }
}
