//! A score for each player, in a row or in a column. One of them may be underlined.

use crate::figure::scene::{Anchor, Font, Form, Point, Rect, Role, Shape};

/// How much a score counts for the choice above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    Compared,
    Chosen,
}

#[derive(Clone)]
pub(crate) struct Scores {
    /// They are empty until the node has its value.
    pub numbers: Vec<String>,
    pub marked: Option<(usize, Weight)>,
    pub is_stacked: bool,
}

impl Scores {
    /// `(1, 2, 6)`, with the chosen score between stars.
    pub(super) fn text(&self) -> String {
        let written = |(nth, number): (usize, &String)| match number.as_str() {
            "" => "_".to_owned(),
            _ if self.marked == Some((nth, Weight::Chosen)) => format!("*{number}*"),
            _ => number.clone(),
        };
        let numbers = Vec::from_iter(self.numbers.iter().enumerate().map(written));
        format!("({})", numbers.join(", "))
    }

    /// The room of one score, with its comma, if none is wider than `widest`.
    fn cell(&self, widest: &str, font: Font) -> Point {
        let comma = if self.is_stacked { 0.3 } else { 0.65 };
        [font.width(widest) + comma * font.size, font.size * 1.35]
    }

    pub(super) fn size(&self, widest: &str, font: Font) -> Point {
        let [width, height] = self.cell(widest, font);
        let count = self.numbers.len() as f64;
        match self.is_stacked {
            true => [width + 0.5 * font.size, count * height + 8.0],
            false => [count * width + 0.8 * font.size, height + 8.0],
        }
    }

    pub(super) fn shapes(&self, centre: Point, widest: &str, font: Font) -> Vec<Shape> {
        let cell = self.cell(widest, font);
        let axis = usize::from(self.is_stacked);
        let last = self.numbers.len() as f64 - 1.0;
        let at = |place: f64| {
            let mut point = [centre[0], centre[1] - 1.0];
            point[axis] += (place - last / 2.0) * cell[axis];
            point
        };
        let text = |at, text: &str, role| Shape::text(at, Anchor::Middle, font.size, text, role);
        let mut shapes = Vec::new();
        if let Some((nth, weight)) = self.marked {
            let size = [font.width(widest) + 5.0, cell[1] - 2.0];
            let rect = Rect {
                centre: at(nth as f64),
                size,
            };
            let [.., right, left] = rect.corners();
            shapes.extend(
                (weight == Weight::Chosen).then(|| Shape::outline(Form::Box, rect, Role::Lit)),
            );
            shapes.push(Shape::segment(left, right, Role::Arrow));
        }
        for (nth, number) in self
            .numbers
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.is_empty())
        {
            shapes.push(text(at(nth as f64), number, Role::Strong));
        }
        if !self.is_stacked {
            let commas = (1..self.numbers.len()).map(|nth| (nth as f64 - 0.5, ","));
            let signs = commas.chain([(-0.5, "("), (last + 0.5, ")")]);
            shapes.extend(signs.map(|(place, sign)| text(at(place), sign, Role::Faint)));
        }
        shapes
    }
}
