//! The record of a search by any algorithm.

use std::io::Write;
use std::sync::Arc;

use crate::base::error::Error;
use crate::base::format::Format;
use crate::draw::{Drawn, draw, slides};
use crate::export::{ExplainFormat, explain};
use crate::figure::{Steps, Style};
use crate::trace::Trace;
use crate::walkthrough::AnyRecord;

#[derive(Clone, Debug)]
pub(crate) enum Recorded {
    Minimax(Arc<Trace>),
    Other(AnyRecord),
}

impl Recorded {
    pub fn draw(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<Drawn, Error> {
        match self {
            Self::Minimax(trace) => draw(trace, format, style, out),
            Self::Other(record) => record.draw(format, style, out),
        }
    }

    pub fn slides(
        &self,
        format: Format,
        style: &Style,
        steps: &Steps,
        save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
    ) -> Result<Drawn, Error> {
        match self {
            Self::Minimax(trace) => slides(trace, format, style, steps, save),
            Self::Other(record) => record.slides(format, style, steps, save),
        }
    }

    pub fn explain(
        &self,
        format: ExplainFormat,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        match self {
            Self::Minimax(trace) => explain(trace, format, style, out),
            Self::Other(record) => record.explain(format, style, out),
        }
    }

    pub fn step_count(&self) -> u32 {
        match self {
            Self::Minimax(trace) => trace.step_count(),
            Self::Other(record) => record.step_count(),
        }
    }
}
