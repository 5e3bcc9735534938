//! A legend: samples with their words.

use super::sign::{Sample, Sign};
use crate::figure::annotate::StepMarks;
use crate::figure::figure::Figure;
use crate::figure::layout::{arrowhead, cut_bars};
use crate::figure::scene::{Anchor, Column, Font, Form, Point, Rect, Role, Scene, Shape};
use crate::narrate::Voice;

/// The size of the words. The other lengths here go with it.
const SIZE: f64 = 14.0;
const SPACE: f64 = 6.0;
const GAP: f64 = 20.0;
const ROW: f64 = 28.0;

#[derive(Default)]
pub(crate) struct Legend {
    pub(crate) entries: Vec<(Sample, String)>,
}

impl Legend {
    /// The legend of a figure at one step. It is empty if the style wants none.
    pub fn of(marks: &StepMarks<'_, '_>) -> Self {
        Self::listing(marks.figure, marks.step() == 0, || Sign::used(marks))
    }

    /// The legend of a page, whose figure changes from step to step.
    pub fn for_any_step(figure: &Figure<'_>, is_editable: bool) -> Self {
        Self::listing(figure, false, || Sign::possible(figure, is_editable))
    }

    /// Of the `entries`, each with the key of its words, those that are marked as used.
    pub fn of_used<const N: usize>(entries: [(bool, Sample, &str); N], voice: &Voice<'_>) -> Self {
        let used = entries.into_iter().filter(|(is_used, ..)| *is_used);
        Self {
            entries: used
                .map(|(_, sample, key)| (sample, voice.say(key, &[])))
                .collect(),
        }
    }

    fn listing(figure: &Figure<'_>, is_blank: bool, signs: impl FnOnce() -> Vec<Sign>) -> Self {
        let signs = figure.style.legend.then(signs).unwrap_or_default();
        Self {
            entries: signs
                .into_iter()
                .map(|sign| sign.entry(figure, is_blank))
                .collect(),
        }
    }

    pub(crate) fn width(&self) -> f64 {
        row_width(&self.entries)
    }

    /// In as few centred rows as fit the column, of about equal length, and enlarged by `unit`.
    pub fn rows(&self, column: &mut Column, unit: f64) -> Vec<Shape> {
        let count = self.entries.len();
        let fits = |length: &usize| {
            self.entries
                .chunks(*length)
                .all(|row| row_width(row) * unit <= column.width)
        };
        let length = (1..=count).map(|rows| count.div_ceil(rows)).find(fits);
        let mut shapes = Vec::new();
        for entries in self.entries.chunks(length.unwrap_or(1)) {
            let left = column.centre - row_width(entries) * unit / 2.0;
            shapes.extend(row(entries, [left, column.y + ROW * unit / 2.0], unit));
            column.y += ROW * unit;
        }
        shapes
    }

    /// In one row from the point `left`, enlarged by `unit`.
    pub(crate) fn row(&self, left: Point, unit: f64) -> Vec<Shape> {
        row(&self.entries, left, unit)
    }

    /// Each entry as characters, their role and its words, where there is only text to draw with.
    pub fn in_text(mut self) -> impl Iterator<Item = (&'static str, Role, String)> {
        // Such a picture has no arrows or bars, and no line across a board or under a score.
        self.entries.retain(|(sample, _)| {
            let is_a_line = matches!(sample, Sample::Edge(Role::Flow | Role::Won | Role::Arrow));
            !is_a_line
                && !matches!(
                    sample,
                    Sample::Outline(_, Role::Searched | Role::Partly | Role::Lit)
                )
        });
        self.entries.into_iter().map(|(sample, text)| match sample {
            Sample::Outline(Form::Box, Role::Unread) => ("┆ ┆", Role::Unread, text),
            Sample::Outline(_, role @ (Role::Halo | Role::LastMove | Role::Beyond)) => {
                ("■", role, text)
            }
            Sample::Outline(_, role @ (Role::Wrong | Role::Waste)) => ("▣", role, text),
            Sample::Outline(_, role @ Role::Leaf) => ("▭", role, text),
            Sample::Outline(Form::Pill, role) => ("≈", role, text),
            Sample::Outline(form, role) => (form.symbol(), role, text),
            Sample::Edge(role @ Role::EdgeCut) => ("- -╫", role, text),
            Sample::Edge(role @ (Role::EdgeProbe | Role::EdgePlayout)) => ("····", role, text),
            Sample::Edge(role @ Role::EdgeResearch) => ("━ ━", role, text),
            Sample::Edge(role) => ("━━", role, text),
            Sample::Text(symbols) => (symbols, Role::Plain, text),
        })
    }

