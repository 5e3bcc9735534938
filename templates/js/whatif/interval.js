// What is proved of a node's true value, as in src/search/interval.rs.

import { INFINITY, NEG_INFINITY, compare, larger, same, smaller } from '../common/number.js';

/** @import { Bound, Num } from '../common/types.js' */
/** @import { Interval, Player, Task, Visit } from './types.js' */

const UNKNOWN = { low: NEG_INFINITY, high: INFINITY };

/** @param {Player} player */
export const betterFor = (player) => (player === 'max' ? larger : smaller);

/**
 * The window as it is now.
 * @param {Visit} visit
 */
export const windowOf = ({ windows }) => windows[windows.length - 1];

/** @param {Task} task @param {Visit} visit @returns {Interval} */
export function provedOf(task, visit) {
  if (visit.result || !visit.player) return visit.result?.proved ?? UNKNOWN;
  const intervals = visit.children.map((child) => provedOf(task, child));
  if (intervals.length < task.setup.nodes[visit.node].children.length) intervals.push(UNKNOWN);
  const better = betterFor(visit.player);
  return intervals.reduce((a, b) => ({ low: better(a.low, b.low), high: better(a.high, b.high) }));
}

/** @param {{value: Num, proved: Interval}} result @returns {Bound} */
export function boundOf({ value, proved }) {
  if (same(proved.low, value) && same(proved.high, value)) return 'exact';
  return compare(proved.high, value) <= 0 ? 'upper' : 'lower';
}

/**
 * The moves at `visit` that are proved to reach `value`, in search order.
 * @param {Visit} visit @param {Num} value
 */
export function reaching({ player, children }, value) {
  return children.filter(({ result }) => {
    if (!result) return false;
    return player === 'max'
      ? compare(result.proved.low, value) >= 0
      : compare(result.proved.high, value) <= 0;
  });
}

/**
 * Whether `best` is too good for `player` to be allowed, when the opponent is sure of `limit`.
 * @param {Task} task @param {Player} player @param {Num} best @param {Num} limit
 */
export function cuts({ rules }, player, best, limit) {
  const excess = player === 'max' ? compare(best, limit) : compare(limit, best);
  return rules.keepsTies ? excess > 0 : excess >= 0;
}
