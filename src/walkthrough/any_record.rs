//! The record of either search, and what can be made of it.

use std::io::Write;
use std::sync::Arc;

use super::max_n::{self, MaxN};
use super::monte_carlo::{self, MonteCarlo};
use super::walkthrough::Walkthrough;
use super::{output, page};
use crate::base::error::Error;
use crate::base::format::Format;
use crate::base::message::Language;
use crate::draw::Drawn;
use crate::export::ExplainFormat;
use crate::figure::{Steps, Style};
use crate::option::Family;
use crate::search::{self, Algorithm};
use crate::source::Source;

/// A Monte Carlo tree search or a max^n search, ready to be drawn as a [`Trace`](crate::Trace) is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyRecord {
    /// Of Monte Carlo tree search.
    Mcts(Arc<search::monte_carlo::Record>),
    /// Of max^n.
    MaxN(Arc<search::max_n::Record>),
}

impl From<search::monte_carlo::Record> for AnyRecord {
    fn from(record: search::monte_carlo::Record) -> Self {
        Self::Mcts(record.into())
    }
}

impl AnyRecord {
    /// Searches `source` by max^n if its options ask for that, and else by Monte Carlo tree search.
    ///
    /// # Errors
    /// If the options do not suit each other or the source, or a limit is passed.
    pub fn new(source: &Source) -> Result<Self, Error> {
        match source.family() {
            Family::MaxN => Ok(Self::MaxN(source.record_maxn()?.into())),
            _ => source.record_mcts().map(Self::from),
        }
    }

    /// How many steps it has. The last is the result.
    pub fn step_count(&self) -> u32 {
        match self {
            Self::Mcts(record) => record.step_count(),
            Self::MaxN(record) => record.step_count(),
        }
    }

    pub(crate) fn walkthrough(&self, style: &Style) -> Result<Box<dyn Walkthrough + '_>, Error> {
        style.check()?;
        Ok(match self {
            Self::Mcts(record) => {
                Algorithm::refuse_foreign(style, Family::MonteCarlo)?;
                style.check_search(record.typed.is_some(), Algorithm::Mcts)?;
                Box::new(MonteCarlo::new(record, style))
            }
            Self::MaxN(record) => {
                Algorithm::refuse_foreign(style, Family::MaxN)?;
                Box::new(MaxN::new(record, style))
            }
        })
    }

    /// Writes a figure, a page or data, as [`draw`](crate::draw) does.
    ///
    /// # Errors
    /// If the style does not suit the search, a limit is passed, a font is missing, or `out` fails.
    pub fn draw(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<Drawn, Error> {
        style.check_format(format)?;
        let walk = self.walkthrough(style)?;
        match format {
            Format::Json => self.write_json(Some(&*walk), out)?,
            Format::Html => {
                let in_language = |language| {
                    self.walkthrough(&Style {
                        language,
                        ..style.clone()
                    })
                };
                let [english, chinese] = Language::BOTH.map(in_language);
                let columns = match self {
                    Self::Mcts(record) if record.typed_counts().is_none() => {
                        Some(monte_carlo::columns(record)?)
                    }
                    _ => None,
                };
                page::write([&*english?, &*chinese?], columns, style, out)?;
            }
            _ => return output::still(&*walk, format, out),
        }
        Ok(Drawn::default())
    }

    /// Draws a slide for each of `steps`, as [`slides`](crate::slides) does. Of a long Monte Carlo
    /// search the default steps are a few telling iterations, and the result.
    ///
    /// # Errors
    /// As [`draw`](Self::draw), or if a step is out of range, or there are more than 500.
    pub fn slides(
        &self,
        format: Format,
        style: &Style,
        steps: &Steps,
        save: impl FnMut(Option<u32>, &[u8]) -> Result<(), Error>,
    ) -> Result<Drawn, Error> {
        output::slides(&*self.walkthrough(style)?, format, steps, save)
    }

    /// Writes every step, as [`explain`](crate::explain) does.
    ///
    /// # Errors
    /// If the style does not suit the search, or `out` fails.
    pub fn explain(
        &self,
        format: ExplainFormat,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        output::explanation(&*self.walkthrough(style)?).write(format, out)
    }

    /// The answer as JSON, or with a walkthrough the whole record.
    pub(crate) fn write_json(
        &self,
        whole: Option<&dyn Walkthrough>,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        match self {
            Self::Mcts(record) => monte_carlo::json::write(record, whole, out),
            Self::MaxN(record) => max_n::json::write(record, whole, out),
        }
    }

    /// The answer as the rows that `solve` prints.
    pub(crate) fn answer_rows(&self, style: &Style) -> Vec<Vec<String>> {
        match self {
            Self::Mcts(record) => MonteCarlo::new(record, style).answer_rows(),
            Self::MaxN(record) => MaxN::new(record, style).answer_rows(),
        }
    }
}
