//! A file as rows of cells, whether it is CSV or a workbook.

use std::cmp::Reverse;

use super::quotes;
use crate::base::chars::grouped;
use crate::base::error::{Error, error};
use crate::notation::decode;

/// The header is looked for in this many rows, below any titles.
pub(super) const TITLE_ROWS: usize = 50;
pub(super) const MAX_ROWS: usize = 50_000;

#[derive(Clone)]
pub(super) struct Grid {
    /// The tab's name in a workbook.
    pub name: String,
    /// None of them is blank.
    pub rows: Vec<Row>,
    /// What separates the cells, in a text.
    pub delimiter: Option<char>,
}

#[derive(Clone)]
pub(super) struct Row {
    /// Its line in a text, or its number in a workbook.
    pub line: u64,
    pub cells: Vec<String>,
    /// Whether a quote in it was not closed, so that its last cell may be several.
    pub has_open_quote: bool,
}

impl Grid {
    pub fn has_row_like(&self, header: &Row) -> bool {
        self.rows
            .iter()
            .take(TITLE_ROWS)
            .any(|row| row.cells == header.cells)
    }

    /// Without the spaces around each cell.
    pub fn trimmed(self) -> Self {
        Self {
            rows: self.rows.into_iter().map(Row::trimmed).collect(),
            ..self
        }
    }
}

impl Row {
    pub const fn new(line: u64, cells: Vec<String>) -> Self {
        Self {
            line,
            cells,
            has_open_quote: false,
        }
    }

    fn trimmed(mut self) -> Self {
        for cell in self.cells.iter_mut().filter(|cell| cell.trim() != *cell) {
            *cell = cell.trim().into();
        }
        self
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// How many cells there are up to the last that is filled.
    pub fn width(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.trim().is_empty());
        last.map_or(0, |last| last + 1)
    }
}

/// The first of the best, where `max_by_key` would give the last.
pub(super) fn first_fittest<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    fitness: impl Fn(&T) -> K,
) -> Option<T> {
    items.into_iter().min_by_key(|item| Reverse(fitness(item)))
}

pub(super) fn too_many_rows() -> Error {
    error!(Limit, "limit.rows", most = grouped(MAX_ROWS as u64))
}

/// A grid for each tab of a workbook, or the one of a text, not yet trimmed. `headings` counts the
/// known headings in a row: the delimiter is the one under which there are most.
pub(super) fn grids(bytes: &[u8], headings: impl Fn(&Row) -> usize) -> Result<Vec<Grid>, Error> {
    #[cfg(feature = "workbooks")]
    if bytes.len() <= crate::notation::MAX_BYTES
        && let Some(tabs) = super::workbook::tabs(bytes)
    {
        let grid = |tab: super::workbook::Tab| Grid {
            name: tab.name,
            rows: tab
                .rows
                .into_iter()
                .map(|(line, cells)| Row::new(line, cells))
                .collect(),
            delimiter: None,
        };
        return Ok(tabs?.into_iter().map(grid).collect());
    }
    let text = decode(bytes).map_err(|error| match error.place() {
        Some(place) => error!("class.encoding", line = place.line),
        None => error,
    })?;
    Ok(vec![of_text(&text, headings)?])
}

fn of_text(text: &str, headings: impl Fn(&Row) -> usize) -> Result<Grid, Error> {
    // Excel for the Mac ends a line with CR alone.
    let text = &*text.replace("\r\n", "\n").replace('\r', "\n");
    let narrow = text.replace('，', ",").replace('；', ";");
    let readings = [
        (text, b','),
        (text, b';'),
        (text, b'\t'),
        (text, b'|'),
        (&narrow, b','),
        (&narrow, b';'),
    ];
    let fitness = |&(text, delimiter): &(&str, u8)| {
        let top: Vec<_> = rows(text, delimiter).take(TITLE_ROWS).collect();
        let known = top.iter().map(&headings).max().unwrap_or(0);
        // With no header to go by, it is the delimiter that splits most rows.
        let split = top.iter().filter(|row| known == 0 && row.width() > 1);
        (known, split.count())
    };
    let best = first_fittest(readings, fitness);
    let (text, delimiter) = best.unwrap_or(readings[0]);
    let (text, unclosed) = quotes::closed(text, delimiter.into());
    let mut rows: Vec<_> = rows(&text, delimiter)
        .take(MAX_ROWS + TITLE_ROWS + 1)
        .collect();
    if rows.len() > MAX_ROWS + TITLE_ROWS {
        return Err(too_many_rows());
    }
    for line in unclosed {
        let after = rows.partition_point(|row| row.line <= line);
        if let Some(row) = rows[..after].last_mut() {
            row.has_open_quote = true;
        }
    }
    Ok(Grid {
        name: String::new(),
        rows,
        delimiter: Some(delimiter.into()),
    })
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(|record| {
        let line = record.position().map_or(0, |at| line_of(text, at));
        Row::new(line, record.iter().map(String::from).collect())
    });
    rows.filter(|row| row.width() > 0)
}

/// A record's position is where the last one ended, which may be before line ends and blank lines.
fn line_of(text: &str, position: &csv::Position) -> u64 {
    let rest = text.as_bytes().iter().skip(position.byte() as usize);
    position.line() + rest.take_while(|byte| **byte == b'\n').count() as u64
}
