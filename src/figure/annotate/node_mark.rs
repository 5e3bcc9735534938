//! What is written on one node at one step, in no language yet.

use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use crate::base::choice::choice;
use crate::base::notation::Notation;
use crate::base::number::Number;
use crate::figure::figure::Figure;
use crate::figure::scene::{Line, Role};
use crate::figure::style::Labels;
use crate::game::{Player, Turn};
use crate::log::Level;
use crate::narrate::{Phrase, Reason, Voice, remark};
use crate::search::{Bound, End, Purpose};
use crate::trace::{Ending, Moment, State, Visit};

/// A history label keeps this many earlier values.
const REMEMBERED: usize = 3;

choice! {
    /// A [`State`] without its details.
    Status {
        /// The search has not got here yet.
        Waiting = "waiting",
        /// The search is in it.
        Open = "open",
        /// The search has been here and returned.
        Done = "done",
        /// The move into it was skipped.
        Cut = "cut",
        /// It lies below a skipped move or a table hit.
        Unread = "unread",
        /// It lies below the depth limit.
        Beyond = "beyond",
    }
}

/// What stands beside an inner node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Note {
    /// The values that α and β have had, the present one first.
    Window([SmallVec<[Number; 1]>; 2]),
    Interval(Number, Number),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeMark {
    pub status: Status,
    /// The status of each child that has not been visited in this visit.
    pub below: Status,
    /// Whether the search went into the node's moves.
    pub is_expanded: bool,
    /// The roles of the move that leads here, and of the shape.
    pub edge: Role,
    pub shape: Role,
    /// What the search has found: a number, and the sign before it.
    value: Option<(Option<char>, Number)>,
    note: Option<Note>,
    pub remark: Option<Phrase>,
    order: Option<u32>,
    /// The cutoff at this node, once it has happened.
    pub reason: Option<Reason>,
}

impl NodeMark {
    pub fn new(
        figure: &Figure<'_>,
        moment: &Moment<'_>,
        node: NodeIndex,
        state: State<'_>,
    ) -> Self {
        let (status, visit) = match state {
            State::Open(visit) => (Status::Open, visit),
            State::Done(visit) => (Status::Done, visit),
            State::Waiting => return Self::unvisited(Status::Waiting),
            State::Cut(_) => return Self::unvisited(Status::Cut),
            State::Unread => return Self::unvisited(Status::Unread),
            State::Beyond => return Self::unvisited(Status::Beyond),
        };
        let trace = figure.trace;
        let cutoff = trace
            .cutoff_of(visit)
            .filter(|cutoff| cutoff.step <= moment.step());
        let below = match (cutoff, visit.ending) {
            (Some(_), _) => Status::Cut,
            (None, Ending::Hit) => Status::Unread,
            (None, _) => Status::Waiting,
        };
        let edge = match visit.purpose {
            _ if moment.is_final() && trace.line().contains(&node) => Role::EdgeBest,
            Purpose::Ordinary if status == Status::Done => Role::Edge,
            purpose => Self::current_edge(purpose),
        };
        let steps = [visit.first_step, visit.last_step].into_iter();
        let steps = steps
            .chain(cutoff.map(|it| it.step))
            .filter(|step| *step <= moment.step());
        let level = trace.log().and_then(|logged| logged.level_at(steps));
        let shape = match (visit.ending, trace.turn(node)) {
            _ if level == Some(Level::Wrong) => Role::Wrong,
            _ if level == Some(Level::Waste) => Role::Waste,
            (Ending::Unfinished, Some(Turn::Terminal)) => Role::Leaf,
            (Ending::Leaf, _) => Role::Leaf,
            // It keeps its player's shape, so only its fill can tell that it has been read.
            (Ending::Estimate, _) if trace.has_whole_tree() => Role::Leaf,
            (Ending::Estimate, _) => Role::Estimate,
            (Ending::Hit, _) => Role::Hit,
            (_, Some(Turn::Max)) => Role::Max,
            (_, Some(Turn::Min)) => Role::Min,
            _ => Role::Chance,
        };
        let cutoff = cutoff.filter(|_| figure.style.labels != Labels::None);
        Self {
            status,
            below,
            is_expanded: visit.is_expanded(),
            edge,
            shape,
            value: value(figure, moment, node, visit),
            note: note(figure, moment, node, visit),
            remark: remark(trace, node, visit),
            order: figure.order.get(visit.first_step as usize).copied(),
            reason: cutoff.map(|cutoff| Reason::of(&figure.narrator.script, cutoff)),
        }
    }

    /// The mark of a node that has no visit to show, or of a bundle of nodes.
    pub fn unvisited(status: Status) -> Self {
        let (edge, shape, below) = match status {
            Status::Waiting => (Role::EdgeWaiting, Role::Waiting, Status::Waiting),
            Status::Open | Status::Done => (Role::Edge, Role::Waiting, Status::Waiting),
            Status::Cut => (Role::EdgeCut, Role::Unread, Status::Unread),
            Status::Unread => (Role::EdgeUnread, Role::Unread, Status::Unread),
            Status::Beyond => (Role::EdgeBeyond, Role::Beyond, Status::Beyond),
        };
        Self {
            status,
            below,
            is_expanded: false,
            edge,
            shape,
            value: None,
            note: None,
            remark: None,
            order: None,
            reason: None,
        }
    }

    /// Puts the window that the node had at `step` in place of the present one.
    pub fn show_window_at(
        &mut self,
        figure: &Figure<'_>,
        node: NodeIndex,
        visit: &Visit,
        step: u32,
    ) {
        if let Some(Note::Window(_)) = self.note {
            self.note = Some(Note::of_window(figure, node, visit, step));
        }
    }

