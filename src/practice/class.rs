//! A whole class's answers: a sheet in, and a marked sheet out.

use std::collections::BTreeMap;
use std::io::Write;

use super::feedback::Tutor;
use super::misconception::Misconception;
use super::{Answer, Marking, Problem};
use crate::base::chars::{folded, printable};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::export::table::spreadsheet;
use crate::figure::Style;
use crate::game::Ids;
use crate::say;

/// What each column may be headed, the likeliest first. The first three columns are required.
const HEADINGS: [&[&str]; 6] = [
    &["student", "studentname", "name", "studentid", "id", "学生", "姓名", "学生姓名", "学号"],
    &["problem", "exercise", "question", "题号", "题目", "问题", "题"],
    &[
        "pruned",
        "prunednodes",
        "prunedleaves",
        "cuts",
        "cut",
        "answer",
        "剪枝",
        "剪枝节点",
        "被剪节点",
        "被剪的节点",
        "剪掉的节点",
        "答案",
    ],
    &[
        "value",
        "rootvalue",
        "valueoftheroot",
        "valueofroot",
        "minimaxvalue",
        "根的值",
        "值",
        "根值",
        "根节点值",
        "根节点的值",
    ],
    &["values", "nodevalues", "节点值", "各节点的值"],
    &["studentid", "id", "学号"],
];
/// The header is looked for in this many rows, below any titles.
const TITLE_ROWS: usize = 50;

/// A sheet of answers.
pub struct Class {
    rows: Vec<Row>,
    /// Where commas do not separate cells, a spreadsheet may have written 2.1 as 2,1.
    decimal_commas: bool,
}

struct Row {
    line: u64,
    /// In the order of [`HEADINGS`].
    cells: [String; 6],
    /// Why the cells cannot be trusted.
    fault: Option<Error>,
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter).trim(csv::Trim::All);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// Where each column is, if `record` is the header.
fn columns(record: &csv::StringRecord) -> Option<[Option<usize>; 6]> {
    let plain = |cell| {
        let cell = folded(cell).to_lowercase();
        cell.split('(').next().unwrap_or_default().chars().filter(|c| c.is_alphanumeric()).collect::<String>()
    };
    let cells: Vec<_> = record.iter().map(plain).collect();
    let mut found = HEADINGS.map(|names| names.iter().find_map(|name| cells.iter().position(|cell| cell == name)));
    // Two students can share a name, so an id beside it is carried along.
    found[5] = found[5].filter(|id| Some(*id) != found[0]);
    found[..3].iter().all(Option::is_some).then_some(found)
}

/// `2,1` as `2.1`.
fn with_point(cell: &str) -> Option<String> {
    let (whole, part) = cell.split_once(',')?;
    let digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (digits(whole.trim_start_matches(['-', '−'])) && digits(part) && part.len() != 3)
        .then(|| format!("{whole}.{part}"))
}

impl Class {
    /// Reads a sheet as a spreadsheet saves it. The delimiter is the one under which there is a header.
    pub fn read(text: &str) -> Result<Self, Error> {
        let headed = |delimiter| {
            let mut top = records(text, delimiter).take(TITLE_ROWS).enumerate();
            top.find_map(|(at, record)| Some((delimiter, at, columns(&record)?, record)))
        };
        let Some((delimiter, at, places, header)) = b",;\t|".iter().copied().find_map(headed) else {
            return match text.contains(['，', '；']) {
                true => Self::read(&text.replace('，', ",").replace('；', ";")),
                false => Err(error!("class.header")),
            };
        };
        let width = |record: &csv::StringRecord| {
            (0..record.len()).rfind(|at| !record[*at].is_empty()).map_or(0, |at| at + 1)
        };
        let filled = records(text, delimiter).skip(at + 1).filter(|it| width(it) > 0 && columns(it).is_none());
        let rows = filled.map(|record| {
            let cells =
                places.map(|place| place.and_then(|place| record.get(place)).unwrap_or_default().to_owned());
            // An open quote takes the rows after it into its cell.
            let has_rows =
                |cell: &str| cell.lines().skip(1).any(|line| line.matches(char::from(delimiter)).count() > 1);
            let fault = match width(&record) {
                cells if cells > header.len() => Some(error!("class.cells", found = cells, columns = header.len())),
                _ => cells.iter().any(|cell| has_rows(cell)).then(|| error!("class.quote")),
            };
            Row { line: record.position().map_or(0, |at| line_of(text, at)), cells, fault }
        });
        let rows: Vec<_> = rows.collect();
        if rows.is_empty() {
            Err(error!("class.empty"))
        } else {
            Ok(Self { rows, decimal_commas: delimiter != b',' })
        }
    }

