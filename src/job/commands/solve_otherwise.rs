//! `solve` by Monte Carlo tree search or max^n.

use crate::base::chars::{grouped, printable};
use crate::base::error::Error;
use crate::base::message::say;
use crate::export::json;
use crate::export::table::aligned;
use crate::job::job::Job;
use crate::job::recorded::Recorded;
use crate::job::results::Results;
use crate::narrate::Voice;
use crate::option::Family;
use crate::search::monte_carlo::Answer;
use crate::source::Source;
use crate::walkthrough::AnyRecord;
use crate::walkthrough::monte_carlo::answer_rows;
use crate::walkthrough::monte_carlo::json::AnswerJson;

impl Job {
    pub(crate) fn solve_otherwise(
        &self,
        source: &Source,
        as_json: bool,
        results: &mut impl Results,
    ) -> Result<(), Error> {
        let record = match (&self.kept.record, source.game()) {
            (Some(Recorded::Other(record)), _) => record.clone(),
            // A game is not recorded, and so runs at full speed.
            (_, Some(game)) if source.family() == Family::MonteCarlo => {
                let answer = results.searching(|| game.search_mcts(source.options()))?;
                self.warn_if_time_was_up(&answer, results);
                let about = source.about();
                let voice = Voice::new(&about, self.language());
                let rows = answer_rows(&answer, &voice, |name| printable(name).into_owned());
                return results.write(None, |out| match as_json {
                    true => json::write(&AnswerJson::new(&answer), out),
                    false => Ok(aligned(|| rows.iter().cloned(), out)?),
                });
            }
            _ => {
                let record = results.searching(|| AnyRecord::new(source))?;
                self.warn_if_cut_short(&Recorded::Other(record.clone()), results);
                record
            }
        };
        results.write(None, |out| match as_json {
            true => record.write_json(None, out),
            false => {
                let rows = record.answer_rows(&self.style);
                Ok(aligned(|| rows.iter().cloned(), out)?)
            }
        })
    }

    pub(crate) fn warn_if_cut_short(&self, record: &Recorded, results: &mut impl Results) {
        if let Recorded::Other(AnyRecord::Mcts(record)) = record {
            self.warn_if_time_was_up(record.answer(), results);
        }
    }

    fn warn_if_time_was_up(&self, answer: &Answer, results: &mut impl Results) {
        if answer.stopped {
            let count = grouped(answer.rules.iterations.into());
            results.warn(say!(self.language(), "mcts.stopped", count = count));
        }
    }
}
