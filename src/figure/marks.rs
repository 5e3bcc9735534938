//! What is written on each item at one step. `templates/js/marks.js` does the same on the page.

use petgraph::graph::NodeIndex;

use super::view::Kind;
use super::{Figure, Labels, Line, Role};
use crate::base::chars::grouped;
use crate::base::number::Number;
use crate::game::{Player, Turn};
use crate::say;
use crate::search::{Bound, Purpose};
use crate::trace::{Cutoff, Ending, Moment, State, Visit};

/// A history label keeps this many earlier values.
const REMEMBERED: usize = 3;

/// One item at one step.
pub(crate) struct Mark<'t> {
    pub state: State<'t>,
    /// The roles of the move that leads here, of the shape, and of the value inside it.
    pub edge: Role,
    pub shape: Role,
    pub ink: Role,
    pub value: String,
    pub notes: Vec<Line>,
    /// The order of the visit, and the count of what is folded below.
    pub asides: Vec<String>,
    /// The cutoff at this node, once it has happened.
    pub cutoff: Option<&'t Cutoff>,
    pub is_current: bool,
}

/// A figure at one step.
pub(crate) struct Marks<'f, 't> {
    figure: &'f Figure<'t>,
    moment: Moment<'t>,
    states: Vec<State<'t>>,
}

impl<'f, 't> Marks<'f, 't> {
    pub fn new(figure: &'f Figure<'t>, step: u32) -> Self {
        let moment = figure.trace.at(step);
        let mut states = Vec::with_capacity(figure.view.items.len());
        for item in &figure.view.items {
            let above = item.parent.map(|parent| states[parent as usize]);
            states.push(
                above.map_or_else(|| moment.state(item.node), |above| moment.state_below(Some(above), item.node)),
            );
        }
        Self { figure, moment, states }
    }

    /// The mark of item `index`. A game's positions do not appear until the search gets to them.
    pub fn get(&self, index: usize) -> Option<Mark<'t>> {
        let (Figure { trace, view, style, .. }, state) = (self.figure, self.states[index]);
        let (item, step) = (&view.items[index], self.moment.step());
        if !trace.is_typed() && step > 0 && index > 0 && matches!(state, State::Waiting | State::Unread) {
            return None;
        }
        let (node, is_node) = (item.node, item.kind == Kind::Node);
        let visit = state.visit().filter(|_| is_node);
        let mut asides = Vec::new();
        asides.extend(
            visit
                .and_then(|visit| self.figure.order.get(visit.first_step as usize))
                .map(|order| format!("#{order}")),
        );
        if item.folded > 0 && (trace.is_typed() || matches!(state, State::Done(_))) {
            asides.push(format!("+{}", grouped(item.folded.into())));
        }
        let shape = self.shape(node, state, is_node);
        Some(Mark {
            state,
            edge: self.edge(node, state, is_node),
            shape,
            ink: match shape {
                Role::Unread => Role::Faint,
                Role::Waiting | Role::Estimate => Role::Plain,
                _ => Role::Strong,
            },
            value: self.figure.bundle(item.kind).unwrap_or_else(|| self.value(node, state)),
            notes: visit.map(|visit| self.notes(node, visit)).unwrap_or_default(),
            asides,
            cutoff: visit.and_then(|visit| trace.cutoff_of(visit)).filter(|cutoff| {
                let mut below = item.children.clone().map(|child| self.states[child as usize]);
                cutoff.step <= step
                    && style.labels != Labels::None
                    && below.any(|state| matches!(state, State::Cut(_)))
            }),
            is_current: is_node && step > 0 && !self.moment.is_final() && trace.step(step).node == node,
        })
    }

    fn edge(&self, node: NodeIndex, state: State<'_>, is_node: bool) -> Role {
        match state {
            _ if is_node && self.moment.is_final() && self.figure.trace.line().contains(&node) => Role::EdgeBest,
            State::Waiting => Role::EdgeWaiting,
            State::Cut(_) => Role::EdgeCut,
            State::Unread => Role::EdgeUnread,
            _ if !is_node => Role::Edge,
            State::Open(visit) | State::Done(visit) => match visit.purpose {
                Purpose::Probe => Role::EdgeProbe,
                Purpose::Research => Role::EdgeResearch,
                Purpose::Ordinary if visit.last_step >= self.moment.step() => Role::EdgeOpen,
                Purpose::Ordinary => Role::Edge,
            },
        }
    }

    fn shape(&self, node: NodeIndex, state: State<'_>, is_node: bool) -> Role {
        match (state, state.visit().filter(|_| is_node).map(|visit| visit.ending), self.figure.trace.turn(node)) {
            (State::Cut(_) | State::Unread, ..) => Role::Unread,
            (_, None, _) => Role::Waiting,
            (_, Some(Ending::Leaf), _) => Role::Leaf,
            (_, Some(Ending::Estimate), _) => Role::Estimate,
            (_, Some(Ending::Hit), _) => Role::Hit,
            (_, _, Some(Turn::Max)) => Role::Max,
            (_, _, Some(Turn::Min)) => Role::Min,
            _ => Role::Chance,
        }
    }

    fn value(&self, node: NodeIndex, state: State<'_>) -> String {
        let (trace, narrator) = (self.figure.trace, &self.figure.narrator);
        if let Some(value) = trace.leaf_value(node) {
            return value.pretty();
        }
        let shown = |bound, value: Number| {
            format!("{}{}", narrator.seen_bound(node, bound).sign(), narrator.seen(node, value).pretty())
        };
        match state {
            State::Done(visit) if visit.ending == Ending::Leaf => trace.number(visit.value).pretty(),
            State::Done(visit) if visit.ending == Ending::Estimate => {
                format!("≈{}", trace.number(visit.value).pretty())
            }
            _ if self.figure.style.labels == Labels::None => String::new(),
            State::Done(_) => {
                self.moment.reading(node).map(|reading| shown(reading.bound, reading.value)).unwrap_or_default()
            }
            // The best so far may itself be only a bound the other way, so only what is proved is shown.
            State::Open(_) => {
                let proved = self.moment.proved(node);
                match trace.turn(node).and_then(Turn::player) {
                    Some(Player::Max) if proved.low.is_finite() => shown(Bound::Lower, proved.low),
                    Some(Player::Min) if proved.high.is_finite() => shown(Bound::Upper, proved.high),
                    _ => String::new(),
                }
            }
            _ => String::new(),
        }
    }

    fn notes(&self, node: NodeIndex, visit: &Visit) -> Vec<Line> {
        let (Figure { trace, narrator, style, .. }, step) = (self.figure, self.moment.step());
        if matches!(visit.ending, Ending::Leaf | Ending::Estimate) {
            return Vec::new();
        }
        let mut notes = match style.labels {
            Labels::Window | Labels::History if trace.conventions().algorithm.prunes() => {
                self.figure.window_notes(node, visit, step).into()
            }
            Labels::Interval => {
                let proved = self.moment.proved(node);
                let proved = if narrator.side(node) == Player::Max { proved } else { -proved };
                vec![format!("[{}, {}]", proved.low.pretty(), proved.high.pretty()).into()]
            }
            _ => Vec::new(),
        };
        notes.extend(narrator.remark(node, visit).map(Line::from));
        notes
    }
}

