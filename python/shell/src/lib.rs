//! The shell between the Python package and a `Job`. It converts values, and decides nothing of a
//! search or a figure. `python/prunetree/_core.pyi` has its types.

mod board;
mod examine;
mod game;
mod job;
mod keywords;
mod moves;
mod node;
mod values;

use pyo3::prelude::*;

pyo3::import_exception!(prunetree._errors, Error);

#[pymodule]
mod _core {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        examine::{examine_on_trees, gradebook, say, spreadsheet},
        job::Job,
        keywords::keywords,
        node::Node,
    };

    /// Runs the `prunetree` command, and returns its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| prunetree::front_end::run_on(words.into_iter()))
    }

    #[pymodule_init]
    fn add_version(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}
