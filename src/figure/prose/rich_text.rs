//! Text in which some words are bold, italic or code.

use std::ops::Range;

use crate::base::chars::is_wide;
use crate::figure::scene::{Anchor, Font, Point, Role, Shape, line_ranges};

/// The distance from one line to the next, as a share of the letters' size.
const LEADING: f64 = 1.3;
/// The width of each letter of DejaVu Sans Mono, likewise.
const CODE_ADVANCE: f64 = 0.603;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Face {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_code: bool,
    /// The text is TeX's mathematics, which only a Beamer deck can set.
    pub is_formula: bool,
}

impl Face {
    fn advance(self, c: char, size: f64) -> f64 {
        let bold = self.is_bold && !self.is_code;
        match self.is_code && !is_wide(c) {
            true => CODE_ADVANCE * size,
            false => Font { size, bold }.advance(c),
        }
    }

    fn role(self) -> Role {
        match (self.is_bold, self.is_italic) {
            _ if self.is_code => Role::Code,
            (false, false) => Role::Plain,
            (true, false) => Role::Strong,
            (false, true) => Role::Emphasis,
            (true, true) => Role::StrongEmphasis,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RichText {
    /// A line feed in it ends a line.
    pub text: String,
    /// The byte at which each run ends, and its face.
    ends: Vec<(usize, Face)>,
}

impl RichText {
    pub fn leading(size: f64) -> f64 {
        LEADING * size
    }

    pub fn is_all_bold(&self) -> bool {
        self.ends.iter().all(|(_, face)| face.is_bold)
    }

    pub fn push(&mut self, text: &str, face: Face) {
        self.text += text;
        self.ends
            .pop_if(|(_, last)| *last == face && !face.is_formula);
        self.ends.push((self.text.len(), face));
    }

    /// The runs that lie in `range`, each cut to it.
    fn runs_in(&self, range: Range<usize>) -> impl Iterator<Item = (&str, Face)> {
        let first = self.ends.partition_point(|(end, _)| *end <= range.start);
        let mut start = range.start;
        self.ends[first..].iter().map_while(move |&(end, face)| {
            let run = start..end.min(range.end);
            start = end;
            (run.start < range.end).then(|| (&self.text[run], face))
        })
    }

    pub fn runs(&self) -> impl Iterator<Item = (&str, Face)> {
        self.runs_in(0..self.text.len())
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        let mut slice = Self::default();
        for (text, face) in self.runs_in(range) {
            slice.push(text, face);
        }
        slice
    }

    pub fn width_of(&self, range: Range<usize>, size: f64) -> f64 {
        let runs = self.runs_in(range);
        runs.flat_map(|(text, face)| text.chars().map(move |c| face.advance(c, size)))
            .sum()
    }

    /// Where its lines start and end, if they are at most `width` long.
    pub fn lines(&self, size: f64, width: f64) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut start = 0;
        for text in self.text.split('\n') {
            let advance = |at, c| {
                let run = self.ends.partition_point(|(end, _)| *end <= start + at);
                self.ends[run].1.advance(c, size)
            };
            for line in line_ranges(text, width, advance) {
                let length = text[line.clone()].trim_end().len();
                lines.push(start + line.start..start + line.start + length);
            }
            start += text.len() + 1;
        }
        lines
    }

    /// The `line`, with the middle of its left side at a point.
    pub fn shapes(&self, line: Range<usize>, size: f64, [mut x, y]: Point) -> Vec<Shape> {
        let runs = Vec::from_iter(self.runs_in(line));
        // Kerning makes a long run shorter than it was measured, which would leave a gap after it.
        let ends_piece = |c| c == ' ' && runs.len() > 1;
        let mut shapes = Vec::new();
        for &(text, face) in &runs {
            for piece in text.split_inclusive(ends_piece) {
                shapes.push(Shape::text([x, y], Anchor::Start, size, piece, face.role()));
                x += piece.chars().map(|c| face.advance(c, size)).sum::<f64>();
            }
        }
        shapes
    }
}
