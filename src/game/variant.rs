//! How a course may want a built-in game to differ from its usual form.

use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::base::setting::Setting;

/// No win needs more than this, and sums of scores stay far from overflowing.
const HIGHEST_WIN: u32 = 1_000_000_000;

choice! {
    /// An estimate of a tic-tac-toe position.
    #[non_exhaustive]
    Evaluation {
        /// The lines still open to MAX, less those open to MIN.
        Lines = "lines",
        /// Russell and Norvig's 3·X₂ + X₁ − (3·O₂ + O₁), where Xₙ counts the lines that have n of
        /// MAX's marks and none of MIN's.
        Aima = "aima",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Variant {
    #[serde(rename = "eval")]
    pub evaluation: Option<Evaluation>,
    /// Whether a move is left out that gives a rotation or a reflection of a sibling.
    pub symmetry: bool,
    /// The score of a win.
    pub win: Option<u32>,
}

impl Variant {
    /// Refuses what only tic-tac-toe has.
    pub(super) fn check_not_tic_tac_toe(self) -> Result<(), Error> {
        match (self.evaluation, self.symmetry) {
            (Some(_), _) => Err(error!("option.tictactoe", option = Setting::named("eval"))),
            (_, true) => Err(error!(
                "option.tictactoe",
                option = Setting::named("symmetry")
            )),
            _ => Ok(()),
        }
    }

    /// A win must be better than the `highest_estimate`, or the search would pass one up.
    pub(super) fn check_win(self, highest_estimate: impl FnOnce() -> u32) -> Result<(), Error> {
        let Some(win) = self.win else {
            return Ok(());
        };
        let most = highest_estimate();
        if win <= most {
            Err(error!(
                "option.win",
                win = win,
                most = most,
                least = most + 1
            ))
        } else if win > HIGHEST_WIN {
            let option = Setting::named("win");
            Err(error!(
                "option.range",
                option = option,
                low = most + 1,
                high = HIGHEST_WIN,
                found = win
            ))
        } else {
            Ok(())
        }
    }

    pub(super) fn win_score(self) -> i32 {
        let usual = if self.evaluation.is_some() { 100 } else { 10 };
        self.win.map_or(usual, |win| win as i32)
    }
}
