//! Calls that change their best value by the depth as they return it, so as to prefer quick wins:
//! `best - depth`, or `0.9 * best`.

use std::collections::BTreeMap;

use super::calls::Log;
use super::chance::is_close;

/// For each ply, each call's best value and what it returned.
type Returns = BTreeMap<u16, Vec<[f64; 2]>>;

/// Nothing if no discount gives what the calls return. Otherwise, whether more calls show it than
/// it takes to work it out, so that it is no accident.
pub(super) fn fit(log: &Log) -> Option<bool> {
    let returns = returns(log);
    let keeps_order = |pairs: &Vec<[f64; 2]>| {
        let mut neighbours = pairs.windows(2);
        neighbours.all(|it| it[0][0].partial_cmp(&it[1][0]) == it[0][1].partial_cmp(&it[1][1]))
    };
    if !returns.values().all(keeps_order) {
        return None;
    }
    let changed = returns
        .values()
        .flatten()
        .filter(|[best, value]| best != value);
    if changed.clone().all(|[best, value]| *best == -value) {
        return None;
    }
    let count = changed.count();
    fit_shift(&returns, count).max(fit_factor(&returns, count))
}

fn returns(log: &Log) -> Returns {
    let mut returns = Returns::new();
    for index in log.inner_calls() {
        let call = log.call(index);
        let Some((best, value)) = log.best_below(index, call.player).zip(call.value.as_ref())
        else {
            continue;
        };
        if best.is_finite() && !call.returns_an_end() {
            let pair = [best, value].map(|number| number.to_f64());
            returns.entry(call.ply).or_default().push(pair);
        }
    }
    for pairs in returns.values_mut() {
        pairs.sort_by(|one, other| one[0].total_cmp(&other[0]));
    }
    returns
}

/// For each ply that changes values, the one amount that `measure` finds in all its changes.
fn amounts(returns: &Returns, measure: fn([f64; 2]) -> f64) -> Option<Vec<(f64, f64)>> {
    let mut amounts = Vec::new();
    for (ply, pairs) in returns {
        let (changed, kept): (Vec<&[f64; 2]>, Vec<_>) = pairs.iter().partition(|it| it[0] != it[1]);
        let Some(amount) = changed.first().map(|pair| measure(**pair)) else {
            continue;
        };
        // A draw or an estimate, which is far smaller than a win, may be left as it is.
        let least = changed
            .iter()
            .map(|it| it[0].abs())
            .fold(f64::INFINITY, f64::min);
        let keeps_only_small = kept
            .iter()
            .all(|it| it[0] == 0.0 || 10.0 * it[0].abs() < least);
        if !keeps_only_small || !changed.iter().all(|it| is_close(measure(**it), amount)) {
            return None;
        }
        amounts.push((f64::from(*ply), amount));
    }
    Some(amounts)
}

/// The shift is the same at every ply, or goes up or down with the ply, by 1 at most.
fn fit_shift(returns: &Returns, count: usize) -> Option<bool> {
    let amounts = amounts(returns, |[best, value]| (value - best).abs())?;
    let &(ply, shift) = amounts.first()?;
    let slope = amounts
        .get(1)
        .map_or(0.0, |(next, other)| (other - shift) / (next - ply));
    let is_on_line =
        |(other_ply, other): &(f64, f64)| is_close(*other, shift + slope * (other_ply - ply));
    let is_usual = shift <= ply + 1.0;
    let is_confirmed = count > if is_usual { 1 } else { amounts.len().min(2) };
    let fits = slope.abs() <= 1.0 && amounts.iter().all(is_on_line);
    (fits && (is_confirmed || is_usual)).then_some(is_confirmed)
}

/// The factor is between 0 and 1, and one for each ply.
fn fit_factor(returns: &Returns, count: usize) -> Option<bool> {
    let amounts = amounts(returns, |[best, value]| value / best)?;
    let &(_, first) = amounts.first()?;
    let is_constant = amounts.iter().all(|(_, factor)| is_close(*factor, first));
    let is_confirmed = count > if is_constant { 1 } else { 2 * amounts.len() };
    let is_usual = is_constant && first >= 0.8;
    let fits = amounts
        .iter()
        .all(|(_, factor)| 0.0 < *factor && *factor < 1.0);
    (fits && (is_confirmed || is_usual)).then_some(is_confirmed)
}
