//! The title, the legend and the caption, as the label of the graph.

use std::io::{self, Write};

use super::board::last_move_ink;
use super::label::{coloured, html, is_blank};
use super::style::colour;
use crate::base::chars::is_wide;
use crate::figure::{Drawable, Font, Ink, Legend, Role};

/// A line of the caption wraps at this many ems.
const CAPTION_WIDTH: f64 = 42.0;
const LEGEND_COLUMNS: usize = 4;
/// The room above the caption, and the width of a sample in the legend, in points.
const GAP: u32 = 12;
const SAMPLE: u32 = 40;

/// What stands around a graph.
pub(crate) struct Words {
    pub title: Option<String>,
    pub legend: Legend,
    pub caption: Vec<String>,
}

pub(super) fn write_caption(
    figure: &dyn Drawable,
    words: Words,
    out: &mut dyn Write,
) -> io::Result<()> {
    let lines = |paragraph: &String| {
        let lines = Font::plain(1.0).wrap(paragraph, CAPTION_WIDTH).into_iter();
        lines.filter(|line| !is_blank(line))
    };
    let mut rows = Vec::new();
    for line in words.title.iter().flat_map(lines) {
        rows.push(format!(
            "<td{}><b>{}</b></td>",
            room(figure, &line),
            html(line.trim())
        ));
    }
    let entries = words.legend.in_text();
    let entries: Vec<_> = entries.map(|entry| legend_cells(figure, entry)).collect();
    if !entries.is_empty() {
        let row = |row: &[String]| format!("      <tr>{}</tr>\n", row.join("\n        "));
        let grid = String::from_iter(entries.chunks(LEGEND_COLUMNS).map(row));
        rows.push(format!(
            "<td><table border=\"0\" cellspacing=\"6\">\n{grid}    </table></td>"
        ));
    }
    let paragraphs = figure.style().caption.then_some(words.caption);
    for line in paragraphs.iter().flatten().flat_map(lines) {
        rows.push(format!(
            "<td{}>{}</td>",
            room(figure, &line),
            html(line.trim())
        ));
    }
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n  label=<<table border=\"0\">")?;
    writeln!(out, "    <tr><td height=\"{GAP}\"></td></tr>")?;
    for row in rows {
        writeln!(out, "    <tr>{row}</tr>")?;
    }
    writeln!(out, "  </table>>")
}

/// The least width of a cell with Chinese `text`, which Graphviz in a browser cannot measure.
fn room(figure: &dyn Drawable, text: &str) -> String {
    const SPARE: f64 = 1.25;
    let width = SPARE * Font::plain(figure.style().font_size).width(text);
    let attribute = text
        .contains(is_wide)
        .then(|| format!(r#" width="{width:.0}""#));
    attribute.unwrap_or_default()
}

/// A cell for the sample, and one for its words.
fn legend_cells(figure: &dyn Drawable, (symbols, role, words): (&str, Role, String)) -> String {
    let paint = role.paint();
    let outline = paint.stroke.map(|(ink, _)| ink);
    let ink = match role {
        Role::LastMove => Some(last_move_ink(figure)),
        Role::Halo | Role::Beyond => paint.fill.or(outline),
        _ => outline,
    };
    let sample = match ink.filter(|ink| *ink != Ink::Text) {
        Some(ink) => coloured(figure, ink, symbols),
        None => symbols.into(),
    };
    // Graphviz's shapes are not quite the symbols, so the colour ties the two together.
    let has_swatch = matches!(
        role,
        Role::Max | Role::Min | Role::Chance | Role::Leaf | Role::Hit | Role::Beyond
    );
    let fill = paint.fill.filter(|_| has_swatch);
    let fill = fill.map(|ink| format!(" bgcolor={}", colour(figure, ink)));
    let fill = fill.unwrap_or_default();
    format!(
        r#"<td width="{SAMPLE}"{fill}>{sample}</td><td align="left" cellpadding="4"{}>{}</td>"#,
        room(figure, &words),
        html(&words)
    )
}
