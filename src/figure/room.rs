//! How much room any value, label or reason can need at any step.
//!
//! Every inner node gets the same room, whether or not it turns out to need it. So nothing moves
//! between steps, and the spacing of a blank tree does not give away where the cuts are.

use rustc_hash::FxHashSet;

use super::marks::Marks;
use super::scene::Point;
use super::style::{Direction, Labels};
use super::unplaced::Figure;
use super::view::Kind;
use crate::base::message::say;
use crate::base::number::Number;
use crate::game::Turn;

/// With more leaves than this, a reason takes two lines, to keep the figure narrow.
const ROOMY_LEAVES: usize = 10;

/// A running average can be longer than any stored number. It is measured step by step, up to this
/// many steps; past that, a text that is too long for its place is set smaller.
const MEASURED_STEPS: u32 = 400;

#[derive(Clone, Debug)]
pub(super) struct Room {
    /// The width of an inner node's value.
    pub value: f64,
    /// The width and the number of lines beside an inner node.
    pub notes: (f64, usize),
    /// The size of a cut's reason, if there can be one.
    pub reason: Option<Point>,
    pub reason_on_two_lines: bool,
    /// Every shape has room for this number at least.
    pub least_number: &'static str,
    /// Whether the reader can change the search, so that the layout must suit others too.
    pub is_editable: bool,
}

pub(super) fn measure(figure: &Figure<'_>, is_editable: bool) -> Room {
    // A reader may type longer numbers into a small tree's leaves.
    let least_number = if is_editable && figure.view.items.len() <= 24 {
        "000"
    } else {
        "0"
    };
    let rules = figure.trace.conventions();
    let labels = figure.style.labels;
    let prunes = rules.algorithm.prunes();
    let number = widest_number(figure, least_number);
    let label = figure.lettering.label;
    let end = if label.width(&number) > label.width("−∞") {
        number.as_str()
    } else {
        "−∞"
    };
    let notes = match labels {
        Labels::Window | Labels::History if prunes => (label.width(&format!("α = {end}")), 2),
        Labels::Interval => (label.width(&format!("[{end}, {end}]")), 1),
        _ => (0.0, 0),
    };
    let leaves = figure
        .view
        .items
        .iter()
        .filter(|item| item.children.is_empty())
        .count();
    let reason_on_two_lines =
        leaves > ROOMY_LEAVES || is_editable || figure.style.direction == Direction::Right;
    let kind = say!(figure.narrator, "cut.alpha");
    let inequality = format!("{number} ≤ {number}");
    let reason = figure.lettering.reason;
    let reason = match reason_on_two_lines {
        true => [reason.widest([kind, inequality]), 2.0 * reason.leading()],
        false => [
            reason.width(&say!(
                figure.narrator,
                "cut.reason",
                kind = kind,
                inequality = inequality
            )),
            reason.leading(),
        ],
    };
    let mut room = Room {
        value: figure.lettering.value.width(&format!("≤{number}")),
        notes,
        reason: Some(reason).filter(|_| prunes && labels != Labels::None),
        reason_on_two_lines,
        least_number,
        is_editable,
    };
    if rules.bounds.is_some()
        && figure.trace.step_count() <= MEASURED_STEPS
        && figure.view.items.len() <= MEASURED_STEPS as usize
    {
        for marks in (1..=figure.trace.step_count()).map(|step| Marks::new(figure, step)) {
            let inner = (0..figure.view.items.len())
                .filter(|index| !figure.view.items[*index].children.is_empty());
            for mark in inner.filter_map(|index| marks.get(index)) {
                room.value = room.value.max(figure.lettering.value.width(&mark.value));
                room.notes.0 = room
                    .notes
                    .0
                    .max(label.widest(mark.notes.iter().map(|line| &line.text)));
            }
        }
    }
    room
}

fn widest_number(figure: &Figure<'_>, least_number: &str) -> String {
    let trace = figure.trace;
    let mut ids = FxHashSet::default();
    for item in figure
        .view
        .items
        .iter()
        .filter(|item| item.kind == Kind::Node)
    {
        let node = &trace.graph()[item.node];
        ids.extend(node.value);
        // A folded node's window changes with children that are not drawn.
        let hidden = trace
            .children(item.node)
            .filter(|_| item.children.len() < node.children.len());
        for visit in node
            .visits()
            .iter()
            .chain(hidden.flat_map(|child| trace.graph()[child].visits()))
        {
            ids.extend([
                visit.value,
                visit.window.alpha,
                visit.window.beta,
                visit.proved.low,
                visit.proved.high,
            ]);
        }
    }
    let negated = trace
        .conventions()
        .algorithm
        .descriptor()
        .is_from_movers_side;
    let has_infinite_leaf = trace.graph().node_weights().any(|node| {
        node.turn == Some(Turn::Terminal)
            && node
                .value
                .is_some_and(|value| !trace.number(value).is_finite())
    });
    let numbers = ids
        .into_iter()
        .map(|id| trace.number(id))
        .filter(|number| has_infinite_leaf || number.is_finite());
    let texts = numbers.map(|number| {
        if negated && number > Number::ZERO {
            -number
        } else {
            number
        }
        .pretty()
    });
    let measured = texts
        .chain([least_number.to_owned()])
        .map(|text| (figure.lettering.value.width(&text), text));
    measured
        .max_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1)))
        .map(|(_, text)| text)
        .unwrap_or_default()
}
