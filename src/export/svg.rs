//! SVG. Styles are plain class rules, which every renderer knows: no variables, no `foreignObject`.

use std::fmt;
use std::io::{self, Write};

use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::figure::{Anchor, Form, Ink, Point, Role, Scene, Shape, Style, Theme};
use crate::write::markup::{Escaped, Px};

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

/// A rule for each role, with each selector after `scope`.
pub(crate) fn style_sheet(scope: &str, colour: impl Fn(Ink) -> String) -> String {
    let mut css = format!("{scope}text{{font-family:{FONTS}}}\n");
    for role in Role::ALL {
        let paint = role.paint();
        css += &format!(
            "{scope}.{role}{{fill:{}",
            paint.fill.map_or("none".into(), &colour)
        );
        css.extend(paint.stroke.map(|(ink, width)| {
            format!(
                ";stroke:{};stroke-width:{width};stroke-linejoin:round",
                colour(ink)
            )
        }));
        css.extend(
            paint
                .dash
                .map(|[dash, gap]| format!(";stroke-dasharray:{dash} {gap}")),
        );
        css += if paint.bold {
            ";font-weight:bold}\n"
        } else {
            "}\n"
        };
    }
    css
}

pub(crate) fn hex(ink: Ink, theme: Theme) -> String {
    format!("#{:06x}", ink.rgb(theme))
}

pub(crate) fn write(scene: Scene<'_>, sheet: Sheet, out: &mut dyn Write) -> io::Result<()> {
    let [width, height] = scene.size.map(f64::ceil);
    let namespace = if matches!(sheet, Sheet::Page) {
        ""
    } else {
        r#" xmlns="http://www.w3.org/2000/svg""#
    };
    writeln!(
        out,
        r#"<svg{namespace} width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
    )?;
    if !scene.title.is_empty() {
        writeln!(
            out,
            "<title>{}</title>\n<desc>{}</desc>",
            Escaped(&scene.title),
            Escaped(&scene.description)
        )?;
    }
    if let Sheet::Own { theme, transparent } = sheet {
        writeln!(
            out,
            "<style>\n{}</style>",
            style_sheet("", |ink| hex(ink, theme))
        )?;
        if !transparent {
            writeln!(
                out,
                r#"<rect class="paper" width="{width}" height="{height}"/>"#
            )?;
        }
    }
    let mut buffer = String::new();
    for part in scene.parts {
        buffer.clear();
        group(
            &mut buffer,
            format_args!(r#"data-part="{}""#, Escaped(&part.name)),
            &part.shapes,
        )
        .map_err(io::Error::other)?;
        out.write_all(buffer.as_bytes())?;
    }
    writeln!(out, "</svg>")
}

/// An `<svg>` element for a page that supplies the style sheet.
pub(crate) fn element(scene: Scene<'_>) -> Result<String, Error> {
    let mut bytes = Vec::new();
    write(scene, Sheet::Page, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn group(out: &mut String, attributes: fmt::Arguments<'_>, shapes: &[Shape]) -> fmt::Result {
    use fmt::Write;
    write!(out, "<g {attributes}>")?;
    shapes.iter().try_for_each(|each| shape(out, each))?;
    out.write_str("</g>\n")
}

fn shape(out: &mut String, shape: &Shape) -> fmt::Result {
    use fmt::Write;
    let points = |out: &mut String, element: &str, role: &Role, points: &[Point]| {
        write!(out, r#"<{element} class="{}" points=""#, role.name())?;
        points
            .iter()
            .try_for_each(|[x, y]| write!(out, "{},{} ", Px(*x), Px(*y)))?;
        out.pop();
        out.write_str(r#""/>"#)
    };
    match shape {
        Shape::Path { points: line, role } => points(out, "polyline", role, line),
        Shape::Outline { form, rect, role } => {
            let [x, y] = rect.centre;
            let [width, height] = rect.size;
            match form.corners(*rect) {
                Some(corners) => points(out, "polygon", role, &corners),
                None if *form == Form::Round => {
                    let [x, y, rx, ry] = [x, y, width / 2.0, height / 2.0].map(Px);
                    write!(
                        out,
                        r#"<ellipse class="{role}" cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"/>"#
                    )
                }
                None => {
                    let [x, y, w, h] = [rect.start(0), rect.start(1), width, height].map(Px);
                    write!(
                        out,
                        r#"<rect class="{}" x="{x}" y="{y}" width="{w}" height="{h}""#,
                        role.name()
                    )?;
                    if *form == Form::Pill {
                        write!(out, r#" rx="{}"/>"#, Px(height / 2.0))
                    } else {
                        out.write_str("/>")
                    }
                }
            }
        }
        Shape::Text {
            at: [x, y],
            anchor,
            size,
            line,
            role,
        } => {
            write!(
                out,
                r#"<text class="{}" x="{}" y="{}" font-size="{}""#,
                role.name(),
                Px(*x),
                Px(y + size * Shape::BASELINE),
                Px(*size)
            )?;
            if *anchor == Anchor::Start {
                out.write_str(">")
            } else {
                write!(out, r#" text-anchor="{}">"#, anchor.name())
            }?;
            for (run, struck) in line.runs() {
                match struck {
                    true => write!(
                        out,
                        r#"<tspan class="faint" text-decoration="line-through">{}</tspan>"#,
                        Escaped(run)
                    ),
                    false => write!(out, "{}", Escaped(run)),
                }?;
            }
            out.write_str("</text>")
        }
        Shape::Group {
            at: [x, y],
            scale,
            shapes,
        } => group(
            out,
            format_args!(
                r#"transform="translate({} {}) scale({scale:.5})""#,
                Px(*x),
                Px(*y)
            ),
            shapes,
        ),
    }
}
