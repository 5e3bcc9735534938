//! A position as a table in a node's label.

use super::label::{coloured, details, html};
use super::style::colour;
use crate::figure::{Drawable, Figure, Font, Ink, Item, Mark};
use crate::game::{Piece, Surface};

/// The side of a cell, in points.
const CELL: usize = 20;

/// The colour behind the last move. A yellow disc would be lost on the usual one.
pub(super) fn last_move_ink(figure: &dyn Drawable) -> Ink {
    match figure.surface() {
        Some((grid, _)) if grid.surface == Surface::Holes => Ink::Black,
        _ => Ink::Glow,
    }
}

/// The move, the board, the value and the notes, if the item has a board.
pub(super) fn board_label(figure: &Figure<'_>, item: &Item, mark: &Mark) -> Option<String> {
    let turn = figure.turn(item)?;
    let board = board_table(figure, item)?;
    // A run of moves on one line would stretch the board.
    let width = (CELL * figure.crop.as_ref()?.columns.len().max(3)) as f64;
    let font = Font::plain(figure.style.font_size);
    let moves = figure
        .edge_label(item)
        .map(|moves| font.wrap(&moves, width));
    let mut cells: Vec<_> = moves.iter().flatten().map(|line| html(line)).collect();
    cells.push(board);
    let mover = figure
        .is_inner(item)
        .then(|| figure.form_of(turn).symbol().to_owned());
    let value = (!mark.value.is_empty()).then(|| format!("<b>{}</b>", html(&mark.value)));
    cells.push(Vec::from_iter(mover.into_iter().chain(value)).join(" "));
    // α and β on one line would stretch it too.
    cells.extend(details(mark, true).iter().map(|line| html(line)));
    Some(table(&cells))
}

/// A label with a row for each of `cells` that is not empty.
pub(super) fn table(cells: &[String]) -> String {
    let cells = cells.iter().filter(|cell| !cell.is_empty());
    let rows = String::from_iter(cells.map(|cell| format!("<tr><td>{cell}</td></tr>")));
    format!(r#"<<table border="0" cellpadding="0">{rows}</table>>"#)
}

pub(super) fn board_table(figure: &dyn Drawable, item: &Item) -> Option<String> {
    let (grid, crop) = figure.surface()?;
    let board = figure.board(item)?;
    let cell = |index: usize| {
        let piece = symbol(&board.cells[index], grid.surface);
        let piece = piece.map(|(symbol, ink)| coloured(figure, ink, symbol));
        let lit = (board.last == Some(index)).then(|| colour(figure, last_move_ink(figure)));
        let lit = lit.map(|colour| format!(" bgcolor={colour}"));
        let [lit, piece] = [lit, piece].map(Option::unwrap_or_default);
        format!(r#"<td width="{CELL}" height="{CELL}"{lit}>{piece}</td>"#)
    };
    let row = |row: usize| {
        let cells = crop
            .columns
            .clone()
            .map(|column| cell(row * grid.columns.len() + column));
        format!("<tr>{}</tr>", String::from_iter(cells))
    };
    let paper = if grid.surface == Surface::Holes {
        Ink::Rack
    } else {
        Ink::Board
    };
    Some(format!(
        r#"<table border="0" cellborder="{}" cellspacing="0" cellpadding="0" bgcolor={} color={}>{}</table>"#,
        u8::from(grid.surface.has_squares()),
        colour(figure, paper),
        colour(figure, Ink::Pale),
        String::from_iter(crop.rows.clone().map(row))
    ))
}

/// Nothing for an empty square.
fn symbol(piece: &Piece, surface: Surface) -> Option<(&str, Ink)> {
    Some(match (piece, surface) {
        (Piece::Empty, Surface::Holes) => ("●", Ink::White),
        (Piece::Black, Surface::Holes) => ("●", Ink::Red),
        (Piece::White, Surface::Holes) => ("◉", Ink::Yellow),
        (Piece::Empty, Surface::Crossings) => ("+", Ink::Token),
        (Piece::Empty, _) => return None,
        (Piece::Black, _) => ("●", Ink::Black),
        (Piece::White, _) => ("○", Ink::Black),
        (Piece::Token, _) => ("●", Ink::Token),
        (Piece::Poison, _) => ("⊗", Ink::Black),
        (other, _) => (other.symbol(), Ink::Black),
    })
}
