//! What is written on each item of a figure at one step.

use super::bound_flow::{BoundFlow, Flow};
use super::given::HIDDEN;
use super::node_mark::{NodeMark, Status};
use crate::figure::figure::Figure;
use crate::figure::scene::{Line, Role};
use crate::figure::select::{Item, Kind};
use crate::narrate::{Decision, Reason};
use crate::trace::{Moment, State};

/// One item at one step.
#[derive(Clone, PartialEq)]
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
    /// Its part in carrying the bound to this step's cutoff.
    pub flow: Flow,
}

/// A figure at one step.
pub(crate) struct StepMarks<'f, 't> {
    pub figure: &'f Figure<'t>,
    moment: Moment<'t>,
    states: Vec<State<'t>>,
    flow: Option<BoundFlow>,
    /// The decision that the class is being asked.
    asked: Option<Decision>,
}

impl<'f, 't> StepMarks<'f, 't> {
    pub fn new(figure: &'f Figure<'t>, step: u32) -> Self {
        let moment = figure.trace.at(step);
        let mut states = Vec::with_capacity(figure.selection.items.len());
        for item in &figure.selection.items {
            // In an excerpt, the item above may not be the node's parent.
            let state = match item.parent.filter(|_| !figure.selection.is_excerpt()) {
                Some(parent) => moment.state_below(Some(states[parent as usize]), item.node),
                None => moment.state(item.node),
            };
            states.push(state);
        }
        Self {
            figure,
            moment,
            states,
            flow: BoundFlow::at(figure, step),
            asked: None,
        }
    }

    /// The same, with nothing that tells how `decision` will go.
    pub fn asking(self, decision: Option<Decision>) -> Self {
        Self {
            asked: decision,
            ..self
        }
    }

    pub fn step(&self) -> u32 {
        self.moment.step()
    }

    /// The mark of item `index`, if that is shown at this step.
    pub fn get(&self, index: usize) -> Option<Mark> {
        let figure = self.figure;
        let trace = figure.trace;
        let item = &figure.selection.items[index];
        let step = self.step();
        let mut mark = NodeMark::new(figure, &self.moment, item.node, self.states[index]);
        if step > 0 && !is_shown(figure, item, mark.status) {
            return None;
        }
        if item.kind != Kind::Node {
            mark = NodeMark::unvisited(mark.status);
        }
        if let Some(decision) = self.asked.filter(|decision| decision.node == item.node)
            && let Some(visit) = self.states[index].visit()
        {
            mark.show_window_at(figure, item.node, visit, decision.window_step(trace));
        }
        let is_current = item.kind == Kind::Node
            && step > 0
            && !self.moment.is_final()
            && trace.step(step).node == item.node;
        let is_cut = |child: u32| matches!(self.states[child as usize], State::Cut(_));
        let folded = figure
            .folded_count(item)
            .filter(|_| is_counted(figure, mark.status));
        Some(Mark {
            status: mark.status,
            edge: if is_current {
                NodeMark::current_edge(trace.step(step).visit.purpose)
            } else {
                mark.edge
            },
            shape: mark.shape,
            ink: mark.ink(),
            value: self.value(item, &mark).unwrap_or_default(),
            notes: self.notes(item, &mark),
            asides: mark.order().into_iter().chain(folded).collect(),
            reason: mark.reason.filter(|_| item.children.clone().any(is_cut)),
            is_current,
            flow: self.flow_through(item),
        })
    }

    fn flow_through(&self, item: &Item) -> Flow {
        if let Some(flow) = &self.flow {
            return flow.through(item);
        }
        // A table hit has its value from the node that stored it.
        let trace = self.figure.trace;
        let is_mid_search = self.step() > 0 && !self.moment.is_final();
        let is_source = is_mid_search
            && item.kind == Kind::Node
            && trace.stored_by(trace.step(self.step())) == Some(item.node);
        Flow {
            is_source,
            ..Flow::default()
        }
    }

    fn value(&self, item: &Item, mark: &NodeMark) -> Option<String> {
        let figure = self.figure;
        if let Some(text) = figure
            .bundle(item.kind)
            .or_else(|| mark.value(figure.trace.notation()))
        {
            return Some(text);
        }
        let value = figure.given(item.node)?;
        let was_read = figure.trace.graph()[item.node]
            .visit_at(self.step())
            .is_some();
        if figure.style.hide_unread && !was_read {
            Some(HIDDEN.into())
        } else {
            Some(value)
        }
    }

    fn notes(&self, item: &Item, mark: &NodeMark) -> Vec<Line> {
        let figure = self.figure;
        let voice = &figure.narrator.voice;
        if figure.has_blanks && figure.is_inner(item) {
            return ["α =", "β ="]
                .map(|blank| voice.with_symbols(blank).into_owned().into())
                .into();
        }
        let mut notes = if figure.is_bystander(item) {
            Vec::new()
        } else {
            mark.notes(voice)
        };
        notes.extend(mark.remark.iter().map(|remark| voice.tell(remark).into()));
        notes
    }
}

/// In the tree view, a game's positions do not appear until the search gets to them.
pub(crate) fn is_shown(figure: &Figure<'_>, item: &Item, status: Status) -> bool {
    let is_known = figure.trace.has_whole_tree() || figure.selection.is_excerpt();
    is_known || item.parent.is_none() || !matches!(status, Status::Waiting | Status::Unread)
}

/// Whether the nodes folded below an item are counted. In a game, they are once they are searched.
pub(crate) fn is_counted(figure: &Figure<'_>, status: Status) -> bool {
    figure.trace.has_whole_tree() || status == Status::Done
}
