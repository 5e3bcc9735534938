//! What the JSON of every walkthrough has. docs/json.md describes every field.

use std::io::Write;

use serde::Serialize;

use super::walkthrough::Walkthrough;
use crate::base::error::Error;
use crate::export::json::{self, Streamed, VERSION};

#[derive(Serialize)]
struct Answer<A, N> {
    #[serde(flatten)]
    answer: A,
    nodes: N,
}

#[derive(Serialize)]
struct Whole<A, N, S> {
    version: u32,
    title: Option<String>,
    result: A,
    nodes: N,
    steps: S,
}

#[derive(Serialize)]
struct Step {
    step: u32,
    action: &'static str,
    text: String,
}

/// The `answer` with the `nodes`, and with a walkthrough its steps too.
pub(super) fn write_record(
    answer: impl Serialize,
    nodes: impl Serialize,
    whole: Option<&dyn Walkthrough>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let Some(walk) = whole else {
        return json::write(&Answer { answer, nodes }, out);
    };
    let step = |step| Step {
        step,
        action: walk.tag(step),
        text: walk.sentence(step),
    };
    let whole = Whole {
        version: VERSION,
        title: walk.title(),
        result: answer,
        nodes,
        steps: Streamed(|| (1..=walk.step_count()).map(step)),
    };
    json::write(&whole, out)
}
