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

/// A table that is written as CSV.
#[derive(Debug)]
pub struct Spreadsheet {
    /// The cells, row by row.
    pub rows: Vec<Vec<String>>,
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    /// As [`spreadsheet`] writes it.
    ForExcel,
    /// With each cell exactly as it is given, for the program that it came from.
    Exact { delimiter: u8, has_mark: bool },
}

impl Spreadsheet {
    /// For a spreadsheet program to open.
    pub fn new(rows: Vec<Vec<String>>) -> Self {
        let form = Form::ForExcel;
        Self { rows, form }
    }

    /// # Errors
    /// If `out` fails.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let rows = self.rows.iter().cloned();
        let Form::Exact {
            delimiter,
            has_mark,
        } = self.form
        else {
            return spreadsheet(rows, out);
        };
        if has_mark {
            out.write_all(BYTE_ORDER_MARK)?;
        }
        delimited(rows, delimiter, out)
    }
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
fn delimited(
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
