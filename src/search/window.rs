//! The α–β window: the range of values that could still change a decision above.

use std::ops::Neg;

use super::Ties;
use crate::game::{Player, Score};

/// What MAX (α) and MIN (β) are already sure of elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window<S> {
    /// The lower end.
    pub alpha: S,
    /// The upper end.
    pub beta: S,
}

impl<S> Window<S> {
    /// The same window with each end converted.
    pub(crate) fn map<T>(&self, mut convert: impl FnMut(&S) -> T) -> Window<T> {
        Window { alpha: convert(&self.alpha), beta: convert(&self.beta) }
    }
}

impl<S: Score> Window<S> {
    /// (−∞, +∞).
    pub(crate) const FULL: Self = Self { alpha: S::NEG_INFINITY, beta: S::INFINITY };

    /// MAX raises α to `best`, or MIN lowers β to it.
    #[inline]
    pub(crate) fn narrow(&mut self, player: Player, best: &S) {
        match player {
            Player::Max if *best > self.alpha => self.alpha = best.clone(),
            Player::Min if *best < self.beta => self.beta = best.clone(),
            _ => {}
        }
    }

    /// The cutoff test: whether `best` is too good for `player` to be allowed here.
    #[inline]
    pub(crate) fn cuts(&self, player: Player, best: &S, ties: Ties) -> bool {
        let (high, low) = if player == Player::Max { (best, &self.beta) } else { (&self.alpha, best) };
        if ties == Ties::Prune { high >= low } else { high > low }
    }

    pub(crate) fn clamp(&self, value: S) -> S {
        value.max(self.alpha.clone()).min(self.beta.clone())
    }
}

/// The window as the other player sees it.
impl<S: Score> Neg for Window<S> {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
