// Writes a tree and its conventions as a tree file.

import { FULL_WINDOW, opponent, sameWindow, written } from './number.js';
import { mover } from './trace.js';

/** @import { Trace, TreeNode, Player } from './types.js' */

/** @param {TreeNode} node @param {Player} usual Who moves here unless it is written. @returns {string} */
function subtreeText(node, usual) {
  const name = !node.name ? '' : /^\p{L}[\p{L}\d_]*$/u.test(node.name) ? `${node.name}: ` : `"${node.name.replace(/["\\]/g, '\\$&')}": `;
  if (node.value) return name + written(node.value);
  const player = mover(node) ?? usual;
  const children = node.children.map((child) => subtreeText(child, opponent(player))).join(', ');
  return name + (player === usual ? `[${children}]` : `${player}(${children})`);
}

/** @param {Trace} trace @param {boolean} swapNames */
export function notationOf({ rules, nodes: [root] }, swapNames) {
  const lines = [
    root.turn === 'min' && '@root min',
    rules.algorithm === 'minimax' && '@algorithm minimax',
    rules.ties === 'keep' && '@ties keep',
    rules.fail === 'hard' && '@fail hard',
    rules.order === 'reversed' && '@order reversed',
    !sameWindow(rules.window, FULL_WINDOW) && `@window ${written(rules.window.alpha)},${written(rules.window.beta)}`,
    rules.allBest && '@all-best',
    rules.testFirst && '@test-first',
    swapNames && '@swap-names',
    subtreeText(root, mover(root) ?? 'max'),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
