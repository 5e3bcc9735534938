//! Calls that return an average.

use super::calls::Log;
use crate::game::Player;

/// Programs average in floating point, so their last digits mean nothing.
pub(super) fn is_close(one: f64, other: f64) -> bool {
    one == other || (one - other).abs() <= 1e-9 * one.abs().max(other.abs()).max(1.0)
}

/// Whether the call returns the plain mean of its children.
pub(super) fn is_mean(log: &Log, index: u32) -> bool {
    let values = log.values_below(index).map(|it| it.to_f64());
    let mean = values.clone().sum::<f64>() / values.count() as f64;
    let value = log.call(index).value.as_ref();
    value.is_none_or(|value| is_close(value.to_f64(), mean))
}

/// Whether some probabilities, none of them 0, would give what the call returns.
pub(super) fn is_average(log: &Log, index: u32) -> bool {
    let extremes = [Player::Min, Player::Max].map(|player| log.best_below(index, player));
    let (Some(value), [Some(least), Some(most)]) = (&log.call(index).value, extremes) else {
        return true;
    };
    (least < value && value < most) || is_mean(log, index)
}

impl Log {
    pub fn chance_calls(&self) -> impl Iterator<Item = u32> {
        self.inner_calls()
            .filter(|index| self.call(*index).is_chance)
    }

    /// Whether all outcomes of each chance node are equally likely.
    pub fn has_even_odds(&self) -> bool {
        self.chance_calls().all(|index| is_mean(self, index))
    }

    /// Whether any chance node has had different values to average.
    pub(super) fn has_uneven_outcomes(&self) -> bool {
        let differ =
            |index| self.best_below(index, Player::Min) != self.best_below(index, Player::Max);
        self.chance_calls().any(differ)
    }

    /// How many chance nodes return a number that none of their children has. No slip does that.
    pub(super) fn new_averages(&self) -> usize {
        let is_new = |index: &u32| {
            let value = self.call(*index).value.as_ref();
            value.is_some_and(|value| self.values_below(*index).all(|it| it != value))
        };
        self.chance_calls().filter(is_new).count()
    }
}
