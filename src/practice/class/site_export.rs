//! A course site's own export of its gradebook, whose form an upload must have.

use super::cells::{POINTS_POSSIBLE, filled};
use super::grid::{Grid, Row, TITLE_ROWS, grids};
use super::headings::{Chosen, Column, Columns, plain};
use super::roster::{Roster, tab_with_students};
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::export::table::{Form, Spreadsheet};
use crate::game::Student;

/// What else sites say of a student, as [`plain`] leaves the headings. Canvas refuses a file without
/// its `Section`. Any other column may be a grade, which is never repeated: it may be out of date.
const DETAILS: &str = "section sections integrationid rootaccount institution department group \
                       groups lastaccess availability childcourseid role identifier class \
                       序号 班级 专业 院系 学院";
/// Brightspace wants this as the last column, and a score's heading to end in its own words.
const END_OF_LINE: &str = "endoflineindicator";

pub(crate) struct SiteExport {
    /// Every cell exactly as it was.
    grid: Grid,
    /// The index of the header among the rows.
    header: usize,
    /// The places of the columns that say who a row is about.
    kept: Vec<usize>,
    end_of_line: Option<usize>,
    has_byte_order_mark: bool,
    /// One for each row below the header.
    pub(super) members: Vec<Option<Member>>,
}

/// A student as the site knows them.
pub(super) struct Member {
    pub student: Student,
    /// Every id and address in the row, the likeliest first.
    pub ids: Vec<String>,
}

impl SiteExport {
    /// Of the `chosen` columns, it takes those whose headings it has.
    pub fn read(bytes: &[u8], chosen: &mut [Chosen]) -> Result<Self, Error> {
        let mut grids = grids(bytes, |row| Columns::known_in(row, chosen))?;
        let trimmed: Vec<_> = grids.iter().cloned().map(Grid::trimmed).collect();
        let tops = trimmed
            .iter()
            .flat_map(|it| it.rows.iter().take(TITLE_ROWS));
        let chosen = Chosen::spend_on(chosen, &Vec::from_iter(tops.cloned()));
        let tab = tab_with_students(&trimmed, &chosen)?;
        let roster = Roster::of(&trimmed[tab], &chosen)?;
        let header = roster.header.ok_or_else(|| error!("roster.header"))?;
        let member = |(student, row): (Option<Student>, &Row)| {
            let places = [Column::Id, Column::Email].map(|it| roster.columns.places(it));
            let ids = places.into_iter().flatten().map(|it| filled(row.cell(it)));
            // Brightspace writes `#` before an id.
            let ids = ids.map(|id| id.trim_start_matches('#').to_owned());
            Some(Member {
                student: student?,
                ids: ids.filter(|id| !id.is_empty()).collect(),
            })
        };
        let headed = Columns::of(header);
        let is_kept = |place: &usize| {
            let heading = header.cell(*place);
            // An assignment may be called `Email (4711)`.
            let has_number = heading
                .split_once(['(', '['])
                .is_some_and(|(_, remark)| remark.contains(char::is_numeric));
            let is_detail = DETAILS.split_whitespace().any(|it| it == plain(heading));
            !has_number
                && (is_detail || headed.is_personal(*place) || roster.columns.is_personal(*place))
        };
        let grid = grids.swap_remove(tab);
        Ok(Self {
            header: grid.rows.len() - roster.rows.len() - 1,
            kept: (0..header.width()).filter(is_kept).collect(),
            end_of_line: header.cells.iter().position(|it| plain(it) == END_OF_LINE),
            // A site that expects no byte-order mark would misread the first heading.
            has_byte_order_mark: grid.delimiter.is_none()
                || encoding_rs::Encoding::for_bom(bytes).is_some(),
            members: roster
                .students()?
                .into_iter()
                .zip(roster.rows)
                .map(member)
                .collect(),
            grid,
        })
    }

    /// Writes its rows with one new column. There is one of the `scores` for each of the `members`.
    pub(super) fn with_scores(
        &self,
        heading: &str,
        full_marks: &Number,
        scores: Vec<Option<Number>>,
    ) -> Spreadsheet {
        let heading = match self.end_of_line {
            Some(_) => format!("{heading} Points Grade"),
            None => heading.into(),
        };
        let mut column = vec![String::new(); self.header];
        column.push(heading);
        for (row, score) in self.grid.rows[self.header + 1..].iter().zip(scores) {
            let gives_full_marks = row.cell(0).trim() == POINTS_POSSIBLE;
            let score = score.or(gives_full_marks.then(|| full_marks.clone()));
            column.push(score.map(|score| score.to_string()).unwrap_or_default());
        }
        let rows = self.grid.rows.iter().zip(column).map(|(row, new)| {
            let cell = |place: &usize| row.cell(*place).to_owned();
            let kept = self.kept.iter().map(cell);
            kept.chain([new])
                .chain(self.end_of_line.iter().map(cell))
                .collect()
        });
        let form = Form::Exact {
            delimiter: self.grid.delimiter.map_or(b',', |it| it as u8),
            has_mark: self.has_byte_order_mark,
        };
        let rows = rows.collect();
        Spreadsheet { rows, form }
    }
}
