//! A class's answers, read as a spreadsheet saves them.

use std::collections::BTreeMap;

use csv::StringRecord;

use super::answer::Answer;
use super::numbering::choose;
use super::problem::Problem;
use crate::base::chars::{folded, grouped};
use crate::base::error::{Error, error};

/// The header is looked for in this many rows, below any titles.
const TITLE_ROWS: usize = 50;
const MAX_ROWS: usize = 50_000;

/// What each column may be headed, the likeliest first. The first three columns are required.
const HEADINGS: [&str; 7] = [
    "student studentname name studentid id 学生 姓名 学生姓名 学号",
    "problem exercise question 题号 题目 问题 题",
    "pruned prunednodes prunedleaves cuts cut answer 剪枝 剪枝节点 被剪节点 被剪的节点 被剪去的节点 被剪去 剪掉的节点 答案",
    "value rootvalue valueoftheroot valueofroot minimaxvalue root 根的值 值 根值 根节点值 根节点的值",
    "values nodevalues 节点值 各节点的值",
    "move bestmove 最佳走法 最佳着法 最佳选择 走法",
    "studentid id 学号",
];

/// The answers of a class.
pub struct AnswerSheet {
    pub(super) rows: Vec<Row>,
    /// The headings that mean nothing to the marking.
    pub(super) ignored: Vec<String>,
    /// Where commas do not separate cells, a spreadsheet may have written 2.1 as 2,1.
    decimal_commas: bool,
}

/// What a sheet asks for beyond the cuts: the columns that are not wholly empty.
#[derive(Clone, Copy)]
pub(super) struct Asked {
    pub value: bool,
    pub best_move: bool,
}

/// One student's answer to one problem.
pub(super) struct Row {
    pub line: u64,
    pub student: String,
    pub id: String,
    pub problem: String,
    pruned: String,
    value: String,
    values: String,
    best_move: String,
    /// Why the cells cannot be trusted.
    fault: Option<Error>,
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .trim(csv::Trim::All);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// Where each column of [`HEADINGS`] is, if `record` is the header.
fn columns(record: &StringRecord) -> Option<[Option<usize>; 7]> {
    let plain = |cell| {
        let cell = folded(cell).to_lowercase().replace("结点", "节点");
        cell.split('(')
            .next()
            .unwrap_or_default()
            .chars()
            .filter(|c| c.is_alphanumeric())
            .collect::<String>()
    };
    let cells: Vec<_> = record.iter().map(plain).collect();
    let find = |names: &str| {
        names
            .split(' ')
            .find_map(|name| cells.iter().position(|cell| cell == name))
    };
    let [student, problem, pruned, value, values, best_move, id] = HEADINGS.map(find);
    // Two students can share a name, so an id beside it is carried along.
    let id = id.filter(|_| id != student);
    student
        .and(problem)
        .and(pruned)
        .map(|_| [student, problem, pruned, value, values, best_move, id])
}

/// `2,1` as `2.1`.
fn with_point(cell: &str) -> Option<String> {
    let (whole, part) = cell.split_once(',')?;
    let digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (digits(whole.trim_start_matches(['-', '−'])) && digits(part) && part.len() != 3)
        .then(|| format!("{whole}.{part}"))
}

impl AnswerSheet {
    /// Reads a sheet as a spreadsheet saves it. The delimiter is the one under which there is a
    /// header.
    pub fn read(text: &str) -> Result<Self, Error> {
        let headed = |delimiter| {
            let mut top = records(text, delimiter).take(TITLE_ROWS).enumerate();
            top.find_map(|(at, record)| Some((delimiter, at, columns(&record)?, record)))
        };
        let Some((delimiter, at, places, header)) = b",;\t|".iter().copied().find_map(headed)
        else {
            return match text.contains(['，', '；']) {
                true => Self::read(&text.replace('，', ",").replace('；', ";")),
                false => Err(error!("class.header")),
            };
        };
        let width = |record: &StringRecord| {
            (0..record.len())
                .rfind(|at| !record[*at].is_empty())
                .map_or(0, |at| at + 1)
        };
        let filled = records(text, delimiter)
            .skip(at + 1)
            .filter(|it| width(it) > 0 && columns(it).is_none());
        let rows = filled.map(|record| {
            let cells = places.map(|place| {
                place
                    .and_then(|place| record.get(place))
                    .unwrap_or_default()
                    .to_owned()
            });
            // An open quote takes the rows after it into its cell.
            let has_rows = |cell: &str| {
                cell.lines()
                    .skip(1)
                    .any(|line| line.matches(char::from(delimiter)).count() > 1)
            };
            let fault = match (record.iter().find(|cell| has_rows(cell)), width(&record)) {
                (Some(cell), _) => Some(error!("class.quote", count = cell.lines().count() - 1)),
                (None, cells) => (cells > header.len())
                    .then(|| error!("class.cells", found = cells, columns = header.len())),
            };
            let line = record.position().map_or(0, |at| line_of(text, at));
            let [student, problem, pruned, value, values, best_move, id] = cells;
            Row {
                line,
                student,
                id,
                problem,
                pruned,
                value,
                values,
                best_move,
                fault,
            }
        });
        let rows: Vec<_> = rows.take(MAX_ROWS + 1).collect();
        let ignored = header
            .iter()
            .enumerate()
            .filter(|(at, heading)| !heading.is_empty() && !places.contains(&Some(*at)));
        let ignored = ignored.map(|(_, heading)| heading.to_owned()).collect();
        if rows.is_empty() {
            Err(error!("class.empty"))
        } else if rows.len() > MAX_ROWS {
            Err(error!(Limit, "limit.rows", most = grouped(MAX_ROWS as u64)))
        } else {
            Ok(Self {
                rows,
                ignored,
                decimal_commas: delimiter != b',',
            })
        }
    }

