//! The log that another program's search writes, and the checks on it. docs/logs.md has the format
//! and the rules.
//!
//! `entry` reads one line, and the `reader` gives the `calls` of one search at a time. The `judge`
//! holds each call against the results before it.

mod boards;
mod calls;
mod cost;
mod entry;
mod finding;
mod gathering;
mod judge;
mod reader;
mod results;
mod windows;

pub(crate) use calls::{Call, Log};
pub(crate) use entry::is_log;
pub(crate) use finding::{Fault, Finding, Level};
pub(crate) use judge::{Judged, Stop, Verdict};
pub(crate) use reader::Reader;

/// The Python module that writes a log.
pub(crate) const TRACER: &str = include_str!("../../templates/prunetrace.py");
