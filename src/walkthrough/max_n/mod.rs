//! Max^n as a walkthrough. Each inner node's choice is one step.

mod diagram;
pub(super) mod json;
mod max_n;
mod sentences;
mod steps;

pub(super) use max_n::MaxN;
