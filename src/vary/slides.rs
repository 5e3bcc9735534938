//! The number line on slides. Rows that do not fit go on to another.

use super::number_line::NumberLine;
use super::variation::Variation;
use crate::base::error::Error;
use crate::figure::{Panel, Part, Slide, Style, TextBox, areas};

const ZOOM: f64 = 1.4;

impl Variation {
    /// The pictures begin at `top`.
    pub(crate) fn slides(&self, style: &Style, top: f64) -> Result<Vec<Slide>, Error> {
        let line = NumberLine::new(self, style)?;
        let picture = areas::body(top);
        let [width, height] = picture.size;
        let heights = line.row_heights();
        let whole = NumberLine::HEAD + heights.iter().sum::<f64>();
        // It is enlarged if all of it fits, and made smaller only to fit the width.
        let scale = (height / whole).clamp(1.0, ZOOM).min(width / line.width);

        let mut slides = Vec::new();
        let mut first = 0;
        while first < heights.len() {
            let mut used = NumberLine::HEAD + heights[first];
            let mut end = first + 1;
            while end < heights.len() && (used + heights[end]) * scale <= height + 0.01 {
                used += heights[end];
                end += 1;
            }
            let (shapes, _) = line.shapes(first..end, 0.0);
            let panel = Panel {
                at: [picture.centre[0] - line.width * scale / 2.0, top],
                scale,
                parts: vec![Part::new("ranges", shapes)],
            };
            slides.push(Slide {
                title: Some(TextBox::title(line.title.clone())),
                picture,
                panels: vec![panel],
                footer: Some(TextBox::footer(line.rules.clone())),
                notes: line.description(),
                ..Slide::default()
            });
            first = end;
        }
        Ok(slides)
    }
}
