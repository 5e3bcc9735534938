// The figure as elements.

import { html, svg } from './dom.js';
import { shapeElement } from './shapes.js';

/** @import { Picture, Shape } from './types.js' */

/** @param {Shape} shape */
const isGlow = ({ role }) => role === 'flow';
/** @param {Shape} shape */
const isEdge = ({ role }) => role.startsWith('edge');

/**
 * The whole picture, and a group for each item that has shapes.
 * @param {Picture} picture @param {(Shape[] | null)[]} items
 */
export function figureElement(picture, items) {
  const groups = items.map((shapes, at) => {
    const elements = shapes?.filter((shape) => !isEdge(shape) && !isGlow(shape)).map(shapeElement);
    return elements ? svg('g', { 'data-node': picture.items[at].node }, ...elements) : null;
  });
  // The edges go underneath, so that shapes cover their ends and the keyboard meets the nodes in
  // reading order.
  const all = items.toReversed().flatMap((shapes) => shapes ?? []);
  const lines = [...all.filter(isGlow), ...all.filter(isEdge)];
  const edges = svg('g', {}, ...lines.map(shapeElement));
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

/** @param {Picture['legend']} legend */
export function legendItems(legend) {
  return legend.map(([markup, text]) => {
    const sample = html('span', { 'aria-hidden': 'true' });
    // It is our own, and holds no text of the author's.
    sample.innerHTML = markup;
    return html('li', {}, sample, text);
  });
}
