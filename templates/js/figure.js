// The figure as elements.

import { html, svg } from './dom.js';
import { levelShapes } from './paint.js';
import { shapeElement } from './shapes.js';

/** @import { Edition, Shape } from './types.js' */

/**
 * The whole picture, and a group for each item that has shapes.
 * @param {Edition} edition @param {(Shape[] | null)[]} items
 */
export function figureElement(edition, items) {
  const groups = items.map((shapes, at) => shapes && svg('g', { 'data-node': edition.items[at].node }, ...shapes.slice(at && 1).map(shapeElement)));
  // The edges go underneath, so that shapes cover their ends and the keyboard meets the nodes in reading order.
  const edges = svg('g', {}, ...items.slice(1).map((shapes) => shapes && shapeElement(shapes[0])));
  const levels = svg('g', {}, ...levelShapes(edition).map(shapeElement));
  const picture = svg('svg', { viewBox: `0 0 ${edition.size.join(' ')}`, role: 'group', 'aria-label': edition.title }, levels, edges, ...groups);
  return { picture, groups };
}

/**
 * An invisible target along the edge into an item, wide enough for a finger.
 * @param {Edition} edition @param {number} at
 */
export const edgeTarget = (edition, at) => svg('polyline', { class: 'target', points: edition.items[at].place.edge.join(' ') });

/** @param {Edition} edition */
export function legendItems(edition) {
  return edition.legend.map(([picture, text]) => {
    const sample = html('span', { 'aria-hidden': 'true' });
    // The picture is our own markup, and holds no text of the author's.
    sample.innerHTML = picture;
    return html('li', {}, sample, text);
  });
}
