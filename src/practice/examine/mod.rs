//! Examining a student's search function on trees whose answers we know.
//!
//! The `brief` says what the function must do. It is run on many `samples`, and each `trial` is
//! judged. The first that fails is shrunk, the `misconception` is named if it is a known one, and
//! the `report` tells of it.

mod brief;
mod examination;
mod misconception;
mod report;
mod sample;
mod samples;
mod shrink;
mod trial;

pub use brief::{Brief, Expect, Returns};
pub use examination::examine;
pub use report::Report;
pub use sample::{Sample, SampleNode};
pub use trial::{Behaviour, ResultPart, Verdict};
