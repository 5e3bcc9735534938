//! Shapes as DrawingML, with those of each node in one group.

use std::fmt::{self, Display, Write};

use crate::export::escape::markup::Escaped;
use crate::figure::{Anchor, Font, Form, Ink, Line, Panel, Part, Point, Rect, Role, Shape, Theme};

/// English Metric Units in a pixel.
pub(super) const EMU: f64 = 9525.0;
/// The slide's own texts have the ids below this.
const FIRST_ID: u32 = 50;

/// A size in pixels as hundredths of a point, within what the format allows.
pub(super) fn font_size(pixels: f64) -> i64 {
    ((pixels * 75.0).round() as i64).clamp(100, 400_000)
}

pub(super) fn alignment(anchor: Anchor) -> &'static str {
    match anchor {
        Anchor::Start => "l",
        Anchor::Middle => "ctr",
        Anchor::End => "r",
    }
}

/// A rectangle in EMU. It displays as the offset and extent of a transform.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    corner: [i64; 2],
    size: [i64; 2],
}

impl Frame {
    pub fn of(rect: Rect) -> Self {
        let emu = |pixels: f64| (pixels * EMU).round() as i64;
        Self {
            corner: [rect.start(0), rect.start(1)].map(emu),
            size: rect.size.map(emu),
        }
    }
}

impl Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            corner: [x, y],
            size: [cx, cy],
        } = self;
        write!(f, r#"<a:off x="{x}" y="{y}"/><a:ext cx="{cx}" cy="{cy}"/>"#)
    }
}

pub(super) struct Drawing<'a> {
    xml: String,
    last_id: u32,
    theme: Theme,
    language: &'a str,
    /// Where the current panel stands, and its scale.
    at: Point,
    scale: f64,
    /// All that the current group covers so far.
    covered: Option<Rect>,
}

