//! TikZ that a person can edit: named styles at the top, then one line a node and one an edge.

use std::io::Write;

use super::escape::markup::Px;
use super::escape::tex::{Needs, escape};
use crate::base::chars::printable;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::figure::{Anchor, Form, Ink, Part, Point, Rect, Role, Scene, Shape, Style, Theme};

/// TeX has no number above 16383.
const MAX_PIXELS: f64 = 16_000.0;

pub(crate) fn write(scene: Scene<'_>, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    let [width, height] = scene.size.map(|length| Px(length * 0.75 + 0.5));
    let size = scene.size;
    let picture = picture(scene, style)?;
    let definitions = definitions(style.theme.unwrap_or_default());
    let needs = Needs::of(&picture)?;
    if !style.standalone {
        writeln!(
            out,
            "% A figure to \\input. It needs \\usepackage{{tikz}}.\n% {}",
            needs.advice()
        )?;
        writeln!(
            out,
            "% It shrinks to fit the line and the page. \\ptwidth below is its width."
        )?;
        let room = format!("min({width}pt, {})", room(size, r"0.75\textheight"));
        return Ok(write!(out, "{definitions}{}", fitted(&picture, &room))?);
    }
    writeln!(
        out,
        "% {}\n\\documentclass{{article}}\n{}\n\\usepackage{{tikz}}",
        needs.advice(),
        needs.packages()
    )?;
    writeln!(
        out,
        "\\usepackage[paperwidth={width}pt,paperheight={height}pt,margin=0pt]{{geometry}}\n\\pagestyle{{empty}}"
    )?;
    Ok(writeln!(
        out,
        "{definitions}\\begin{{document}}\\noindent\n{picture}\\end{{document}}"
    )?)
}

/// A pgfmath expression for the width at which a picture of `size` fills the line, or else
/// `height`.
pub(crate) fn room(size: Point, height: &str) -> String {
    format!(
        r"min(\linewidth, {:.3}*({height}))",
        (size[0] / size[1]).min(20.0)
    )
}

/// `picture` scaled to `width`, which is a pgfmath expression.
pub(crate) fn fitted(picture: &str, width: &str) -> String {
    format!(
        "\\pgfmathsetlengthmacro\\ptwidth{{{width}}}%\n\\noindent\\resizebox{{\\ptwidth}}{{!}}{{%\n{picture}}}%\n"
    )
}

/// The colours and the styles.
pub(crate) fn definitions(theme: Theme) -> String {
    let mut tex: String = Ink::ALL
        .iter()
        .map(|ink| {
            format!(
                "\\definecolor{{pt{ink}}}{{HTML}}{{{:06X}}}%\n",
                ink.rgb(theme)
            )
        })
        .collect();
    tex += r"\providecommand\ptstruck[1]{{\color{ptFaint}\sbox0{#1}\rlap{\rule[0.5ex]{\wd0}{0.9pt}}\usebox0}}%";
    tex += "\n\\tikzset{\n  pt figure/.style={x=0.75pt, y=-0.75pt, line join=round, every node/.style={inner sep=0pt, outer sep=0pt, anchor=base}},\n";
    tex += "  pt size/.style={scale=#1*0.075},\n";
    for role in Role::ALL {
        let paint = role.paint();
        let mut keys = Vec::new();
        if matches!(
            role,
            Role::Faint | Role::Plain | Role::Strong | Role::Reason
        ) {
            let series = if paint.bold {
                r"\bfseries\boldmath"
            } else {
                ""
            };
            keys.push(format!(
                r"text=pt{}, font=\fontsize{{10}}{{12}}\selectfont\sffamily{series}",
                paint.fill.unwrap_or(Ink::Text)
            ));
        } else {
            keys.extend(paint.fill.map(|ink| format!("fill=pt{ink}")));
        }
        keys.extend(
            paint
                .stroke
                .map(|(ink, width)| format!("draw=pt{ink}, line width={}pt", Px(width * 0.75))),
        );
        keys.extend(
            paint.dash.map(|[dash, gap]| {
                format!("dash pattern=on {}pt off {}pt", dash * 0.75, gap * 0.75)
            }),
        );
        tex += &format!("  pt {role}/.style={{{}}},\n", keys.join(", "));
    }
    tex + "}%\n"
}

pub(crate) fn picture(scene: Scene<'_>, style: &Style) -> Result<String, Error> {
    let opening = opening(scene.size, style)?;
    Ok(opening
        + &scene
            .parts
            .flat_map(|part| lines(&part))
            .map(|(line, comment)| format!("  {line} % {comment}\n"))
            .collect::<String>()
        + CLOSING)
}

pub(crate) const CLOSING: &str = "\\end{tikzpicture}%\n";

