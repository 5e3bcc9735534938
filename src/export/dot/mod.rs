//! Graphviz source, as a person would write it and can edit it.
//!
//! Nodes come in groups that each set their style once, and then the edges. Every shape grows with
//! its label, so nothing here depends on a font's measures.

mod board;
mod caption;
mod diagram;
mod graph;
mod label;
mod style;

pub(crate) use caption::Words;
pub(crate) use diagram::write as write_diagram;
pub(crate) use graph::write;
