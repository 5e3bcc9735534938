//! Where things stand on a 16:9 slide. It is 960 points wide, and four of these pixels are three
//! points.

use crate::figure::annotate::Code;
use crate::figure::figure::Figure;
use crate::figure::map::Map;
use crate::figure::scene::{Point, Rect};

pub(crate) const SLIDE: Point = [1280.0, 720.0];
/// Text keeps further from the sides than the tree does.
const TEXT_MARGIN: f64 = 32.0;
const TREE_MARGIN: f64 = 12.0;

pub(crate) struct SlideAreas {
    pub title: Rect,
    /// All that is drawn: the tree, the code, the strip and the legend.
    pub picture: Rect,
    pub sentence: Rect,
    pub footer: Rect,
    pub(crate) tree: Rect,
    pub(crate) code: Option<(Code, Point)>,
    pub(crate) strip: Option<Rect>,
    pub(crate) legend: Rect,
}

impl SlideAreas {
    pub(crate) fn new(figure: &Figure<'_>, has_strip: bool) -> Self {
        let band = |margin: f64, top: f64, bottom: f64| {
            Rect::from_corner([margin, top], [SLIDE[0] - 2.0 * margin, bottom - top])
        };
        let top = if figure.title().is_some() { 52.0 } else { 8.0 };
        let sentence = band(TEXT_MARGIN, 636.0, 692.0);
        let legend_height = if figure.style.legend { 28.0 } else { 0.0 };
        let legend = band(TEXT_MARGIN, 632.0 - legend_height, 632.0);
        let strip = band(TEXT_MARGIN, legend.start(1) - Map::STRIP, legend.start(1));
        let strip = has_strip.then_some(strip);
        let mut tree = band(TREE_MARGIN, top, strip.unwrap_or(legend).start(1));
        let code = Code::of(figure, tree.size[1] - 8.0).map(|code| {
            let [width, height] = code.size();
            let corner = [tree.end(0) - width - 8.0, tree.centre[1] - height / 2.0];
            tree = tree.inset([0.0; 2], [width + 14.0, 0.0]);
            (code, corner)
        });
        Self {
            title: band(TEXT_MARGIN, 10.0, 52.0),
            picture: band(TREE_MARGIN, top, legend.end(1)),
            sentence,
            footer: band(TEXT_MARGIN, 694.0, 714.0),
            tree,
            code,
            strip,
            legend,
        }
    }
}
