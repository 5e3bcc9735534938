//! The α–β window: the range of values that could still change a decision above.

use std::ops::Neg;

use super::rules::Ties;
use crate::game::{Player, Score};

/// What MAX (α) and MIN (β) are already sure of elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window<S> {
    /// The lower end.
    pub alpha: S,
    /// The upper end.
    pub beta: S,
}

/// One of a window's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Alpha,
    Beta,
}

impl<S> Window<S> {
    pub(crate) fn end(&self, end: End) -> &S {
        match end {
            End::Alpha => &self.alpha,
            End::Beta => &self.beta,
        }
    }

    /// The same window with each end converted.
    pub(crate) fn map<T>(&self, mut convert: impl FnMut(&S) -> T) -> Window<T> {
        Window {
            alpha: convert(&self.alpha),
            beta: convert(&self.beta),
        }
    }
}

impl<S: Score> Window<S> {
    /// (−∞, +∞).
    pub(crate) const FULL: Self = Self {
        alpha: S::NEG_INFINITY,
        beta: S::INFINITY,
    };

    #[inline(always)]
    pub(crate) fn new(alpha: &S, beta: &S) -> Self {
        Self {
            alpha: alpha.clone(),
            beta: beta.clone(),
        }
    }

    /// MAX raises α to `best`, or MIN lowers β to it.
    #[inline]
    pub(crate) fn narrow(&mut self, player: Player, best: &S) {
        match player {
            Player::Max if *best > self.alpha => self.alpha = best.clone(),
            Player::Min if *best < self.beta => self.beta = best.clone(),
            _ => {}
        }
    }

    /// Whether `best` is too good for `player` to be allowed here, so that it would cut.
    #[inline]
    pub(crate) fn cuts(&self, player: Player, best: &S, ties: Ties) -> bool {
        match player {
            Player::Max => ties.cuts(player, best, &self.beta),
            Player::Min => ties.cuts(player, best, &self.alpha),
        }
    }

    pub(crate) fn clamp(&self, value: S) -> S {
        value.max(self.alpha.clone()).min(self.beta.clone())
    }
}

/// The window as the other player sees it.
impl<S: Score> Neg for Window<S> {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_cuts_only_under_the_rule_that_prunes() {
        let window = Window { alpha: 3, beta: 6 };
        assert!(window.cuts(Player::Max, &6, Ties::Prune));
        assert!(!window.cuts(Player::Max, &6, Ties::Keep));
        assert!(window.cuts(Player::Min, &2, Ties::Keep));
        assert!(!window.cuts(Player::Min, &4, Ties::Prune));
    }

    #[test]
    fn the_other_player_sees_the_ends_negated_and_swapped() {
        assert_eq!(
            -Window { alpha: 3, beta: 6 },
            Window {
                alpha: -6,
                beta: -3
            }
        );
    }
}