    /// Each entry as a small picture and its words, for a page to arrange.
    pub fn pictures(self) -> impl Iterator<Item = (Scene<'static>, String)> {
        self.entries.into_iter().map(|(sample, text)| {
            let size = [sample_width(sample) + 4.0, 22.0];
            let shapes = draw(sample, [2.0, 11.0], 1.0);
            (Scene::of(size, String::new(), String::new(), shapes), text)
        })
    }
}

fn sample_width(sample: Sample) -> f64 {
    match sample {
        Sample::Outline(..) => 22.0,
        Sample::Edge(_) => 34.0,
        Sample::Text(text) => Font::bold(SIZE).width(text),
    }
}

fn entry_width((sample, text): &(Sample, String)) -> f64 {
    sample_width(*sample) + SPACE + Font::plain(SIZE).width(text) + GAP
}

fn row_width(entries: &[(Sample, String)]) -> f64 {
    entries.iter().map(entry_width).sum::<f64>() - GAP
}

fn row(entries: &[(Sample, String)], [mut x, y]: Point, unit: f64) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for entry @ (sample, text) in entries {
        let at = [x + (sample_width(*sample) + SPACE) * unit, y];
        shapes.extend(draw(*sample, [x, y], unit));
        shapes.push(Shape::text(
            at,
            Anchor::Start,
            SIZE * unit,
            text.as_str(),
            Role::Plain,
        ));
        x += entry_width(entry) * unit;
    }
    shapes
}

fn draw(sample: Sample, [x, y]: Point, unit: f64) -> Vec<Shape> {
    let width = sample_width(sample) * unit;
    let height = 17.0 * unit;
    let centre = [x + width / 2.0, y];
    let ends = [[x, y], [x + width, y]];
    let square = Rect {
        centre,
        size: [height; 2],
    };
    match sample {
        Sample::Outline(form, Role::Halo) => vec![
            Shape::outline(form, square.grown(-3.0), Role::Halo),
            Shape::outline(form, square.grown(-3.0), Role::Waiting),
        ],
        Sample::Outline(Form::Round, role @ (Role::LastMove | Role::Here | Role::Route)) => {
            vec![Shape::outline(Form::Round, square.grown(-3.0 * unit), role)]
        }
        Sample::Outline(form, Role::Pruned) => {
            let mut shapes = vec![Shape::outline(form, square, Role::Pruned)];
            shapes.push(Shape::hatching(square));
            shapes
        }
        Sample::Outline(form @ (Form::Round | Form::Box), role) => {
            vec![Shape::outline(form, square, role)]
        }
        Sample::Outline(form, role) => {
            let size = [width, height];
            vec![Shape::outline(form, Rect { centre, size }, role)]
        }
        Sample::Edge(role) => {
            let mut shapes = vec![Shape::path(&ends, role)];
            match role {
                Role::EdgeCut => {
                    shapes.extend(cut_bars(ends).map(|bar| Shape::path(&bar, Role::CutMark)))
                }
                Role::Flow => shapes.push(Shape::path(&arrowhead(ends, 1.0), Role::Arrow)),
                _ => {}
            }
            shapes
        }
        Sample::Text(text) => vec![Shape::text(
            centre,
            Anchor::Middle,
            SIZE * unit,
            text,
            Role::Strong,
        )],
    }
}
