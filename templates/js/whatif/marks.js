// What is written on a node, as in src/figure/annotate/node_mark.rs.

import { SIGNS, larger, pretty, smaller } from '../common/number.js';
import { boundOf, provedOf, windowOf } from './interval.js';
import { reasonOf } from './words.js';

/** @import { Line } from '../common/types.js' */
/** @import { Mark } from '../player/types.js' */
/** @import { Task, Visit } from './types.js' */

/** A history label keeps this many earlier values. */
const REMEMBERED = 3;

/** @param {Task} task @param {Visit} visit @returns {Mark} */
export function markOf(task, visit) {
  const { player, result, cutoff } = visit;
  const reason =
    player &&
    cutoff &&
    task.setup.labels !== 'none' &&
    reasonOf(task, player, cutoff.value, cutoff.limit);
  return {
    status: result ? 'done' : 'open',
    below: cutoff ? 'cut' : 'waiting',
    isExpanded: Boolean(player),
    edge: result ? 'edge' : 'edge-open',
    shape: player ?? 'leaf',
    ink: 'strong',
    value: valueOf(task, visit),
    notes: player ? notesOf(task, visit) : [],
    remark: null,
    order: task.setup.numbersVisits ? `#${visit.order}` : null,
    reason: reason ? [reason.kind, reason.inequality] : [],
    call: result ? [] : callOf(task, visit),
  };
}

/** @param {Task} task @param {Visit} visit */
function valueOf(task, visit) {
  if (visit.player && task.setup.labels === 'none') return null;
  if (visit.result) return SIGNS[boundOf(visit.result)] + pretty(visit.result.value);
  // The best so far may itself be only a bound the other way, so only what is proved is shown.
  // It waits for a child to return, as the algorithm does.
  const children = visit.children.filter((child) => child.result);
  const { low, high } = provedOf(task, { ...visit, children });
  if (!visit.best) return null;
  // Nor is it more than the algorithm itself knows.
  const isMax = visit.player === 'max';
  const secured = isMax ? smaller(low, visit.best) : larger(high, visit.best);
  return secured.d ? SIGNS[isMax ? 'lower' : 'upper'] + pretty(secured) : null;
}

/** @param {Task} task @param {Visit} visit @returns {Line[]} */
function notesOf(task, visit) {
  const { labels, alpha, beta } = task.setup;
  if (labels === 'interval') {
    const { low, high } = provedOf(task, visit);
    return [[{ text: `[${pretty(low)}, ${pretty(high)}]`, struck: false }]];
  }
  if (!task.rules.prunes || (labels !== 'window' && labels !== 'history')) return [];
  const windows = labels === 'history' ? visit.windows : [windowOf(visit)];
  return [
    historyLine(
      alpha,
      windows.map((window) => pretty(window.alpha)),
    ),
    historyLine(
      beta,
      windows.map((window) => pretty(window.beta)),
    ),
  ];
}

/**
 * `α = 3`, with the earlier values struck out before the present one.
 * @param {string} symbol @param {string[]} values @returns {Line}
 */
function historyLine(symbol, values) {
  const earlier = values.filter((value, at) => value !== values[at - 1]);
  const present = earlier.pop();
  const line = [{ text: `${symbol} = ${earlier.length > REMEMBERED ? '… ' : ''}`, struck: false }];
  for (const text of earlier.slice(-REMEMBERED))
    line.push({ text, struck: true }, { text: ' ', struck: false });
  line[line.length - 1].text += present;
  return line;
}

/** @param {Task} task @param {Visit} visit */
function callOf(task, visit) {
  const { alpha, beta } = windowOf(visit);
  const best = visit.best ? pretty(visit.best) : '–';
  return task.rules.prunes ? [pretty(alpha), pretty(beta), best] : [best];
}