    pub(super) fn asked(&self) -> Asked {
        let is_used = |cell: fn(&Row) -> &str| {
            self.rows
                .iter()
                .any(|row| row.fault.is_none() && !cell(row).is_empty())
        };
        Asked {
            value: is_used(|row| &row.value),
            best_move: is_used(|row| &row.best_move),
        }
    }

    pub(super) fn answer<'p>(&self, problem: &'p Problem, row: &Row) -> Result<Answer<'p>, Error> {
        let Row {
            pruned,
            value,
            values,
            best_move,
            ..
        } = row;
        if let Some(path) = with_point(pruned)
            .filter(|path| self.decimal_commas && problem.trace.find(path).is_some())
        {
            return Err(error!("class.comma", found = pruned, path = path));
        }
        let value = with_point(value).unwrap_or_else(|| value.clone());
        let is_a_leaf = |value| {
            problem
                .leaves()
                .any(|leaf| problem.truth[leaf.index()] == value)
        };
        if value.contains('.')
            && problem.trace.find(&value).is_some()
            && !value.parse().is_ok_and(is_a_leaf)
        {
            return Err(error!("class.spilt", found = value));
        }
        let options = pasted_options(pruned)?;
        let given = |cell, option| {
            Some(cell)
                .filter(|cell: &&str| !cell.is_empty())
                .or(options.get(option).copied())
        };
        let pruned = options.get("pruned").copied().unwrap_or(pruned);
        Answer::read(
            problem,
            pruned,
            [
                given(&value, "value"),
                given(values, "values"),
                given(best_move, "move"),
            ],
        )
    }
}

impl Row {
    /// The index of the row's problem among `names`.
    pub fn problem_among(&self, names: &[String]) -> Result<usize, Error> {
        self.fault
            .clone()
            .map_or_else(|| choose(names, &self.problem), Err)
    }
}

/// A hand-in page's whole answer may have been pasted into one cell: `--pruned 2.2 --value 3`.
fn pasted_options(cell: &str) -> Result<BTreeMap<&str, &str>, Error> {
    let mut options = BTreeMap::new();
    for part in cell
        .split("--")
        .skip(1)
        .filter(|_| cell.contains("--pruned"))
    {
        let (name, rest) = part.split_once([' ', '=']).unwrap_or((part, ""));
        let is_repeated = options
            .insert(name, rest.trim().trim_matches(['"', '\'']))
            .is_some();
        if is_repeated || !["pruned", "value", "values", "move"].contains(&name) {
            return Err(error!("class.option", name = name));
        }
    }
    Ok(options)
}

/// A record's position is where the last one ended, which may be before line ends and blank lines.
fn line_of(text: &str, position: &csv::Position) -> u64 {
    let rest = text.as_bytes().iter().skip(position.byte() as usize);
    position.line()
        + rest
            .take_while(|byte| b"\r\n".contains(byte))
            .filter(|byte| **byte == b'\n')
            .count() as u64
}
