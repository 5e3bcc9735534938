// The small phrases that sentences are made of, as in src/narrate.

import { grouped } from '../common/messages.js';
import { pretty } from '../common/number.js';

/** @import { Num } from '../common/types.js' */
/** @import { Phrase } from '../player/types.js' */
/** @import { Player, Task } from './types.js' */

/** A sentence lists no more moves than this. */
const LISTED = 4;

/** @param {string} key @param {Record<string, Phrase>} values @returns {Phrase} */
export const phrase = (key, values = {}) => ({ ...values, say: key });

/** @param {Phrase[]} parts @returns {Phrase} */
export const paragraph = (parts) => ({ joint: 'sentences', parts });

/** @param {string} key @param {number} count */
export const counted = (key, count) =>
  count === 1 ? phrase(`${key}.one`) : phrase(key, { count: grouped(count) });

/** @param {Task} task @param {number} node */
export const nameOf = ({ setup }, node) => setup.nodes[node].name;

/**
 * The node for the middle of a sentence, and for its start.
 * @param {Task} task @param {number} node
 */
export const subject = ({ setup }, node) => ({
  node: setup.nodes[node].name,
  Node: setup.nodes[node].capital,
});

/** @param {Task} task @param {Num} number */
export function amount({ setup: { unit } }, number) {
  return unit ? phrase('amount', { value: pretty(number), unit }) : pretty(number);
}

/** @param {Phrase[]} names */
function series(names) {
  if (names.length === 1) return names[0];
  return phrase('name.and', {
    names: { joint: 'list', parts: names.slice(0, -1) },
    last: names[names.length - 1],
  });
}

/** @param {Task} task @param {number[]} nodes */
export function choices(task, nodes) {
  const names = nodes.slice(0, LISTED).map((node) => nameOf(task, node));
  if (nodes.length <= LISTED) return series(names);
  return phrase('name.more', {
    names: { joint: 'list', parts: names },
    count: grouped(nodes.length - LISTED),
  });
}

/**
 * What a cutoff skips. A few bare leaves go by their values.
 * @param {Task} task @param {number[]} nodes
 */
export function skippedMoves(task, nodes) {
  if (nodes.length > LISTED || !nodes.every((node) => task.setup.nodes[node].isBare))
    return choices(task, nodes);
  const values = nodes.flatMap((node) => task.leaves.get(node) ?? []);
  return phrase('name.values', {
    values: series(values.map((value) => phrase('name.value', { value: pretty(value) }))),
  });
}

/**
 * `α-cutoff` and `4 ≤ 6`.
 * @param {Task} task @param {Player} player @param {Num} value @param {Num} limit
 */
export function reasonOf({ rules }, player, value, limit) {
  const [atLeast, atMost] = rules.keepsTies ? '><' : '≥≤';
  return {
    kind: phrase(player === 'min' ? 'cut.alpha' : 'cut.beta'),
    inequality: `${pretty(value)} ${player === 'min' ? atMost : atLeast} ${pretty(limit)}`,
  };
}
