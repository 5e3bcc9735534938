//! Refuses options that have no meaning for a source, or beside each other.

use super::options::Options;
use crate::base::error::{Error, error};
use crate::base::setting::Setting;
use crate::option::Case::{Log, MadeGame};
use crate::option::{Family, OptionTable};
use crate::search::algorithms::Algorithm;
use crate::search::rules::Scores;

impl Options {
    /// Refuses the options of the other algorithms.
    pub(crate) fn check_family(&self, family: Family) -> Result<(), Error> {
        if let Some(algorithm) = self.algorithm.filter(|it| it.family() != family) {
            let option = Setting::new("algorithm", algorithm);
            return Err(error!("family.other", option = option));
        }
        Algorithm::refuse_foreign(self, family)
    }

    /// A game that is already made cannot follow the options that shape a source as it is read.
    pub(crate) fn check_unshaped(&self) -> Result<(), Error> {
        match self.refused_in(MadeGame) {
            Some(option) => Err(error!("game.shaped", option = option)),
            None => Ok(()),
        }
    }

    /// A log's search is over, so nothing can change it.
    pub(crate) fn check_for_a_log(&self) -> Result<(), Error> {
        match self.refused_in(Log) {
            Some(option) => Err(error!("log.option", option = option)),
            None => Ok(()),
        }
    }

    pub(crate) fn check_not_for_a_log(&self) -> Result<(), Error> {
        self.search.map_or(Ok(()), |_| Err(error!("log.only")))
    }

    pub(crate) fn check_table_size(&self) -> Result<(), Error> {
        if self.table_size.is_some() && !self.table {
            let [option, needed] = ["table-size", "table"].map(Setting::named);
            return Err(error!("option.needs", option = option, needed = needed));
        }
        Ok(())
    }

    /// Only an algorithm that works from the mover's side reads leaves that way, and minimax, to
    /// compare it with.
    pub(crate) fn check_scores(&self) -> Result<(), Error> {
        let descriptor = self.algorithm.unwrap_or_default().descriptor();
        let may_read_so =
            descriptor.is_from_movers_side || self.algorithm == Some(Algorithm::Minimax);
        if self.scores == Some(Scores::Mover) && !may_read_so {
            let option = Setting::new("scores", Scores::Mover);
            let needed = Setting::new("algorithm", Algorithm::Negamax);
            return Err(error!("option.needs", option = option, needed = needed));
        }
        match &self.bounds {
            Some((low, high)) if self.scores == Some(Scores::Mover) && *low != -high.clone() => {
                Err(error!(
                    "option.lopsided",
                    most = high.clone().max(-low.clone())
                ))
            }
            _ => Ok(()),
        }
    }
}
