//! Graphviz source, as a person would write it: each style once at the top, as a named subgraph,
//! and then a line for each node and each edge, inside the subgraph of its style.

use std::io::{self, Write};

use super::dot_labels::{caption, holds_its_labels, node_label, quoted};
use super::svg::hex;
use crate::base::message::say;
use crate::figure::{
    Budget, Direction, Excerpts, Figure, Font, Form, Ink, Item, Mark, Marks, Plan, Point, Role,
    Status, Storyboard, Theme,
};

/// Graphviz makes the picture as large as it needs to, so an excerpt can be generous.
const EXCERPT: Budget = Budget {
    rows: 5,
    siblings: 3,
};

pub(crate) fn write(storyboard: Storyboard<'_>, out: &mut dyn Write) -> io::Result<()> {
    let step = storyboard.cues[0].step();
    let figure = match storyboard.plan {
        Plan::Levels(mut figures) => figures.remove(0),
        _ => Excerpts::new(&storyboard.figure, step).within(EXCERPT),
    };
    let marks = Marks::new(&figure, step);
    let dot = Dot {
        figure: &figure,
        theme: figure.style.theme.unwrap_or_default(),
    };
    writeln!(out, "digraph search {{")?;
    dot.defaults(out)?;
    let shapes = dot.styles(&marks, out)?;
    dot.tree(&marks, &shapes, out)?;
    dot.horizon(&marks, out)?;
    caption(&marks, out)?;
    writeln!(out, "}}")
}

/// What a node's style is made from.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    form: Form,
    role: Role,
    has_board: bool,
    is_lit: bool,
}

struct Dot<'f, 't> {
    figure: &'f Figure<'t>,
    theme: Theme,
}

impl Dot<'_, '_> {
    fn colour(&self, ink: Ink) -> String {
        format!("\"{}\"", hex(ink, self.theme))
    }

    fn defaults(&self, out: &mut dyn Write) -> io::Result<()> {
        let style = &self.figure.style;
        let ink = self.colour(Ink::Text);
        let font = |size: f64| format!("fontname=Helvetica, fontsize={size:.0}, fontcolor={ink}");
        let paper = if style.transparent {
            "transparent".into()
        } else {
            self.colour(Ink::Paper)
        };
        let has_chance = self.figure.trace.conventions().has_chance;
        let (direction, splines, ports) = match style.direction {
            // Straight edges would pass behind boards, and through each other's odds.
            Direction::Down if self.figure.crop.is_some() || has_chance => {
                ("TB", "polyline", "tailport=s, headport=n")
            }
            Direction::Down => ("TB", "line", "tailport=s, headport=n"),
            Direction::Right => ("LR", "true", "tailport=e, headport=w"),
        };
        let size = style.font_size;
        writeln!(
            out,
            "  graph [rankdir={direction}, ordering=out, outputorder=edgesfirst, splines={splines}]"
        )?;
        writeln!(
            out,
            "  graph [nodesep=0.2, ranksep=0.6, pad=0.2, bgcolor={paper}]\n  graph [{}]",
            font(size)
        )?;
        writeln!(out, "  node [penwidth=2, color={ink}, {}]", font(size))?;
        writeln!(
            out,
            "  edge [dir=none, {ports}, penwidth=2, color={ink}]\n  edge [{}]",
            font(0.85 * size)
        )
    }

    fn look(&self, item: &Item, mark: &Mark) -> Look {
        let has_board = self.figure.crop.is_some() && self.figure.turn(item).is_some();
        Look {
            form: self.figure.form(item),
            role: mark.shape,
            has_board,
            is_lit: mark.is_current || mark.flow.is_source,
        }
    }

    /// Writes the styles that the figure uses, and returns the size of each shape. All nodes of one
    /// style have the size that its widest value needs.
    fn styles(&self, marks: &Marks<'_, '_>, out: &mut dyn Write) -> io::Result<Vec<(Look, Point)>> {
        let font = Font::plain(self.figure.style.font_size);
        let mut looks = Vec::<(Look, f64)>::new();
        let mut edges = Vec::new();
        for (index, item) in self.figure.selection.items.iter().enumerate() {
            let Some(mark) = marks.get(index) else {
                continue;
            };
            let look = self.look(item, &mark);
            let width = font.width(&mark.value);
            match looks.iter_mut().find(|(known, _)| *known == look) {
                Some((_, widest)) => *widest = widest.max(width),
                None => looks.push((look, width)),
            }
            if item.parent.is_some() && !edges.contains(&mark.edge) {
                edges.push(mark.edge);
            }
        }
        writeln!(out, "\n  // Styles")?;
        let shapes: Vec<_> = looks
            .into_iter()
            .map(|(look, text)| (look, self.size(look, text)))
            .collect();
        for &(look, size) in &shapes {
            let name = node_class(look);
            writeln!(
                out,
                "  subgraph {name} {{\n    node [class={name}, {}]",
                outline(look, size)
            )?;
            writeln!(out, "    node [{}]\n  }}", self.paint(look).join(", "))?;
        }
        for role in edges {
            let name = edge_class(role);
            let mut attributes = vec![format!("class={name}")];
            attributes.extend(self.stroke(role));
            writeln!(
                out,
                "  subgraph {name} {{\n    edge [{}]\n  }}",
                attributes.join(", ")
            )?;
        }
        Ok(shapes)
    }

