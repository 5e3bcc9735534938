//! SVG. Each shape names its role as a class, and also carries its paint, since some viewers ignore
//! style sheets. Inside a page, the page's own sheet paints them.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

use super::escape::markup::{Escaped, Px};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::figure::{Anchor, Form, Ink, Line, Point, Rect, Role, Scene, Shape, Style, Theme};

const FONTS: &str =
    "'DejaVu Sans',Verdana,'Noto Sans CJK SC','PingFang SC','Microsoft YaHei',sans-serif";

/// Whether the picture carries its own colours.
#[derive(Clone, Copy)]
pub(crate) enum Sheet {
    Own { theme: Theme, transparent: bool },
    Page,
}

impl Sheet {
    pub fn of(style: &Style) -> Self {
        Self::Own {
            theme: style.theme.unwrap_or_default(),
            transparent: style.transparent,
        }
    }
}

/// The properties that paint `role`.
fn properties(role: Role, colour: impl Fn(Ink) -> String) -> Vec<(&'static str, String)> {
    let paint = role.paint();
    let mut properties = vec![("fill", paint.fill.map_or("none".into(), &colour))];
    if let Some((ink, width)) = paint.stroke {
        properties.push(("stroke", colour(ink)));
        properties.push(("stroke-width", width.to_string()));
    }
    if let Some([dash, gap]) = paint.dash {
        properties.push(("stroke-dasharray", format!("{dash} {gap}")));
    }
    if paint.bold {
        properties.push(("font-weight", "bold".into()));
    }
    properties
}

/// A rule for each role, with each selector after `scope`.
pub(crate) fn style_sheet(scope: &str, colour: impl Fn(Ink) -> String) -> String {
    let mut css = format!("{scope}{{stroke-linejoin:round}}\n{scope}text{{font-family:{FONTS}}}\n");
    for role in Role::ALL {
        let declare = |(name, value)| format!("{name}:{value}");
        let declarations: Vec<_> = properties(*role, &colour)
            .into_iter()
            .map(declare)
            .collect();
        css += &format!("{scope}.{role}{{{}}}\n", declarations.join(";"));
    }
    css
}

pub(crate) fn hex(ink: Ink, theme: Theme) -> String {
    format!("#{:06x}", ink.rgb(theme))
}

