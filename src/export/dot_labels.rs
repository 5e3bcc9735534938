//! Texts, boards and the caption as Graphviz labels.

use std::io::{self, Write};

use super::svg::hex;
use crate::base::chars::printable;
use crate::figure::{
    Direction, Figure, Font, Form, Ink, Item, Kind, Legend, Line, Mark, Marks, Point, Role,
};
use crate::game::{Piece, Surface};
use crate::write::markup::Escaped;

/// A line of the caption wraps at this many ems.
const CAPTION_WIDTH: f64 = 42.0;
/// And a name at this many.
const NAME_WIDTH: f64 = 8.0;
/// The side of a board's cell, in points.
const BOARD_CELL: usize = 20;

/// `lines` as one quoted string. Graphviz expands `\N` and `&amp;` even there.
pub(super) fn quoted(lines: &[impl AsRef<str>]) -> String {
    let lines: Vec<_> = lines.iter().map(|line| escaped(line.as_ref())).collect();
    format!("\"{}\"", lines.join("\\n"))
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}

/// The item's value, and around it its name and its notes. They are in one label that is larger
/// than the `shape`, because Graphviz makes room for a label, and lets edges run through an
/// `xlabel`.
pub(super) fn node_label(figure: &Figure<'_>, item: &Item, mark: &Mark, shape: Point) -> String {
    if let Some(table) = board_table(figure, item, mark) {
        return table;
    }
    let font = Font::plain(figure.style.font_size);
    let name = figure.tag(item.node).filter(|_| item.kind == Kind::Node);
    let mut names: Vec<_> = name
        .iter()
        .flat_map(|name| font.wrap(name, NAME_WIDTH * font.size))
        .collect();
    names.extend(
        figure
            .estimate(item.node)
            .filter(|_| item.kind == Kind::Node),
    );
    names.extend(mark.asides.iter().cloned());
    let notes: Vec<_> = mark.notes.iter().map(Line::with_arrows).collect();
    if names.is_empty() && notes.is_empty() {
        return quoted(&[&mark.value]);
    }
    if holds_its_labels(figure.form(item), mark.shape) {
        return quoted(&[names, vec![mark.value.clone()], notes].concat());
    }
    if figure.style.direction == Direction::Down {
        return beside(font, names, &mark.value, notes, figure.form(item), shape[0]);
    }
    // Blank lines hold the others clear of the shape. As many go above the value as below it.
    let clear = (shape[1] / 2.0 / font.leading() - 0.4).ceil() as usize;
    let rows = names.len().max(notes.len());
    let blank = |count| vec![String::new(); count];
    let above = [blank(rows - names.len()), names, blank(clear)].concat();
    let below = [blank(clear), notes.clone(), blank(rows - notes.len() + 1)].concat();
    quoted(&[above, vec![mark.value.clone()], below].concat())
}

/// Whether a shape grows to hold its name as well as its value, as a leaf does.
pub(super) fn holds_its_labels(form: Form, role: Role) -> bool {
    matches!(form, Form::Box | Form::Pill) && role != Role::Max
}

/// The `value`, with the `names` to its left and the `notes` to its right. Spaces make the value's
/// line wide enough to hold them clear of a shape that is `width` wide.
fn beside(
    font: Font,
    mut names: Vec<String>,
    value: &str,
    mut notes: Vec<String>,
    form: Form,
    width: f64,
) -> String {
    // Level with its value, a triangle leaves a gap of its own.
    let is_triangle = matches!(form, Form::Up | Form::Down);
    let gaps = if is_triangle { 0.0 } else { 0.7 * font.size };
    let to_outline = (width + gaps - font.width(value)) / 2.0;
    let room = font.widest(names.iter().chain(&notes)) + 0.3 * font.size;
    let spaces = |length: f64| {
        let quarters = (4.0 * length / font.size).round() as usize;
        "\u{2003}".repeat(quarters / 4) + &" ".repeat(quarters % 4)
    };
    // Another font would set a longer text to another width, and push the value off the middle.
    let is_short = |text: &String, ems: f64| font.width(text) < ems * font.size;
    let name = match &names[..] {
        [name] if is_short(name, 3.0) => names.remove(0),
        _ => String::new(),
    };
    // Edges run close along a triangle's flat side, so α and β keep to the side of its tip.
    let note = match (form, &names[..], &notes[..]) {
        (Form::Up, [], [last] | [_, last]) if is_short(last, 4.5) => notes.remove(notes.len() - 1),
        (Form::Down, [], [first] | [first, _]) if is_short(first, 4.5) => notes.remove(0),
        _ => String::new(),
    };
    let flush = |lines: &[String], side: &str| {
        Vec::from_iter(lines.iter().map(|line| escaped(line) + side))
    };
    let mut above = [flush(&names, "\\l"), flush(&notes, "\\r")].concat();
    let mut below = above.split_off(above.len().div_ceil(2));
    below.resize(above.len(), "\\n".into());
    if form == Form::Down && !note.is_empty() {
        std::mem::swap(&mut above, &mut below);
    }
    let left = spaces(room - font.width(&name)) + &escaped(&name) + &spaces(to_outline);
    let right = spaces(to_outline + room - font.width(&note)) + &escaped(&note);
    let [above, below] = [above, below].map(|lines| lines.concat());
    format!("\"{above}{left}{}{right}\\n{below}\"", escaped(value))
}

/// Text for an HTML-like label.
fn html(text: &str) -> String {
    // An element with nothing in it is a syntax error.
    if text.is_empty() {
        return " ".into();
    }
    Escaped(text)
        .to_string()
        .replace('\\', "\\\\")
        .replace(']', "&#93;")
}