    /// The size in points of a shape that holds a `text` so wide.
    fn size(&self, look: Look, text: f64) -> Point {
        let unit = self.figure.style.font_size / 16.0;
        match look.form {
            Form::Box if look.role == Role::Max => [(text + 18.0).max(54.0 * unit), 54.0 * unit],
            Form::Box | Form::Pill => [(text + 14.0).max(36.0 * unit), 36.0 * unit],
            Form::Up | Form::Down => [(2.3 * text).max(68.0 * unit), 58.0 * unit],
            Form::Round => [(text + 18.0).max(46.0 * unit), 46.0 * unit],
            Form::Diamond => [(1.5 * text + 18.0).max(60.0 * unit), 54.0 * unit],
        }
    }

    fn paint(&self, look: Look) -> Vec<String> {
        let paint = look.role.paint();
        let fill = if look.is_lit {
            Ink::Glow
        } else {
            paint.fill.unwrap_or(Ink::Paper)
        };
        let dashed = if paint.dash.is_some() { ",dashed" } else { "" };
        let rounded = if look.form == Form::Pill {
            ",rounded"
        } else {
            ""
        };
        let mut attributes = vec![
            format!("style=\"filled{dashed}{rounded}\""),
            format!("fillcolor={}", self.colour(fill)),
        ];
        attributes.extend(self.pen(look.role));
        if look.role.is_faded() {
            attributes.push(format!("fontcolor={}", self.colour(Ink::Faint)));
        }
        attributes
    }

    /// The attributes by which the line of `role` differs from the defaults.
    fn pen(&self, role: Role) -> Vec<String> {
        let paint = role.paint();
        let (ink, width) = paint
            .stroke
            .unwrap_or((paint.fill.unwrap_or(Ink::Text), 2.0));
        let colour = (ink != Ink::Text).then(|| format!("color={}", self.colour(ink)));
        let width = ((width - 2.0).abs() > 0.3).then(|| format!("penwidth={width}"));
        colour.into_iter().chain(width).collect()
    }

    fn stroke(&self, role: Role) -> Vec<String> {
        let mut attributes = self.pen(role);
        match role {
            Role::EdgeProbe => attributes.push("style=dotted".into()),
            _ if role.paint().dash.is_some() => attributes.push("style=dashed".into()),
            _ => {}
        }
        match role {
            Role::EdgeCut => {
                attributes.push(format!("fontcolor={}", self.colour(Ink::Cut)));
                attributes.push("dir=forward, arrowhead=nonenoneteetee".into());
            }
            Role::EdgeUnread | Role::EdgeBeyond => {
                attributes.push(format!("fontcolor={}", self.colour(Ink::Faint)))
            }
            _ => {}
        }
        attributes
    }

