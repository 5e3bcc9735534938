//! Roles and forms as Graphviz attributes.

use std::io::{self, Write};

use crate::export::svg::hex;
use crate::figure::{DiagramNode, Direction, Drawable, Figure, Form, Ink, Item, Mark, Role};

/// The width of a line that says nothing special.
const PEN: f64 = 2.0;

/// `"#1b2330"`, with its quotes.
pub(super) fn colour(figure: &dyn Drawable, ink: Ink) -> String {
    format!("\"{}\"", hex(ink, figure.style().theme.unwrap_or_default()))
}

pub(super) fn write_defaults(figure: &dyn Drawable, out: &mut dyn Write) -> io::Result<()> {
    let style = figure.style();
    let ink = colour(figure, Ink::Text);
    let font = |size: f64| format!("fontname=Helvetica, fontsize={size:.0}, fontcolor={ink}");
    let paper = match style.transparent {
        true => "transparent".into(),
        false => colour(figure, Ink::Paper),
    };
    let (direction, ports) = match style.direction {
        Direction::Down => ("TB", "tailport=s, headport=n"),
        Direction::Right => ("LR", "tailport=e, headport=w"),
    };
    let size = style.font_size;
    let statements = [
        format!(
            "graph [rankdir={direction}, ordering=out, splines=polyline, nodesep=0.2, ranksep=0.6]"
        ),
        format!("graph [pad=0.2, bgcolor={paper}, {}]", font(size)),
        format!(
            "node [style=filled, penwidth={PEN}, color={ink}, {}]",
            font(size)
        ),
        format!("edge [arrowhead=none, {ports}, penwidth={PEN}, color={ink}]"),
        format!("edge [{}]", font(0.9 * size)),
    ];
    statements.iter().try_for_each(|it| writeln!(out, "  {it}"))
}

/// What a group of nodes has in common.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    form: Form,
    role: Role,
    has_board: bool,
    is_lit: bool,
}

impl Look {
    pub fn of(figure: &Figure<'_>, item: &Item, mark: &Mark) -> Self {
        Self {
            form: figure.form(item),
            role: mark.shape,
            has_board: figure.crop.is_some() && figure.turn(item).is_some(),
            is_lit: mark.is_current || mark.flow.is_source,
        }
    }

    /// A diagram's texts are long, so its nodes are all boxes.
    pub fn of_diagram(node: &DiagramNode) -> Self {
        Self {
            form: if node.form == Form::Pill {
                Form::Pill
            } else {
                Form::Box
            },
            role: node.shape,
            has_board: node.board.is_some(),
            is_lit: node.is_lit,
        }
    }

    /// Begins the subgraph of the nodes that have this look.
    pub fn open_group(self, figure: &dyn Drawable, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n  subgraph {} {{", self.group())?;
        writeln!(out, "    node [{}]", self.shape())?;
        writeln!(out, "    node [{}]", self.paint(figure))
    }

    /// A name that no other look has.
    fn group(self) -> String {
        self.class() + if self.has_board { "_board" } else { "" }
    }

    /// `max`, or `unread_up` for a MAX node that was never read.
    fn class(self) -> String {
        let mut name = self.role.to_string();
        let has_one_form = match self.role {
            Role::Max | Role::Min | Role::Chance | Role::Estimate => true,
            Role::Leaf => self.form == Form::Box,
            _ => false,
        };
        if !has_one_form {
            name += &format!("_{}", self.form);
        }
        if self.is_lit {
            name += "_lit";
        }
        name
    }

    /// A triangle that holds α and β would be huge, so its tip is cut off, as on many slides.
    fn shape(self) -> String {
        let outline = match self.form {
            _ if self.has_board => "shape=box, margin=0.04",
            Form::Up => "shape=trapezium, margin=0.03",
            Form::Down => "shape=invtrapezium, margin=0.03",
            Form::Round => "shape=ellipse, margin=0.03, width=0.6, height=0.6",
            Form::Diamond => "shape=diamond, margin=0.03",
            Form::Box if self.role == Role::Max => {
                r#"shape=box, margin="0.13,0.08", width=0.6, height=0.6"#
            }
            Form::Box | Form::Pill => r#"shape=box, margin="0.13,0.06", width=0.5"#,
        };
        format!("class={}, {outline}", self.class())
    }

    fn paint(self, figure: &dyn Drawable) -> String {
        let paint = self.role.paint();
        let fill = match self.is_lit {
            true => Ink::Glow,
            false => paint.fill.unwrap_or(Ink::Paper),
        };
        let mut attributes = vec![format!("fillcolor={}", colour(figure, fill))];
        let styles = [
            paint.dash.map(|_| ",dashed"),
            (self.form == Form::Pill).then_some(",rounded"),
        ];
        let styles: String = styles.into_iter().flatten().collect();
        if !styles.is_empty() {
            attributes.push(format!("style=\"filled{styles}\""));
        }
        attributes.extend(pen(figure, self.role));
        if self.role.is_faded() {
            attributes.push(format!("fontcolor={}", colour(figure, Ink::Faint)));
        }
        attributes.join(", ")
    }
}

/// The attributes by which the line of `role` differs from the defaults.
fn pen(figure: &dyn Drawable, role: Role) -> Vec<String> {
    let paint = role.paint();
    let (ink, width) = paint
        .stroke
        .unwrap_or((paint.fill.unwrap_or(Ink::Text), PEN));
    let colour = (ink != Ink::Text).then(|| format!("color={}", colour(figure, ink)));
    let width = ((width - PEN).abs() > 0.3).then(|| format!("penwidth={width}"));
    colour.into_iter().chain(width).collect()
}

/// The name and the attributes of an edge's style, unless that is the default.
pub(super) fn edge_style(figure: &dyn Drawable, role: Role) -> Option<(&'static str, String)> {
    let (name, words) = match role {
        Role::EdgeBest => ("best", None),
        Role::EdgeCut => ("cut", Some(Ink::Cut)),
        Role::EdgeUnread => ("pruned", Some(Ink::Faint)),
        Role::EdgeBeyond => ("beyond", Some(Ink::Faint)),
        Role::EdgeWaiting => ("untried", None),
        Role::EdgeOpen => ("open", None),
        Role::EdgeProbe => ("probe", None),
        Role::EdgeResearch => ("again", None),
        Role::EdgePlayout => ("playout", None),
        _ => return None,
    };
    let mut attributes = vec![format!("class={name}")];
    attributes.extend(pen(figure, role));
    attributes.extend(words.map(|ink| format!("fontcolor={}", colour(figure, ink))));
    if role == Role::EdgeProbe || role == Role::EdgePlayout {
        attributes.push("style=dotted".into());
    } else if role.paint().dash.is_some() {
        attributes.push("style=dashed".into());
    }
    if role == Role::EdgeCut {
        attributes.push("arrowhead=nonenoneteetee".into());
    }
    Some((name, attributes.join(", ")))
}
