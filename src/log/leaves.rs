//! What a search's leaves tell of its scores: how far they reach, and which are wins.

use crate::base::number::Number;
use crate::game::Player;
use crate::search::Interval;

#[derive(Clone, Debug, Default)]
pub(super) struct Leaves {
    /// For each ply, the least and the greatest leaf there.
    by_ply: Vec<Option<Interval<Number>>>,
    /// The least and the greatest of all.
    pub extremes: Option<Interval<Number>>,
    /// Whether some leaf is neither 0 nor the best or the worst of its ply.
    has_estimates: bool,
}

pub(super) fn widen(extremes: &mut Option<Interval<Number>>, value: &Number) {
    let Interval { low, high } = extremes.get_or_insert_with(|| Interval::point(value.clone()));
    if value < low {
        low.clone_from(value);
    } else if value > high {
        high.clone_from(value);
    }
}

fn favours(player: Player, value: &Number) -> bool {
    player.signed(value.clone()) > Number::ZERO
}

impl Leaves {
    /// Of leaves with their plies. If those are all equal, the `earlier` searches' count too.
    pub fn of<'a>(
        leaves: impl Iterator<Item = (u16, &'a Number)> + Clone,
        earlier: &Option<Interval<Number>>,
    ) -> Self {
        let mut by_ply = Vec::new();
        let mut extremes = None;
        for (ply, value) in leaves.clone() {
            by_ply.resize(by_ply.len().max(usize::from(ply) + 1), None);
            widen(&mut by_ply[usize::from(ply)], value);
            widen(&mut extremes, value);
        }
        if extremes.as_ref().is_some_and(Interval::is_point) {
            for end in earlier.iter().flat_map(|it| [&it.low, &it.high]) {
                widen(&mut extremes, end);
            }
        }
        let is_outcome = |(ply, value): (u16, &Number)| {
            let winner = if *value > Number::ZERO {
                Player::Max
            } else {
                Player::Min
            };
            let range = by_ply[usize::from(ply)].as_ref();
            *value == Number::ZERO || range.is_some_and(|it| it.secured(winner.opponent()) == value)
        };
        Self {
            has_estimates: !leaves.into_iter().all(is_outcome),
            by_ply,
            extremes,
        }
    }

    /// Whether `value` is good for `player`, and no leaf below `ply` is better. A win is often worth
    /// less the later it comes, so leaves further up do not count.
    pub fn is_quickest_win(&self, player: Player, ply: u16, value: &Number) -> bool {
        let mut below = self.by_ply.iter().skip(usize::from(ply) + 1).flatten();
        favours(player, value)
            && below.all(|it| player.better(it.secured(player.opponent()), value) == value)
    }

    /// Whether a call at `ply` may stop at `value` because it has won.
    pub fn is_a_win(&self, player: Player, ply: u16, value: &Number) -> bool {
        // Where every leaf is a win, a draw or a loss, a slow win will do too.
        let has_only_outcomes = !self.has_estimates && self.by_ply.iter().flatten().count() > 2;
        let is_varied = self.extremes.as_ref().is_some_and(|it| !it.is_point());
        is_varied
            && (self.is_quickest_win(player, ply, value)
                || (has_only_outcomes && favours(player, value)))
    }

    /// Whether no leaf is better for `player`, though nothing else shows that `value` is a win.
    pub fn may_be_a_win(&self, player: Player, value: &Number) -> bool {
        self.extremes.as_ref().is_some_and(|leaves| {
            value == leaves.secured(player.opponent())
                && (favours(player, value) || !leaves.is_point())
        })
    }
}
