//! The widest value, label and reason that a search can come to write.

use rustc_hash::FxHashSet;

use crate::base::message::say;
use crate::base::number::Number;
use crate::figure::annotate::StepMarks;
use crate::figure::figure::Figure;
use crate::figure::layout::{Packing, Reserved};
use crate::figure::select::Kind;
use crate::figure::style::{Direction, Labels};

/// With more leaves than this, a reason takes two lines, to keep the figure narrow.
const ROOMY_LEAVES: usize = 10;

/// A running average can be longer than any stored number. It is measured step by step, up to this
/// many steps; past that, a text that is too long for its place is set smaller.
const MEASURED_STEPS: u32 = 400;

pub(super) fn measure(figure: &Figure<'_>, is_editable: bool) -> Reserved {
    // A reader may type longer numbers into a small tree's leaves.
    let least_number = if is_editable && figure.selection.items.len() <= 24 {
        "000"
    } else {
        "0"
    };
    let rules = figure.trace.conventions();
    let labels = figure.style.labels;
    let number = widest_number(figure, least_number);
    let label = figure.lettering.label;
    let end = if label.width(&number) > label.width("−∞") {
        number.as_str()
    } else {
        "−∞"
    };
    let notes = match labels {
        Labels::Window | Labels::History if figure.trace.has_windows() => {
            (label.width(&format!("α = {end}")), 2)
        }
        Labels::Interval => (label.width(&format!("[{end}, {end}]")), 1),
        _ => (0.0, 0),
    };
    let leaves = figure
        .selection
        .items
        .iter()
        .filter(|item| item.children.is_empty())
        .count();
    let splits_reasons = leaves > ROOMY_LEAVES || figure.style.direction == Direction::Right;
    let kind = say!(figure.narrator, "cut.alpha");
    let inequality = format!("{number} ≤ {number}");
    let font = figure.lettering.reason;
    let whole = say!(
        figure.narrator,
        "cut.reason",
        kind = kind,
        inequality = inequality
    );
    let reasons = [
        [font.width(&whole), font.leading()],
        [font.widest([kind, inequality]), 2.0 * font.leading()],
    ];
    let mut reserved = Reserved {
        value: figure.lettering.value.width(&format!("≤{number}")),
        notes,
        reasons: Some(reasons)
            .filter(|_| figure.trace.may_cut() && labels != Labels::None && !figure.has_blanks),
        splits_reasons: [splits_reasons, false],
        packing: Packing::Roomy,
        clearance: 0.0,
        least_number,
        is_reversible: is_editable,
        least_gap: if is_editable { 84.0 } else { 0.0 },
    };
    let items = figure.selection.items.len();
    let last = figure.trace.step_count();
    let steps = match figure.excerpt_step() {
        Some(step) => step..=step,
        None if last <= MEASURED_STEPS => 1..=last,
        None => last..=last,
    };
    if rules.has_chance && items <= MEASURED_STEPS as usize {
        for marks in steps.map(|step| StepMarks::new(figure, step)) {
            let inner = (0..figure.selection.items.len())
                .filter(|index| !figure.selection.items[*index].children.is_empty());
            for mark in inner.filter_map(|index| marks.get(index)) {
                reserved.value = reserved
                    .value
                    .max(figure.lettering.value.width(&mark.value));
                reserved.notes.0 = reserved
                    .notes
                    .0
                    .max(label.widest(mark.notes.iter().map(|line| &line.text)));
            }
        }
    }
    reserved
}

fn widest_number(figure: &Figure<'_>, least_number: &str) -> String {
    let trace = figure.trace;
    let mut ids = FxHashSet::default();
    let mut values = FxHashSet::default();
    for item in figure
        .selection
        .items
        .iter()
        .filter(|item| item.kind == Kind::Node)
    {
        let node = &trace.graph()[item.node];
        // The room for a hidden value would tell how long it is.
        let is_secret = figure.style.hide_unread && node.visits().is_empty();
        ids.extend(node.value.filter(|_| !is_secret));
        values.extend(node.value.filter(|_| !is_secret));
        values.extend(figure.visits(item).iter().map(|visit| visit.value));
        // A folded node's window changes with children that are not drawn.
        let hidden = trace
            .children(item.node)
            .filter(|_| item.children.len() < node.children.len());
        let below = hidden.flat_map(|child| trace.visits_in(child, figure.selection.stage));
        for visit in figure.visits(item).iter().chain(below) {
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
    let has_infinite_value = values.into_iter().any(|id| !trace.number(id).is_finite());
    let numbers = ids
        .into_iter()
        .map(|id| trace.number(id))
        .filter(|number| has_infinite_value || number.is_finite());
    let texts = numbers.map(|number| {
        if negated && number > Number::ZERO {
            -number
        } else {
            number
        }
        .pretty_in(trace.notation())
    });
    let measured = texts
        .chain([least_number.to_owned()])
        .map(|text| (figure.lettering.value.width(&text), text));
    measured
        .max_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1)))
        .map(|(_, text)| text)
        .unwrap_or_default()
}
