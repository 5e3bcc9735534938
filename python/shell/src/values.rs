//! Python's numbers and containers as ours, and back.

use std::fmt::Write;

use prunetree::Number;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};

use crate::Error;

/// A list that holds itself is not followed for ever.
const DEEPEST: usize = 600;
/// A longer text is left unfinished, since the reader of trees refuses it anyway.
const LONGEST: usize = 17 << 20;

/// Any number. A float is taken as it prints, so 0.1 is a tenth.
pub fn number(value: &Bound<'_, PyAny>) -> PyResult<Option<Number>> {
    if value.is_instance_of::<PyInt>()
        && let Ok(integer) = value.extract::<i64>()
    {
        return Ok(Some(integer.into()));
    }
    if let Ok(float) = value.cast_exact::<PyFloat>() {
        let float = float.value();
        let is_whole = float.abs() < 1e15 && float.fract() == 0.0;
        return Ok(match is_whole {
            true => Some((float as i64).into()),
            false => float.to_string().parse().ok(),
        });
    }
    // `Fraction`, `Decimal` and NumPy's numbers all print in our notation.
    match value.hasattr("__float__")? {
        true => Ok(value.str()?.to_cow()?.parse().ok()),
        false => Ok(None),
    }
}

/// An `int`, a `Fraction`, or an infinite `float`.
pub fn exact<'py>(py: Python<'py>, number: &Number) -> PyResult<Bound<'py, PyAny>> {
    match number.to_i64() {
        Some(integer) => Ok(PyInt::new(py, integer).into_any()),
        None => {
            let exact = py.import("prunetree._numbers")?.getattr("exact")?;
            exact.call1((number.to_string(),))
        }
    }
}

/// Nested lists, tuples, dicts and arrays, as the text of a tree.
pub fn notation(tree: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut text = String::new();
    write_tree(tree, 0, &mut text)?;
    Ok(text)
}

fn write_tree(tree: &Bound<'_, PyAny>, depth: usize, text: &mut String) -> PyResult<()> {
    if depth > DEEPEST {
        return Err(Error::new_err(
            "the tree is nested too deeply, or holds itself",
        ));
    }
    if text.len() >= LONGEST {
        return Ok(());
    }
    if tree.is_instance_of::<PyList>() || tree.is_instance_of::<PyTuple>() {
        // Tuples inside lists may be the scores of several players, and the reader says so.
        let brackets = match tree.is_instance_of::<PyTuple>() {
            true => ['(', ')'],
            false => ['[', ']'],
        };
        write_items(tree.try_iter()?, brackets, text, |child, text| {
            write_tree(child, depth + 1, text)
        })
    } else if let Ok(dict) = tree.cast::<PyDict>() {
        write_items(dict.try_iter()?, ['{', '}'], text, |key, text| {
            let is_plain = key.is_instance_of::<PyInt>() && !key.is_instance_of::<PyBool>();
            let name = if is_plain {
                key.clone()
            } else {
                key.str()?.into_any()
            };
            write_tree(&name, depth + 1, text)?;
            *text += ": ";
            write_tree(&dict.as_any().get_item(key)?, depth + 1, text)
        })
    } else {
        write_leaf(tree, depth, text)
    }
}

fn write_items<'py>(
    items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    [opening, closing]: [char; 2],
    text: &mut String,
    write: impl Fn(&Bound<'py, PyAny>, &mut String) -> PyResult<()>,
) -> PyResult<()> {
    text.push(opening);
    for (place, item) in items.enumerate() {
        *text += if place > 0 { ", " } else { "" };
        write(&item?, text)?;
    }
    text.push(closing);
    Ok(())
}

fn write_leaf(leaf: &Bound<'_, PyAny>, depth: usize, text: &mut String) -> PyResult<()> {
    if let Ok(name) = leaf.cast::<PyString>() {
        *text += &serde_json::Value::from(name.to_cow()?).to_string();
    } else if leaf.is_none() {
        *text += "None";
    } else if let Some(number) = number(leaf)? {
        _ = write!(text, "{number}");
    } else if leaf.hasattr("ndim")? && leaf.getattr("ndim")?.is_truthy()? {
        // An array's own `tolist` would turn the 32-bit 0.1 into 0.10000000149011612.
        write_items(leaf.try_iter()?, ['[', ']'], text, |row, text| {
            write_tree(row, depth + 1, text)
        })?;
    } else if leaf.hasattr("__float__")? {
        // The reader says what is wrong with it, and where it stands.
        *text += &leaf.str()?.to_cow()?;
    } else {
        let found = leaf.get_type().name()?;
        return Err(Error::new_err(format!(
            "a {found} is no tree and no game\n\
             hint: Give nested lists, a text, a Path, or a game that has the method `actions`."
        )));
    }
    Ok(())
}