    /// The role of an edge on the current path, whose visit has this `purpose`.
    pub fn current_edge(purpose: Purpose) -> Role {
        match purpose {
            Purpose::Ordinary => Role::EdgeOpen,
            Purpose::Probe => Role::EdgeProbe,
            Purpose::Research => Role::EdgeResearch,
        }
    }

    /// The role of the value inside the shape.
    pub fn ink(&self) -> Role {
        match self.shape {
            shape if shape.is_faded() => Role::Faint,
            Role::Waiting | Role::Estimate => Role::Plain,
            _ => Role::Strong,
        }
    }

    pub fn value(&self, notation: Notation) -> Option<String> {
        let (sign, number) = self.value.as_ref()?;
        Some(String::from_iter(sign) + &number.pretty_in(notation))
    }

    /// `#5`, if nodes are numbered.
    pub fn order(&self) -> Option<String> {
        self.order.map(|order| format!("#{order}"))
    }

    /// The lines beside the node, but for the remark. They are the same in every language.
    pub fn notes(&self, voice: &Voice<'_>) -> Vec<Line> {
        self.note
            .as_ref()
            .map(|note| note.lines(voice))
            .unwrap_or_default()
    }
}

fn value(
    figure: &Figure<'_>,
    moment: &Moment<'_>,
    node: NodeIndex,
    visit: &Visit,
) -> Option<(Option<char>, Number)> {
    let trace = figure.trace;
    let script = &figure.narrator.script;
    let seen = |bound, value| {
        (
            script.seen_bound(node, bound).sign().chars().next(),
            script.side(node).signed(value),
        )
    };
    let score = || script.score_side(node).signed(trace.number(visit.value));
    match visit.ending {
        Ending::Leaf => Some((None, score())),
        Ending::Estimate => Some((Some('≈'), score())),
        Ending::Unfinished if visit.last_step <= moment.step() => None,
        _ if figure.style.labels == Labels::None => None,
        // The finished search sums up all visits. Until then a node tells of its current one.
        _ if moment.is_final() => moment.reading(node).map(|it| seen(it.bound, it.value)),
        _ if visit.last_step <= moment.step() => {
            Some(seen(trace.bound(visit), trace.number(visit.value)))
        }
        // The best value so far may itself be only a bound, so only what is proved is
        // shown. It waits for a child to return, as the algorithm does.
        _ => {
            let player = trace.mover(node)?;
            let latest = trace.returned_children(node, visit, moment.step()).next()?;
            let best = trace.number(latest.after.best?);
            let settled = moment.settled(node);
            // An earlier visit may have proved more than this one knows.
            let secured = player
                .opponent()
                .better(settled.secured(player), &best)
                .clone();
            let bound = if player == Player::Max {
                Bound::Lower
            } else {
                Bound::Upper
            };
            let is_news = secured != *trace.conventions().unread().secured(player);
            (is_news && secured.is_finite()).then(|| seen(bound, secured))
        }
    }
}

fn note(figure: &Figure<'_>, moment: &Moment<'_>, node: NodeIndex, visit: &Visit) -> Option<Note> {
    match figure.style.labels {
        // The record does not have the window with which an unrecorded node ended.
        _ if visit.is_leaf() || visit.ending == Ending::Unrecorded => None,
        Labels::Window | Labels::History if figure.trace.has_windows() => {
            Some(Note::of_window(figure, node, visit, moment.step()))
        }
        Labels::Interval => {
            let proved = figure
                .narrator
                .script
                .side(node)
                .signed(moment.proved(node));
            Some(Note::Interval(proved.low, proved.high))
        }
        _ => None,
    }
}

impl Note {
    /// α and β, with their earlier values if the labels are a history.
    pub fn of_window(figure: &Figure<'_>, node: NodeIndex, visit: &Visit, step: u32) -> Self {
        // The present value, those remembered, and one more to tell that some are forgotten.
        let wanted = if figure.style.labels == Labels::History {
            REMEMBERED + 2
        } else {
            1
        };
        let script = &figure.narrator.script;
        let given = script.seen_window(node, visit.window);
        Self::Window([End::Alpha, End::Beta].map(|end| {
            let later = figure
                .trace
                .returned_children(node, visit, step)
                .map(|child| child.after.window);
            let mut values = SmallVec::new();
            for window in later.chain([visit.window]) {
                let value = script.seen_window(node, window).end(end).clone();
                let is_given = value == *given.end(end);
                if values.last() != Some(&value) {
                    values.push(value);
                }
                if is_given || values.len() == wanted {
                    break;
                }
            }
            values
        }))
    }

    pub fn lines(&self, voice: &Voice<'_>) -> Vec<Line> {
        match self {
            Self::Window([alphas, betas]) => {
                vec![
                    history(&voice.with_symbols("α"), alphas, voice.notation()),
                    history(&voice.with_symbols("β"), betas, voice.notation()),
                ]
            }
            Self::Interval(low, high) => {
                let [low, high] = [low, high].map(|end| end.pretty_in(voice.notation()));
                vec![format!("[{low}, {high}]").into()]
            }
        }
    }
}

/// `α = 3`, with the earlier `values` struck out before the present one.
fn history(symbol: &str, values: &[Number], notation: Notation) -> Line {
    let mut line = Line::from(format!("{symbol} = "));
    let Some((present, earlier)) = values.split_first() else {
        return line;
    };
    if earlier.len() > REMEMBERED {
        line.text += "… ";
    }
    for value in earlier.iter().take(REMEMBERED).rev() {
        let start = line.text.len();
        line.text += &value.pretty_in(notation);
        line.struck.push(start..line.text.len());
        line.text.push(' ');
    }
    line.text += &present.pretty_in(notation);
    line
}
