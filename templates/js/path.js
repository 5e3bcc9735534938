// For a tree too large to draw whole: the path from the root with each level's siblings, and the board.

import { boardShapes, wholeBoard } from './board.js';
import { button, html, svg } from './dom.js';
import { valueText } from './marks.js';
import { grouped } from './messages.js';
import { shapeElement } from './shapes.js';
import { boardAt, lineage, pathOf } from './trace.js';

/** @import { Narrator } from './narrator.js' */
/** @import { Moment } from './replay.js' */
/** @import { TreeNode, State } from './types.js' */

/** A row shows this many siblings on each side of the one on the path. */
const NEIGHBOURS = 12;

/**
 * The rows down to `last`, and that of its children.
 * @param {Narrator} n @param {Moment} moment @param {TreeNode} last @param {(node: TreeNode) => void} choose
 */
export function pathRows(n, moment, last, choose) {
  const path = lineage(last);
  /** @type {State | null} */
  let state = null;
  const rows = path.map((parent, level) => {
    const above = (state = moment.stateBelow(state, parent));
    if (!above.visit || above.visit.first === above.visit.last) return null;
    const [{ children }, next] = [parent, path[level + 1]];
    const tried = next ? next.id - children[0].id : Math.max(children.findLastIndex((child) => moment.stateBelow(above, child).visit), 0);
    const [from, to] = [Math.max(tried - NEIGHBOURS, 0), Math.min(tried + NEIGHBOURS + 1, children.length)];
    const chips = children.slice(from, to).map((child) => chip(n, moment, child, moment.stateBelow(above, child), child === next, choose));
    const more = (/** @type {number} */ count) => count > 0 && html('span', { class: 'minor' }, n.say('tag.more', { count: grouped(count) }));
    const turn = { max: '△ MAX', min: '▽ MIN' }[String(parent.turn)] ?? `○ ${n.say('level.chance')}`;
    return html('li', {}, html('b', {}, turn), html('div', {}, more(from), ...chips, more(children.length - to)));
  });
  return [html('h2', {}, n.say(moment.isFinal ? 'page.line' : 'page.path')), html('ol', {}, ...rows)];
}

/** @param {Narrator} n @param {Moment} moment @param {TreeNode} node @param {State} state @param {boolean} onPath @param {(node: TreeNode) => void} choose */
function chip(n, moment, node, state, onPath, choose) {
  const name = node.name ?? node.letters ?? `${pathOf(n.trace, node).split('.').pop()}:`;
  const attributes = { class: `chip is-${state.is}`, 'aria-current': onPath && 'true', disabled: state.is === 'waiting', 'data-key': `chip-${node.id}` };
  const made = button(`${name} `, () => choose(node), attributes);
  made.append(html('b', {}, valueText(n, moment, node, state)));
  return made;
}

/** @param {Narrator} n @param {TreeNode} node */
export function boardPicture(n, node) {
  const [board, { grid }] = [boardAt(n.trace, node), n.trace];
  if (!board || !grid) return [];
  const [width, height] = [(grid.columns.length + 2) * 24, (grid.rows.length + 1) * 24];
  const shapes = boardShapes(board, grid, wholeBoard(grid), { centre: [width / 2, height / 2], size: [width, height] }, true);
  const attributes = { viewBox: `0 0 ${width} ${height + 2}`, height: Math.min(height * 1.5, 250), role: 'img', 'aria-label': n.say('page.board', { node: n.node(node) }) };
  return [svg('svg', attributes, ...shapes.map(shapeElement))];
}
