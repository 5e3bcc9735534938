//! Marking a class, as the tests do it.

use std::collections::BTreeMap;

use crate::support::{Folder, PRUNETREE};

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
