//! Where things stand on a 16:9 slide. It is 960 points wide, and four of these pixels are three
//! points.

use crate::figure::annotate::Code;
use crate::figure::figure::Figure;
use crate::figure::map::Map;
use crate::figure::scene::{Point, Rect};
use crate::figure::style::Style;

pub(crate) const SLIDE: Point = [1280.0, 720.0];
/// Text keeps further from the sides than the tree does.
const TEXT_MARGIN: f64 = 32.0;
const TREE_MARGIN: f64 = 12.0;

/// A band across the slide, which keeps `margin` from its sides.
fn band(margin: f64, top: f64, bottom: f64) -> Rect {
    Rect::from_corner([margin, top], [SLIDE[0] - 2.0 * margin, bottom - top])
}

/// Where the title ends, if it has one line.
pub(crate) const BELOW_TITLE: f64 = 52.0;

pub(crate) fn title() -> Rect {
    band(TEXT_MARGIN, 10.0, BELOW_TITLE)
}

/// All from `top` down to the footer.
pub(crate) fn body(top: f64) -> Rect {
    band(TEXT_MARGIN, top, 680.0)
}

pub(crate) fn footer() -> Rect {
    band(TEXT_MARGIN, 694.0, 714.0)
}

/// Where a picture begins, unless it shares its slide with a text.
pub(crate) fn usual_top(has_title: bool) -> f64 {
    if has_title { BELOW_TITLE } else { 8.0 }
}

/// The areas of a slide that shows a step.
pub(crate) struct SlideAreas {
    /// All that is drawn: the tree, the code, the strip and the legend.
    pub picture: Rect,
    pub sentence: Rect,
    pub tree: Rect,
    pub code: Option<(Code, Point)>,
    pub strip: Option<Rect>,
    pub legend: Rect,
}

impl SlideAreas {
    /// The picture begins at `top`, or else below the figure's title.
    pub fn of(figure: &Figure<'_>, has_strip: bool, top: Option<f64>) -> Self {
        let top = top.unwrap_or(usual_top(figure.title().is_some()));
        Self::new(&figure.style, Code::of(figure), has_strip, top)
    }

    pub fn new(style: &Style, code: Option<Code>, has_strip: bool, top: f64) -> Self {
        let sentence = band(TEXT_MARGIN, 636.0, 692.0);
        let legend_height = if style.legend { 28.0 } else { 0.0 };
        let legend = band(TEXT_MARGIN, 632.0 - legend_height, 632.0);
        let strip = band(TEXT_MARGIN, legend.start(1) - Map::STRIP, legend.start(1));
        let strip = has_strip.then_some(strip);
        let mut tree = band(TREE_MARGIN, top, strip.unwrap_or(legend).start(1));
        let code = code.map(|code| {
            let code = code.within(tree.size[1] - 8.0);
            let [width, height] = code.size();
            let corner = [tree.end(0) - width - 8.0, tree.centre[1] - height / 2.0];
            tree = tree.inset([0.0; 2], [width + 14.0, 0.0]);
            (code, corner)
        });
        Self {
            picture: band(TREE_MARGIN, top, legend.end(1)),
            sentence,
            tree,
            code,
            strip,
            legend,
        }
    }
}
