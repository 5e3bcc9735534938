//! How large each part of an item of a search is.

use crate::figure::annotate::{HIDDEN, NodeMark, Note};
use crate::figure::board::Crop;
use crate::figure::figure::Figure;
use crate::figure::layout::{NAME_WIDTH, Outline, Packing, Reserved, badge};
use crate::figure::scene::{Block, Font, Form, Point};
use crate::figure::select::{Item, Kind, Scope};
use crate::figure::style::Labels;
use crate::game::Surface;
use crate::narrate::{Reason, remark};

pub(crate) fn outline(figure: &Figure<'_>, reserved: &Reserved, item: &Item) -> Outline {
    let form = figure.form(item);
    let unit = figure.lettering.unit;
    let is_inner = figure.is_inner(item);
    let font = if item.kind == Kind::Node {
        figure.lettering.value
    } else {
        figure.lettering.label
    };
    let text = value_width(figure, reserved, item);
    let mut value = Block::new([text, font.leading()], font);
    if board(figure, item).is_some() {
        return badge(form, is_inner, value, unit);
    }
    let pick = |roomy, close| reserved.packing.pick(roomy, close) * unit;
    let size = match form {
        Form::Up | Form::Down => {
            // The value stands near the base, where a triangle is widest.
            let height = match reserved.packing {
                Packing::Roomy => (34.0 * unit + 0.55 * text).clamp(52.0 * unit, 84.0 * unit),
                // The widest row of all is short of width, and a taller triangle is narrower.
                _ if reserved.is_squeezed_row(&figure.selection, item) => {
                    (14.0 * unit + 1.2 * text).clamp(46.0 * unit, 84.0 * unit)
                }
                Packing::Close { .. } => (30.0 * unit + 0.5 * text).clamp(46.0 * unit, 70.0 * unit),
            };
            let offset = height / 2.0 - pick(14.0, 12.0);
            value.rect.centre[1] = if form == Form::Up { offset } else { -offset };
            let width = (text + pick(6.0, 4.0)) / (1.0 - pick(22.0, 20.0) / height);
            [width.max(pick(62.0, 54.0)), height]
        }
        Form::Diamond => [(text + 8.0 * unit) * 1.35, 58.0 * unit],
        _ if is_inner => {
            let width = (text + pick(16.0, 12.0)).max(pick(48.0, 42.0));
            [width, width.min(pick(64.0, 52.0))]
        }
        Form::Pill => [text + 18.0 * unit, pick(34.0, 30.0)],
        _ if figure.turn(item).is_none() => [24.0 * unit; 2],
        _ => [
            (text + pick(14.0, 6.5)).max(pick(36.0, 30.0)),
            pick(34.0, 30.0),
        ],
    };
    if !is_inner {
        value.rect.size[0] = size[0] - pick(6.0, 4.0);
    }
    Outline {
        form,
        size,
        value,
        symbol: None,
    }
}

/// What is written on an item of an excerpt. That shows one step, and needs room for no other.
fn only_mark(figure: &Figure<'_>, item: &Item) -> Option<NodeMark> {
    let moment = figure.trace.at(figure.excerpt_step()?);
    Some(NodeMark::new(
        figure,
        &moment,
        item.node,
        moment.state(item.node),
    ))
}

fn value_width(figure: &Figure<'_>, reserved: &Reserved, item: &Item) -> f64 {
    let trace = figure.trace;
    let font = figure.lettering.value;
    if let Some(words) = figure.bundle(item.kind) {
        return Font::bold(figure.lettering.label.size).width(&words);
    }
    if let Some(mark) = only_mark(figure, item).filter(|_| figure.crop.is_some()) {
        return font.width(&mark.value(figure.trace.notation()).unwrap_or_default());
    }
    match figure.given(item.node) {
        _ if figure.is_inner(item) => reserved.value,
        // Every leaf gets the same room, which tells nothing of its value.
        Some(_) if figure.style.hide_unread => {
            (reserved.value - font.width("≤")).max(font.width(HIDDEN))
        }
        Some(value) => font.widest([&value, reserved.least_number]),
        None => {
            let sign = if figure.form(item) == Form::Pill {
                "≈"
            } else {
                ""
            };
            let values = figure
                .visits(item)
                .iter()
                .map(|visit| trace.number(visit.value));
            font.widest(
                values.map(|value| format!("{sign}{}", value.pretty_in(figure.trace.notation()))),
            )
        }
    }
}

/// The lines of the item's name, and its estimate.
pub(crate) fn name(figure: &Figure<'_>, item: &Item) -> Vec<String> {
    let lettering = figure.lettering;
    if item.kind != Kind::Node {
        return Vec::new();
    }
    let wrap = |name: String| {
        lettering
            .name
            .wrap(name.trim(), NAME_WIDTH * lettering.unit)
    };
    let mut lines = figure.tag(item.node).map(wrap).unwrap_or_default();
    lines.extend(figure.estimate(item.node));
    lines
}

