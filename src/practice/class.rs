//! A whole class marked: a row for each answer, and a count of each misconception.

use std::collections::BTreeMap;
use std::io::Write;

use super::answer::Answer;
use super::answer_sheet::{AnswerSheet, Asked, Row};
use super::feedback::Tutor;
use super::marking::Marking;
use super::misconception::Misconception;
use super::problem::Problem;
use crate::base::chars::{printable, shortened};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::figure::Style;
use crate::write::table::spreadsheet;

/// The columns of the marked sheet, by their keys in the catalogue.
const COLUMNS: &str = "student problem result right missed extra value expected diagnosis node \
                       explanation conventions";

/// A row's cells by column.
type Cells = BTreeMap<&'static str, String>;

/// Writes the marked sheet, and returns what the marker should be warned of. `names` are the
/// problems that there are, and `load` is called once for each one that is answered.
pub fn mark_class(
    sheet: &AnswerSheet,
    names: &[String],
    load: &dyn Fn(usize) -> Result<Problem, Error>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<Vec<String>, Error> {
    let language = style.language;
    let mut problems = BTreeMap::new();
    let chosen: Vec<_> = sheet
        .rows
        .iter()
        .map(|row| row.problem_among(names))
        .collect();
    chosen
        .iter()
        .flatten()
        .for_each(|at| _ = problems.entry(*at).or_insert_with(|| load(*at)));
    // An answer is as large as its tree, so each is read twice and not kept.
    let answers = || {
        sheet.rows.iter().zip(&chosen).map(|(row, at)| {
            let problem = problems[&at.clone()?].as_ref().map_err(Error::clone)?;
            Ok::<_, Error>((problem, sheet.answer(problem, row)?))
        })
    };
    let ids = style
        .ids
        .or_else(|| answers().flatten().find_map(|(_, answer)| answer.ids()));
    let style = Style {
        ids,
        ..style.clone()
    };
    let asked = sheet.asked();
    let mut has_moves = false;
    let mut rows = Vec::new();
    let mut causes = Vec::new();
    let mut warnings = oddities(sheet, &chosen, language);
    for (row, answer) in sheet.rows.iter().zip(answers()) {
        let mut cells = match answer {
            Ok((problem, answer)) => {
                let marking = Marking::new(&answer);
                has_moves |= answer.best_move.is_some();
                causes.extend((!marking.is_right()).then(|| marking.causes.first().copied()));
                marked(
                    &Tutor {
                        problem,
                        narrator: &style.narrator(&problem.trace),
                    },
                    &answer,
                    &marking,
                    asked,
                )
            }
            Err(fault) => {
                let text = say!(
                    language,
                    "class.line",
                    line = row.line,
                    text = fault.message(language)
                );
                let explanation = language.paragraph(&Vec::from_iter(
                    [text.clone()].into_iter().chain(fault.hint(language)),
                ));
                warnings.push(text);
                Cells::from([
                    ("result", say!(language, "class.error")),
                    ("explanation", explanation),
                ])
            }
        };
        let own = [
            ("student", &row.student),
            ("problem", &row.problem),
            ("id", &row.id),
        ];
        cells.extend(own.map(|(column, cell)| (column, printable(cell).into_owned())));
        rows.push(cells);
    }
    let mut columns: Vec<_> = COLUMNS.split(' ').collect();
    columns.extend(
        ["move", "best"]
            .into_iter()
            .filter(|_| has_moves || asked.best_move),
    );
    columns.extend(
        sheet
            .rows
            .iter()
            .any(|row| !row.id.is_empty())
            .then_some("id"),
    );
    write(&columns, rows, &causes, language, out)?;
    Ok(warnings)
}

/// The columns that are not marked, and the students who answer a problem twice.
fn oddities(
    sheet: &AnswerSheet,
    chosen: &[Result<usize, Error>],
    language: Language,
) -> Vec<String> {
    let shown = |text: &str| printable(&shortened(text, 60)).into_owned();
    let columns = language.list(sheet.ignored.iter().take(20).map(|heading| shown(heading)));
    let ignored =
        (!sheet.ignored.is_empty()).then(|| say!(language, "class.ignored", columns = columns));
    let mut lines = BTreeMap::new();
    let repeated = sheet.rows.iter().zip(chosen).filter_map(
        |(
            Row {
                line, student, id, ..
            },
            problem,
        )| {
            let first = *lines
                .entry((student, id, problem.as_ref().ok()?))
                .or_insert(line);
            (first != line && !student.is_empty()).then(|| {
                say!(
                    language,
                    "class.repeated",
                    line = line,
                    student = shown(student),
                    first = first
                )
            })
        },
    );
    ignored.into_iter().chain(repeated).collect()
}

fn marked(tutor: &Tutor<'_>, answer: &Answer<'_>, marking: &Marking<'_>, asked: Asked) -> Cells {
    let problem = tutor.problem;
    let narrator = tutor.narrator;
    let value = answer.values.get(&tutor.problem.trace.root());
    let result =
        match (asked.value && value.is_none()) || (asked.best_move && answer.best_move.is_none()) {
            _ if !marking.is_right() => "class.wrong",
            true => "class.incomplete",
            false => "class.correct",
        };
    let words = |nodes: Vec<_>| {
        nodes
            .into_iter()
            .map(|node| tutor.word(node))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let [right, missed, extra] = marking.leaves().map(words);
    let value = value.map(|claim| {
        format!(
            "{}{}",
            claim.bound.map_or("", |bound| bound.sign()),
            claim.value
        )
    });
    let ungiven = || say!(narrator, "class.ungiven");
    Cells::from([
        ("result", say!(narrator, result)),
        ("right", right),
        ("missed", missed),
        ("extra", extra),
        ("value", value.unwrap_or_else(ungiven)),
        ("expected", problem.trace.solution().value.to_string()),
        (
            "diagnosis",
            marking
                .causes
                .first()
                .map(|cause| tutor.lesson(*cause)[0].clone())
                .unwrap_or_default(),
        ),
        (
            "node",
            marking
                .first_node()
                .map(|node| tutor.word(node))
                .unwrap_or_default(),
        ),
        (
            "explanation",
            marking
                .mistakes
                .first()
                .map(|it| marking.explain(tutor, *it))
                .unwrap_or_default(),
        ),
        ("conventions", tutor.conventions(false)),
        (
            "move",
            answer
                .best_move
                .map_or_else(ungiven, |node| tutor.word(node)),
        ),
        (
            "best",
            problem
                .best_move()
                .map(|node| tutor.word(node))
                .unwrap_or_default(),
        ),
    ])
}

fn write(
    columns: &[&str],
    rows: Vec<Cells>,
    causes: &[Option<Misconception>],
    language: Language,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    let heading = |keys: &[&str]| {
        keys.iter()
            .map(|key| say!(language, &format!("class.{key}")))
            .collect()
    };
    let rows = rows.into_iter().map(|mut cells| {
        columns
            .iter()
            .map(|key| cells.remove(key).unwrap_or_default())
            .collect()
    });
    let counts = Misconception::ALL
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .map(|cause| {
            let name = say!(
                language,
                &format!("misconception.{}", cause.map_or("unknown", Choice::name))
            );
            vec![
                name,
                causes
                    .iter()
                    .filter(|found| **found == cause)
                    .count()
                    .to_string(),
            ]
        });
    let table = [heading(columns)]
        .into_iter()
        .chain(rows)
        .chain([Vec::new(), heading(&["misconception", "count"])]);
    let padded = |mut row: Vec<String>| {
        row.resize(columns.len(), String::new());
        row
    };
    spreadsheet(table.chain(counts).map(padded), out)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

    use super::*;
    use crate::search::Options;
    use crate::source::Source;

    #[test]
    fn any_sheet_that_is_read_gets_a_row_for_each_answer() {
        let cell = r#"(1|2|3\.2|none|C|6|"|,|;|\t|\r?\n|=|<=|--pruned |--value |，|\PC){0,5}"#;
        let rows = prop::collection::vec((cell, cell, cell), 1..6);
        let config = Config {
            cases: 2000,
            failure_persistence: None,
            ..Config::default()
        };
        let mut runner =
            TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
        let load = |_| Problem::new(&Source::builtin("bags", &Options::default())?);
        let marked = runner.run(&rows, |rows| {
            let rows = rows
                .iter()
                .map(|(name, pruned, value)| format!("{name},1,{pruned},{value}\n"));
            let text = format!("student,problem,pruned,value\n{}", rows.collect::<String>());
            let Ok(sheet) = AnswerSheet::read(&text) else {
                return Ok(());
            };
            let mut out = Vec::new();
            mark_class(&sheet, &["1".into()], &load, &Style::default(), &mut out).unwrap();
            let records = csv::Reader::from_reader(&out[..])
                .into_records()
                .map(Result::unwrap);
            let answers = records.take_while(|record| record.iter().any(|cell| !cell.is_empty()));
            prop_assert_eq!(answers.count(), sheet.rows.len());
            Ok(())
        });
        marked.unwrap();
    }
}
