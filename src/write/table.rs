//! Rows of cells, for a terminal or a spreadsheet.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Pads each column to its widest cell. The rows are made twice rather than kept.
pub fn aligned<I: Iterator<Item = Vec<String>>>(
    rows: impl Fn() -> I,
    out: &mut dyn Write,
) -> io::Result<()> {
    with_numbers(rows, usize::MAX, out)
}

/// [`aligned`], with the columns from `first_number` on set to the right.
pub(crate) fn with_numbers<I: Iterator<Item = Vec<String>>>(
    rows: impl Fn() -> I,
    first_number: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut widths = Vec::new();
    for row in rows() {
        widths.resize(widths.len().max(row.len()), 0);
        widths
            .iter_mut()
            .zip(&row)
            .for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    let padded = |(column, cell): (usize, &String)| {
        let room = " ".repeat(widths[column] - cell.width());
        if column < first_number {
            format!("{cell}{room}  ")
        } else {
            format!("{room}{cell}  ")
        }
    };
    rows().try_for_each(|row| {
        writeln!(
            out,
            "{}",
            row.iter()
                .enumerate()
                .map(padded)
                .collect::<String>()
                .trim_end()
        )
    })
}

/// CSV in which no text can run as a formula. The byte order mark tells Excel that it is UTF-8.
pub(crate) fn spreadsheet(
    rows: impl Iterator<Item = Vec<String>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let inert = |cell: String| match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true if cell != "+∞" && !cell.parse::<f64>().is_ok_and(f64::is_finite) => {
            format!("'{cell}")
        }
        _ => cell,
    };
    out.write_all(BYTE_ORDER_MARK)?;
    delimited(
        rows.map(|row| row.into_iter().map(inert).collect()),
        b',',
        out,
    )
}

/// CSV with each cell exactly as it is given.
pub(crate) fn delimited(
    rows: impl Iterator<Item = Vec<String>>,
    delimiter: u8,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(delimiter)
        .from_writer(out);
    for row in rows {
        writer
            .write_record(row)
            .map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(cause) => cause,
                other => io::Error::other(format!("{other:?}")),
            })?;
    }
    writer.flush()
}