/// The room for the `name`, the order of the visit and the count of folded nodes.
pub(crate) fn tag(figure: &Figure<'_>, item: &Item, name: &[String]) -> Option<Block> {
    let font = figure.lettering.label;
    let last_visit = figure.order.last().filter(|_| item.kind == Kind::Node);
    let order = last_visit.map(|last| format!("#{last}"));
    let asides: Vec<_> = order.into_iter().chain(figure.folded_count(item)).collect();
    let lines = name.len() + asides.len();
    let width = figure.lettering.name.widest(name).max(font.widest(asides));
    (lines > 0).then(|| Block::new([width, lines as f64 * font.leading()], font))
}

/// The room for α and β, and for a remark.
pub(crate) fn notes(figure: &Figure<'_>, reserved: &Reserved, item: &Item) -> Option<Block> {
    if !figure.is_inner(item) || figure.trace.is_past_horizon(item.node) {
        return None;
    }
    let font = figure.lettering.label;
    let voice = &figure.narrator.voice;
    if let Some(mark) = only_mark(figure, item) {
        let mut lines = if figure.is_bystander(item) {
            Vec::new()
        } else {
            mark.notes(voice)
        };
        lines.extend(mark.remark.map(|remark| voice.tell(&remark).into()));
        // A question may show an earlier window, with an infinity in it.
        let width = font
            .widest(lines.iter().map(|line| &line.text))
            .max(font.width("α = −∞"));
        return (!lines.is_empty())
            .then(|| Block::new([width, lines.len() as f64 * font.leading()], font));
    }
    let (mut width, lines) = reserved.notes;
    let mut has_remark = false;
    for visit in figure.visits(item) {
        if let Some(remark) = remark(figure.trace, item.node, visit) {
            // Under a node with nothing below it, a neighbour's remark may stand next to it.
            let gap = if item.children.is_empty() {
                font.size
            } else {
                0.0
            };
            width = width.max(font.width(&voice.tell(&remark)) + gap);
            has_remark = true;
        }
        if figure.style.labels == Labels::History && lines > 0 {
            let history = Note::of_window(figure, item.node, visit, visit.last_step).lines(voice);
            width = width.max(font.widest(history.into_iter().map(|line| line.text)));
        }
    }
    let lines = lines + usize::from(has_remark);
    (lines > 0).then(|| Block::new([width, lines as f64 * font.leading()], font))
}

/// The size of the item's board, if it has one.
pub(crate) fn board(figure: &Figure<'_>, item: &Item) -> Option<Point> {
    figure.turn(item)?;
    let crop = figure.crop.as_ref()?;
    let cell = cell(figure, crop, item.parent.is_none());
    Some(
        [crop.columns.len(), crop.rows.len()]
            .map(|cells| cells as f64 * cell * figure.lettering.unit),
    )
}

/// The size of a board's cell at the usual font size.
pub(crate) fn cell(figure: &Figure<'_>, crop: &Crop, is_top: bool) -> f64 {
    let rows = crop.rows.len() as f64;
    let longest = rows.max(crop.columns.len() as f64);
    let grid = figure.trace.about().grid.as_ref();
    match figure.selection.scope {
        // Chessmen are told apart by their details.
        _ if grid.is_some_and(|grid| grid.surface == Surface::Chequers) => {
            (128.0 / longest).min(22.0)
        }
        Scope::Levels if is_top => (120.0 / longest).clamp(16.0, 31.0),
        Scope::Levels => (96.0 / longest).clamp(13.0, 25.0),
        // An excerpt's boards are as high as a slide has room for, in two rows or in three.
        _ if figure.selection.depth() < 2 => (150.0 / longest).min(22.0),
        _ => (90.0 / rows).min(130.0 / longest).min(22.0),
    }
}

/// The size of the reason that `item` has room for below it. An excerpt has room only for those
/// that it shows.
pub(crate) fn reason_size(figure: &Figure<'_>, reserved: &Reserved, item: &Item) -> Option<Point> {
    let own_width = match figure.excerpt_step() {
        Some(step) => {
            let visit = figure.trace.graph()[item.node].visit_at(step);
            let cutoff = visit.and_then(|visit| figure.trace.cutoff_of(visit));
            let cutoff = cutoff.filter(|cutoff| cutoff.step <= step)?;
            let lines = Reason::of(&figure.narrator.script, cutoff)
                .lines(reserved.splits_reason(item.level));
            Some(
                figure
                    .lettering
                    .reason
                    .widest(figure.narrator.voice.tell_each(&lines)),
            )
        }
        None => None,
    };
    let has_children = item.kind == Kind::Node && !item.children.is_empty();
    let can_cut = has_children && !figure.trace.is_past_horizon(item.node);
    let [width, height] = reserved.reason(item.level).filter(|_| can_cut)?;
    Some([own_width.unwrap_or(width), height])
}
