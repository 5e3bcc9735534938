// The figure as elements.

import { html, svg } from './dom.js';
import { shapeElement } from './shapes.js';

/** @import { Picture, Shape } from './types.js' */

/**
 * The whole picture, and a group for each item that has shapes.
 * @param {Picture} picture @param {(Shape[] | null)[]} items
 */
export function figureElement(picture, items) {
  const groups = items.map(
    (shapes, at) =>
      shapes &&
      svg('g', { 'data-node': picture.items[at].node }, ...shapes.slice(at && 1).map(shapeElement)),
  );
  // The edges go underneath, so that shapes cover their ends and the keyboard meets the nodes in
  // reading order.
  const edges = svg('g', {}, ...items.slice(1).map((shapes) => shapes && shapeElement(shapes[0])));
  const levels = svg('g', {}, ...picture.levels.map(shapeElement));
  const element = svg(
    'svg',
    { viewBox: `0 0 ${picture.size.join(' ')}`, role: 'group', 'aria-label': picture.title },
    levels,
    edges,
    ...groups,
  );
  return { element, groups };
}

/**
 * An invisible target along the edge into an item, wide enough for a finger.
 * @param {Picture} picture @param {number} at
 */
export const edgeTarget = (picture, at) =>
  svg('polyline', { class: 'target', points: picture.items[at].place.edge.join(' ') });

/** @param {Picture} picture */
export function legendItems(picture) {
  return picture.legend.map(([markup, text]) => {
    const sample = html('span', { 'aria-hidden': 'true' });
    // It is our own, and holds no text of the author's.
    sample.innerHTML = markup;
    return html('li', {}, sample, text);
  });
}