impl Figure<'_> {
    /// `α = 3` and `β = +∞`, after the earlier values if the labels are a history.
    pub(super) fn window_notes(&self, node: NodeIndex, visit: &Visit, step: u32) -> [Line; 2] {
        let mut windows = vec![self.trace.standing(node, visit, step).window];
        if self.style.labels == Labels::History {
            let visits = self.trace.children(node).flat_map(|child| self.trace.graph()[child].visits());
            let mut ended: Vec<_> = visits
                .filter(|child| (visit.first_step..=step.min(visit.last_step)).contains(&child.last_step))
                .collect();
            ended.sort_by_key(|child| child.last_step);
            windows = std::iter::once(visit.window).chain(ended.iter().map(|child| child.after.window)).collect();
        }
        ['α', 'β'].map(|symbol| {
            let seen = windows.iter().map(|window| self.narrator.seen_window(node, *window));
            let mut values: Vec<_> =
                seen.map(|window| if symbol == 'α' { window.alpha } else { window.beta }).collect();
            values.dedup();
            let (now, forgotten) = (values.pop().unwrap_or(Number::ZERO), values.len().saturating_sub(REMEMBERED));
            let mut line = Line::from(format!(
                "{} = {}",
                self.narrator.voice.symbol(symbol),
                if forgotten > 0 { "… " } else { "" }
            ));
            for earlier in &values[forgotten..] {
                let start = line.text.len();
                line.text += &earlier.pretty();
                line.struck.push(start..line.text.len());
                line.text.push(' ');
            }
            line.text += &now.pretty();
            line
        })
    }

    /// What a bundle of siblings says.
    pub(super) fn bundle(&self, kind: Kind) -> Option<String> {
        match kind {
            Kind::Node => None,
            Kind::Skipped(count) => Some(say!(self.narrator, "tag.skipped", count = grouped(count.into()))),
            Kind::More(count) => Some(say!(self.narrator, "tag.more", count = grouped(count.into()))),
        }
    }
}