    fn tree(
        &self,
        marks: &Marks<'_, '_>,
        shapes: &[(Look, Point)],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let figure = self.figure;
        writeln!(out, "\n  // The tree")?;
        // The ids of the current item's ancestors, each with its cutoff's reason until it is drawn.
        let mut above: Vec<(String, Option<String>)> = Vec::new();
        for index in figure.selection.preorder() {
            let item = &figure.selection.items[index];
            let Some(mark) = marks.get(index) else {
                continue;
            };
            let id = quoted(&[figure.path(item)]);
            let look = self.look(item, &mark);
            let shape = shapes
                .iter()
                .find(|(known, _)| *known == look)
                .map(|(_, size)| *size);
            let label = node_label(figure, item, &mark, shape.unwrap_or_default());
            let tooltip = self.tooltip(item, &mark);
            let style = node_class(look);
            write!(
                out,
                "  subgraph {style} {{ {id} [label={label}, tooltip={tooltip}"
            )?;
            above.truncate(item.level as usize);
            let mut lines = Vec::from_iter(figure.edge_label(item).filter(|_| !look.has_board));
            if above.is_empty() && !lines.is_empty() {
                write!(out, ", xlabel={}", quoted(&lines))?;
            }
            writeln!(out, "] }}")?;
            if let Some((parent, reason)) = above.last_mut() {
                // A label stands to the right of its edge, so only the last cut edge has room.
                let siblings = item
                    .parent
                    .map(|parent| &figure.selection.items[parent as usize].children);
                let next = siblings
                    .filter(|siblings| reason.is_some() && index as u32 + 1 < siblings.end)
                    .and_then(|_| marks.get(index + 1));
                let is_last_cut = mark.status == Status::Cut
                    && next.is_none_or(|next| next.status != Status::Cut);
                lines.extend(reason.take_if(|_| is_last_cut));
                write!(
                    out,
                    "  subgraph {} {{ {parent} -> {id}",
                    edge_class(mark.edge)
                )?;
                if !lines.is_empty() {
                    lines.iter_mut().for_each(|line| line.insert(0, ' '));
                    write!(out, " [label={}]", quoted(&lines))?;
                }
                writeln!(out, " }}")?;
            }
            above.push((
                id,
                mark.reason.map(|reason| figure.narrator.reason(&reason)),
            ));
        }
        Ok(())
    }

    /// Graphviz has no line across a graph, so what lies beyond the horizon gets a frame.
    fn horizon(&self, marks: &Marks<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
        let figure = self.figure;
        let is_beyond = |index: &usize| {
            marks
                .get(*index)
                .is_some_and(|it| it.status == Status::Beyond)
        };
        let mut beyond = (0..figure.selection.items.len())
            .filter(is_beyond)
            .peekable();
        if beyond.peek().is_none() {
            return Ok(());
        }
        let label = quoted(&[say!(figure.narrator, "legend.beyond")]);
        let colour = self.colour(Ink::Probe);
        writeln!(out, "\n  // The horizon\n  subgraph cluster_beyond {{")?;
        writeln!(
            out,
            "    graph [label={label}, labelloc=b, color={colour}, penwidth=3]"
        )?;
        for index in beyond {
            writeln!(
                out,
                "    {}",
                quoted(&[figure.path(&figure.selection.items[index])])
            )?;
        }
        writeln!(out, "  }}")
    }

    /// `MIN 2.1`, or `leaf 2.1.3 (skipped)`.
    fn tooltip(&self, item: &Item, mark: &Mark) -> String {
        let figure = self.figure;
        let voice = &figure.narrator.voice;
        let mut words = Vec::from_iter(
            figure
                .turn(item)
                .filter(|_| figure.is_inner(item))
                .map(|turn| voice.turn(turn)),
        );
        words.push(
            figure
                .bundle(item.kind)
                .unwrap_or_else(|| figure.path(item)),
        );
        if matches!(mark.status, Status::Cut | Status::Unread) {
            words.push(format!("({})", say!(voice, "legend.skipped")));
        }
        quoted(&[words.join(" ")])
    }
}

fn outline(look: Look, size: Point) -> String {
    let shape = match look.form {
        _ if look.has_board => return "shape=box, margin=0.04".into(),
        Form::Box | Form::Pill => "box",
        Form::Up => "triangle",
        Form::Down => "invtriangle",
        Form::Round => "ellipse",
        Form::Diamond => "diamond",
    };
    let [width, height] = size.map(|points| points / 72.0);
    if holds_its_labels(look.form, look.role) {
        return format!("shape={shape}, margin=0.06, width={height:.2}, height={height:.2}");
    }
    format!("shape={shape}, fixedsize=shape, margin=0, width={width:.2}, height={height:.2}")
}

/// `max`, or `unread_up` for a triangle that was never read.
fn node_class(look: Look) -> String {
    let mut name = look.role.to_string();
    let is_typed_estimate = look.role == Role::Leaf && look.form != Form::Box;
    // Only these roles come in several shapes.
    if matches!(
        look.role,
        Role::Waiting | Role::Unread | Role::Beyond | Role::Hit
    ) || is_typed_estimate
    {
        name += &format!("_{}", look.form);
    }
    if look.is_lit {
        name += "_lit";
    }
    name
}

fn edge_class(role: Role) -> &'static str {
    match role {
        Role::EdgeBest => "best",
        Role::EdgeCut => "cut",
        Role::EdgeUnread => "pruned",
        Role::EdgeBeyond => "beyond",
        Role::EdgeWaiting => "untried",
        Role::EdgeOpen => "open",
        Role::EdgeProbe => "probe",
        Role::EdgeResearch => "again",
        _ => "searched",
    }
}
