// Writes a tree and its conventions as a tree file.

import { written } from '../common/number.js';

/** @import { Player, Task } from './types.js' */

/** @param {string | null} name */
function nameText(name) {
  if (!name) return '';
  return /^\p{L}[\p{L}\d_]*$/u.test(name) ? `${name}: ` : `"${name.replace(/["\\]/g, '\\$&')}": `;
}

/**
 * @param {Task} task
 * @param {number} node
 * @param {Player | null} usual Who moves here unless it is written.
 * @returns {string}
 */
function subtreeText(task, node, usual) {
  const { writtenName, player, children } = task.setup.nodes[node];
  const value = task.leaves.get(node);
  if (value) return nameText(writtenName) + written(value);
  const below = children
    .map((child) => subtreeText(task, child, player === 'max' ? 'min' : 'max'))
    .join(', ');
  return nameText(writtenName) + (player === usual ? `[${below}]` : `${player}(${below})`);
}

/** @param {Task} task */
export const notationOf = (task) =>
  `${task.setup.textLines}${task.rules.header}${subtreeText(task, 0, task.setup.nodes[0].player)}\n`;
