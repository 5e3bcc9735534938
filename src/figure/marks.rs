//! What is written on each item of a figure at one step.

use super::node_mark::{NodeMark, Status};
use super::scene::Line;
use super::theme::Role;
use super::unplaced::Figure;
use super::view::{Item, Kind};
use crate::base::chars::grouped;
use crate::narrate::Reason;
use crate::trace::{Moment, State, Trace};

/// One item at one step.
pub(crate) struct Mark {
    pub status: Status,
    /// The roles of the move that leads here, of the shape, and of the value inside it.
    pub edge: Role,
    pub shape: Role,
    pub ink: Role,
    pub value: String,
    pub notes: Vec<Line>,
    /// The order of the visit, and the count of what is folded below.
    pub asides: Vec<String>,
    /// The cutoff at this node, once it has happened, if a move that it skips is drawn.
    pub reason: Option<Reason>,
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
            states.push(above.map_or_else(
                || moment.state(item.node),
                |above| moment.state_below(Some(above), item.node),
            ));
        }
        Self {
            figure,
            moment,
            states,
        }
    }

    /// The mark of item `index`, if that is shown at this step.
    pub fn get(&self, index: usize) -> Option<Mark> {
        let Figure {
            trace,
            view,
            narrator,
            ..
        } = self.figure;
        let item = &view.items[index];
        let step = self.moment.step();
        let mut mark = NodeMark::new(self.figure, &self.moment, item.node, self.states[index]);
        if step > 0 && !is_shown(trace, item, mark.status) {
            return None;
        }
        if item.kind != Kind::Node {
            mark = NodeMark::unvisited(mark.status);
        }
        let value = match self.figure.bundle(item.kind) {
            Some(words) => Some(narrator.voice.tell(&words)),
            None => mark
                .value()
                .or_else(|| trace.leaf_value(item.node).map(|value| value.pretty())),
        };
        let mut notes = mark.notes(&narrator.voice);
        notes.extend(
            mark.remark
                .as_ref()
                .map(|remark| Line::from(narrator.voice.tell(remark))),
        );
        let is_current = item.kind == Kind::Node
            && step > 0
            && !self.moment.is_final()
            && trace.step(step).node == item.node;
        let shows_cut = || {
            item.children
                .clone()
                .any(|child| matches!(self.states[child as usize], State::Cut(_)))
        };
        Some(Mark {
            status: mark.status,
            edge: if is_current {
                NodeMark::current_edge(trace.step(step).visit.purpose)
            } else {
                mark.edge
            },
            shape: mark.shape,
            ink: mark.ink(),
            value: value.unwrap_or_default(),
            notes,
            asides: mark
                .order()
                .into_iter()
                .chain(folded_count(trace, item, mark.status))
                .collect(),
            reason: mark.reason.filter(|_| shows_cut()),
            is_current,
        })
    }
}

/// A game's positions do not appear until the search gets to them.
pub(crate) fn is_shown(trace: &Trace, item: &Item, status: Status) -> bool {
    trace.is_typed() || item.parent.is_none() || !matches!(status, Status::Waiting | Status::Unread)
}

/// `+39`, if so many nodes are folded below. In a game that is known only once they are searched.
pub(crate) fn folded_count(trace: &Trace, item: &Item, status: Status) -> Option<String> {
    let is_known = trace.is_typed() || status == Status::Done;
    (item.folded > 0 && is_known).then(|| format!("+{}", grouped(item.folded.into())))
}
