//! Texts as Graphviz labels.

use super::style::colour;
use crate::base::chars::{is_invisible, is_wide, printable};
use crate::base::message::say;
use crate::export::escape::markup::Escaped;
use crate::figure::{Direction, Drawable, Figure, Font, Form, Ink, Item, Kind, Line, Mark, Status};

/// A name wraps at this many ems.
const NAME_WIDTH: f64 = 8.0;
/// In a browser Graphviz takes Chinese for narrower than it is, and the margin of a box makes up for
/// only so many characters.
const CHINESE_BOX_WIDTH: f64 = 4.0;

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

/// `lines` as one quoted string. An empty line crashes Graphviz in a browser, so none is kept.
pub(super) fn quoted(lines: &[impl AsRef<str>]) -> String {
    let lines = lines.iter().map(AsRef::as_ref).filter(|it| !is_blank(it));
    let mut quoted = String::with_capacity(32);
    quoted.push('"');
    for (nth, line) in lines.enumerate() {
        if nth > 0 {
            quoted.push_str("\\n");
        }
        push_escaped(line, &mut quoted);
    }
    quoted.push('"');
    quoted
}

/// Graphviz expands `\N` and `&amp;` even between quotes.
fn push_escaped(text: &str, out: &mut String) {
    for c in printable(text).chars() {
        match c {
            '\\' | '"' => out.extend(['\\', c]),
            '&' => out.push_str("&amp;"),
            _ => out.push(c),
        }
    }
}

/// Text for an HTML-like label.
pub(super) fn html(text: &str) -> String {
    let escaped = Escaped(text).to_string();
    escaped.replace('\\', "\\\\").replace(']', "&#93;")
}

pub(super) fn coloured(figure: &dyn Drawable, ink: Ink, html: &str) -> String {
    format!("<font color={}>{html}</font>", colour(figure, ink))
}

/// Whether the move to `item` is written in its node. Among boards, Graphviz would set a label on the
/// edge as near to the next edge as to its own. The top of an excerpt has no edge.
pub(super) fn holds_its_move(figure: &Figure<'_>, item: &Item) -> bool {
    figure.crop.is_some() || item.parent.is_none()
}

/// `C: ≤4`, and below that α, β and the like.
pub(super) fn node_label(
    figure: &Figure<'_>,
    item: &Item,
    mark: &Mark,
    is_crowded: bool,
) -> String {
    let is_node = item.kind == Kind::Node;
    let name = figure
        .tag(item.node)
        .filter(|_| is_node)
        .unwrap_or_default();
    let way = figure
        .edge_label(item)
        .filter(|_| holds_its_move(figure, item));
    let mut lines = Vec::from_iter(way);
    let is_box = matches!(figure.form(item), Form::Box | Form::Pill);
    let width = match is_box && name.contains(is_wide) {
        true => CHINESE_BOX_WIDTH,
        false => NAME_WIDTH,
    };
    let mut name = Font::plain(1.0).wrap(name.trim(), width);
    match &mut name[..] {
        // A leaf's name goes above its value, which keeps the bottom row narrow.
        [only] if figure.is_inner(item) && !only.is_empty() && !mark.value.is_empty() => {
            *only += &format!(": {}", mark.value);
        }
        _ => name.push(mark.value.clone()),
    }
    lines.extend(name.iter().map(|line| line.trim().to_owned()));
    lines.extend(figure.estimate(item.node).filter(|_| is_node));
    lines.extend(details(mark, is_crowded));
    quoted(&lines)
}

/// What stands below a value. Where it `is_crowded`, α and β have a line each.
pub(super) fn details(mark: &Mark, is_crowded: bool) -> Vec<String> {
    const SHORT_LINE: usize = 20;
    let mut notes: Vec<_> = mark.notes.iter().map(Line::with_arrows).collect();
    let joined = notes.join(", ");
    if !is_crowded && joined.chars().count() <= SHORT_LINE {
        notes = vec![joined];
    }
    [notes, mark.asides.clone()].concat()
}

/// Whether so many inner nodes stand side by side that they had better be tall than wide.
pub(super) fn is_crowded(figure: &Figure<'_>) -> bool {
    const ROOMY: usize = 5;
    let levels = figure
        .selection
        .items
        .chunk_by(|one, other| one.level == other.level);
    let mut counts = levels.map(|items| items.iter().filter(|it| figure.is_inner(it)).count());
    figure.style.direction == Direction::Down && counts.any(|count| count > ROOMY)
}

/// `MIN 2.1`, or `2.1.3 (skipped)`.
pub(super) fn tooltip(figure: &Figure<'_>, item: &Item, mark: &Mark) -> String {
    let voice = &figure.narrator.voice;
    let mover = figure.turn(item).filter(|_| figure.is_inner(item));
    let mut words = Vec::from_iter(mover.map(|turn| voice.turn(turn)));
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
