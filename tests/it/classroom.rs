//! Marking a class, as the tests do it.

use std::collections::BTreeMap;

use crate::support::{Folder, PRUNETREE, python};

/// A row's cells by their headings.
pub type Row = BTreeMap<String, String>;

/// The first table of a CSV text.
pub fn table(text: &str) -> Vec<Row> {
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize();
    let rows = rows.map(Result::<Row, _>::unwrap);
    rows.take_while(|row| row.values().any(|cell| !cell.is_empty()))
        .collect()
}

/// The cells under these headings, a row to a text.
pub fn cells(rows: &[Row], headings: &str) -> Vec<String> {
    let of_row = |row: &Row| {
        let cells = headings.split(',').map(|heading| row[heading].as_str());
        cells.collect::<Vec<_>>().join(",")
    };
    rows.iter().map(of_row).collect()
}

pub struct Marked {
    pub rows: Vec<Row>,
    pub sheet: String,
    /// Its lines, without the byte order mark.
    pub gradebook: Vec<String>,
    pub warnings: String,
}

/// Marks the file `answers` against the problems in `set`.
pub fn mark_file(folder: &Folder, set: &str, answers: &str, more: &[&str]) -> Marked {
    let words = ["mark", set, "--answers", answers, "--gradebook", "book.csv"];
    let ran = folder.tool(PRUNETREE, &[&words, more].concat());
    let gradebook = folder.read("book.csv").replace('\u{feff}', "");
    Marked {
        rows: table(&ran.out),
        sheet: ran.out,
        gradebook: gradebook.lines().map(String::from).collect(),
        warnings: ran.err,
    }
}

pub fn mark(folder: &Folder, set: &str, sheet: &str, more: &[&str]) -> Marked {
    folder.write("class.csv", sheet);
    mark_file(folder, set, "class.csv", more)
}

/// How the line begins that a hand-in page copies.
pub fn opening(page: &str) -> String {
    let (_, rest) = page.split_once("\"opening\":\"").unwrap();
    rest.split('"').next().unwrap().into()
}

/// The path of a sheet in tests/cases/sheets.
pub fn case(name: &str) -> String {
    format!("{}/tests/cases/sheets/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// An answer line for the bag game, with these fields.
pub fn bags_line(folder: &Folder, fields: &str) -> String {
    let page = folder.line("draw bags --quiz --hand-in");
    format!("{} {fields} end", opening(&page))
}

/// Writes a workbook with a tab for each name and CSV text, which has no quotes.
pub fn write_workbook(folder: &Folder, file: &str, tabs: &[[&str; 2]]) {
    let script = "import sys, xlsxwriter
with xlsxwriter.Workbook(sys.argv[1]) as book:
    for name, text in zip(sys.argv[2::2], sys.argv[3::2]):
        tab = book.add_worksheet(name)
        for row, line in enumerate(text.splitlines()):
            tab.write_row(row, 0, line.split(','))";
    folder.tool(
        &python(),
        &[&["-c", script, file], tabs.as_flattened()].concat(),
    );
}
