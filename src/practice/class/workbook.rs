//! The cells of an Excel or OpenDocument workbook, as text.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, Xlsx};

use crate::base::chars::grouped;
use crate::base::error::{Error, error};

const MAX_UNPACKED_BYTES: u64 = 128 << 20;
/// Blank cells count where they stand left of a filled one.
const MAX_CELLS: usize = 3_000_000;

/// One tab of a workbook: its name, and the rows that have cells, by their numbers from 1.
pub(super) struct Tab {
    pub name: String,
    pub rows: BTreeMap<u64, Vec<String>>,
}

/// Nothing, if `bytes` are no workbook.
pub(super) fn tabs(bytes: &[u8]) -> Option<Result<Vec<Tab>, Error>> {
    const ZIP: &[u8] = b"PK\x03\x04";
    // Excel's old format, and any workbook with a password.
    const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
    if bytes.starts_with(COMPOUND_FILE) {
        return Some(Err(error!("workbook.old")));
    }
    bytes.starts_with(ZIP).then(|| unpack(bytes))
}

fn unreadable(cause: impl Display) -> Error {
    error!("workbook", cause = cause)
}

fn unpack(bytes: &[u8]) -> Result<Vec<Tab>, Error> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if archive.decompressed_size() > Some(MAX_UNPACKED_BYTES.into()) {
        return Err(error!(
            Limit,
            "limit.workbook",
            most = MAX_UNPACKED_BYTES >> 20
        ));
    }
    let mut collected = SparseRows::default();
    if archive.index_for_name("content.xml").is_some() {
        collected.read_ods(bytes)?;
    } else {
        collected.read_xlsx(bytes)?;
    }
    Ok(collected.tabs)
}

#[derive(Default)]
struct SparseRows {
    tabs: Vec<Tab>,
    cells: usize,
}

impl SparseRows {
    fn read_xlsx(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        let tabs = workbook.sheets_metadata().to_vec();
        for tab in tabs
            .iter()
            .filter(|tab| tab.typ == calamine::SheetType::WorkSheet)
        {
            self.begin(&tab.name);
            // Cell by cell, since one stray cell far away would make a whole range enormous.
            let mut cells = workbook
                .worksheet_cells_reader(&tab.name)
                .map_err(unreadable)?;
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                let format = cells
                    .styles()
                    .get(style)
                    .and_then(|it| it.number_format.as_ref());
                let text = text_of(&cell.get_value().clone().into());
                let text = with_zeros(text, format.map_or("", |it| &it.format_code));
                self.add(row as usize, column as usize, text)?;
            }
        }
        Ok(())
    }

    fn read_ods(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
        for name in workbook.sheet_names() {
            self.begin(&name);
            let range = workbook.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                self.add(top as usize + row, left as usize + column, text_of(data))?;
            }
        }
        Ok(())
    }

    fn begin(&mut self, name: &str) {
        self.tabs.push(Tab {
            name: name.into(),
            rows: BTreeMap::new(),
        });
    }

    fn add(&mut self, row: usize, column: usize, text: String) -> Result<(), Error> {
        let Some(tab) = self.tabs.last_mut().filter(|_| !text.trim().is_empty()) else {
            return Ok(());
        };
        let cells = tab.rows.entry(row as u64 + 1).or_default();
        self.cells += (column + 1).saturating_sub(cells.len());
        if self.cells > MAX_CELLS {
            return Err(error!(
                Limit,
                "limit.cells",
                most = grouped(MAX_CELLS as u64)
            ));
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }
}

fn text_of(data: &Data) -> String {
    match data {
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            let clock = format!("{hour:02}:{minute:02}:{second:02}");
            // A date and its clock may have a column each.
            match moment.as_f64() {
                ..1.0 => clock,
                days if days.fract() == 0.0 => date,
                _ => format!("{date} {clock}"),
            }
        }
        // OpenDocument writes the clock 09:05 as `PT09H05M00S`.
        Data::DurationIso(clock) => clock.replace(['H', 'M'], ":").replace(['P', 'T', 'S'], ""),
        other => other.to_string(),
    }
}

/// The id 71 under the number format `00000` is shown, and meant, as `00071`.
fn with_zeros(text: String, format: &str) -> String {
    let is_padded = format.bytes().all(|byte| byte == b'0') && text.parse::<u64>().is_ok();
    let width = if is_padded { format.len().min(40) } else { 0 };
    format!("{text:0>width$}")
}
