//! What waste costs: alpha-beta again, over the calls that the program made.

use super::calls::Log;
use crate::base::number::Number;
use crate::search::{Ties, Window};

/// How many of the calls below `call` a right search with `window` would not make.
pub(super) fn needless_calls(log: &Log, call: u32, window: &Window<Number>, ties: Ties) -> u64 {
    let mut needed = 0;
    alpha_beta(log, call, window.clone(), ties, &mut needed);
    u64::from(log.call(call).end - call) - needed
}

fn alpha_beta(
    log: &Log,
    call: u32,
    mut window: Window<Number>,
    ties: Ties,
    calls: &mut u64,
) -> Number {
    *calls += 1;
    let player = log.call(call).player;
    let mut best = player.signed(Number::NEG_INFINITY);
    if log.is_leaf(call) {
        return log.call(call).value.clone().unwrap_or(best);
    }
    for child in log.children(call) {
        best = player.better(best, alpha_beta(log, child, window.clone(), ties, calls));
        if window.cuts(player, &best, ties) {
            break;
        }
        window.narrow(player, &best);
    }
    best
}
