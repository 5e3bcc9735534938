//! Examining a Python function, and the gradebook of many.

use std::collections::BTreeMap;

use prunetree::front_end::examine::{self, Behaviour, Brief, ResultPart, Sample, SampleNode};
use prunetree::front_end::{Choice, ProgramScores, Spreadsheet};
use prunetree::{Language, Number};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use crate::{Error, values};

/// The choice that the keyword `name` makes.
fn chosen<C: Choice>(name: &'static str, word: &str) -> PyResult<C> {
    C::named(word)
        .map_err(|error| Error::new_err((format!("`{name}`: {error}"), error.code(), name)))
}

/// The message `key` of the catalogue.
#[pyfunction]
#[pyo3(signature = (lang, key, /, **arguments))]
pub fn say(lang: &str, key: &str, arguments: Option<&Bound<'_, PyDict>>) -> PyResult<String> {
    let arguments: Option<BTreeMap<String, Bound<'_, PyAny>>> =
        arguments.map(|it| it.extract()).transpose()?;
    let arguments = arguments.unwrap_or_default();
    let arguments = Vec::from_iter(arguments.iter().map(|(name, it)| (name.as_str(), it as _)));
    Ok(chosen::<Language>("lang", lang)?.say(key, &arguments))
}

#[derive(FromPyObject)]
pub struct Asked {
    expect: String,
    returns: String,
    root: String,
    min_plies: usize,
    depth: Option<usize>,
    ties: Option<String>,
    seed: u64,
    lang: String,
}

/// The parts of a result, its text, and the reads. `python/prunetree/_trials.py` describes this.
type Observed = (
    Option<Vec<(Option<f64>, Option<usize>)>>,
    String,
    Option<Vec<usize>>,
);

fn observe(run: &Bound<'_, PyAny>, nodes: &[SampleNode]) -> PyResult<Behaviour> {
    let plain = |it: &SampleNode| {
        (
            it.name.clone(),
            it.turn.name(),
            it.value,
            it.children.start,
            it.children.end,
        )
    };
    let nodes = Vec::from_iter(nodes.iter().map(plain));
    let (parts, shown, reads): Observed = run.call1((nodes,))?.extract()?;
    let part = |(number, child)| ResultPart { number, child };
    let result = parts.map(|parts| parts.into_iter().map(part).collect());
    Ok(Behaviour {
        result,
        shown,
        reads,
    })
}

/// The fields of the report on a program. `run` runs it on the nodes of one tree.
#[pyfunction]
pub fn examine_on_trees<'py>(
    run: &Bound<'py, PyAny>,
    asked: Asked,
) -> PyResult<Bound<'py, PyDict>> {
    let brief = Brief {
        expect: chosen("expect", &asked.expect)?,
        returns: chosen("returns", &asked.returns)?,
        root: chosen("root", &asked.root)?,
        min_plies: asked.min_plies,
        depth: asked.depth,
        ties: asked.ties.map(|it| chosen("ties", &it)).transpose()?,
        seed: asked.seed,
    };
    let mut interruption = None;
    let program = |nodes: &[SampleNode]| {
        observe(run, nodes)
            .map_err(|it| interruption = Some(it))
            .ok()
    };
    let report = examine::examine(&brief, chosen("lang", &asked.lang)?, program);
    let report =
        report.map_err(|error| interruption.unwrap_or(Error::new_err(error.to_string())))?;
    let fields = PyDict::new(run.py());
    fields.set_item("verdict", report.verdict.name())?;
    fields.set_item(
        "tree",
        report.tree.map(|it| lists(run.py(), &it)).transpose()?,
    )?;
    fields.set_item("notation", report.notation)?;
    fields.set_item("misconception", report.misconception.map(Choice::name))?;
    fields.set_item("is_pruning_unseen", report.is_pruning_unseen)?;
    fields.set_item("paragraphs", report.paragraphs)?;
    fields.set_item("drawing", report.drawing)?;
    fields.set_item("pictures", report.pictures)?;
    Ok(fields)
}

fn lists<'py>(py: Python<'py>, sample: &Sample) -> PyResult<Bound<'py, PyAny>> {
    if sample.children.is_empty() {
        return Ok(PyInt::new(py, sample.value).into_any());
    }
    let children = sample.children.iter().map(|it| lists(py, it));
    Ok(PyList::new(py, children.collect::<PyResult<Vec<_>>>()?)?.into_any())
}

fn written(sheet: &Spreadsheet) -> PyResult<Vec<u8>> {
    let mut bytes = Vec::new();
    sheet.write(&mut bytes)?;
    Ok(bytes)
}

/// `rows` as CSV in which no cell can run as a formula.
#[pyfunction]
pub fn spreadsheet(rows: Vec<Vec<String>>) -> PyResult<Vec<u8>> {
    written(&Spreadsheet::new(rows))
}

/// The gradebook as CSV, in the form of the export `like` if there is one, and the warnings.
#[pyfunction]
pub fn gradebook(
    title: String,
    parts: Vec<(String, Bound<'_, PyAny>)>,
    submissions: Vec<([String; 2], Vec<Bound<'_, PyAny>>)>,
    like: Option<Vec<u8>>,
    lang: &str,
) -> PyResult<(Vec<u8>, Vec<String>)> {
    let number = |it: &Bound<'_, PyAny>| -> PyResult<Number> {
        values::number(it)?.ok_or_else(|| Error::new_err(format!("{it:?} is no number of points")))
    };
    let mut scores = ProgramScores {
        title,
        parts: Vec::new(),
        submissions: Vec::new(),
    };
    for (name, points) in parts {
        scores.parts.push((name, number(&points)?));
    }
    for (who, earned) in submissions {
        scores
            .submissions
            .push((who, earned.iter().map(number).collect::<PyResult<_>>()?));
    }
    let language = chosen("lang", lang)?;
    let (sheet, warnings) = match like {
        Some(export) => scores
            .like(&export, language)
            .map_err(|it| Error::new_err(it.report(language)))?,
        None => (scores.gradebook(language), Vec::new()),
    };
    Ok((written(&sheet)?, warnings))
}