impl Drawing<'_> {
    pub fn of(panels: &[Panel], theme: Theme, language: &str) -> String {
        let mut drawing = Drawing {
            xml: String::new(),
            last_id: FIRST_ID,
            theme,
            language,
            at: [0.0; 2],
            scale: 1.0,
            covered: None,
        };
        for panel in panels {
            drawing.at = panel.at;
            drawing.scale = panel.scale;
            for part in &panel.parts {
                drawing.group(part).expect("a string takes any text");
            }
        }
        drawing.xml
    }

    fn group(&mut self, part: &Part) -> fmt::Result {
        let start = self.xml.len();
        part.shapes.iter().try_for_each(|shape| self.shape(shape))?;
        let Some(covered) = self.covered.take() else {
            return Ok(());
        };
        let shapes = self.xml.split_off(start);
        let frame = Frame::of(covered);
        let inner = frame
            .to_string()
            .replace("a:off", "a:chOff")
            .replace("a:ext", "a:chExt");
        self.open("grpSp", "nvGrpSpPr", Escaped(&part.name), "<p:cNvGrpSpPr/>")?;
        writeln!(
            self.xml,
            "<p:grpSpPr><a:xfrm>{frame}{inner}</a:xfrm></p:grpSpPr>{shapes}</p:grpSp>"
        )
    }

    /// Begins an `element`, with the `properties` that name it and say what `kind` it is.
    fn open(
        &mut self,
        element: &str,
        properties: &str,
        name: impl Display,
        kind: &str,
    ) -> fmt::Result {
        self.last_id += 1;
        let id = self.last_id;
        write!(
            self.xml,
            r#"<p:{element}><p:{properties}><p:cNvPr id="{id}" name="{name}"/>"#
        )?;
        write!(self.xml, "{kind}<p:nvPr/></p:{properties}>")
    }

    /// Where `rect` of the panel is on the slide. It is now part of the group.
    fn frame(&mut self, rect: Rect) -> Frame {
        let rect = Rect {
            centre: [0, 1].map(|axis| self.at[axis] + rect.centre[axis] * self.scale),
            size: rect.size.map(|length| length * self.scale),
        };
        self.covered = Some(self.covered.map_or(rect, |covered| covered.with(rect)));
        Frame::of(rect)
    }

    fn shape(&mut self, shape: &Shape) -> fmt::Result {
        match shape {
            Shape::Path { points, role } if points.len() == 2 => {
                self.line([points[0], points[1]], *role)
            }
            Shape::Path { points, role } => self.freeform(&[points], false, *role),
            Shape::Tiles { rects, role } => {
                let outlines: Vec<_> = rects.iter().map(|rect| rect.corners()).collect();
                self.freeform(&outlines, true, *role)
            }
            Shape::Outline { form, rect, role } => self.outline(*form, *rect, *role),
            Shape::Text {
                at,
                anchor,
                size,
                line,
                role,
            } => self.text(*at, *anchor, *size, line, *role),
            Shape::Group { at, scale, shapes } => {
                let outer = (self.at, self.scale);
                self.at = [0, 1].map(|axis| self.at[axis] + at[axis] * self.scale);
                self.scale *= scale;
                shapes.iter().try_for_each(|shape| self.shape(shape))?;
                (self.at, self.scale) = outer;
                Ok(())
            }
        }
    }

    fn fill(&mut self, ink: Option<Ink>) -> fmt::Result {
        match ink.map(|ink| ink.rgb(self.theme)) {
            Some(rgb) => write!(
                self.xml,
                r#"<a:solidFill><a:srgbClr val="{rgb:06X}"/></a:solidFill>"#
            ),
            None => self.xml.write_str("<a:noFill/>"),
        }
    }

    /// The fill and the line, which end a shape's properties.
    fn paint(&mut self, role: Role) -> fmt::Result {
        let paint = role.paint();
        self.fill(paint.fill)?;
        let width = paint
            .stroke
            .map_or(0.0, |(_, width)| width * self.scale * EMU);
        write!(self.xml, r#"<a:ln w="{width:.0}">"#)?;
        self.fill(paint.stroke.map(|(ink, _)| ink))?;
        let dash = match role {
            Role::EdgeProbe => "sysDot",
            Role::EdgeResearch => "dash",
            _ if paint.dash.is_some() => "sysDash",
            _ => "solid",
        };
        write!(
            self.xml,
            r#"<a:prstDash val="{dash}"/><a:round/></a:ln></p:spPr>"#
        )
    }

    /// Begins a shape's properties with its place and one of the format's own geometries.
    fn preset(&mut self, rect: Rect, is_flipped: bool, name: &str) -> fmt::Result {
        let frame = self.frame(rect);
        let flip = if is_flipped { r#" flipV="1""# } else { "" };
        let rounding = if name == "roundRect" {
            r#"<a:gd name="adj" fmla="val 50000"/>"#
        } else {
            ""
        };
        write!(self.xml, "<p:spPr><a:xfrm{flip}>{frame}</a:xfrm>")?;
        write!(
            self.xml,
            r#"<a:prstGeom prst="{name}"><a:avLst>{rounding}</a:avLst></a:prstGeom>"#
        )
    }

    fn outline(&mut self, form: Form, rect: Rect, role: Role) -> fmt::Result {
        let name = match form {
            Form::Box => "rect",
            Form::Up | Form::Down => "triangle",
            Form::Round => "ellipse",
            Form::Diamond => "diamond",
            Form::Pill => "roundRect",
        };
        self.open("sp", "nvSpPr", role, "<p:cNvSpPr/>")?;
        self.preset(rect, form == Form::Down, name)?;
        self.paint(role)?;
        self.xml.write_str("</p:sp>")
    }

    fn line(&mut self, [from, to]: [Point; 2], role: Role) -> fmt::Result {
        let rises = (to[0] - from[0]) * (to[1] - from[1]) < 0.0;
        self.open("cxnSp", "nvCxnSpPr", role, "<p:cNvCxnSpPr/>")?;
        self.preset(Rect::around([from, to]), rises, "line")?;
        self.paint(role)?;
        self.xml.write_str("</p:cxnSp>")
    }

    fn freeform(
        &mut self,
        paths: &[impl AsRef<[Point]>],
        is_closed: bool,
        role: Role,
    ) -> fmt::Result {
        let bounds = Rect::around(paths.iter().flat_map(|path| path.as_ref().iter().copied()));
        let frame = self.frame(bounds);
        // The path has its own units, which here are tenths of a pixel.
        let tenths = |length: f64| (length * 10.0).round() as i64;
        let [width, height] = bounds.size.map(|length| tenths(length).max(1));
        self.open("sp", "nvSpPr", role, "<p:cNvSpPr/>")?;
        write!(
            self.xml,
            "<p:spPr><a:xfrm>{frame}</a:xfrm><a:custGeom><a:pathLst>"
        )?;
        write!(self.xml, r#"<a:path w="{width}" h="{height}">"#)?;
        for path in paths {
            for (nth, point) in path.as_ref().iter().enumerate() {
                let command = if nth == 0 { "a:moveTo" } else { "a:lnTo" };
                let [x, y] = [0, 1].map(|axis| tenths(point[axis] - bounds.start(axis)));
                write!(
                    self.xml,
                    r#"<{command}><a:pt x="{x}" y="{y}"/></{command}>"#
                )?;
            }
            self.xml += if is_closed { "<a:close/>" } else { "" };
        }
        self.xml += "</a:path></a:pathLst></a:custGeom>";
        self.paint(role)?;
        self.xml.write_str("</p:sp>")
    }

    fn text(
        &mut self,
        [x, y]: Point,
        anchor: Anchor,
        size: f64,
        line: &Line,
        role: Role,
    ) -> fmt::Result {
        let paint = role.paint();
        let bold = paint.bold;
        let font = Font { size, bold };
        // The box is wider than its text, so that another font does not wrap in it.
        let width = font.width(&line.text) + size;
        let rect = Rect {
            centre: [x + anchor.to_middle(width), y],
            size: [width, font.leading()],
        };
        let align = alignment(anchor);
        self.open("sp", "nvSpPr", "text", r#"<p:cNvSpPr txBox="1"/>"#)?;
        self.preset(rect, false, "rect")?;
        self.xml +=
            r#"</p:spPr><p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>"#;
        write!(self.xml, r#"<a:p><a:pPr algn="{align}"/>"#)?;
        let points = font_size(size * self.scale);
        let bold = u8::from(paint.bold);
        for (run, is_struck) in line.runs() {
            let strike = if is_struck {
                r#" strike="sngStrike""#
            } else {
                ""
            };
            let language = self.language;
            write!(
                self.xml,
                r#"<a:r><a:rPr lang="{language}" sz="{points}" b="{bold}"{strike}>"#
            )?;
            self.fill(if is_struck {
                Some(Ink::Faint)
            } else {
                paint.fill
            })?;
            write!(self.xml, "</a:rPr><a:t>{}</a:t></a:r>", Escaped(run))?;
        }
        self.xml.write_str("</a:p></p:txBody></p:sp>")
    }
}
