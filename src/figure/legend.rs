//! The legend. It follows the algorithm and not the result, so it gives nothing away.

use super::font::Type;
use super::layout::cut_bars;
use super::paint::Column;
use super::{Anchor, Figure, Form, Labels, Point, Rect, Role, Scene, Shape};
use crate::game::Turn;
use crate::say;
use crate::search::Algorithm;
use crate::trace::Ending;

enum Sample {
    Outline(Form, Role),
    Edge(Role),
    Text(&'static str),
}

impl Figure<'_> {
    fn entries(&self, blank: bool) -> Vec<(Sample, String)> {
        let (trace, voice, labels) = (self.trace, &self.narrator.voice, self.style.labels);
        let (algorithm, typed) = (trace.conventions().algorithm, trace.is_typed());
        let turns = [(Turn::Max, Role::Max), (Turn::Min, Role::Min), (Turn::Chance, Role::Chance)];
        let present =
            turns.into_iter().filter(|(turn, _)| *turn != Turn::Chance || trace.conventions().bounds.is_some());
        let mut entries: Vec<_> = present
            .map(|(turn, role)| {
                (Sample::Outline(self.form_of(turn), if blank { Role::Waiting } else { role }), voice.turn(turn))
            })
            .collect();
        let drawn = |ending| {
            self.view
                .items
                .iter()
                .any(|item| trace.graph()[item.node].visits().iter().any(|visit| visit.ending == ending))
        };
        let (prunes, pvs) = (algorithm.prunes(), algorithm == Algorithm::Pvs);
        let others = [
            (typed, Sample::Outline(Form::Box, Role::Leaf), "legend.read"),
            (!typed && drawn(Ending::Leaf), Sample::Outline(Form::Box, Role::Leaf), "legend.over"),
            (!typed && drawn(Ending::Estimate), Sample::Outline(Form::Pill, Role::Estimate), "legend.estimate"),
            (
                typed && (prunes || trace.conventions().table),
                Sample::Outline(Form::Box, Role::Unread),
                if pvs || algorithm == Algorithm::Mtdf { "legend.skipped" } else { "legend.unread" },
            ),
            (prunes, Sample::Edge(Role::EdgeCut), "legend.cut"),
            (true, Sample::Edge(Role::EdgeBest), "legend.best"),
            (pvs, Sample::Edge(Role::EdgeProbe), "note.probe"),
            (pvs, Sample::Edge(Role::EdgeResearch), "note.re-search"),
            (trace.conventions().table, Sample::Outline(self.form_of(Turn::Max), Role::Hit), "action.hit"),
            (prunes && labels != Labels::None, Sample::Text("≤ ≥"), "legend.bound"),
            (labels == Labels::Interval, Sample::Text("[ , ]"), "legend.interval"),
            (self.style.visit_order, Sample::Text("#"), "legend.order"),
            (self.view.folded > 0, Sample::Text("+n"), "legend.folded"),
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
    pub(super) fn legend(&self, blank: bool, column: &mut Column) -> Vec<Shape> {
        let (unit, font) = (self.unit(), Type::plain(14.0 * self.unit()));
        let sample_width = |sample: &Sample| match sample {
            Sample::Outline(..) => 22.0 * unit,
            Sample::Edge(_) => 34.0 * unit,
            Sample::Text(text) => Type::bold(font.size).width(text),
        };
        let (space, gap) = (6.0 * unit, 20.0 * unit);
        let width = |(sample, text): &(Sample, String)| sample_width(sample) + space + font.width(text) + gap;
        let total = |row: &[(Sample, String)]| row.iter().map(width).sum::<f64>() - gap;
        let entries = self.entries(blank);
        let per_row = (1..=entries.len())
            .map(|rows| entries.len().div_ceil(rows))
            .find(|n| entries.chunks(*n).all(|row| total(row) <= column.width));
        let mut shapes = Vec::new();
        for row in entries.chunks(per_row.unwrap_or(1)) {
            let (mut x, y) = (column.centre - total(row) / 2.0, column.y + 13.0 * unit);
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
    pub(crate) fn legend_in_text(&self, blank: bool) -> impl Iterator<Item = (&'static str, Role, String)> {
        self.entries(blank).into_iter().map(|(sample, text)| match sample {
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
    pub(crate) fn legend_entries(&self, blank: bool) -> Vec<(Scene<'_>, String)> {
        let picture = |(sample, text): (Sample, String)| {
            let width = if matches!(sample, Sample::Outline(..)) { 22.0 } else { 34.0 };
            let shapes = draw(&sample, [2.0, 11.0], [width, 17.0], Type::plain(14.0));
            (Scene::of([width + 4.0, 22.0], String::new(), String::new(), shapes), text)
        };
        self.entries(blank).into_iter().map(picture).collect()
    }
}

fn draw(sample: &Sample, [x, y]: Point, size: Point, font: Type) -> Vec<Shape> {
    let (ends, centre) = ([[x, y], [x + size[0], y]], [x + size[0] / 2.0, y]);
    match *sample {
        Sample::Outline(form, role) => {
            let size = if matches!(form, Form::Round | Form::Box) { [size[1]; 2] } else { size };
            vec![Shape::Outline { form, rect: Rect { centre, size }, role }]
        }
        Sample::Edge(role) => {
            let bars = cut_bars(ends)
                .into_iter()
                .filter(|_| role == Role::EdgeCut)
                .map(|[from, to]| Shape::segment(from, to, Role::CutMark));
            std::iter::once(Shape::segment(ends[0], ends[1], role)).chain(bars).collect()
        }
        Sample::Text(text) => vec![Shape::text(centre, Anchor::Middle, font.size, text, Role::Strong)],
    }
}
