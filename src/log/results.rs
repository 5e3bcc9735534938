//! The checks on what a call returns: its value, and at the root its move.

use super::calls::Log;
use super::finding::{Excuse, Fault, Finding};
use crate::base::number::Number;
use crate::game::Player;
use crate::search::{End, Interval, Window};

/// The child with the best value so far.
#[derive(Clone)]
pub(super) struct Best {
    pub child: u32,
    pub value: Number,
}

/// The end of the window at which `player` cuts.
pub(crate) fn cutting_end(player: Player) -> End {
    if player == Player::Max {
        End::Beta
    } else {
        End::Alpha
    }
}

/// A call may return its best value, or any number beyond the same bound as that. This covers
/// fail-soft, fail-hard, and returning ±1000 at a cutoff.
pub(super) fn wrong_value(
    log: &Log,
    call: u32,
    best: &Best,
    allowed: &Window<Number>,
) -> Option<Finding> {
    let returned = log.call(call).value.as_ref()?;
    let both_fail_low = best.value <= allowed.alpha && *returned <= allowed.alpha;
    let both_fail_high = best.value >= allowed.beta && *returned >= allowed.beta;
    let is_right = *returned == best.value || both_fail_low || both_fail_high;
    (!is_right).then(|| Finding {
        other: Some(best.child),
        ..Finding::of(Fault::WrongValue, call, returned, &best.value)
    })
}

/// The root's value is only a bound if its first window left out leaves on that side.
pub(super) fn outside_window(log: &Log, best: &Best, window: &Window<Number>) -> Option<Finding> {
    let leaves = log.leaves.extremes.as_ref()?;
    let end = if best.value <= window.alpha && leaves.low < window.alpha {
        End::Alpha
    } else if best.value >= window.beta && leaves.high > window.beta {
        End::Beta
    } else {
        return None;
    };
    Some(Finding {
        end,
        ..Finding::of(Fault::OutsideWindow, 0, &best.value, window.end(end))
    })
}

/// The first of the best moves is always right. A later one must be proved as good.
pub(super) fn wrong_move(
    log: &Log,
    best: &Best,
    proved: impl Fn(u32) -> Interval<Number>,
) -> Option<Finding> {
    log.chosen.as_ref()?;
    let player = log.call(0).player;
    let Some(chosen) = log.chosen_call() else {
        return Some(Finding::new(Fault::UnknownMove, 0));
    };
    let value = log.call(chosen).value.as_ref()?;
    let proved = proved(chosen);
    let may_reach = player.signed(proved.clone()).high >= player.signed(best.value.clone());
    let mut calls = chosen..log.call(chosen).end;
    let knows_what_is_skipped = calls.all(|it| log.is_leaf(it) || log.call(it).skipped.is_some());
    let fault = if *value != best.value {
        Fault::WorseMove
    } else if chosen == best.child || proved.reaches(player, value) {
        return None;
    } else if knows_what_is_skipped || !may_reach {
        Fault::MoveOnlyABound
    } else {
        Fault::TieUnproved
    };
    Some(Finding {
        other: Some(best.child),
        excuse: (fault == Fault::WorseMove && log.may_mean_best_move).then_some(Excuse::Name),
        ..Finding::of(fault, 0, value, &best.value)
    })
}