fn coloured(figure: &Figure<'_>, ink: Ink, html: &str) -> String {
    let colour = hex(ink, figure.style.theme.unwrap_or_default());
    format!(r#"<font color="{colour}">{html}</font>"#)
}

/// The title, the legend and the caption, as the label of the graph.
pub(super) fn caption(marks: &Marks<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
    let figure = marks.figure;
    let mut rows = Vec::from_iter(
        figure
            .title()
            .map(|title| format!("<b>{}</b>", html(&title))),
    );
    let entry = |(symbols, role, words): (&str, Role, String)| {
        let paint = role.paint();
        let outline = paint.stroke.map(|(ink, _)| ink);
        let ink = match role {
            Role::LastMove => Some(last_move_ink(figure)),
            Role::Halo | Role::Beyond => paint.fill.or(outline),
            _ => outline,
        };
        match ink.filter(|ink| *ink != Ink::Text) {
            Some(ink) => format!("{} {}", coloured(figure, ink, symbols), html(&words)),
            None => format!("{symbols} {}", html(&words)),
        }
    };
    let entries: Vec<_> = Legend::of(marks).in_text().map(entry).collect();
    rows.extend(entries.chunks(4).map(|row| row.join("&#160;\n    ")));
    for paragraph in figure
        .caption(marks.step())
        .iter()
        .filter(|_| figure.style.caption)
    {
        rows.extend(
            Font::plain(1.0)
                .wrap(paragraph, CAPTION_WIDTH)
                .iter()
                .map(|line| html(line)),
        );
    }
    if rows.is_empty() {
        return Ok(());
    }
    // Rows of a table get room between them, which plain lines do not.
    writeln!(
        out,
        "\n  // The caption\n  label=<<table border=\"0\"><tr><td> </td></tr>"
    )?;
    for row in rows {
        writeln!(out, "    <tr><td>{row}</td></tr>")?;
    }
    writeln!(out, "  </table>>")
}

/// The colour behind the last move. A yellow disc would be lost on the usual one.
fn last_move_ink(figure: &Figure<'_>) -> Ink {
    match &figure.trace.about().grid {
        Some(grid) if grid.surface == Surface::Holes => Ink::Black,
        _ => Ink::Glow,
    }
}

/// The move, the board, the value and the notes, if the item has a board. Graphviz would set a
/// label on the edge as near to the next edge as to its own.
fn board_table(figure: &Figure<'_>, item: &Item, mark: &Mark) -> Option<String> {
    let turn = figure.turn(item)?;
    let crop = figure.crop.as_ref()?;
    let grid = figure.trace.about().grid.as_ref()?;
    let board = figure.trace.board(item.node)?;
    let colour = |ink| hex(ink, figure.style.theme.unwrap_or_default());
    let has_holes = grid.surface == Surface::Holes;
    let last_move = last_move_ink(figure);
    let cell = |index: usize| {
        let (symbol, ink) = match board.cells[index] {
            Piece::Empty if has_holes => ('●', Ink::White),
            Piece::Black if has_holes => ('●', Ink::Red),
            Piece::White if has_holes => ('◉', Ink::Yellow),
            Piece::Empty if grid.surface == Surface::Crossings => ('+', Ink::Token),
            Piece::Empty => (' ', Ink::Black),
            Piece::Black => ('●', Ink::Black),
            Piece::White => ('○', Ink::Black),
            Piece::Token => ('●', Ink::Token),
            Piece::Poison => ('⊗', Ink::Black),
            other => (other.symbol(), Ink::Black),
        };
        let lit =
            (board.last == Some(index)).then(|| format!(r#" bgcolor="{}""#, colour(last_move)));
        let symbol = coloured(figure, ink, &symbol.to_string());
        format!(
            r#"<td width="{BOARD_CELL}" height="{BOARD_CELL}"{}>{symbol}</td>"#,
            lit.unwrap_or_default()
        )
    };
    let row = |row: usize| {
        let cells = crop
            .columns
            .clone()
            .map(|column| cell(row * grid.columns.len() + column));
        format!("<tr>{}</tr>", String::from_iter(cells))
    };
    let table = format!(
        r#"<table border="0" cellborder="{}" cellspacing="0" cellpadding="0" bgcolor="{}" color="{}">{}</table>"#,
        u8::from(grid.surface == Surface::Squares),
        colour(if has_holes { Ink::Rack } else { Ink::Board }),
        colour(Ink::Pale),
        String::from_iter(crop.rows.clone().map(row))
    );
    let mut below = format!("<b>{}</b>", html(&mark.value));
    if figure.is_inner(item) {
        below.insert_str(0, &format!("{} ", figure.form_of(turn).symbol()));
    }
    for line in mark
        .notes
        .iter()
        .map(|line| line.with_arrows())
        .chain(mark.asides.clone())
    {
        below += &format!("<br/>{}", html(&line));
    }
    // A run of moves on one line would stretch the board.
    let width = (BOARD_CELL * crop.columns.len().max(3)) as f64;
    let above: String = figure
        .edge_label(item)
        .iter()
        .flat_map(|moves| Font::plain(figure.style.font_size).wrap(moves, width))
        .map(|line| format!("<tr><td>{}</td></tr>", html(&line)))
        .collect();
    Some(format!(
        r#"<<table border="0">{above}<tr><td>{table}</td></tr><tr><td>{below}</td></tr></table>>"#
    ))
}
