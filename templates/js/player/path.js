// For a tree too large to draw whole: the path from the root, with each level's siblings.

import { button, html } from '../common/dom.js';
import { grouped } from '../common/messages.js';
import { isVisited } from './film.js';

/** @import { Stepper } from './stepper.js' */

/** A row shows this many siblings on each side of the one on the path. */
const NEIGHBOURS = 12;

/**
 * The rows down to the current node, and that of its children. The report shows the best line.
 * @param {Stepper} stepper
 */
export function pathRows(stepper) {
  const { film, voice, step } = stepper;
  const path = film.lineage(stepper.isReport() ? film.overall.lineEnd : film.nodeAt(step));
  const rows = path.map((parent, level) => pathRow(stepper, parent, path[level + 1]));
  return [
    html('h2', {}, voice.say(stepper.isReport() ? 'page.line' : 'page.path')),
    html('ol', {}, ...rows),
  ];
}

/** @param {Stepper} stepper @param {number} parent @param {number | undefined} onPath */
function pathRow(stepper, parent, onPath) {
  const { film, voice, step } = stepper;
  if (!film.stateOf(parent, step).mark.isExpanded) return null;
  const { childCount, symbol, turn } = film.nodes[parent];
  const first = film.firstChildren[parent];
  let middle = onPath === undefined ? childCount - 1 : onPath - first;
  while (onPath === undefined && middle > 0 && !isVisited(film.stateOf(first + middle, step).mark))
    middle--;
  const from = Math.max(middle - NEIGHBOURS, 0);
  const to = Math.min(middle + NEIGHBOURS + 1, childCount);
  const chips = Array.from({ length: to - from }, (_, nth) =>
    chip(stepper, first + from + nth, onPath),
  );
  /** @param {number} count */
  const more = (count) =>
    count > 0 && html('span', { class: 'minor' }, voice.say('tag.more', { count: grouped(count) }));
  const heading = html('b', {}, `${symbol} ${film.tell(turn ?? '', voice)}`);
  return html('li', {}, heading, html('div', {}, more(from), ...chips, more(childCount - to)));
}

/** @param {Stepper} stepper @param {number} node @param {number | undefined} onPath */
function chip(stepper, node, onPath) {
  const { film, step } = stepper;
  const { status, value } = film.stateOf(node, step).mark;
  const row = film.nodes[node];
  const made = button(`${row.label ?? `${film.place(node) + 1}:`} `, () => stepper.choose(node), {
    class: `chip is-${status}`,
    'aria-current': node === onPath && 'true',
    disabled: status === 'waiting',
    'data-key': `chip-${node}`,
  });
  made.append(html('b', {}, value ?? row.value ?? ''));
  return made;
}
