//! A node of the record, for Python to walk.

use std::sync::Arc;

use prunetree::petgraph::graph::NodeIndex;
use prunetree::replay::Reading;
use prunetree::{Trace, Turn};
use pyo3::prelude::*;

use crate::values::exact;

type Exact<'py> = Bound<'py, PyAny>;

/// A position in the recorded tree.
#[pyclass(frozen, module = "prunetree")]
pub struct Node {
    trace: Arc<Trace>,
    index: NodeIndex,
}

impl Node {
    pub fn root_of(trace: Arc<Trace>) -> Self {
        let index = trace.root();
        Self { trace, index }
    }

    fn at(&self, index: NodeIndex) -> Self {
        let trace = self.trace.clone();
        Self { trace, index }
    }

    fn reading(&self) -> Option<Reading> {
        self.trace.at(self.trace.step_count()).reading(self.index)
    }
}

#[pymethods]
impl Node {
    /// The way from the root, such as "3.2" or "b2 a1".
    #[getter]
    fn path(&self) -> String {
        self.trace.path(self.index)
    }

    /// Its name in a typed tree, or the move that leads to it.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.trace.name(self.index)
    }

    /// "max", "min" or "chance". A leaf has none, nor has a game's position that was never made.
    #[getter]
    fn player(&self) -> Option<String> {
        let turn = self.trace.graph()[self.index].turn();
        Some(turn.filter(|it| *it != Turn::Terminal)?.to_string())
    }

    /// The node above it.
    #[getter]
    fn parent(&self) -> Option<Self> {
        Some(self.at(self.trace.parent(self.index)?))
    }

    /// The nodes below it, the pruned ones too.
    #[getter]
    fn children(&self) -> Vec<Self> {
        let children = self.trace.children(self.index);
        children.map(|child| self.at(child)).collect()
    }

    /// Whether the search came here.
    #[getter]
    fn visited(&self) -> bool {
        !self.trace.graph()[self.index].visits().is_empty()
    }

    /// What the search found here, if it came.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Option<Exact<'py>>> {
        self.reading().map(|it| exact(py, &it.value)).transpose()
    }

    /// Whether `value` is "exact", or an "upper" or a "lower" bound.
    #[getter]
    fn bound(&self) -> Option<String> {
        Some(self.reading()?.bound.to_string())
    }

    /// The α and β of each visit, as it began.
    #[getter]
    fn windows<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Exact<'py>, Exact<'py>)>> {
        let end = |id| exact(py, &self.trace.number(id));
        let visits = self.trace.graph()[self.index].visits().iter();
        let windows = visits.map(|it| Ok((end(it.window.alpha)?, end(it.window.beta)?)));
        windows.collect()
    }

    /// Its probability, if it is an outcome of a chance node.
    #[getter]
    fn probability<'py>(&self, py: Python<'py>) -> PyResult<Option<Exact<'py>>> {
        let probability = self.trace.probability(self.index);
        probability.map(|it| exact(py, it)).transpose()
    }

    /// Its board, as rows from the top.
    #[getter]
    fn board(&self) -> Option<Vec<String>> {
        self.trace.board_rows(self.index)
    }

    fn _find(&self, path: &str) -> Option<Self> {
        Some(self.at(self.trace.find(path)?))
    }

    /// The paths of the moves that a cutoff skipped, and that no other visit tried.
    fn _pruned(&self) -> Vec<String> {
        let trace = &self.trace;
        let skipped = trace.cutoffs().iter().flat_map(|it| trace.skipped(it));
        let mut listed = rustc_hash::FxHashSet::default();
        let pruned = skipped.filter(|it| trace.graph()[*it].visits().is_empty());
        let pruned = pruned.filter(|it| listed.insert(*it));
        pruned.map(|it| trace.path(it)).collect()
    }

    fn __eq__(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.trace, &other.trace) && self.index == other.index
    }

    fn __hash__(&self) -> usize {
        self.index.index()
    }

    fn __repr__(&self) -> String {
        format!("<Node {:?}>", self.path())
    }
}
