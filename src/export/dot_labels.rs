//! Texts, boards and the caption as Graphviz labels.

use std::io::{self, Write};

use super::svg::hex;
use crate::base::chars::printable;
use crate::figure::{Figure, Font, Ink, Item, Legend, Mark, Marks, Role};
use crate::game::{Piece, Surface};
use crate::write::markup::Escaped;

/// A line of the caption wraps at this many ems.
const CAPTION_WIDTH: f64 = 42.0;

/// `lines` as one quoted string. Graphviz expands `\N` and `&amp;` even there.
pub(super) fn quoted(lines: &[impl AsRef<str>]) -> String {
    let escape = |line: &str| {
        let line = printable(line);
        line.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    let lines: Vec<_> = lines.iter().map(|line| escape(line.as_ref())).collect();
    format!("\"{}\"", lines.join("\\n"))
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
        let ink = if symbols == "■" {
            paint.fill.or(outline)
        } else {
            outline
        };
        match ink.filter(|ink| *ink != Ink::Text) {
            Some(ink) => format!("{} {}", coloured(figure, ink, symbols), html(&words)),
            None => format!("{symbols} {}", html(&words)),
        }
    };
    let entries: Vec<_> = Legend::of(marks).in_text().map(entry).collect();
    rows.extend(entries.chunks(4).map(|row| row.join("&#8195;\n      ")));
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

/// The item's board above its value and its notes, if it has a board.
pub(super) fn board_table(figure: &Figure<'_>, item: &Item, mark: &Mark) -> Option<String> {
    let turn = figure.turn(item)?;
    let crop = figure.crop.as_ref()?;
    let grid = figure.trace.about().grid.as_ref()?;
    let board = figure.trace.board(item.node)?;
    let colour = |ink| hex(ink, figure.style.theme.unwrap_or_default());
    let has_holes = grid.surface == Surface::Holes;
    let last_move = if has_holes { Ink::Black } else { Ink::Glow };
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
            r#"<td width="20" height="20"{}>{symbol}</td>"#,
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
    Some(format!(
        r#"<<table border="0"><tr><td>{table}</td></tr><tr><td>{below}</td></tr></table>>"#
    ))
}
