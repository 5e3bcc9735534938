//! Options as keywords.

use std::ffi::OsString;

use prunetree::Language;
use prunetree::front_end::{Choice, Command, Definition, Kind, SetTo, Setting, definitions};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyInt, PyList, PyString, PyTuple};

use crate::Error;

/// What the package does by its methods instead.
const NOT_KEYWORDS: [&str; 4] = ["output", "open", "json", "quiz"];

pub fn keyword(name: &str) -> String {
    match name {
        "from" => "from_".into(),
        _ => name.replace('-', "_"),
    }
}

/// Python's spelling of an option in a message.
pub fn spelling(setting: &Setting, _: Language) -> String {
    let keyword = keyword(setting.name);
    match &setting.state {
        SetTo::On => format!("`{keyword}`"),
        SetTo::Off => format!("`{keyword}=False`"),
        SetTo::Value(value) if value.parse::<i64>().is_ok() => format!("`{keyword}={value}`"),
        SetTo::Value(value) => format!("`{keyword}={value:?}`"),
    }
}

pub fn command(name: &str) -> PyResult<Command> {
    Command::named(name).map_err(|error| Error::new_err(error.to_string()))
}

fn offered(command: Command) -> impl Iterator<Item = &'static Definition> {
    definitions(command).filter(|option| !NOT_KEYWORDS.contains(&option.name))
}

/// A keyword's name, kind, choices, default and help.
type Described = (
    String,
    &'static str,
    Vec<&'static str>,
    &'static str,
    String,
);

/// The keywords of the command `name`.
#[pyfunction]
pub fn keywords(name: &str) -> PyResult<Vec<Described>> {
    let command = command(name)?;
    let describe = |option: &Definition| {
        let kind = match (option.kind)() {
            Kind::Switch => "switch",
            Kind::Choice(_) => "choice",
            _ => "value",
        };
        let mut help = option.help(command, Language::English, spelling);
        // The command tells how to turn such a switch off.
        if option.is_switch() && option.default == "yes" {
            help.insert_str(0, "If False: ");
        }
        (
            keyword(option.name),
            kind,
            option.choices(),
            option.default,
            help,
        )
    };
    let listed = offered(command).filter(|option| !option.hidden_in.contains(&command));
    Ok(listed.map(describe).collect())
}

/// Each of `options` by its name, with its value as it would be typed. `None` means not given.
pub fn typed(command: Command, options: &Bound<'_, PyDict>) -> PyResult<Vec<(String, OsString)>> {
    let mut typed = Vec::new();
    for (word, value) in options {
        let word = word.extract::<String>()?;
        let Some(option) = offered(command).find(|it| keyword(it.name) == word) else {
            let known = Vec::from_iter(offered(command).map(|it| keyword(it.name)));
            let errors = options.py().import("prunetree._errors")?;
            let error = errors.call_method1("unknown_keyword", (word, known))?;
            return Err(PyErr::from_value(error));
        };
        let parts = if value.is_none() {
            Vec::new()
        } else {
            parts(&value)?
        };
        let values = match (option.kind)() {
            Kind::List(_) => parts,
            Kind::Switch if value.is_instance_of::<PyInt>() => vec![value.is_truthy()?.to_string()],
            _ if parts.is_empty() => parts,
            _ => vec![parts.join(joint(option))],
        };
        typed.extend(values.into_iter().map(|it| (option.name.into(), it.into())));
    }
    Ok(typed)
}

/// What stands between the parts of a value, as in `4x5`, `b2 a1` and `0,10`.
fn joint(option: &Definition) -> &'static str {
    match option.name {
        "size" => "x",
        "position" => " ",
        _ => ",",
    }
}

fn parts(value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    let is_sequence = value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyTuple>()
        || (value.hasattr("__len__")? && !value.is_instance_of::<PyString>());
    if let Ok(switch) = value.cast::<PyBool>() {
        Ok(vec![if switch.is_true() { "yes" } else { "no" }.into()])
    } else if let Ok(dict) = value.cast::<PyDict>() {
        Ok(dict
            .iter()
            .map(|(leaf, it)| format!("{leaf}={it}"))
            .collect())
    } else if is_sequence {
        value.try_iter()?.map(|it| Ok(it?.to_string())).collect()
    } else {
        Ok(vec![value.to_string()])
    }
}
