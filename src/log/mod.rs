//! The log that another program's search writes, and the checks on it. docs/programs.md has the format
//! and the rules.
//!
//! `entry` reads one line, and the `reader` gives the `calls` of one search at a time, with no more
//! than the log states. A `reading` fills in the rest, such as who moves. The `judge` holds each call
//! against the results before it, and `fitting` looks for a reading under which nothing is wrong. A
//! `survey` does that for every search of a log.

mod boards;
mod calls;
mod candidates;
mod chance;
mod cost;
mod discount;
mod entry;
mod finding;
mod fitting;
mod gaps;
mod gathering;
mod judge;
mod judged;
mod leaves;
mod reader;
mod reading;
mod results;
mod root;
mod slip;
mod survey;
mod turns;
mod windows;

pub(crate) use calls::{Call, Log};
pub(crate) use entry::is_log;
pub(crate) use finding::{Fault, Finding, Level};
pub(crate) use gaps::Gap;
pub(crate) use judge::{Stop, Verdict};
pub(crate) use judged::Judged;
pub(crate) use reading::Habit;
pub(crate) use results::cutting_end;
pub(crate) use slip::{Slip, worst_value};
pub(crate) use survey::{Listed, Survey};

/// The Python module that writes a log.
pub(crate) const TRACER: &str = include_str!("../../python/prunetree/prunetrace.py");