pub(crate) fn write(scene: Scene<'_>, sheet: Sheet, out: &mut dyn Write) -> io::Result<()> {
    let [width, height] = scene.size.map(f64::ceil);
    let mut svg = Svg::new(sheet);
    write!(out, "<svg")?;
    if let Sheet::Own { .. } = sheet {
        write!(out, r#" xmlns="http://www.w3.org/2000/svg""#)?;
    }
    write!(
        out,
        r#" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img""#
    )?;
    if let Sheet::Own { .. } = sheet {
        write!(out, r#" font-family="{FONTS}" stroke-linejoin="round""#)?;
    }
    writeln!(out, ">")?;
    if !scene.title.is_empty() {
        writeln!(out, "<title>{}</title>", Escaped(&scene.title))?;
        writeln!(out, "<desc>{}</desc>", Escaped(&scene.description))?;
    }
    if let Sheet::Own {
        transparent: false, ..
    } = sheet
    {
        let paper = &svg.paints[Role::Paper as usize];
        writeln!(out, r#"<rect {paper} width="{width}" height="{height}"/>"#)?;
    }
    for part in scene.parts {
        svg.text.clear();
        let name = format_args!(r#"data-part="{}""#, Escaped(&part.name));
        svg.group(name, &part.shapes).map_err(io::Error::other)?;
        out.write_all(svg.text.as_bytes())?;
    }
    writeln!(out, "</svg>")
}

/// An `<svg>` element for a page that supplies the style sheet.
pub(crate) fn element(scene: Scene<'_>) -> Result<String, Error> {
    let mut bytes = Vec::new();
    write(scene, Sheet::Page, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

struct Svg {
    text: String,
    /// The attributes of each role, in the order of [`Role::ALL`].
    paints: Vec<String>,
}

impl Svg {
    fn new(sheet: Sheet) -> Self {
        let attributes = |role: &Role| {
            let mut attributes = format!(r#"class="{role}""#);
            if let Sheet::Own { theme, .. } = sheet {
                for (name, value) in properties(*role, |ink| hex(ink, theme)) {
                    attributes += &format!(r#" {name}="{value}""#);
                }
            }
            attributes
        };
        Self {
            text: String::new(),
            paints: Role::ALL.iter().map(attributes).collect(),
        }
    }

    /// Begins an element, and leaves its tag open for more attributes.
    fn open(&mut self, element: &str, role: Role) {
        self.text
            .extend(["<", element, " ", &self.paints[role as usize]]);
    }

    fn group(&mut self, attributes: fmt::Arguments<'_>, shapes: &[Shape]) -> fmt::Result {
        write!(self.text, "<g {attributes}>")?;
        shapes.iter().try_for_each(|shape| self.shape(shape))?;
        self.text.write_str("</g>\n")
    }

    fn shape(&mut self, shape: &Shape) -> fmt::Result {
        match shape {
            Shape::Path { points, role } => self.points("polyline", points, *role),
            Shape::Outline { form, rect, role } => self.outline(*form, *rect, *role),
            Shape::Tiles { rects, role } => self.tiles(rects, *role),
            Shape::Text {
                at,
                anchor,
                size,
                line,
                role,
            } => self.words(*at, *anchor, *size, line, *role),
            Shape::Group { at, scale, shapes } => {
                let [x, y] = at.map(Px);
                self.group(
                    format_args!(r#"transform="translate({x} {y}) scale({scale:.5})""#),
                    shapes,
                )
            }
        }
    }

    fn points(&mut self, element: &str, points: &[Point], role: Role) -> fmt::Result {
        self.open(element, role);
        self.text += r#" points=""#;
        for [x, y] in points {
            write!(self.text, "{},{} ", Px(*x), Px(*y))?;
        }
        self.text.pop();
        self.text.write_str(r#""/>"#)
    }

    fn outline(&mut self, form: Form, rect: Rect, role: Role) -> fmt::Result {
        if let Some(corners) = form.corners(rect) {
            return self.points("polygon", &corners, role);
        }
        let [rx, ry] = rect.size.map(|length| Px(length / 2.0));
        if form == Form::Round {
            let [x, y] = rect.centre.map(Px);
            self.open("ellipse", role);
            return write!(self.text, r#" cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"/>"#);
        }
        let [x, y, width, height] =
            [rect.start(0), rect.start(1), rect.size[0], rect.size[1]].map(Px);
        self.open("rect", role);
        write!(
            self.text,
            r#" x="{x}" y="{y}" width="{width}" height="{height}""#
        )?;
        if form == Form::Pill {
            write!(self.text, r#" rx="{ry}""#)?;
        }
        self.text.write_str("/>")
    }

    fn tiles(&mut self, rects: &[Rect], role: Role) -> fmt::Result {
        self.open("path", role);
        self.text += r#" d=""#;
        for rect in rects {
            let [left, top, right, bottom] =
                [rect.start(0), rect.start(1), rect.end(0), rect.end(1)].map(Px);
            write!(self.text, "M{left} {top}H{right}V{bottom}H{left}z")?;
        }
        self.text.write_str(r#""/>"#)
    }

    fn words(
        &mut self,
        [x, y]: Point,
        anchor: Anchor,
        size: f64,
        line: &Line,
        role: Role,
    ) -> fmt::Result {
        let [x, y, size] = [x, y + size * Shape::BASELINE, size].map(Px);
        self.open("text", role);
        write!(self.text, r#" x="{x}" y="{y}" font-size="{size}""#)?;
        if anchor != Anchor::Start {
            write!(self.text, r#" text-anchor="{}""#, anchor.name())?;
        }
        self.text.push('>');
        for (run, is_struck) in line.runs() {
            if is_struck {
                self.open("tspan", Role::Faint);
                write!(
                    self.text,
                    r#" text-decoration="line-through">{}</tspan>"#,
                    Escaped(run)
                )?;
            } else {
                write!(self.text, "{}", Escaped(run))?;
            }
        }
        self.text.write_str("</text>")
    }
}