pub(crate) fn opening([width, height]: Point, style: &Style) -> Result<String, Error> {
    if width.max(height) > MAX_PIXELS {
        return Err(error!(
            Limit,
            "limit.tex",
            width = width.ceil(),
            height = height.ceil(),
            most = MAX_PIXELS
        ));
    }
    let paper = if style.transparent || style.theme != Some(Theme::Dark) {
        ""
    } else {
        "pt paper, "
    };
    Ok(format!(
        "\\begin{{tikzpicture}}[pt figure]\n  \\path[{paper}use as bounding box] (0,0) rectangle {};\n",
        point([width, height])
    ))
}

/// A part's edge and the rest of it, each as a line with its comment.
pub(crate) fn lines(part: &Part) -> Vec<(String, String)> {
    let name = printable(&part.name).replace('^', " ");
    let (edge, node) = part.shapes.split_at(
        part.shapes
            .iter()
            .take_while(|shape| matches!(shape, Shape::Path { .. }))
            .count(),
    );
    let lines = [(edge, format!("edge to {name}")), (node, name)]
        .into_iter()
        .filter(|(shapes, _)| !shapes.is_empty());
    lines
        .map(|(shapes, comment)| {
            (
                shapes.iter().map(shape).collect::<Vec<_>>().join(" "),
                comment,
            )
        })
        .collect()
}

fn point([x, y]: Point) -> String {
    format!("({},{})", Px(x), Px(y))
}

fn shape(drawn: &Shape) -> String {
    let path = |points: &[Point]| {
        points
            .iter()
            .copied()
            .map(point)
            .collect::<Vec<_>>()
            .join(" -- ")
    };
    match drawn {
        Shape::Path { points, role } => format!(r"\path[pt {role}] {};", path(points)),
        Shape::Outline { form, rect, role } => {
            let [from, to] =
                [[rect.start(0), rect.start(1)], [rect.end(0), rect.end(1)]].map(point);
            let [rx, ry] = rect.size.map(|length| Px(length * 0.375));
            match (form.corners(*rect), form) {
                (Some(corners), _) => format!(r"\path[pt {role}] {} -- cycle;", path(&corners)),
                (_, Form::Round) => {
                    format!(
                        r"\path[pt {role}] {} ellipse ({rx}pt and {ry}pt);",
                        point(rect.centre)
                    )
                }
                (_, Form::Pill) => {
                    format!(
                        r"\path[pt {role}, rounded corners={}pt] {from} rectangle {to};",
                        Px(ry.0 - 0.1)
                    )
                }
                _ => format!(r"\path[pt {role}] {from} rectangle {to};"),
            }
        }
        Shape::Tiles { rects, role } => {
            let tile = |rect: &Rect| {
                let [from, _, to, _] = rect.corners().map(point);
                format!("{from} rectangle {to}")
            };
            // TeX reads a line at a time, and has little room for one.
            let paths = rects.chunks(40).map(|rects| {
                let tiles: Vec<_> = rects.iter().map(tile).collect();
                format!(r"\path[pt {role}] {};", tiles.join(" "))
            });
            paths.collect::<Vec<_>>().join("\n    ")
        }
        Shape::Text {
            at: [x, y],
            anchor,
            size,
            line,
            role,
        } => {
            let text: String = line
                .runs()
                .map(|(run, struck)| {
                    if struck {
                        format!(r"\ptstruck{{{}}}", escape(run))
                    } else {
                        on_the_baseline(run)
                    }
                })
                .collect();
            let anchor = match anchor {
                Anchor::Start => ", anchor=base west",
                Anchor::Middle => "",
                Anchor::End => ", anchor=base east",
            };
            format!(
                r"\node[pt {role}, pt size={}{anchor}] at {} {{{text}}};",
                Px(*size),
                point([*x, y + size * Shape::BASELINE])
            )
        }
        Shape::Group { at, scale, shapes } => {
            let inner: String = shapes
                .iter()
                .map(|each| format!("\n    {}", shape(each)))
                .collect();
            format!("{}{inner}\n  \\end{{scope}}", scope(*at, *scale))
        }
    }
}

/// TeX hangs ≥ below the line, where a triangle's base would hide its bar and leave a false ">".
fn on_the_baseline(text: &str) -> String {
    match text.strip_prefix(['≤', '≥']) {
        Some(rest) if !rest.starts_with(' ') => {
            let sign = escape(&text[..text.len() - rest.len()]);
            format!(r"\raisebox{{\depth}}{{{sign}}}{}", escape(rest))
        }
        _ => escape(text),
    }
}

/// Begins a part of the picture that is scaled about the origin, and then moved to `at`.
pub(crate) fn scope(at: Point, scale: f64) -> String {
    format!(
        "\\begin{{scope}}[shift={{{}}}, scale={scale:.4}, transform shape]",
        point(at)
    )
}
