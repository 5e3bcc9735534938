//! How much room any value, label or reason can need at any step.
//!
//! Every inner node gets the same room, whether or not it turns out to need it. So nothing moves
//! between steps, and the spacing of a blank tree does not give away where the cuts are.

use rustc_hash::FxHashSet;

use super::font::Type;
use super::view::Kind;
use super::{Direction, Figure, Labels, Marks, Point};
use crate::base::number::Number;
use crate::game::Turn;
use crate::say;
use crate::search::Algorithm;

/// With more leaves than this, a reason takes two lines, to keep the figure narrow.
const ROOMY_LEAVES: usize = 10;

/// A running average can be longer than any stored number. It is measured step by step, up to this
/// many steps; past that, a text that is too long for its place is set smaller.
const MEASURED_STEPS: u32 = 400;

#[derive(Clone, Debug, Default)]
pub(super) struct Room {
    /// The width of an inner node's value.
    pub value: f64,
    /// The width and the number of lines beside an inner node.
    pub notes: (f64, usize),
    /// The size of a cut's reason, if there can be one.
    pub reason: Option<Point>,
    pub reason_on_two_lines: bool,
}

impl Figure<'_> {
    pub(super) fn unit(&self) -> f64 {
        self.style.font_size / 16.0
    }

    pub(super) fn value_type(&self) -> Type {
        Type::bold(19.0 * self.unit())
    }

    pub(super) fn label_type(&self) -> Type {
        Type::plain(self.style.font_size)
    }

    pub(super) fn name_type(&self) -> Type {
        Type::bold(self.style.font_size)
    }

    pub(super) fn reason_type(&self) -> Type {
        Type::bold(14.0 * self.unit())
    }

    pub(super) fn measure_room(&self) -> Room {
        let (rules, labels) = (self.trace.conventions(), self.style.labels);
        let (prunes, number) = (rules.algorithm.prunes(), self.widest_number());
        let label = self.label_type();
        let end = if label.width(&number) > label.width("−∞") { number.as_str() } else { "−∞" };
        let notes = match labels {
            Labels::Window | Labels::History if prunes => (label.width(&format!("α = {end}")), 2),
            Labels::Interval => (label.width(&format!("[{end}, {end}]")), 1),
            _ => (0.0, 0),
        };
        let leaves = self.view.items.iter().filter(|item| item.children.is_empty()).count();
        let reason_on_two_lines =
            leaves > ROOMY_LEAVES || self.editable || self.style.direction == Direction::Right;
        let (kind, inequality, reason) =
            (say!(self.narrator, "cut.alpha"), format!("{number} ≤ {number}"), self.reason_type());
        let reason = match reason_on_two_lines {
            true => [reason.widest([kind, inequality]), 2.0 * reason.leading()],
            false => [
                reason.width(&say!(self.narrator, "cut.reason", kind = kind, inequality = inequality)),
                reason.leading(),
            ],
        };
        let mut room = Room {
            value: self.value_type().width(&format!("≤{number}")),
            notes,
            reason: Some(reason).filter(|_| prunes && labels != Labels::None),
            reason_on_two_lines,
        };
        if rules.bounds.is_some()
            && self.trace.step_count() <= MEASURED_STEPS
            && self.view.items.len() <= MEASURED_STEPS as usize
        {
            for marks in (1..=self.trace.step_count()).map(|step| Marks::new(self, step)) {
                let inner = (0..self.view.items.len()).filter(|index| !self.view.items[*index].children.is_empty());
                for mark in inner.filter_map(|index| marks.get(index)) {
                    room.value = room.value.max(self.value_type().width(&mark.value));
                    room.notes.0 = room.notes.0.max(label.widest(mark.notes.iter().map(|line| &line.text)));
                }
            }
        }
        room
    }

    fn widest_number(&self) -> String {
        let (trace, mut ids) = (self.trace, FxHashSet::default());
        for item in self.view.items.iter().filter(|item| item.kind == Kind::Node) {
            let node = &trace.graph()[item.node];
            ids.extend(node.value);
            // A folded node's window changes with children that are not drawn.
            let hidden = trace.children(item.node).filter(|_| item.children.len() < node.children.len());
            for visit in node.visits().iter().chain(hidden.flat_map(|child| trace.graph()[child].visits())) {
                ids.extend([
                    visit.value,
                    visit.window.alpha,
                    visit.window.beta,
                    visit.proved.low,
                    visit.proved.high,
                ]);
            }
        }
        let negated = trace.conventions().algorithm == Algorithm::Negamax;
        let has_infinite_leaf = trace.graph().node_weights().any(|node| {
            node.turn == Some(Turn::Terminal) && node.value.is_some_and(|value| !trace.number(value).is_finite())
        });
        let numbers =
            ids.into_iter().map(|id| trace.number(id)).filter(|number| has_infinite_leaf || number.is_finite());
        let texts = numbers.map(|number| if negated && number > Number::ZERO { -number } else { number }.pretty());
        let measured =
            texts.chain([self.least_number.to_owned()]).map(|text| (self.value_type().width(&text), text));
        measured
            .max_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1)))
            .map(|(_, text)| text)
            .unwrap_or_default()
    }
}
