//! A picture that stands alone, filled from the top down: the title, the view with its code, any
//! bands below that, the legend and the caption.

use crate::figure::annotate::Code;
use crate::figure::layout::MARGIN;
use crate::figure::legend::Legend;
use crate::figure::scene::{Column, Font, Lettering, Part, Point, Rect, Role, Scene};
use crate::figure::style::Style;

/// A tree narrower than this is centred over its caption.
const LEAST_WIDTH: f64 = 600.0;
/// A caption's lines are no longer than this, however wide the tree.
const LONGEST_LINE: f64 = 1300.0;
/// The width of a map.
pub(crate) const MAP_WIDTH: f64 = 1180.0;

pub(crate) struct PosterLayout<'s> {
    style: &'s Style,
    width: f64,
    column: Column,
    /// The corner of the view.
    pub origin: Point,
    pub parts: Vec<Part>,
}

impl<'s> PosterLayout<'s> {
    /// The `code` comes with the tags of its lit lines.
    pub fn new(
        style: &'s Style,
        title: Option<String>,
        code: Option<(Code, Vec<&str>)>,
        view_size: Point,
        has_map: bool,
    ) -> Self {
        let unit = Lettering::new(style.font_size).unit;
        let code = code.map(|(code, lit)| (code.within(f64::INFINITY), lit));
        let code_size = code.as_ref().map_or([0.0; 2], |(code, _)| {
            code.size().map(|it| it + 2.0 * MARGIN)
        });
        let has_text = title.is_some() || style.legend || style.caption;
        let least_width = match has_map {
            true => MAP_WIDTH,
            false if has_text => LEAST_WIDTH * unit,
            false => 0.0,
        };
        let width = least_width.max(view_size[0] + code_size[0]);
        let mut column = Column {
            centre: width / 2.0,
            width: (width - 2.0 * MARGIN).min(LONGEST_LINE * unit),
            y: 0.0,
        };
        let mut parts = Vec::new();
        if let Some(title) = title {
            column.y = MARGIN;
            let shapes = column.paragraph(&title, Font::bold(22.0 * unit), Role::Strong);
            parts.push(Part::new("title", shapes));
        }
        let origin = [(width - view_size[0] - code_size[0]) / 2.0, column.y];
        if let Some((code, lit)) = code {
            let corner = [origin[0] + view_size[0] + MARGIN, origin[1] + MARGIN];
            parts.push(Part::new("code", code.shapes(corner, &lit)));
        }
        column.y += view_size[1].max(code_size[1]);
        Self {
            style,
            width,
            column,
            origin,
            parts,
        }
    }

    /// Makes room below all that is there.
    pub fn band(&mut self, height: f64) -> Rect {
        let corner = [MARGIN, self.column.y + 6.0];
        let rect = Rect::from_corner(corner, [self.width - 2.0 * MARGIN, height]);
        self.column.y = rect.end(1) + 6.0;
        rect
    }

    /// The `nodes` lie under all else. The `caption` has its sentence, and then the small print.
    pub fn finish<'a>(
        mut self,
        name: String,
        nodes: impl Iterator<Item = Part> + 'a,
        legend: &Legend,
        caption: &[String],
    ) -> Scene<'a> {
        let Self {
            style,
            column,
            parts,
            ..
        } = &mut self;
        let unit = Lettering::new(style.font_size).unit;
        if style.legend {
            parts.push(Part::new("legend", legend.rows(column, unit)));
        }
        if style.caption {
            let mut shapes = Vec::new();
            for (nth, text) in caption.iter().enumerate() {
                let (size, role) = match nth {
                    0 => (16.0, Role::Plain),
                    _ => (14.0, Role::Faint),
                };
                shapes.extend(column.paragraph(text, Font::plain(size * unit), role));
            }
            parts.push(Part::new("caption", shapes));
        }
        if style.legend || style.caption {
            column.y += MARGIN * 0.6;
        }
        Scene {
            size: [self.width, self.column.y],
            title: name,
            description: caption.join("\n"),
            parts: Box::new(nodes.chain(self.parts)),
        }
    }
}
