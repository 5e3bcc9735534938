//! The legend. It follows the algorithm and not the result, so it gives nothing away.

use super::column::Column;
use super::font::Font;
use super::layout::cut_bars;
use super::scene::{Anchor, Form, Point, Rect, Scene, Shape};
use super::style::Labels;
use super::theme::Role;
use super::unplaced::Figure;
use crate::base::message::say;
use crate::game::Turn;
use crate::search::Revisits;
use crate::trace::Ending;

enum Sample {
    Outline(Form, Role),
    Edge(Role),
    Text(&'static str),
}

fn entries(figure: &Figure<'_>, blank: bool) -> Vec<(Sample, String)> {
    let trace = figure.trace;
    let voice = &figure.narrator.voice;
    let labels = figure.style.labels;
    let algorithm = trace.conventions().algorithm;
    let typed = trace.is_typed();
    let revisits = algorithm.descriptor().revisits;
    let turns = [
        (Turn::Max, Role::Max),
        (Turn::Min, Role::Min),
        (Turn::Chance, Role::Chance),
    ];
    let present = turns
        .into_iter()
        .filter(|(turn, _)| *turn != Turn::Chance || trace.conventions().bounds.is_some());
    let mut entries: Vec<_> = present
        .map(|(turn, role)| {
            (
                Sample::Outline(
                    figure.form_of(turn),
                    if blank { Role::Waiting } else { role },
                ),
                voice.turn(turn),
            )
        })
        .collect();
    let drawn = |ending| {
        figure.view.items.iter().any(|item| {
            trace.graph()[item.node]
                .visits()
                .iter()
                .any(|visit| visit.ending == ending)
        })
    };
    let prunes = algorithm.prunes();
    let probes = revisits == Revisits::AfterProbe;
    let others = [
        (typed, Sample::Outline(Form::Box, Role::Leaf), "legend.read"),
        (
            !typed && drawn(Ending::Leaf),
            Sample::Outline(Form::Box, Role::Leaf),
            "legend.over",
        ),
        (
            !typed && drawn(Ending::Estimate),
            Sample::Outline(Form::Pill, Role::Estimate),
            "legend.estimate",
        ),
        (
            typed && (prunes || trace.conventions().table),
            Sample::Outline(Form::Box, Role::Unread),
            if revisits != Revisits::Never {
                "legend.skipped"
            } else {
                "legend.unread"
            },
        ),
        (prunes, Sample::Edge(Role::EdgeCut), "legend.cut"),
        (true, Sample::Edge(Role::EdgeBest), "legend.best"),
        (probes, Sample::Edge(Role::EdgeProbe), "note.probe"),
        (probes, Sample::Edge(Role::EdgeResearch), "note.re-search"),
        (
            trace.conventions().table,
            Sample::Outline(figure.form_of(Turn::Max), Role::Hit),
            "action.hit",
        ),
        (
            prunes && labels != Labels::None,
            Sample::Text("≤ ≥"),
            "legend.bound",
        ),
        (
            labels == Labels::Interval,
            Sample::Text("[ , ]"),
            "legend.interval",
        ),
        (figure.style.visit_order, Sample::Text("#"), "legend.order"),
        (figure.view.folded > 0, Sample::Text("+n"), "legend.folded"),
    ];
    entries.extend(
        others
            .into_iter()
            .filter(|(shown, ..)| *shown && !blank)
            .map(|(_, sample, key)| (sample, say!(voice, key))),
    );
    entries
}

/// The entries in as few centred rows as fit the column, of about equal length.
pub(super) fn legend(figure: &Figure<'_>, blank: bool, column: &mut Column) -> Vec<Shape> {
    let unit = figure.lettering.unit;
    let font = Font::plain(14.0 * figure.lettering.unit);
    let sample_width = |sample: &Sample| match sample {
        Sample::Outline(..) => 22.0 * unit,
        Sample::Edge(_) => 34.0 * unit,
        Sample::Text(text) => Font::bold(font.size).width(text),
    };
    let space = 6.0 * unit;
    let gap = 20.0 * unit;
    let width =
        |(sample, text): &(Sample, String)| sample_width(sample) + space + font.width(text) + gap;
    let total = |row: &[(Sample, String)]| row.iter().map(width).sum::<f64>() - gap;
    let entries = entries(figure, blank);
    let per_row = (1..=entries.len())
        .map(|rows| entries.len().div_ceil(rows))
        .find(|n| entries.chunks(*n).all(|row| total(row) <= column.width));
    let mut shapes = Vec::new();
    for row in entries.chunks(per_row.unwrap_or(1)) {
        let mut x = column.centre - total(row) / 2.0;
        let y = column.y + 13.0 * unit;
        for entry @ (sample, text) in row {
            let size = sample_width(sample);
            shapes.extend(draw(sample, [x, y], [size, 17.0 * unit], font));
            shapes.push(Shape::text(
                [x + size + space, y],
                Anchor::Start,
                font.size,
                text.as_str(),
                Role::Plain,
            ));
            x += width(entry);
        }
        column.y += 28.0 * unit;
    }
    column.y += 2.0;
    shapes
}

/// Each entry as characters, their role and its words, where there is only text to draw it with.
pub(crate) fn legend_in_text(
    figure: &Figure<'_>,
    blank: bool,
) -> impl Iterator<Item = (&'static str, Role, String)> {
    entries(figure, blank)
        .into_iter()
        .map(|(sample, text)| match sample {
            Sample::Outline(Form::Box, Role::Unread) => ("┆ ┆", Role::Unread, text),
            Sample::Outline(Form::Pill, role) => ("≈", role, text),
            Sample::Outline(form, role) => (form.symbol(), role, text),
            Sample::Edge(role @ Role::EdgeCut) => ("- -╫", role, text),
            Sample::Edge(role @ Role::EdgeProbe) => ("····", role, text),
            Sample::Edge(role @ Role::EdgeResearch) => ("━ ━", role, text),
            Sample::Edge(role) => ("━━", role, text),
            Sample::Text(symbols) => (symbols, Role::Plain, text),
        })
}

/// Each entry as a small picture and its words, for a page to arrange.
pub(crate) fn legend_pictures(figure: &Figure<'_>, blank: bool) -> Vec<(Scene<'static>, String)> {
    let picture = |(sample, text): (Sample, String)| {
        let width = if matches!(sample, Sample::Outline(..)) {
            22.0
        } else {
            34.0
        };
        let shapes = draw(&sample, [2.0, 11.0], [width, 17.0], Font::plain(14.0));
        (
            Scene::of([width + 4.0, 22.0], String::new(), String::new(), shapes),
            text,
        )
    };
    entries(figure, blank).into_iter().map(picture).collect()
}

fn draw(sample: &Sample, [x, y]: Point, size: Point, font: Font) -> Vec<Shape> {
    let ends = [[x, y], [x + size[0], y]];
    let centre = [x + size[0] / 2.0, y];
    match *sample {
        Sample::Outline(form, role) => {
            let size = if matches!(form, Form::Round | Form::Box) {
                [size[1]; 2]
            } else {
                size
            };
            vec![Shape::Outline {
                form,
                rect: Rect { centre, size },
                role,
            }]
        }
        Sample::Edge(role) => {
            let bars = cut_bars(ends)
                .into_iter()
                .filter(|_| role == Role::EdgeCut)
                .map(|[from, to]| Shape::segment(from, to, Role::CutMark));
            std::iter::once(Shape::segment(ends[0], ends[1], role))
                .chain(bars)
                .collect()
        }
        Sample::Text(text) => vec![Shape::text(
            centre,
            Anchor::Middle,
            font.size,
            text,
            Role::Strong,
        )],
    }
}