    /// Writes the marked sheet, and returns the line and the fault of each row that could not be marked.
    /// `names` are the problems that there are, and `load` is called once for each one that is answered.
    pub fn mark(
        &self,
        names: &[String],
        load: &dyn Fn(usize) -> Result<Problem, Error>,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<Vec<(u64, Error)>, Error> {
        let (language, mut problems) = (style.language, BTreeMap::new());
        let chosen: Vec<_> = self
            .rows
            .iter()
            .map(|row| row.fault.clone().map_or_else(|| choose(names, &row.cells[1]), Err))
            .collect();
        chosen.iter().flatten().for_each(|at| _ = problems.entry(*at).or_insert_with(|| load(*at)));
        let answers = || {
            self.rows.iter().zip(&chosen).map(|(row, at)| {
                let problem = problems[&at.clone()?].as_ref().map_err(Error::clone)?;
                Ok::<_, Error>((problem, self.answer(problem, row)?))
            })
        };
        let lettered = style.ids.is_none() && answers().flatten().any(|(_, answer)| answer.lettered);
        let style = Style { ids: if lettered { Some(Ids::Letters) } else { style.ids }, ..style.clone() };
        let heading = |keys: &str| keys.split(' ').map(|key| say!(language, &format!("class.{key}"))).collect();
        let mut table: Vec<Vec<String>> = vec![heading(
            "student problem result right missed extra value expected diagnosis node explanation conventions",
        )];
        table[0].extend(self.rows.iter().any(|row| !row.cells[5].is_empty()).then(|| say!(language, "class.id")));
        let (mut faults, mut causes) = (Vec::new(), Vec::new());
        for (row, answer) in self.rows.iter().zip(answers()) {
            let mut cells: Vec<_> = row.cells[..2].iter().map(|cell| printable(cell).into_owned()).collect();
            match answer {
                Ok((problem, answer)) => {
                    let marking = Marking::new(problem, &answer);
                    causes.extend((!marking.is_right()).then(|| marking.causes.first().copied()));
                    cells.extend(marked(
                        &Tutor { problem, narrator: &style.narrator(&problem.trace) },
                        &answer,
                        &marking,
                    ));
                }
                Err(fault) => {
                    let text = say!(language, "class.line", line = row.line, text = fault.message(language));
                    cells.push(say!(language, "class.error"));
                    cells.resize(10, String::new());
                    cells.push(
                        language.paragraph(&[text].into_iter().chain(fault.hint(language)).collect::<Vec<_>>()),
                    );
                    faults.push((row.line, fault));
                }
            }
            cells.resize(12, String::new());
            cells.push(printable(&row.cells[5]).into_owned());
            table.push(cells);
        }
        table.extend([Vec::new(), heading("misconception count")]);
        for cause in Misconception::ALL.iter().copied().map(Some).chain([None]) {
            let name = say!(language, &format!("misconception.{}", cause.map_or("unknown", Choice::name)));
            table.push(vec![name, causes.iter().filter(|found| **found == cause).count().to_string()]);
        }
        let width = table[0].len();
        table.iter_mut().for_each(|row| row.resize(width, String::new()));
        spreadsheet(table.into_iter(), out)?;
        Ok(faults)
    }

    fn answer(&self, problem: &Problem, row: &Row) -> Result<Answer, Error> {
        let [_, _, pruned, value, values, _] = &row.cells;
        if let Some(path) =
            with_point(pruned).filter(|path| self.decimal_commas && problem.trace.find(path).is_some())
        {
            return Err(error!("class.comma", found = pruned, path = path));
        }
        let value = with_point(value).unwrap_or_else(|| value.clone());
        let is_a_leaf = |value| problem.leaves().any(|leaf| problem.truth[leaf.index()] == value);
        if value.contains('.') && problem.trace.find(&value).is_some() && !value.parse().is_ok_and(is_a_leaf) {
            return Err(error!("class.spilt", found = value));
        }
        let options = pasted_options(pruned)?;
        let pasted = |option: &str| options.get(option).copied();
        let value = Some(value.as_str()).filter(|cell| !cell.is_empty()).or(pasted("value"));
        let values = Some(values.as_str()).filter(|cell| !cell.is_empty()).or(pasted("values"));
        Answer::read(problem, pasted("pruned").unwrap_or(pruned), value, values)
    }
}

/// A hand-in page's whole answer may have been pasted into one cell: `--pruned 2.2 --value 3`.
fn pasted_options(cell: &str) -> Result<BTreeMap<&str, &str>, Error> {
    let mut options = BTreeMap::new();
    for part in cell.split("--").skip(1).filter(|_| cell.contains("--pruned")) {
        let (name, rest) = part.split_once([' ', '=']).unwrap_or((part, ""));
        let is_repeated = options.insert(name, rest.trim().trim_matches(['"', '\''])).is_some();
        if is_repeated || !["pruned", "value", "values"].contains(&name) {
            return Err(error!("class.option", name = name));
        }
    }
    Ok(options)
}

/// A record's position is where the last one ended, which may be before line ends and blank lines.
fn line_of(text: &str, position: &csv::Position) -> u64 {
    let rest = text.as_bytes().iter().skip(position.byte() as usize);
    position.line() + rest.take_while(|byte| b"\r\n".contains(byte)).filter(|byte| **byte == b'\n').count() as u64
}

/// The problem that `cell` means: by its file's name, or by the one number in both, as in `3` for `problem-03`.
fn choose(names: &[String], cell: &str) -> Result<usize, Error> {
    let plain = folded(cell).to_lowercase();
    let wanted = plain.trim().trim_end_matches(".tree").trim_end_matches(".html");
    let number = |text: &str| {
        let whole = text.split_once(['.', ',']).filter(|(_, part)| part.bytes().all(|byte| byte == b'0'));
        let text = whole.map_or(text, |(whole, _)| whole).trim_end_matches(['题', ' ']);
        text.trim_start_matches(|c: char| !c.is_ascii_digit()).parse::<u64>().ok()
    };
    let fitting = |fits: &dyn Fn(&str) -> bool| (0..names.len()).filter(|at| fits(&names[*at])).collect::<Vec<_>>();
    let mut found = fitting(&|name| folded(name).to_lowercase() == wanted);
    let prefix = wanted
        .split(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default()
        .trim_end_matches([' ', '-', '_', '#']);
    let is_numbered = ["", "p", "q", "第"].contains(&prefix) || HEADINGS[1].contains(&prefix);
    if let Some(wanted) = number(wanted).filter(|_| found.is_empty() && is_numbered) {
        found = fitting(&|name| number(name) == Some(wanted));
    }
    match found[..] {
        [at] => Ok(at),
        [] => Err(error!("class.problem", found = cell)),
        [one, other, ..] => Err(error!("class.problems", found = cell, one = names[one], other = names[other])),
    }
}

/// The cells from `result` on.
fn marked(tutor: &Tutor<'_>, answer: &Answer, marking: &Marking<'_>) -> [String; 10] {
    let (trace, narrator) = (&tutor.problem.trace, tutor.narrator);
    let [right, missed, extra] = marking
        .leaves()
        .map(|leaves| leaves.into_iter().map(|leaf| tutor.word(leaf)).collect::<Vec<_>>().join(" "));
    let given = answer.values.get(&trace.root());
    [
        say!(narrator, if marking.is_right() { "class.correct" } else { "class.wrong" }),
        right,
        missed,
        extra,
        given
            .map(|claim| format!("{}{}", claim.bound.map_or("", |bound| bound.sign()), claim.value))
            .unwrap_or_else(|| say!(narrator, "class.ungiven")),
        trace.solution().value.to_string(),
        marking.causes.first().map(|cause| tutor.lesson(*cause)[0].clone()).unwrap_or_default(),
        marking.first_node().map(|node| tutor.word(node)).unwrap_or_default(),
        marking.mistakes.first().map(|mistake| marking.explain(tutor, *mistake)).unwrap_or_default(),
        tutor.conventions(false),
    ]
}
