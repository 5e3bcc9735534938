//! What a figure says at a step: the marks on its nodes, its captions and its pseudocode.

mod bound_flow;
mod caption;
mod code;
mod given;
pub(crate) mod horizon;
mod node_mark;
mod step_marks;

pub(crate) use bound_flow::{Flow, Heading};
pub(crate) use code::Code;
pub(crate) use given::HIDDEN;
pub(crate) use node_mark::{NodeMark, Note, Status};
pub(crate) use step_marks::{Mark, StepMarks, is_counted, is_shown};
