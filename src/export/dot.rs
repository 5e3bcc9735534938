//! Graphviz source: one line a node and one an edge, named by path, in written order.

use std::io::{self, Write};

use super::svg::hex;
use crate::figure::{
    Direction, Figure, Font, Form, Ink, Item, Kind, Line, Mark, Marks, Role, Status, Theme,
    legend_in_text,
};
use crate::game::Piece;
use crate::write::markup::Escaped;

pub(crate) fn write(figure: &Figure<'_>, out: &mut dyn Write) -> io::Result<()> {
    let style = &figure.style;
    let step = figure.chosen_step();
    let dot = Dot {
        figure,
        theme: style.theme.unwrap_or_default(),
    };
    let ink = dot.colour(Ink::Text);
    let size = style.font_size;
    let font = format!(r#"fontname="Helvetica", fontsize={size}, fontcolor="{ink}""#);
    let paper = if style.transparent {
        "transparent".into()
    } else {
        dot.colour(Ink::Paper)
    };
    let (direction, ports) = match style.direction {
        Direction::Down => ("TB, splines=line", "tailport=s, headport=n"),
        Direction::Right => ("LR, outputorder=edgesfirst", "tailport=e, headport=w"),
    };
    writeln!(out, "digraph search {{")?;
    writeln!(
        out,
        r#"  graph [ordering=out, rankdir={direction}, nodesep=0.25, ranksep=0.6, pad=0.2, bgcolor="{paper}", {font}];"#
    )?;
    writeln!(
        out,
        r#"  node [shape=box, style=filled, penwidth=2, color="{ink}", {font}];"#
    )?;
    writeln!(
        out,
        r#"  edge [arrowhead=none, {ports}, penwidth=2, color="{ink}", {font}];"#
    )?;
    let title = figure
        .title()
        .map(|title| format!("<B>{}</B>", text(&title)));
    let caption = figure
        .caption(step)
        .into_iter()
        .filter(|_| style.caption)
        .flat_map(|line| Font::plain(1.0).wrap(&line, 42.0));
    let lines: Vec<_> = title
        .into_iter()
        .chain(dot.legend(step == 0))
        .chain(caption.map(|line| text(&line)))
        .collect();
    if !lines.is_empty() {
        // Rows of a table get room between them, which plain lines do not.
        writeln!(
            out,
            r#"  label=<<TABLE BORDER="0"><TR><TD> </TD></TR><TR><TD>{}</TD></TR></TABLE>>;"#,
            lines.join("</TD></TR><TR><TD>")
        )?;
    }
    let marks = Marks::new(figure, step);
    // The ids of the current item's ancestors, each with the reason of its cutoff until that is
    // drawn.
    let mut above: Vec<(String, Option<String>)> = Vec::new();
    for index in figure.view.preorder() {
        let item = &figure.view.items[index];
        let Some(mark) = marks.get(index) else {
            continue;
        };
        let id = if item.node == figure.trace.root() {
            "root".into()
        } else {
            figure.trace.path(item.node)
        };
        let id = format!(
            "\"{}\"",
            crate::base::chars::printable(&id)
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
        );
        writeln!(out, "  {id} [{}];", dot.node(item, &mark))?;
        above.truncate(item.level as usize);
        if let Some((parent, reason)) = above.last_mut() {
            let reason = reason.take_if(|_| mark.status == Status::Cut);
            writeln!(out, "  {parent} -> {id}{};", dot.edge(item, &mark, reason))?;
        }
        above.push((
            id,
            mark.reason.map(|reason| figure.narrator.reason(&reason)),
        ));
    }
    writeln!(out, "}}")
}

/// Text for an HTML-like label. Graphviz expands `\N` and its kin even there.
fn text(text: &str) -> String {
    // An element with nothing in it is a syntax error.
    if text.is_empty() {
        return " ".into();
    }
    Escaped(text)
        .to_string()
        .replace('\\', "\\\\")
        .replace(']', "&#93;")
}

/// Lengths are written from integers, since rounding a float as it is formatted is slow.
fn whole(points: f64) -> u32 {
    points.round() as u32
}

fn inches(points: f64) -> String {
    let hundredths = whole(points / 0.72);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn note(line: &Line) -> String {
    line.runs()
        .map(|(run, struck)| {
            if struck {
                format!("<S>{}</S>", text(run))
            } else {
                text(run)
            }
        })
        .collect()
}

struct Dot<'f, 't> {
    figure: &'f Figure<'t>,
    theme: Theme,
}

impl Dot<'_, '_> {
    fn colour(&self, ink: Ink) -> String {
        hex(ink, self.theme)
    }

    /// The lines of the legend, four entries to each.
    fn legend(&self, blank: bool) -> Vec<String> {
        let entry = |(symbols, role, words): (&str, Role, String)| {
            let ink = role.paint().stroke.map_or(Ink::Text, |(ink, _)| ink);
            format!(
                r#"<FONT COLOR="{}">{symbols}</FONT> {}"#,
                self.colour(ink),
                text(&words)
            )
        };
        let entries: Vec<_> = legend_in_text(self.figure, blank)
            .filter(|_| self.figure.style.legend)
            .map(entry)
            .collect();
        entries.chunks(4).map(|row| row.join("&#8195; ")).collect()
    }

    /// The attributes by which `role` differs from the defaults.
    fn stroke(&self, role: Role) -> Vec<String> {
        let (ink, width) = role.paint().stroke.unwrap_or((Ink::Text, 2.0));
        let colour = (ink != Ink::Text).then(|| format!(r#"color="{}""#, self.colour(ink)));
        colour
            .into_iter()
            .chain(((width - 2.0).abs() > 0.3).then(|| format!("penwidth={width}")))
            .collect()
    }

    /// The shape with its value inside. The name and the notes are cells of the same label, wider
    /// than the shape, because Graphviz makes room for a label and lets edges run through an
    /// `xlabel`.
    fn outline(&self, item: &Item, mark: &Mark, value: &str) -> Vec<String> {
        let figure = self.figure;
        let size = self.figure.style.font_size;
        let font = Font::plain(0.8 * size);
        let form = figure.form(item);
        let unit = size / 16.0;
        let name = figure
            .narrator
            .tag(item.node)
            .filter(|_| item.kind == Kind::Node);
        let left: Vec<_> = name
            .iter()
            .flat_map(|name| font.wrap(name, 110.0 * unit))
            .chain(mark.asides.clone())
            .collect();
        let inside = Font::plain(size).width(&mark.value);
        let (shape, width, height) = match form {
            Form::Up => ("triangle", (2.3 * inside).max(68.0 * unit), 54.0 * unit),
            Form::Down => ("invtriangle", (2.3 * inside).max(68.0 * unit), 54.0 * unit),
            Form::Round => ("ellipse", (inside + 18.0).max(46.0 * unit), 46.0 * unit),
            Form::Diamond => (
                "diamond",
                (1.5 * inside + 18.0).max(60.0 * unit),
                54.0 * unit,
            ),
            Form::Box | Form::Pill => ("box", (inside + 14.0).max(36.0 * unit), 36.0 * unit),
        };
        let outline = format!(
            "shape={shape}, fixedsize=shape, width={}, height={}",
            inches(width),
            inches(height)
        );
        let side = font.widest(left.iter().chain(mark.notes.iter().map(|line| &line.text)));
        if side == 0.0 {
            return vec![outline, format!("label=<{value}>")];
        }
        // The two cells are of one size, which keeps the value in the middle.
        let rows = left.len().max(mark.notes.len()) as f64;
        let cell = |beside: &str, lines: Vec<String>| {
            let lines = if lines.is_empty() {
                " ".into()
            } else {
                lines.join("<BR/>")
            };
            let place = match (figure.style.direction, beside) {
                (Direction::Down, _) => {
                    format!(
                        r#"WIDTH="{}" ALIGN="{beside}" BALIGN="{beside}""#,
                        whole(side + 6.0)
                    )
                }
                (_, "RIGHT") => format!(
                    r#"HEIGHT="{}" VALIGN="BOTTOM""#,
                    whole(rows * font.leading())
                ),
                _ => format!(r#"HEIGHT="{}" VALIGN="TOP""#, whole(rows * font.leading())),
            };
            format!(
                r#"<TD {place}><FONT POINT-SIZE="{}">{lines}</FONT></TD>"#,
                whole(font.size)
            )
        };
        let left = cell("RIGHT", left.iter().map(|line| text(line)).collect());
        let right = cell("LEFT", mark.notes.iter().map(note).collect());
        let [across, down] = [width, height].map(whole);
        let label = match figure.style.direction {
            Direction::Down => {
                format!(
                    r#"<TABLE BORDER="0"><TR>{left}<TD WIDTH="{across}">{value}</TD>{right}</TR></TABLE>"#
                )
            }
            Direction::Right => {
                format!(
                    r#"<TABLE BORDER="0"><TR>{left}</TR><TR><TD HEIGHT="{down}">{value}</TD></TR><TR>{right}</TR></TABLE>"#
                )
            }
        };
        vec![outline, format!("label=<{label}>")]
    }

    fn node(&self, item: &Item, mark: &Mark) -> String {
        let figure = self.figure;
        let paint = mark.shape.paint();
        let form = self.figure.form(item);
        let value = text(&mark.value);
        let mut attributes = match self.board(item) {
            None => self.outline(item, mark, &value),
            Some(board) => {
                let mover = figure
                    .trace
                    .turn(item.node)
                    .filter(|_| figure.is_inner(item));
                let mover = mover
                    .map(|turn| figure.narrator.voice.turn(turn) + " ")
                    .unwrap_or_default();
                let below = mark
                    .notes
                    .iter()
                    .map(note)
                    .chain(mark.asides.iter().map(|aside| text(aside)));
                let below: String = below.map(|line| format!("<BR/>{line}")).collect();
                let rows = format!(
                    "<TR><TD>{board}</TD></TR><TR><TD>{mover}<B>{value}</B>{below}</TD></TR>"
                );
                vec![format!(r#"label=<<TABLE BORDER="0">{rows}</TABLE>>"#)]
            }
        };
        attributes.push(format!(
            r#"fillcolor="{}""#,
            self.colour(if mark.is_current {
                Ink::Glow
            } else {
                paint.fill.unwrap_or(Ink::Paper)
            })
        ));
        attributes.extend(self.stroke(mark.shape));
        attributes.extend(
            (mark.ink == Role::Faint)
                .then(|| format!(r#"fontcolor="{}""#, self.colour(Ink::Faint))),
        );
        let styles = [
            (paint.dash.is_some(), ",dashed"),
            (form == Form::Pill, ",rounded"),
        ];
        let styles: String = styles
            .into_iter()
            .filter(|(on, _)| *on)
            .map(|(_, style)| style)
            .collect();
        attributes.extend((!styles.is_empty()).then(|| format!(r#"style="filled{styles}""#)));
        attributes.join(", ")
    }

    fn edge(&self, item: &Item, mark: &Mark, reason: Option<String>) -> String {
        let mut attributes = self.stroke(mark.edge);
        attributes.extend(mark.edge.paint().dash.map(|_| {
            if mark.edge == Role::EdgeProbe {
                "style=dotted"
            } else {
                "style=dashed"
            }
            .into()
        }));
        attributes.extend((mark.edge == Role::EdgeCut).then(|| "arrowhead=nonenoneteetee".into()));
        let reason = reason.map(|reason| {
            format!(
                r#"<FONT COLOR="{}">{}</FONT>"#,
                self.colour(Ink::Cut),
                text(&reason)
            )
        });
        let lines: Vec<_> = self
            .figure
            .edge_label(item)
            .map(|label| text(&label))
            .into_iter()
            .chain(reason)
            .collect();
        attributes.extend((!lines.is_empty()).then(|| format!("label=< {}>", lines.join("<BR/>"))));
        if attributes.is_empty() {
            String::new()
        } else {
            format!(" [{}]", attributes.join(", "))
        }
    }

    fn board(&self, item: &Item) -> Option<String> {
        let trace = self.figure.trace;
        let crop = self
            .figure
            .crop
            .as_ref()
            .filter(|_| item.kind == Kind::Node)?;
        let board = trace.board(item.node)?;
        let width = trace.about().grid.as_ref()?.columns.len();
        let cell = |index: usize| {
            let symbol = match board.cells[index] {
                Piece::Empty => ' ',
                Piece::Black | Piece::Token => '●',
                Piece::White => '○',
                Piece::Poison => '⊗',
                other => other.symbol(),
            };
            let last = (board.last == Some(index))
                .then(|| format!(r#" BGCOLOR="{}""#, self.colour(Ink::Glow)));
            format!(
                r#"<TD WIDTH="20" HEIGHT="20"{}><FONT COLOR="black">{symbol}</FONT></TD>"#,
                last.unwrap_or_default()
            )
        };
        let row = |row: usize| {
            format!(
                "<TR>{}</TR>",
                crop.columns
                    .clone()
                    .map(|column| cell(row * width + column))
                    .collect::<String>()
            )
        };
        let fill = self.colour(Ink::Board);
        let lines = self.colour(Ink::Pale);
        let rows = crop.rows.clone().map(row).collect::<String>();
        Some(format!(
            r#"<TABLE BORDER="0" CELLBORDER="1" CELLSPACING="0" CELLPADDING="0" BGCOLOR="{fill}" COLOR="{lines}">{rows}</TABLE>"#
        ))
    }
}
