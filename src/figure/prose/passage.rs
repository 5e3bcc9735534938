//! A paragraph or a table, and its place on a slide.

use super::paragraph::Paragraph;
use super::table::Table;
use crate::figure::scene::{Rect, Shape};

#[derive(Clone, Debug)]
pub(crate) enum Prose {
    Paragraph(Paragraph),
    Table(Table),
}

impl Prose {
    /// The room between it and what stands above it.
    pub fn gap(&self) -> f64 {
        match self {
            Self::Paragraph(paragraph) => paragraph.gap(),
            Self::Table(_) => 20.0,
        }
    }

    pub fn height(&self, width: f64) -> f64 {
        match self {
            Self::Paragraph(paragraph) => paragraph.lines(width).len() as f64 * paragraph.leading(),
            Self::Table(table) => table.height(),
        }
    }

    /// Itself in parts that fit `area` if they can. The first has only the height `first`.
    pub fn split(self, first: f64, area: Rect) -> Vec<Self> {
        let [width, height] = area.size;
        let heights = |nth| if nth == 0 { first } else { height };
        match self {
            Self::Paragraph(paragraph) => {
                let parts = paragraph.split(width, heights).into_iter();
                parts.map(Self::Paragraph).collect()
            }
            Self::Table(table) => table.split(heights).into_iter().map(Self::Table).collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub prose: Prose,
    pub area: Rect,
}

impl Passage {
    pub fn shapes(&self) -> Vec<Shape> {
        match &self.prose {
            Prose::Paragraph(paragraph) => paragraph.shapes(self.area),
            Prose::Table(table) => table.shapes(self.area),
        }
    }
}
