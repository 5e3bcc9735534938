//! The well-known slips that make a call return a wrong value.

use super::calls::Log;
use crate::base::choice::choice;
use crate::base::number::Number;
use crate::game::Player;

choice! {
    /// Why a call may have returned what it did.
    Slip {
        /// For no reason that is known.
        Other = "other",
        /// Negamax does not negate what its calls return.
        Unnegated = "unnegated",
        /// Either of the next two.
        LastOrSwapped = "last-or-swapped",
        /// It returns its last child's value.
        Last = "last",
        /// It makes the opponent's choice.
        Swapped = "swapped",
        /// It starts from 0 or the wrong infinity, which no move beats.
        Start = "start",
    }
}

/// What the opponent would have chosen at `call`.
pub(crate) fn worst_value(log: &Log, call: u32) -> Option<&Number> {
    log.best_below(call, log.call(call).player.opponent())
}

impl Slip {
    /// Whether the call at `index` returns what it would with this slip.
    fn gives(self, log: &Log, index: u32) -> bool {
        let call = log.call(index);
        let Some((value, best)) = call.value.as_ref().zip(log.best_below(index, call.player))
        else {
            return true;
        };
        let worst = worst_value(log, index);
        match self {
            Self::Other => false,
            Self::Unnegated => log.is_negamax && worst == Some(&-value.clone()),
            Self::LastOrSwapped => Self::Last.gives(log, index) && Self::Swapped.gives(log, index),
            Self::Last => log.values_below(index).last() == Some(value),
            Self::Swapped => worst == Some(value),
            Self::Start => value == call.player.better(best, &Number::ZERO) || !value.is_finite(),
        }
    }

    /// The slip that gives what every call of `player` returns.
    pub(super) fn of_all(log: &Log, player: Player) -> Self {
        // The root may be a function of its own, which has no such slip.
        let own = log
            .inner_calls()
            .skip(1)
            .filter(|it| log.call(*it).player == player);
        let explains = |slip: &Self| own.clone().all(|index| slip.gives(log, index));
        let found = SLIPS.into_iter().find(explains);
        found
            .filter(|_| own.clone().next().is_some())
            .unwrap_or_default()
    }

    /// The likeliest reason for the wrong value of the call at `index`.
    pub fn of(log: &Log, index: u32) -> Self {
        let common = Self::of_all(log, log.call(index).player);
        let mut slips = [common].into_iter().chain(SLIPS);
        let call = log.call(index);
        let best = log.best_below(index, call.player);
        let is_unbeaten = call
            .value
            .as_ref()
            .zip(best)
            .is_some_and(|(value, best)| call.player.better(value, best) == value);
        let otherwise = if is_unbeaten {
            Self::Start
        } else {
            Self::Other
        };
        slips
            .find(|slip| slip.gives(log, index))
            .unwrap_or(otherwise)
    }
}

const SLIPS: [Slip; 5] = [
    Slip::Unnegated,
    Slip::LastOrSwapped,
    Slip::Swapped,
    Slip::Last,
    Slip::Start,
];
