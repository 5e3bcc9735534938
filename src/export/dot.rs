//! Graphviz source, as a person would write it: each style once at the top, as a named subgraph,
//! and then a line for each node and each edge, inside the subgraph of its style.
//!
//! A node's name and its α and β are on the edge into it, because Graphviz makes room for an edge's
//! label, and lets edges run through a node's `xlabel`.

use std::io::{self, Write};

use super::dot_labels::{board_table, caption, quoted};
use super::svg::hex;
use crate::base::message::say;
use crate::figure::{
    Budget, Direction, Excerpts, Figure, Font, Form, Ink, Item, Kind, Line, Mark, Marks, Plan,
    Role, Status, Storyboard, Theme,
};

/// Graphviz makes the picture as large as it needs to, so an excerpt can be generous.
const EXCERPT: Budget = Budget {
    rows: 12,
    siblings: 3,
};
/// A name wraps at this many ems.
const NAME_WIDTH: f64 = 9.0;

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
    dot.styles(&marks, out)?;
    dot.tree(&marks, out)?;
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
        let (direction, ports) = match style.direction {
            Direction::Down => ("TB", "tailport=s, headport=n"),
            Direction::Right => ("LR", "tailport=e, headport=w"),
        };
        let size = style.font_size;
        writeln!(
            out,
            "  graph [rankdir={direction}, ordering=out, outputorder=edgesfirst, splines=polyline]"
        )?;
        writeln!(
            out,
            "  graph [nodesep=0.25, ranksep=0.35, pad=0.2, bgcolor={paper}, {}]",
            font(size)
        )?;
        writeln!(out, "  node [penwidth=2, color={ink}, {}]", font(size))?;
        writeln!(
            out,
            "  edge [dir=none, {ports}, penwidth=2, color={ink}, {}]",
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

    /// The styles that the figure uses. All nodes of one style have the size that its widest value
    /// needs.
    fn styles(&self, marks: &Marks<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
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
        for (look, widest) in looks {
            let name = node_class(look);
            writeln!(
                out,
                "  subgraph {name} {{\n    node [class={name}, {}]",
                self.outline(look, widest)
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
        Ok(())
    }

    fn outline(&self, look: Look, text: f64) -> String {
        let unit = self.figure.style.font_size / 16.0;
        let (shape, width, height) = match look.form {
            _ if look.has_board => return "shape=box, margin=0.04".into(),
            Form::Box | Form::Pill => {
                return format!(
                    "shape=box, margin=0.08, width={0:.2}, height={0:.2}",
                    0.5 * unit
                );
            }
            Form::Up => ("triangle", (2.3 * text).max(68.0 * unit), 54.0 * unit),
            Form::Down => ("invtriangle", (2.3 * text).max(68.0 * unit), 54.0 * unit),
            Form::Round => ("ellipse", (text + 18.0).max(46.0 * unit), 46.0 * unit),
            Form::Diamond => ("diamond", (1.5 * text + 18.0).max(60.0 * unit), 54.0 * unit),
        };
        let [width, height] = [width, height].map(|points| points / 72.0);
        format!("shape={shape}, fixedsize=true, width={width:.2}, height={height:.2}")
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
        if look.role == Role::Unread {
            attributes.push(format!("fontcolor={}", self.colour(Ink::Faint)));
        }
        attributes
    }

    /// The attributes by which the line of `role` differs from the defaults.
    fn pen(&self, role: Role) -> Vec<String> {
        let (ink, width) = role.paint().stroke.unwrap_or((Ink::Text, 2.0));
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
            Role::EdgeUnread => attributes.push(format!("fontcolor={}", self.colour(Ink::Faint))),
            _ => {}
        }
        attributes
    }

    fn tree(&self, marks: &Marks<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
        let figure = self.figure;
        writeln!(out, "\n  // The tree")?;
        // The ids of the current item's ancestors, each with the reason of its cutoff until that is
        // drawn.
        let mut above: Vec<(String, Vec<String>)> = Vec::new();
        for index in figure.selection.preorder() {
            let item = &figure.selection.items[index];
            let Some(mark) = marks.get(index) else {
                continue;
            };
            let id = quoted(&[figure.path(item)]);
            let mut beside = self.beside(item, &mark);
            let label = board_table(figure, item, &mark).unwrap_or_else(|| quoted(&[&mark.value]));
            let style = node_class(self.look(item, &mark));
            write!(
                out,
                "  subgraph {style} {{ {id} [label={label}, tooltip={}",
                self.tooltip(item, &mark)
            )?;
            above.truncate(item.level as usize);
            if above.is_empty() && !beside.is_empty() {
                write!(out, ", xlabel={}", quoted(&beside))?;
            }
            writeln!(out, "] }}")?;
            if let Some((parent, reason)) = above.last_mut() {
                if mark.status == Status::Cut {
                    beside.append(reason);
                }
                write!(
                    out,
                    "  subgraph {} {{ {parent} -> {id}",
                    edge_class(mark.edge)
                )?;
                if !beside.is_empty() {
                    beside.iter_mut().for_each(|line| line.insert_str(0, "  "));
                    write!(out, " [label={}]", quoted(&beside))?;
                }
                writeln!(out, " }}")?;
            }
            let reason = mark
                .reason
                .map(|reason| figure.narrator.voice.tell_each(&reason.lines(true)));
            above.push((id, reason.unwrap_or_default()));
        }
        Ok(())
    }

    /// The lines that stand beside the item: its move, its name, α and β, and its asides.
    fn beside(&self, item: &Item, mark: &Mark) -> Vec<String> {
        let figure = self.figure;
        let name = figure
            .narrator
            .tag(item.node)
            .filter(|_| item.kind == Kind::Node);
        let mut lines = Vec::from_iter(figure.edge_label(item));
        lines.extend(
            name.iter()
                .flat_map(|name| Font::plain(1.0).wrap(name, NAME_WIDTH)),
        );
        if !self.look(item, mark).has_board {
            lines.extend(mark.notes.iter().map(Line::with_arrows));
            lines.extend(mark.asides.iter().cloned());
        }
        lines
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

/// `max`, or `unread_up` for a triangle that was never read.
fn node_class(look: Look) -> String {
    let mut name = look.role.to_string();
    // Only these roles come in several shapes.
    if matches!(look.role, Role::Waiting | Role::Unread | Role::Hit) {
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
        Role::EdgeWaiting => "untried",
        Role::EdgeOpen => "open",
        Role::EdgeProbe => "probe",
        Role::EdgeResearch => "again",
        _ => "searched",
    }
}
